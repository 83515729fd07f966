"""From bytes to text. A TRF file never says how it is encoded."""

import codecs
import re

_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_WIDE_CHARACTER = re.compile("[^\x00-\x7f\udc80-\udcff]")
_HIGH_RUN = re.compile(rb"[\xc0-\xff]+")
_SAMPLE = 200_000


def decode(data: bytes) -> str:
    """Bytes that are not UTF-8 in a file that mostly is stay as surrogates, one each, so columns hold."""
    if wide := _utf16(data):
        return data.decode(wide, "replace").removeprefix("\ufeff")
    data = data.removeprefix(codecs.BOM_UTF8)
    text = data.decode("utf-8", "surrogateescape")
    if text.isascii() or _mostly_utf8(text[:_SAMPLE]):
        return text
    return data.decode("cp1251" if _mostly_cyrillic(data[:_SAMPLE]) else "cp1252", "replace")


def tidy(text: str) -> str:
    """Free text on one line, safe to print: no stray bytes, and no control characters."""
    if not text.isprintable():
        text = "".join(" " if char.isspace() else char for char in text if _is_safe(char))
    return " ".join(text.split())


def _is_safe(char: str) -> bool:
    return char.isprintable() or char.isspace() or char in "\u200c\u200d"  # Some scripts spell with joiners.


def _utf16(data: bytes) -> str | None:
    """By its mark, or by the zero bytes around the first record's code."""
    if data.startswith(codecs.BOM_UTF16_LE) or data[1:4:2] == b"\0\0":
        return "utf-16-le"
    if data.startswith(codecs.BOM_UTF16_BE) or data[0:4:2] == b"\0\0":
        return "utf-16-be"
    return None


def _mostly_utf8(text: str) -> bool:
    """A program that counts bytes may cut a long name in the middle of a character."""
    return len(_WIDE_CHARACTER.findall(text)) >= len(_STRAY_BYTE.findall(text))


def _mostly_cyrillic(data: bytes) -> bool:
    """Accented letters stand alone among plain ones, while Cyrillic ones make whole words."""
    runs = [len(run) for run in _HIGH_RUN.findall(data)]
    return 2 * sum(run for run in runs if run > 2) > sum(runs)
