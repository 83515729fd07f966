"""29B: a round, group by group from the top; then the order of boards, and colours."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial

from core.kinds import RoundKind
from core.model import Bye, Colour, EntrantId, Match, Round, Stage
from core.pairing.dead_end import NoLegalPairing
from core.pairing.dutch import draw_initial_colour
from core.pairing.matching.graph import first, set_of
from core.pairing.matching.weighted import Pair
from core.pairing.uschess.bye import choose_bye
from core.pairing.uschess.colours import ColourRule, colour_of_higher
from core.pairing.uschess.drops import Drops, Step, choose_drops
from core.pairing.uschess.field import Field
from core.pairing.uschess.halves import Halves, pair_halves
from core.pairing.uschess.odd_player import OddPlayers, Substitution
from core.scoring import Scoring


@dataclass(frozen=True, slots=True)
class PairedGroup:
    field: Field
    """As it stood then."""
    step: Step
    planned: Drops
    """Before the substitutions."""
    drops: Drops
    substitutions: tuple[Substitution, ...]
    halves: Halves


@dataclass(frozen=True, slots=True)
class UsPairing:
    """A round, and each decision that led to it."""

    round: Round
    field: Field
    groups: tuple[PairedGroup, ...]
    colour_rules: Mapping[EntrantId, ColourRule]
    """By the player who has White."""


def pair(stage: Stage, scoring: Scoring, seed: int) -> Round:
    return pair_with_reasons(stage, scoring, seed).round


def pair_with_reasons(stage: Stage, scoring: Scoring, seed: int = 0) -> UsPairing:
    """The next round, or `NoLegalPairing`."""
    field = Field(stage, scoring)
    players = field.players
    bye = [choose_bye(field)] if len(players) % 2 else []
    groups = tuple(_pair_groups(field, bye, plus_two(stage, scoring)))
    games = [game for group in groups for game in (*group.halves.games, *group.drops.games)]
    toss = stage.initial_colour or draw_initial_colour(seed)
    matches, rules = [], {}
    for board, (a, b) in enumerate(sorted(games, key=partial(_board_order, field)), 1):
        colour, rule = colour_of_higher(players[a], players[b], toss if board % 2 else toss.opposite)
        white, black = (players[a], players[b]) if colour is Colour.WHITE else (players[b], players[a])
        matches.append(Match(board, white.id, black.id))
        rules[white.id] = rule
    byes = (*(Bye(players[rank].id, RoundKind.PAIRING_BYE) for rank in bye), *stage.absences)
    return UsPairing(Round(field.round_number, tuple(matches), byes), field, groups, rules)


def is_pairable(stage: Stage, scoring: Scoring) -> bool:
    """Whether the next round has a legal pairing. No result of a game that is played changes that."""
    try:
        Field(stage, scoring)
    except NoLegalPairing:
        return False
    return True


def plus_two(stage: Stage, scoring: Scoring) -> Fraction | None:
    """28N1: the score of two wins and otherwise draws, once there can be one."""
    draws = len(stage.rounds) - 2
    return 2 * scoring.win + draws * scoring.draw if draws >= 0 else None


def _pair_groups(field: Field, bye: list[int], plus_two: Fraction | None) -> Iterator[PairedGroup]:
    waiting = field.everyone & ~set_of(bye)
    groups = [group & waiting for group in field.groups if group & waiting]
    below_plus_two = sum(g for g in groups if plus_two is None or field.players[first(g)].score < plus_two)
    passing = 0
    for whole_group, next_group in zip(groups, [*groups[1:], 0], strict=False):
        group = whole_group & waiting
        field = field.after_passing(passing, group)
        if whole_group & below_plus_two:
            field = field.with_teams_parted(waiting & below_plus_two, waiting)
        step = Step(passing, group, next_group, waiting & ~(passing | group | next_group))
        paired = _pair_group(field, step)
        passing = paired.drops.still_passing(step)
        waiting = passing | next_group & ~paired.drops.hosts | step.further_down
        yield paired


def _pair_group(field: Field, step: Step) -> PairedGroup:
    drops = choose_drops(field, step)
    assert drops is not None  # every choice so far has left the rest a pairing
    halves_of = cache(partial(pair_halves, field))
    odd = OddPlayers(field, step, drops, halves_of)
    return PairedGroup(
        field, step, drops, odd.drops, tuple(odd.substitutions), halves_of(step.group & ~odd.drops.leaving)
    )


def _board_order(field: Field, game: Pair) -> tuple[Fraction, Fraction, int]:
    higher, lower = game
    return -field.players[higher].score, -field.players[lower].score, higher
