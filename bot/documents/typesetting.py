"""Running typst. It is slow, so keep it off the event loop."""

import json
import math
import threading
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import typst

_POINTS_PER_INCH = 72
_SHARPEST = 3.0
_MOST_PIXELS = 14_000_000  # Each costs four bytes while it is drawn.
_CACHED_DOCUMENTS = 10

# However many chats ask at once, memory holds one document.
_one_at_a_time = threading.Lock()

in_own_process = ContextVar("in_own_process", default=False)
"""For a program that runs for months: typst never gives back the 30 to 70 MB that it has used."""


@dataclass(frozen=True, slots=True)
class Manuscript:
    """All that typst needs for a PDF or, given its sharpness, for the PNG of a document of one page."""

    template: bytes
    sheet: str
    pixels_per_point: float | None = None

    @classmethod
    def of(
        cls, template: bytes, sheet: Mapping[str, object], pixels_per_point: float | None = None
    ) -> "Manuscript":
        """The template reads `sheet` as JSON, and typst never takes a JSON string for markup."""
        return cls(template, json.dumps(sheet), pixels_per_point)

    @property
    def cells(self) -> int:
        """Roughly. Time and memory grow with them."""
        return self.sheet.count(",")

    def typeset(self) -> bytes:
        with _one_at_a_time:
            made = self.typeset_once()
            _empty_cache()
            return made

    def typeset_once(self) -> bytes:
        """In a process that then ends."""
        return _compile(self.template, self.sheet, self.pixels_per_point)


def _compile(template: bytes, sheet: str, pixels_per_point: float | None) -> bytes:
    import typst

    made = typst.compile(
        template,
        format="png" if pixels_per_point else "pdf",
        ppi=pixels_per_point and _POINTS_PER_INCH * pixels_per_point,
        pdf_tags=False,  # Tagging every cell for screen readers costs much time and memory.
        font_paths=fonts(),
        ignore_system_fonts=True,
        sys_inputs={"sheet": sheet},
    )
    assert isinstance(made, bytes)
    return made


def sharpness(width: float, height: float) -> float:
    """The pixels that each point of a page of this size can have."""
    return min(_SHARPEST, math.sqrt(_MOST_PIXELS / (width * height)))


@cache
def fonts() -> "typst.Fonts":
    """Roboto, with typst's own for other scripts. None of the system's, so every machine draws alike."""
    import typst

    return typst.Fonts(include_system_fonts=False, font_paths=[str(files("font_roboto") / "files")])


def _empty_cache() -> None:
    """typst holds on to its last ten documents, 20 MB for a large bracket; blank ones push them out."""
    import typst

    for _ in range(_CACHED_DOCUMENTS + 1):
        typst.compile(b"", format="svg", font_paths=fonts(), ignore_system_fonts=True)
