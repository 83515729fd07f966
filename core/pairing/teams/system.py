"""3.3: the bye, then bracket after bracket from the top; then colours and the order of matches."""

from collections.abc import Iterator
from dataclasses import dataclass

from core.kinds import RoundKind
from core.model import Bye, Match, Round, Stage
from core.pairing.dutch import absolute, draw_initial_colour
from core.pairing.dutch.field import Field
from core.pairing.dutch.system import board_order
from core.pairing.matching.graph import Matching, Vertices, set_of
from core.pairing.teams.colours import white_and_black
from core.pairing.teams.pairs import Pair, pair_bracket
from core.pairing.teams.records import Team, ranked_teams
from core.pairing.teams.upfloaters import Unpaired, choose_upfloaters
from core.scoring import Scoring


@dataclass(frozen=True, slots=True)
class Bracket:
    """1.3.2, with the teams from which it was made."""

    unpaired: Unpaired
    upfloaters: Vertices
    pairs: list[Pair]


@dataclass(frozen=True, slots=True)
class TeamPairing:
    round: Round
    teams: list[Team]
    """By rank, which is how a bracket names them."""
    brackets: list[Bracket]


def pair(stage: Stage, scoring: Scoring, seed: int) -> Round:
    return pair_with_brackets(stage, scoring, seed).round


def pair_with_brackets(stage: Stage, scoring: Scoring, seed: int) -> TeamPairing:
    """The next round, or `NoLegalPairing` (3.3.3)."""
    number, teams = len(stage.rounds) + 1, ranked_teams(stage, scoring)
    field = Field(teams, number)
    bye = _choose_bye(field, teams)
    brackets = list(_brackets(field, teams, bye))
    pairs = [pair for bracket in brackets for pair in bracket.pairs]
    absolute.verify(teams, pairs, bye)

    initial = stage.initial_colour or draw_initial_colour(seed)
    by_rank = ((a, b) if a.score >= b.score else (b, a) for a, b in pairs)
    seated = (white_and_black(a, b, initial) for a, b in sorted(by_rank, key=board_order))
    matches = tuple(Match(board, white.id, black.id) for board, (white, black) in enumerate(seated, 1))
    byes = (*([Bye(bye.id, RoundKind.PAIRING_BYE)] if bye else []), *stage.absences)
    return TeamPairing(Round(number, matches, byes), teams, brackets)


def place_in_line_for_the_bye(team: Team) -> tuple[int, int, int]:
    """3.4.2 to 3.4.4: the lowest score, then the most matches played, then the largest number."""
    return team.score, team.unplayed_games, -team.number


def _choose_bye(field: Field, teams: list[Team]) -> Team | None:
    """3.4."""
    dispensable = (teams[rank] for rank in Matching(field.graph, (1 << len(teams)) - 1).missable())
    return min(filter(absolute.c2_allows_bye, dispensable), key=place_in_line_for_the_bye, default=None)


def _brackets(field: Field, teams: list[Team], bye: Team | None) -> Iterator[Bracket]:
    spared = set_of(rank for rank, team in enumerate(teams) if team.is_spared_a_float)
    waiting = set_of(rank for rank, team in enumerate(teams) if team is not bye)
    for index, group in enumerate(field.scoregroups, 1):
        if residents := group & waiting:
            lower = [below & waiting for below in field.scoregroups[index:]]
            unpaired = Unpaired(
                field.graph, residents, [*filter(None, lower)], lower[0] if lower else 0, spared
            )
            upfloaters = choose_upfloaters(unpaired)
            waiting ^= residents | upfloaters
            yield Bracket(unpaired, upfloaters, pair_bracket(teams, field.graph, residents | upfloaters))
