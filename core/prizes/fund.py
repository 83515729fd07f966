"""What there is to win. It is stored with an event's rules."""

from dataclasses import dataclass, replace
from enum import StrEnum


class Split(StrEnum):
    """How those who are level on points share. The values are typed and stored."""

    EQUAL = "equal"
    HORT = "hort"
    TIEBREAK = "tiebreak"


@dataclass(frozen=True, slots=True)
class Prize:
    cents: int = 0
    trophy: str = ""
    """Anything that can't be shared out."""


@dataclass(frozen=True, slots=True)
class PrizeList:
    """From first place down."""

    category: str
    """Empty for the whole field."""
    prizes: tuple[Prize, ...]


@dataclass(frozen=True, slots=True)
class Fund:
    lists: tuple[PrizeList, ...] = ()
    currency: str = ""
    currency_first: bool = False

    def __bool__(self) -> bool:
        return bool(self.lists)

    @property
    def cents(self) -> int:
        return sum(prize.cents for each in self.lists for prize in each.prizes)

    def renamed(self, old: str, new: str) -> "Fund":
        moved = [each for each in self.lists if each.category == old]
        return (
            self.with_list(PrizeList(new, moved[0].prizes)).with_list(PrizeList(old, ())) if moved else self
        )

    def with_list(self, new: PrizeList) -> "Fund":
        """In place of its category's. One without prizes only takes that away."""
        lists = {each.category.casefold(): each for each in (*self.lists, new)}
        kept = sorted((each for each in lists.values() if each.prizes), key=lambda each: bool(each.category))
        return replace(self, lists=tuple(kept)) if kept else Fund()
