"""Button taps, each of which the bot must answer once and in time."""

import asyncio
from dataclasses import dataclass, field
from typing import Self

from .model import Message, User


@dataclass(eq=False)
class Tap:
    """`text`, `alert` and `url` are filled in when the bot answers."""

    id: str
    user: User = field(repr=False)
    message: Message = field(repr=False)
    data: str
    deadline: float = field(repr=False)
    text: str = ""
    alert: bool = False
    url: str = ""
    attempts: int = 0
    excused: bool = field(default=False, repr=False)
    _answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def is_answered(self) -> bool:
        return self._answered.is_set()

    async def answered(self, within: float = 10) -> Self:
        """Wait for the answer. `within` is in real seconds: it only keeps a failing test from hanging."""
        try:
            await asyncio.wait_for(self._answered.wait(), within)
        except TimeoutError:
            raise TimeoutError(f"The bot did not answer {self}") from None
        return self

    def answer(self, text: str, alert: bool, url: str) -> None:
        self.text, self.alert, self.url = text, alert, url
        self._answered.set()

    def violation(self, now: float) -> str | None:
        if self.excused:
            return None
        if self.is_answered:
            problem = "was answered more than once" if self.attempts > 1 else None
        elif self.attempts:
            problem = "was answered too late"
        else:
            problem = "was not answered" if now > self.deadline else None
        return problem and f"{self.user.name}'s tap on {self.data!r} {problem}"
