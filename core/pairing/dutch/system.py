"""1.9: a round, bracket by bracket from the top; then colours and the order of boards."""

from collections.abc import Iterator
from functools import partial
from random import Random

from core.kinds import RoundKind
from core.model import Bye, Colour, Match, Round, Stage
from core.pairing.dutch import absolute, search
from core.pairing.dutch.colours import colour_of_higher
from core.pairing.dutch.field import Bracket, Field
from core.pairing.dutch.players import Player, ranked_players, score_unit
from core.pairing.dutch.reasons import DutchPairing, bracket_reason, bye_reason
from core.pairing.dutch.shortcuts import Shortcuts
from core.pairing.matching.graph import Edge, Vertices, first, set_of
from core.scoring import Scoring


def pair(stage: Stage, scoring: Scoring, seed: int) -> Round:
    return pair_with_reasons(stage, scoring, seed).round


def pair_with_reasons(
    stage: Stage, scoring: Scoring, seed: int = 0, *, shortcuts: bool = True
) -> DutchPairing:
    """The next round, or `NoLegalPairing`. Without shortcuts the answer is the same, only slower."""
    field = Field(ranked_players(stage, scoring), len(stage.rounds) + 1)
    return pair_field(field, stage, scoring, seed, shortcuts=shortcuts)


def pair_field(
    field: Field, stage: Stage, scoring: Scoring, seed: int, *, shortcuts: bool = True
) -> DutchPairing:
    """For a caller who has more to ask of the stage's field afterwards."""
    number, players, unit = len(stage.rounds) + 1, field.players, score_unit(stage, scoring)
    steps = list(_pair_brackets(field, shortcuts))
    brackets = tuple(bracket_reason(field, bracket, downfloaters, unit) for bracket, _, downfloaters in steps)
    pairs = sorted(((players[a], players[b]) for _, edges, _ in steps for a, b in edges), key=board_order)
    left_over = first(steps[-1][2]) if steps and steps[-1][2] else None
    absolute.verify(players, pairs, None if left_over is None else players[left_over])

    initial = stage.initial_colour or draw_initial_colour(seed)
    colours = [colour_of_higher(higher, lower, initial) for higher, lower in pairs]
    matches = tuple(
        Match(board, *((higher.id, lower.id) if colour is Colour.WHITE else (lower.id, higher.id)))
        for board, ((higher, lower), (colour, _rule)) in enumerate(zip(pairs, colours, strict=True), 1)
    )
    bye = None if left_over is None else bye_reason(field, left_over)
    byes = (*([Bye(bye.entrant, RoundKind.PAIRING_BYE)] if bye else []), *stage.absences)
    return DutchPairing(Round(number, matches, byes), brackets, tuple(rule for _colour, rule in colours), bye)


def draw_initial_colour(seed: int) -> Colour:
    """5.1. The same seed gives the same colour in every round."""
    return Colour.WHITE if Random(f"initial colour {seed}").random() < 0.5 else Colour.BLACK


def _pair_brackets(field: Field, shortcuts: bool) -> Iterator[tuple[Bracket, list[Edge], Vertices]]:
    """1.9.2. Gives each bracket with its pairs and its downfloaters."""
    pair_bracket = Shortcuts(field).pair_bracket if shortcuts else partial(search.pair_bracket, field)
    moved_down, below = 0, field.vertices
    for residents, next_group in zip(field.scoregroups, [*field.scoregroups[1:], 0], strict=False):
        below ^= residents
        bracket = Bracket(moved_down, residents, next_group, below ^ next_group)
        pairs = pair_bracket(bracket)
        moved_down = bracket.players ^ set_of(player for pair in pairs for player in pair)
        yield bracket, pairs, moved_down


def board_order(pair: tuple[Player, Player]) -> tuple[int, int, int]:
    """C.04.2, 3.6: the higher-ranked player's score, the sum of both scores, then that player's number."""
    higher, lower = pair
    return -higher.score, -lower.score, higher.number
