"""Files that people send."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import TypeAdapter

from core.formats.roster.entries import Choices
from core.refusals import Refusal


@dataclass(frozen=True, slots=True)
class Attachment:
    """Telegram keeps the file, so its id is all that a later tap needs to read it again."""

    id: str
    name: str
    size: int
    """In bytes; 0 if Telegram didn't say."""

    @property
    def is_named_trf(self) -> bool:
        """Of the files that members send each other, only these are worth a look."""
        return self.name.lower().endswith(".trf")


@dataclass(frozen=True, slots=True)
class PendingList:
    """A list of entrants that waits for an organiser's tap. It is read anew at each one."""

    file: Attachment | None = None
    text: str = ""
    """If it was pasted."""
    team: str | None = None
    """The team whose players were asked for."""
    section: str | None = None
    """The section that it was sent for."""
    choices: Choices | None = None
    """What has been changed in it, and what its club remembered when it was first shown."""

    def to_json(self) -> str:
        return _AS_JSON.dump_json(self, exclude_defaults=True).decode()

    @classmethod
    def from_json(cls, stored: str) -> "PendingList":
        return _AS_JSON.validate_json(stored)


class ListedBye(NamedTuple):
    """One that a list has asked for."""

    name: str
    round_number: int
    refusal: Refusal | None = None


_AS_JSON = TypeAdapter(PendingList)
