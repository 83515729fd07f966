"""What a federation wants to know about a player, beyond a name and a rating."""

from dataclasses import astuple, dataclass, fields
from enum import StrEnum


class Sex(StrEnum):
    """The values are TRF's, and are stored."""

    MALE = "m"
    FEMALE = "w"


@dataclass(frozen=True, slots=True)
class BirthDate:
    """Rating lists give only the year."""

    year: int
    month: int | None = None
    day: int | None = None

    def __str__(self) -> str:
        """ISO 8601, as far as it is known: 2011, 2011-03 or 2011-03-25."""
        return "-".join(f"{part:02}" for part in (self.year, self.month, self.month and self.day) if part)

    def differs_from(self, other: "BirthDate") -> bool:
        """In what both tell."""
        parts = zip(astuple(self), astuple(other), strict=True)
        return any(own and theirs and own != theirs for own, theirs in parts)

    @classmethod
    def from_iso(cls, text: str) -> "BirthDate":
        return cls(*map(int, text.split("-")))


@dataclass(frozen=True, slots=True)
class Details:
    title: str | None = None
    federation: str | None = None
    fide_id: int | None = None
    born: BirthDate | None = None
    sex: Sex | None = None
    club: str | None = None
    surname: str | None = None
    """The start or the end of the name, where a list has told which part that is."""
    k: int | None = None
    """FIDE's development coefficient."""

    def __bool__(self) -> bool:
        return self != NO_DETAILS

    def rule_out(self, other: "Details") -> bool:
        """Whether they must be two people's. Under one FIDE id, another birth date is a correction."""
        if self.fide_id and other.fide_id:
            return self.fide_id != other.fide_id
        return bool(self.born and other.born and self.born.differs_from(other.born))

    def over(self, older: "Details") -> "Details":
        """These, with the gaps filled from `older`."""
        return Details(*(getattr(self, field.name) or getattr(older, field.name) for field in fields(self)))


NO_DETAILS = Details()
