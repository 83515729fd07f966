"""The smallest change to a pairing that keeps the event alive."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import combinations

from core.kinds import RoundKind
from core.model import Bye, Colour, Round, Stage
from core.pairing.dutch.absolute import c2_allows_bye, obstacle
from core.pairing.dutch.players import Player
from core.pairing.rescue.effort import Effort
from core.pairing.rescue.horizon import Horizon
from core.pairing.rescue.lookahead import strands_next_round
from core.pairing.seating import (
    broken_colour_limits,
    by_colour_rules,
    bye_holder,
    in_board_order,
    players_among,
)
from core.scoring import Scoring

_Table = tuple[Player, Player | None]
"""White and Black, or the holder of the bye and nobody."""

_LISTING_STEPS = 40_000
_CHECKING_STEPS = 200_000


def nearest_alive(stage: Stage, scoring: Scoring, pairing: Round) -> Round | None:
    """A legal pairing that doesn't strand the next round, or None if a fixed effort finds none.

    It is the nearest after which the whole event needs no rematch, and failing that the nearest.
    `pairing` has no results yet.
    """
    horizon, effort, nearest = Horizon(stage, scoring), Effort(_CHECKING_STEPS), None
    size = len(stage.entrants)
    for candidate in _by_distance(stage, scoring, pairing):
        if not effort.spend(size) or (nearest and horizon.is_exhausted):
            break
        if nearest and not horizon.is_clear_after(candidate):
            continue
        effort.spend(size * (size + len(stage.rounds)))
        if not strands_next_round(stage, scoring, candidate):
            if horizon.is_clear_after(candidate):
                return candidate
            nearest = nearest or candidate
    return nearest


def _by_distance(stage: Stage, scoring: Scoring, pairing: Round) -> Iterator[Round]:
    """The legal pairings: by boards changed, then by gaps in score, then by colours against 5.2.

    A board whose colours are reversed has changed, and the bye counts as a board.
    """
    players = {player.id: player for player in players_among(stage, scoring, pairing.paired)}
    tables: list[_Table] = [(players[match.first], players[match.second]) for match in pairing.matches]
    if (holder := bye_holder(pairing)) is not None:
        tables.append((players[holder], None))
    lowest = min((player.score for player in players.values()), default=0)
    initial = stage.initial_colour or Colour.WHITE

    def cost(change: tuple[Sequence[_Table], Sequence[_Table]]) -> tuple[int, int]:
        old, new = change
        against_the_rules = sum(by_colour_rules(a, b, initial) != (a, b) for a, b in new if b)
        return _gaps(new, lowest) - _gaps(old, lowest), against_the_rules

    illegal = [table for table in tables if not _is_legal(table)]
    # From the bottom, so that among equals the top boards stay.
    legal = [table for table in reversed(tables) if _is_legal(table)]
    effort = Effort(_LISTING_STEPS)
    for count in range(len(legal) + 1):
        changes = []
        for chosen in combinations(legal, count):
            old = (*illegal, *chosen)
            if not effort.spend():
                break
            seats = [seat for table in old for seat in table]
            changes += [(old, new) for new in _reseatings(seats, set(old), effort)]
        for replaced, new in sorted(changes, key=cost):
            yield _as_round(pairing, [*(table for table in tables if table not in replaced), *new])


def _reseatings(
    seats: Sequence[Player | None], old: Set[_Table], effort: Effort
) -> Iterator[tuple[_Table, ...]]:
    """Every legal way to seat these at tables that are all new."""
    if not seats:
        yield ()
        return
    first, *others = seats
    for second in others:
        for white, black in ((first, second), (second, first)):
            if not effort.spend(len(seats) // 2):
                return
            if white and (white, black) not in old and _is_legal((white, black)):
                for rest in _reseatings([seat for seat in others if seat is not second], old, effort):
                    yield (white, black), *rest


def _is_legal(table: _Table) -> bool:
    white, black = table
    if black is None:
        return c2_allows_bye(white)
    return obstacle(white, black) is None and not broken_colour_limits((white, black))


def _gaps(tables: Sequence[_Table], lowest: int) -> int:
    """Squared, so that two small gaps beat a large one. The bye stands on the lowest score."""
    return sum((a.score - (b.score if b else lowest)) ** 2 for a, b in tables)


def _as_round(pairing: Round, tables: Sequence[_Table]) -> Round:
    bye = (Bye(a.id, RoundKind.PAIRING_BYE) for a, b in tables if b is None)
    absences = (absence for absence in pairing.byes if absence.kind is not RoundKind.PAIRING_BYE)
    return replace(pairing, matches=in_board_order((a, b) for a, b in tables if b), byes=(*bye, *absences))
