"""A bracket on paper: whole where that can be read, and otherwise a few rounds at a time."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from bot.app.model.snapshots import Snapshot
from bot.documents.bracket_picture.cards import Card, cards_of, key_to
from bot.documents.bracket_picture.geometry import (
    BOX_WIDTH,
    HEADING_HEIGHT,
    ROW_HEIGHT,
    Plan,
    branches_of,
    plan_of,
)
from bot.documents.bracket_picture.sheet import heading_of
from bot.documents.printing.layout import Paper, Printout, require_room
from bot.documents.printing.wording import dotted, keyed
from bot.wording.text import _, plain
from core.model import Section
from core.pairing.knockout import Bracket, Slot, Winner

_ROUNDS_ACROSS = 4
_SMALLEST, _LARGEST = 0.58, 1.3  # Of the plan's size, in which names are 13 points high.
_CELLS_IN_A_CARD = 16
_KEY_HEIGHT = 24
_TREES = (Section.MAIN, Section.WINNERS, Section.LOSERS)


def bracket(snapshot: Snapshot, paper: Paper, _number: int | None) -> Printout:
    found = snapshot.bracket
    assert found is not None
    require_room(len(found.heats) * _CELLS_IN_A_CARD)
    cards = {card.board: card for card in cards_of(found)}
    slots = [found.heats[board - 1].slot for board in cards]
    whole = plan_of(slots)
    scale, landscape = max(
        (min(across / whole.width, (down - _KEY_HEIGHT) / whole.height, _LARGEST), landscape)
        for landscape in (False, True)
        for across, down in [paper.room(landscape=landscape)]
    )
    parts = [[whole]]
    if scale < _SMALLEST:
        parts, landscape = list(_parts(slots)), False
        scale = min(paper.room(landscape=False)[0] / max(p.width for part in parts for p in part), 1)
    onward = {s.board: slot.board for slot in slots for s in slot.sources if isinstance(s, Winner)}
    body = {
        "scale": scale,
        "box": {"width": BOX_WIDTH, "row": ROW_HEIGHT, "heading": HEADING_HEIGHT},
        "parts": [_part(found, part, cards, onward, is_whole=part == [whole]) for part in parts],
    }
    marks = [keyed(*entry) for entry in key_to(list(cards.values()))]
    if len(parts) > 1:
        marks.append(_("→ 17: the winner goes on to board 17"))
    height = scale * sum(plan.height for part in parts for plan in part)
    return Printout("bracket", plain(_("Bracket")), body, height, landscape, [dotted(*marks)])


def _parts(slots: Sequence[Slot]) -> Iterator[list[Plan]]:
    """Each is some rounds of one section, as branches that can go on any page."""
    for section in _TREES:
        if tree := [slot for slot in slots if slot.round.section is section]:
            count = tree[0].round.count
            each = ceil(count / ceil(count / _ROUNDS_ACROSS))
            for first in range(1, count + 1, each):
                yield branches_of([slot for slot in tree if first <= slot.round.number < first + each])
    for slot in slots:
        if slot.round.section not in _TREES:
            yield branches_of([slot])


def _part(
    found: Bracket,
    plans: Sequence[Plan],
    cards: Mapping[int, Card],
    onward: Mapping[int, int],
    *,
    is_whole: bool,
) -> dict[str, object]:
    """The headings of branches stand over them all, and again on each page."""

    def card(plan: Plan, board: int) -> dict[str, object]:
        leaves = board in onward and onward[board] not in plan.boxes
        return {
            "at": plan.boxes[board],
            "board": str(board),
            "sides": [side._asdict() for side in cards[board].sides],
            "onward": f"→ {onward[board]}" if leaves else None,
        }

    headings = dict.fromkeys(heading for plan in plans for heading in plan.headings)
    return {
        "is-whole": is_whole,
        "headings": [{"at": at, "text": heading_of(found, round_)} for round_, at in headings],
        "branches": [
            {
                "height": plan.height,
                "links": [link.points for link in plan.links],
                "cards": [card(plan, board) for board in plan.boxes],
            }
            for plan in plans
        ],
    }
