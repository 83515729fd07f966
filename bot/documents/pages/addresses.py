"""Which page is wanted, and the links between pages. All are relative, so any WEB_URL will do."""

from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlencode


@dataclass(frozen=True, slots=True)
class Wanted:
    view: str = ""
    """None named is whichever fits the moment."""
    round: int = 0
    stage: int = 0
    page: int = 0
    id: int = 0
    list: str = ""
    lang: str = ""
    """None chosen is the club's."""

    @property
    def query(self) -> dict[str, object]:
        names = ("round", "stage", "page", "id", "list", "lang")
        return {name: value for name in names if (value := getattr(self, name))}

    @property
    def href(self) -> str:
        return f"{self.view or './'}{'?' if self.query else ''}{urlencode(self.query)}"

    def to(self, view: str, **how: Any) -> str:
        return Wanted(view, lang=self.lang, **how).href

    def but(self, **changes: Any) -> str:
        return replace(self, **changes).href


class InTheFile(Wanted):
    """Every page is a section of one file."""

    @property
    def href(self) -> str:
        return "#" + "-".join([self.view, *(f"{name}{value}" for name, value in self.query.items())])

    def to(self, view: str, **how: Any) -> str:
        return InTheFile(view, **how).href
