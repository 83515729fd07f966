"""The whole page as the template reads it: a heading, the bracket, and a key."""

from textwrap import wrap
from typing import Any

from bot.documents.bracket_picture.blocks import blocks_of
from bot.documents.bracket_picture.cards import Card, cards_of, key_to
from bot.documents.bracket_picture.geometry import BOX_WIDTH, HEADING_HEIGHT, ROW_HEIGHT, TWO_COLUMNS, Plan
from bot.documents.bracket_picture.names import forms_of_names
from bot.documents.lettering import name_of, printable
from bot.wording.brackets import section_title
from bot.wording.text import _, plain
from core.model import BracketRound, Section
from core.names import shorten
from core.pairing.knockout import Bracket, Vacancy, Winner

# The page is as wide for 128 as for two, so a phone shows the names of both at one size.
_MARGIN = 7
_TITLE_LINE, _CHAMPION_HEIGHT, _KEY_LINE, _SPACE = 24, 48, 19, 10
_LETTERS_ACROSS = 40


def draft_of(bracket: Bracket, title: str) -> dict[str, Any]:
    cards = {card.board: card for card in cards_of(bracket)}
    slots = [bracket.heats[board - 1].slot for board in cards]
    blocks = blocks_of(slots)
    # Nobody goes on to a reset by winning: the same two play again.
    onward = {
        source.board: slot.board
        for slot in slots
        for source in slot.sources
        if isinstance(source, Winner) and slot.round.section is not Section.RESET
    }
    drawn = [_card(cards[board], block, onward.get(board)) for block in blocks for board in block.boxes]
    passed = {board for board, card in cards.items() if any(side.look == "won" for side in card.sides)}

    lines = wrap(printable(title), _LETTERS_ACROSS, max_lines=2, placeholder="…")
    champion = _champion(bracket)
    key, has_open = key_to(list(cards.values())), any(card.is_open for card in cards.values())
    has_arrows = any(card["onward"] for card in drawn)
    top = 2 * _SPACE + len(lines) * _TITLE_LINE + (_CHAMPION_HEIGHT + _SPACE if champion else 0)
    foot = 2 * _SPACE + (len(key) + has_open + has_arrows) * _KEY_LINE
    return {
        "width": TWO_COLUMNS + 2 * _MARGIN,
        "height": top + blocks[-1].height + foot,
        "origin": (_MARGIN, top),
        "box": {"row": ROW_HEIGHT, "heading": HEADING_HEIGHT},
        "heights": {"title": _TITLE_LINE, "champion": _CHAMPION_HEIGHT, "key": _KEY_LINE, "space": _SPACE},
        "title": lines,
        "champion": champion,
        "names": forms_of_names(bracket.stage.entrants),
        "headings": [
            {
                "at": at,
                "width": _width_in(block),
                "text": heading_of(bracket, round_),
                "is_losers": round_.section is Section.LOSERS,
            }
            for block in blocks
            for round_, at in block.headings
        ],
        "links": [
            {"points": points, "is_taken": board in passed}
            for block in blocks
            for board, points in block.links
        ],
        "cards": drawn,
        "open": plain(_("being played")) if has_open else None,
        "arrows": plain(_("→ 17: the winner goes on to board 17")) if has_arrows else None,
        "key": key,
    }


def heading_of(bracket: Bracket, round_: BracketRound) -> str:
    title = section_title(round_)
    is_in_doubt = round_.section is Section.RESET and Vacancy.UNDECIDED in bracket.heats[-1].seats
    return plain(_("{round}, if needed", round=title) if is_in_doubt else title)


def _card(card: Card, block: Plan, onward: int | None) -> dict[str, Any]:
    """Where no line can lead to the winner's next board, the card gives its number."""
    return card._asdict() | {
        "at": block.boxes[card.board],
        "width": _width_in(block),
        "sides": [side._asdict() for side in card.sides],
        "onward": None if onward in block.boxes else onward,
    }


def _width_in(block: Plan) -> int:
    return BOX_WIDTH if len(block.headings) > 1 else TWO_COLUMNS


def _champion(bracket: Bracket) -> dict[str, str] | None:
    for seed, entrant in enumerate(bracket.stage.entrants, 1):
        if entrant.id == bracket.champion:
            return {"label": plain(_("Champion")), "name": shorten(name_of(entrant, seed), _LETTERS_ACROSS)}
    return None
