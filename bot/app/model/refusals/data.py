"""Refusals about the read-only link, a club's file, the room to store one, and erasing a person."""

from dataclasses import dataclass
from enum import Enum, auto

from core.refusals import Refusal


class WebIsOff(Refusal):
    pass


class NoDesk(Refusal):
    """The web is off, or its address is not HTTPS."""


class LinkRevoked(Refusal):
    pass


class NotAnAdmin(Refusal):
    pass


@dataclass(eq=False)
class NoSuchGuest(Refusal):
    name: str


class Flaw(Enum):
    """What is wrong with a club's file. After the colon: what its `place` then is."""

    NOT_ONE = auto()
    NEWER = auto()
    BROKEN_JSON = auto()  # the line
    UNKNOWN_FIELD = auto()  # table, row and field
    BAD_VALUE = auto()  # likewise
    DUPLICATE = auto()  # the table
    INCONSISTENT = auto()  # the event's name
    TOO_MUCH = auto()
    ALREADY_HERE = auto()  # the event's name
    TOO_MANY_OPEN = auto()  # the limit


@dataclass(eq=False)
class BadClubFile(Refusal):
    flaw: Flaw
    place: str = ""


class ClubTooLarge(Refusal):
    """For a file in a chat."""


class WhichClub(Refusal):
    """A club's file came, and nobody has said where it is to go."""


class NobodyAwaits(Refusal):
    pass


class StoreIsFull(Refusal):
    pass
