"""Taking somebody out of a published round, some of whose boards must stay."""

from collections.abc import Sequence
from dataclasses import replace

from core.kinds import RoundKind
from core.model import Bye, Match, PairingOverride, Round


def around(old: Round, staying: Sequence[Match], fresh: Round, absence: Bye) -> tuple[Round, dict[int, int]]:
    """`fresh` pairs those who are neither absent nor on a board that is `staying`.

    Returns the round with the staying boards under their old numbers, and the new number of each that would
    otherwise lie past a gap. A pair that comes out as it was keeps its board too.
    """
    count = len(staying) + len(fresh.matches)
    before = {(match.first, match.second): match for match in old.matches if match.board <= count}
    same = [before[m.first, m.second] for m in fresh.matches if (m.first, m.second) in before]
    free = iter(sorted(set(range(1, count + 1)) - {match.board for match in (*staying, *same)}))
    new = [replace(m, board=next(free)) for m in fresh.matches if (m.first, m.second) not in before]
    moves = {match.board: next(free) for match in staying if match.board > count}
    odd_one = [bye for bye in fresh.byes if bye.kind is RoundKind.PAIRING_BYE]
    seated = fresh.paired | {bye.entrant for bye in (absence, *odd_one)}
    away = [bye for bye in old.byes if bye.kind is not RoundKind.PAIRING_BYE and bye.entrant not in seated]
    matches = tuple(sorted((*staying, *same, *new), key=lambda match: match.board))
    return replace(
        old, matches=matches, byes=(*odd_one, *away, absence), override=PairingOverride.BY_HAND
    ), moves
