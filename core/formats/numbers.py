"""Points as people read and type them."""

import re
from fractions import Fraction
from functools import lru_cache

_GLYPHS = {Fraction(1, 4): "¼", Fraction(1, 2): "½", Fraction(3, 4): "¾"}
_GLYPH_VALUES = {glyph: value for value, glyph in _GLYPHS.items()} | {
    "⅓": Fraction(1, 3),
    "⅔": Fraction(2, 3),
}
_DECIMALS = 4  # Enough for a product of two values in hundredths, as in Sonneborn-Berger.

# The runs of digits are bounded, so that no input makes a huge number.
_DECIMAL = re.compile(r"\d{1,6}|\d{0,6}[.,]\d{1,6}")
_WITH_GLYPH = re.compile(r"(\d{0,6}) ?([¼½¾⅓⅔])")
_WITH_SLASH = re.compile(r"(?:(\d{1,6}) )?(\d{1,6})[/⁄](\d{1,6})")


@lru_cache(maxsize=1024)
def format_points(points: Fraction) -> str:
    """Quarters as in 0, ½, 4½ and 12¼; anything else as a short decimal."""
    if points < 0:
        return "-" + format_points(-points)
    whole, part = divmod(points, 1)
    if part in _GLYPHS:
        return f"{whole or ''}{_GLYPHS[part]}"
    whole, decimals = divmod(round(points * 10**_DECIMALS), 10**_DECIMALS)
    return f"{whole}.{decimals:0{_DECIMALS}}".rstrip("0").rstrip(".")


def parse_points(text: str) -> Fraction | None:
    """Read 3, ½, 1½, 0.5, 0,5, 1/2 or 1 1/2. Anything else, negative numbers included, is None."""
    text = text.strip()
    if _DECIMAL.fullmatch(text):
        return Fraction(text.replace(",", "."))
    if found := _WITH_GLYPH.fullmatch(text):
        return int(found[1] or 0) + _GLYPH_VALUES[found[2]]
    if (found := _WITH_SLASH.fullmatch(text)) and int(found[3]):
        return int(found[1] or 0) + Fraction(int(found[2]), int(found[3]))
    return None


def to_hundredths(points: Fraction) -> Fraction:
    """For showing a score that has thirds in it. Halves go up."""
    return Fraction((200 * points + 1) // 2, 100)
