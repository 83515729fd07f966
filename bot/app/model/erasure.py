"""Somebody whom an admin may have erased."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Guest:
    person_id: int
    name: str
    last_event: str | None
