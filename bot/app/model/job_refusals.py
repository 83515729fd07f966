"""Why heavy work is refused. They stand apart so that `roundkeeper roster` need not load the whole model."""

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
