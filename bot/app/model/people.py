"""Whom a typed name was taken for, while its sender may still say "somebody else"."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from pydantic import TypeAdapter

from core.details import NO_DETAILS, Details


class Taken(StrEnum):
    ENTERED = "entered"
    """For somebody whom the club knows, and who is now entered."""
    ALREADY = "already"
    """For somebody who was on the list."""
    RETURNED = "returned"
    """For somebody who had withdrawn, and is now back."""


@dataclass(frozen=True, slots=True)
class Recognition:
    """It is stored as JSON, so fields are never renamed."""

    how: Taken
    entrant_id: int
    name: str
    rating: int | None = None
    """As typed with the name, like `details`."""
    details: Details = NO_DETAILS
    known_details: Details = NO_DETAILS
    """What the club knew before."""
    is_brought: bool = False


_STORED = TypeAdapter(list[Recognition])


def recognitions_json(recognitions: Sequence[Recognition]) -> str:
    return _STORED.dump_json(list(recognitions), exclude_defaults=True).decode()


def recognitions_from(stored: str) -> list[Recognition]:
    return _STORED.validate_json(stored)


@dataclass(frozen=True, slots=True)
class Guest:
    person_id: int
    name: str
    last_event: str | None
