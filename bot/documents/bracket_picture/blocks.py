"""A bracket cut for an upright phone: two rounds side by side, and the next two under them."""

from collections.abc import Iterator, Sequence

from bot.documents.bracket_picture.geometry import (
    HEADING_HEIGHT,
    Heading,
    Link,
    Plan,
    Point,
    branches_of,
    clearance,
)
from core.model import Section
from core.pairing.knockout import Slot

_ROUNDS_ACROSS = 2  # A third would leave a name about eight letters.
_BRANCHES_TO_A_HEADING = 8  # About a screenful, so that whoever scrolls still knows the round.
_GAP, _BLOCK_GAP = 8, 16
_ORDER = (
    *(Section.MAIN, Section.THIRD_PLACE),
    *(Section.WINNERS, Section.LOSERS, Section.GRAND_FINAL, Section.RESET),
)


def blocks_of(slots: Sequence[Slot]) -> list[Plan]:
    """From the top down, each where it stands under the ones before it."""
    blocks: list[Plan] = []
    for branches in _runs(slots):
        blocks.append(_stacked(branches, blocks[-1].height + _BLOCK_GAP if blocks else 0))
    return blocks


def _runs(slots: Sequence[Slot]) -> Iterator[list[Plan]]:
    """The branches that share headings. A round that is left over is a section's last, of one match."""
    for section in _ORDER:
        rounds = list(dict.fromkeys(slot.round for slot in slots if slot.round.section is section))
        for first in range(0, len(rounds), _ROUNDS_ACROSS):
            across = rounds[first : first + _ROUNDS_ACROSS]
            branches = branches_of([slot for slot in slots if slot.round in across])
            for start in range(0, len(branches), _BRANCHES_TO_A_HEADING):
                yield branches[start : start + _BRANCHES_TO_A_HEADING]


def _stacked(branches: Sequence[Plan], top: int) -> Plan:
    headings = [Heading(round_, Point(x, top)) for round_, (x, _y) in branches[0].headings]
    boxes: dict[int, Point] = {}
    links: list[Link] = []
    for branch in branches:
        down = max(top + HEADING_HEIGHT + _GAP, clearance(boxes, branch.boxes))
        boxes |= {board: Point(x, y + down) for board, (x, y) in branch.boxes.items()}
        links += [Link(board, tuple(Point(x, y + down) for x, y in way)) for board, way in branch.links]
    return Plan(boxes, headings, links)
