"""Refusals that keep one chat from using up what all of them share."""

from dataclasses import dataclass

from core.refusals import Refusal


class JobCancelled(Refusal):
    pass


@dataclass(eq=False)
class JobTooLarge(Refusal):
    """It ran out of time, or else of memory."""

    minutes: int | None


@dataclass(eq=False)
class TooManyJobs(Refusal):
    limit: int


@dataclass(eq=False)
class OutOfWorkingTime(Refusal):
    minutes: int


class StoreIsFull(Refusal):
    pass
