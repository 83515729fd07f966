"""The initial colour: as stated, or else as round 1 shows it."""

from collections.abc import Container

from core.formats.trf.problems import Field
from core.formats.trf.records import Records
from core.kinds import RoundKind
from core.model import Colour, EntrantId, Stage

_SPELLINGS = {
    **dict.fromkeys(("w", "white", "white1"), Colour.WHITE),
    **dict.fromkeys(("b", "black", "black1"), Colour.BLACK),
}


def stated_colour(records: Records) -> Colour | None:
    colour = None
    for record in records.every("152", "XXC"):
        for word in record.value.lower().split():
            if word not in _SPELLINGS and word != "rank":
                raise record.bad(Field.COLOUR, word)
            colour = _SPELLINGS.get(word, colour)
    return colour


def apparent_colour(stage: Stage, colourless: Container[tuple[int, EntrantId]] = ()) -> Colour | None:
    """FIDE C.04.3, 5.2.5 backwards: among those paired, an odd number has the initial colour."""
    if not stage.rounds:
        return None
    first = stage.rounds[0]
    paired = {bye.entrant for bye in first.byes if bye.kind is RoundKind.PAIRING_BYE}
    colours: dict[EntrantId, Colour] = {}
    for match in first.matches:
        paired |= {match.first, match.second}
        if (first.number, match.first) not in colourless:
            colours |= {match.first: Colour.WHITE, match.second: Colour.BLACK}
    for place, entrant in enumerate((entrant.id for entrant in stage.entrants if entrant.id in paired), 1):
        if entrant in colours:
            return colours[entrant] if place % 2 else colours[entrant].opposite
    return None
