"""Players who always sit at the same board."""

from collections.abc import Mapping
from dataclasses import replace

from core.model import EntrantId, Match, Round


def with_fixed_boards(round_: Round, fixed: Mapping[EntrantId, int]) -> Round:
    """Renumber the boards. The games of those without a claim keep their order.

    Of two claims to one board, that of the higher game wins. The other, like a claim past the last board,
    gets the nearest that nobody has won. Two opponents who both have a claim sit at the lower number.
    """
    claims = {
        match: min(wanted)
        for match in round_.matches
        if (wanted := [fixed[side] for side in (match.first, match.second) if side in fixed])
    }
    free = set(range(1, len(round_.matches) + 1))
    boards: dict[Match, int] = {}
    for match, claim in claims.items():
        if claim in free:
            boards[match] = claim
            free.remove(claim)
    for match, claim in claims.items():
        if match not in boards:
            _distance, boards[match] = min((abs(board - claim), board) for board in free)
            free.remove(boards[match])
    boards.update(zip([m for m in round_.matches if m not in claims], sorted(free), strict=True))
    matches = tuple(replace(match, board=boards[match]) for match in sorted(boards, key=boards.__getitem__))
    return replace(round_, matches=matches)
