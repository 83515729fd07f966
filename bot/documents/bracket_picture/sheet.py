"""The whole page as the template reads it: a heading, the bracket, and a key."""

from typing import Any

from bot.documents.bracket_picture.cards import cards_of, key_to
from bot.documents.bracket_picture.geometry import BOX_WIDTH, HEADING_HEIGHT, ROW_HEIGHT, plan_of
from bot.documents.lettering import name_of, printable
from bot.wording.brackets import section_title
from bot.wording.text import _, plain
from core.model import BracketRound, Section
from core.names import shorten
from core.pairing.knockout import Bracket, Vacancy

_SMALLEST_TITLE, _TITLES_ACROSS, _FEWEST_LETTERS = 16, 44, 36
# In the size of the title, which grows with the page so that it can be read in the chat's preview.
_TITLE_LINE, _CHAMPION_LINE, _KEY_LINE, _LETTER = 1.8, 2.2, 1.5, 0.42


def draft_of(bracket: Bracket, title: str) -> dict[str, Any]:
    cards = cards_of(bracket)
    plan = plan_of([bracket.heats[card.board - 1].slot for card in cards])
    margin = size = max(_SMALLEST_TITLE, plan.width // _TITLES_ACROSS)
    letters = max(_FEWEST_LETTERS, int(plan.width / size / _LETTER))
    champion = _champion(bracket, letters)
    key, has_open = key_to(cards), any(card.is_open for card in cards)
    top = margin + round(size * (_TITLE_LINE + (_CHAMPION_LINE if champion else 0)))
    foot = round(size * _KEY_LINE) if key or has_open else 0
    passed = {card.board for card in cards if any(side.look == "won" for side in card.sides)}
    return {
        "width": plan.width + 2 * margin,
        "height": top + plan.height + foot + margin,
        "margin": margin,
        "origin": (margin, top),
        "box": {"width": BOX_WIDTH, "row": ROW_HEIGHT, "heading": HEADING_HEIGHT},
        "title": {"text": shorten(printable(title), letters), "size": size, "line": size * _TITLE_LINE},
        "champion": champion,
        "headings": [
            {"at": at, "text": heading_of(bracket, round_), "is_losers": round_.section is Section.LOSERS}
            for round_, at in plan.headings
        ],
        "links": [{"points": points, "is_taken": board in passed} for board, points in plan.links],
        "cards": [
            card._asdict() | {"at": plan.boxes[card.board], "sides": [side._asdict() for side in card.sides]}
            for card in cards
        ],
        "open": plain(_("being played")) if has_open else None,
        "key": key,
    }


def heading_of(bracket: Bracket, round_: BracketRound) -> str:
    title = section_title(round_)
    is_in_doubt = round_.section is Section.RESET and Vacancy.UNDECIDED in bracket.heats[-1].seats
    return plain(_("{round}, if needed", round=title) if is_in_doubt else title)


def _champion(bracket: Bracket, width: int) -> dict[str, str] | None:
    for seed, entrant in enumerate(bracket.stage.entrants, 1):
        if entrant.id == bracket.champion:
            return {"label": plain(_("Champion")), "name": shorten(name_of(entrant, seed), width)}
    return None
