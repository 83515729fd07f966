"""What somebody asks /why."""

import re
from dataclasses import dataclass
from enum import StrEnum

from core.model import EntrantId


class Topic(StrEnum):
    """The values stand in buttons."""

    ALL = "a"
    PLACE = "l"
    PAIRING = "p"  # number: the round, or 0 for the latest
    PROSPECTS = "n"
    TIEBREAK = "t"  # number: its index in the order


_WORD = re.compile(rf"([{''.join(Topic)}])([0-9]{{0,4}})(?:v([0-9]{{1,15}}))?")


@dataclass(frozen=True, slots=True)
class Inquiry:
    entrant: EntrantId
    topic: Topic = Topic.ALL
    number: int = 0
    other: EntrantId | None = None
    """Whom to compare with."""

    @property
    def word(self) -> str:
        """All but the entrant, for a button."""
        return f"{self.topic}{self.number or ''}{f'v{self.other}' if self.other else ''}"

    @classmethod
    def parse(cls, entrant: int, word: str) -> "Inquiry | None":
        found = _WORD.fullmatch(word)
        if found is None:
            return None
        other = EntrantId(int(found[3])) if found[3] else None
        return cls(EntrantId(entrant), Topic(found[1]), int(found[2] or 0), other)
