"""Documents that can't be printed."""

from dataclasses import dataclass

from core.refusals import Refusal


@dataclass(eq=False)
class NoSuchPrintout(Refusal):
    word: str
    known: tuple[str, ...]


@dataclass(eq=False)
class TooLongToPrint(Refusal):
    limit: int


class ScheduleTooLong(TooLongToPrint):
    pass


class TooLongForAPicture(Refusal):
    pass
