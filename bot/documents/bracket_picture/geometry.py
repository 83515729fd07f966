"""Where a bracket's boxes, headings and lines stand. Lengths are in points, from the top left.

Rounds run from left to right only. Paper can take the whole tree; the picture is made of branches.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.model import BracketRound, Section
from core.pairing.knockout import Slot, Winner

BOX_WIDTH, ROW_HEIGHT, HEADING_HEIGHT = 192, 20, 22
BOX_HEIGHT = 2 * ROW_HEIGHT

_GUTTER, _GAP, _SECTION_GAP = 20, 8, 26
_COLUMN = BOX_WIDTH + _GUTTER
_HEADROOM = HEADING_HEIGHT + _GAP

TWO_COLUMNS = _COLUMN + BOX_WIDTH


class Point(NamedTuple):
    x: int
    y: int


class Heading(NamedTuple):
    round: BracketRound
    corner: Point


class Link(NamedTuple):
    """The way that a board's winner goes."""

    board: int
    points: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Plan:
    boxes: Mapping[int, Point]
    """By board: the top left corner."""
    headings: Sequence[Heading]
    links: Sequence[Link]

    @property
    def width(self) -> int:
        edges = [corner.x + BOX_WIDTH for corner in self.boxes.values()]
        return max(edges + [point.x for link in self.links for point in link.points])

    @property
    def height(self) -> int:
        return max(corner.y for corner in self.boxes.values()) + BOX_HEIGHT


def plan_of(slots: Sequence[Slot]) -> Plan:
    """The losers' bracket stands under the winners', and the last column holds the deciding matches."""
    boxes: dict[int, Point] = {}
    headings: list[Heading] = []

    def among(*sections: Section) -> list[Slot]:
        return [slot for slot in slots if slot.round.section in sections]

    def add_tree(tree: Sequence[Slot], top: int) -> None:
        corners = _subtree(tree[-1], {slot.board: slot for slot in tree})
        down = top + _HEADROOM - min(corner.y for corner in corners.values())
        boxes.update({board: Point(x, y + down) for board, (x, y) in corners.items()})
        for round_ in dict.fromkeys(slot.round for slot in tree):
            headings.append(Heading(round_, Point(_left_of(round_), top)))

    def add_alone(slot: Slot, corner: Point) -> Point:
        boxes[slot.board] = corner
        headings.append(Heading(slot.round, Point(corner.x, corner.y - _HEADROOM)))
        return corner

    upper, lower = among(Section.MAIN, Section.WINNERS), among(Section.LOSERS)
    add_tree(upper, 0)
    last = boxes[upper[-1].board]
    losers_final_left = _left_of(lower[-1].round) if lower else 0
    for slot in among(Section.GRAND_FINAL):
        last = add_alone(slot, Point(max(last.x + _COLUMN, losers_final_left), last.y + ROW_HEIGHT // 2))
    for slot in among(Section.THIRD_PLACE, Section.RESET):
        add_alone(slot, Point(last.x, last.y + BOX_HEIGHT + 2 * _GAP + _HEADROOM))
    if lower:
        above = max(corner.y for corner in boxes.values() if corner.x <= losers_final_left)
        add_tree(lower, above + BOX_HEIGHT + _SECTION_GAP)
    return Plan(boxes, headings, [link for slot in slots for link in _links_into(slot, boxes)])


def branches_of(slots: Sequence[Slot]) -> list[Plan]:
    """Some rounds of one section, as a plan for each board whose winner leaves them."""
    among = {slot.board: slot for slot in slots}
    inner = {board for slot in slots for board, _entry in _feeders(slot)}
    left = min(_left_of(slot.round) for slot in slots)
    rounds = dict.fromkeys(slot.round for slot in slots)
    headings = [Heading(round_, Point(_left_of(round_) - left, 0)) for round_ in rounds]
    plans = []
    for root in (slot for slot in slots if slot.board not in inner):
        corners = _subtree(root, among)
        top = min(corner.y for corner in corners.values())
        boxes = {board: Point(x - left, y - top) for board, (x, y) in corners.items()}
        plans.append(Plan(boxes, headings, [link for b in boxes for link in _links_into(among[b], boxes)]))
    return plans


def _left_of(round_: BracketRound) -> int:
    return (round_.number - 1) * _COLUMN


def _feeders(slot: Slot) -> list[tuple[int, int]]:
    """The boards whose winners come here, each with how far down the box their line enters."""
    return [
        (source.board, row * ROW_HEIGHT + ROW_HEIGHT // 2)
        for row, source in enumerate(slot.sources)
        if isinstance(source, Winner)
    ]


def _subtree(root: Slot, tree: Mapping[int, Slot]) -> dict[int, Point]:
    """Branches are pushed together until they touch in some column, so that a bye takes no room."""
    corners: dict[int, Point] = {}
    level_with = []
    for board, entry in _feeders(root):
        if board in tree:
            branch = _subtree(tree[board], tree)
            down = clearance(corners, branch)
            corners |= {number: Point(x, y + down) for number, (x, y) in branch.items()}
            level_with.append(corners[board].y + ROW_HEIGHT - entry)
    top = sum(level_with) // len(level_with) if level_with else 0
    return corners | {root.board: Point(_left_of(root.round), top)}


def clearance(upper: Mapping[int, Point], lower: Mapping[int, Point]) -> int:
    """How far `lower` must move down to pass under `upper`."""
    lowest = dict(sorted(upper.values()))
    return max((lowest[x] + BOX_HEIGHT + _GAP - y for x, y in lower.values() if x in lowest), default=0)


def _links_into(slot: Slot, boxes: Mapping[int, Point]) -> Iterator[Link]:
    if slot.round.section is Section.RESET:  # The same two play again.
        return
    box = boxes[slot.board]
    for board, entry in _feeders(slot):
        if board not in boxes:
            continue
        start = Point(boxes[board].x + BOX_WIDTH, boxes[board].y + ROW_HEIGHT)
        # A losers' final that stands under the grand final comes round to its right side.
        end = Point(max(box.x, start.x), box.y + entry)
        bend = max(start.x + _GUTTER // 2, box.x - _GUTTER // 2)
        yield Link(board, (start, Point(bend, start.y), Point(bend, end.y), end))
