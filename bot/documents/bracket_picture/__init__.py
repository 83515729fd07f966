"""A bracket as a PNG."""

from importlib.resources import files

from bot.documents.bracket_picture.sheet import draft_of
from bot.documents.typesetting import Manuscript, sharpness
from core.pairing.knockout import Bracket

MAX_PICTURED = 128

_MOST_FOR_BOTH_SIDES = 9_990  # Telegram's photos end at 10,000 pixels.


def bracket_picture(bracket: Bracket, title: str) -> Manuscript:
    """Raises ValueError past `MAX_PICTURED` entrants."""
    if len(bracket.stage.entrants) > MAX_PICTURED:
        raise ValueError(f"A picture holds at most {MAX_PICTURED} entrants.")
    sheet = draft_of(bracket, title)
    width, height = sheet["width"], sheet["height"]
    pixels_per_point = min(sharpness(width, height), _MOST_FOR_BOTH_SIDES / (width + height))
    return Manuscript.of(files(__name__).joinpath("bracket.typ").read_bytes(), sheet, pixels_per_point)
