"""The text of a TRF file, which never says how it is encoded."""

import re

from core.formats.text_files import decode
from core.formats.trf.problems import UnknownEncoding

# A program that counts bytes cuts a long name at column 47, even in the middle of a UTF-8 letter.
_HALF_A_LETTER = re.compile(
    rb"(?:(?<=^001.{43})(?:[\xc2-\xdf]|(?<=[\x80-\xbf])[\xe0-\xef])"
    rb"|(?<=^001.{42})[\xe0-\xef][\x80-\xbf])(?= )",
    re.MULTILINE,
)


def text_of(data: bytes, encoding: str | None) -> str:
    if encoding:
        return data.decode(encoding, "replace")
    decoded = decode(data if data.isascii() else _HALF_A_LETTER.sub(lambda half: b" " * len(half[0]), data))
    if decoded is None:
        raise UnknownEncoding
    return decoded.text


def tidy(text: str) -> str:
    """Free text on one line, safe to print: no control characters."""
    if not text.isprintable():
        text = "".join(" " if char.isspace() else char for char in text if _is_safe(char))
    return " ".join(text.split())


def _is_safe(char: str) -> bool:
    return char.isprintable() or char.isspace() or char in "\u200c\u200d"  # Some scripts spell with joiners.
