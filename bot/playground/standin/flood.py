"""Flood control. Telegram's algorithm is unpublished; this is the strict reading of its advice."""

import math
from collections import defaultdict, deque

from .audit import Audit, Call
from .errors import TooManyRequests

GROUP_CALLS_PER_MINUTE = 20
CHAT_BURST = 3
CALLS_PER_SECOND = 30
# Sums of float seconds must not turn an exactly kept limit into a broken one.
_ROUNDING = 1e-3


class _Window:
    """At most `limit` calls in any `seconds`."""

    def __init__(self, limit: int, seconds: float) -> None:
        self._calls: deque[float] = deque(maxlen=limit)
        self._seconds = seconds

    def wait(self, now: float) -> float:
        return self._calls[0] + self._seconds - now if len(self._calls) == self._calls.maxlen else 0

    def charge(self, now: float) -> None:
        self._calls.append(now)


class _Bucket:
    """A short burst, and then one call a second."""

    def __init__(self) -> None:
        self._full_at = -math.inf

    def wait(self, now: float) -> float:
        return self._full_at - (CHAT_BURST - 1) - now

    def charge(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + 1


class FloodControl:
    def __init__(self, audit: Audit) -> None:
        self._audit = audit
        self._overall = _Window(CALLS_PER_SECOND, 1)
        self._groups: defaultdict[int, _Window] = defaultdict(lambda: _Window(GROUP_CALLS_PER_MINUTE, 60))
        self._chats: defaultdict[int, _Bucket] = defaultdict(_Bucket)
        self._paused_until: dict[int | str, float] = {}

    def admit(self, call: Call, *, paced: bool) -> None:
        """Charge the call to its budgets, or refuse it with a 429."""
        early = self._paused_until.get(_subject(call, paced), call.at) - call.at
        if early > _ROUNDING:
            self._audit.flag(f"{call.method} came {early:.1f} s before retry_after had passed")
            raise TooManyRequests(math.ceil(early))
        if not paced or call.chat_id is None:
            return
        budgets = self._budgets(call.chat_id)
        for rule, budget in budgets.items():
            if (wait := budget.wait(call.at)) > _ROUNDING:
                self._audit.flag(f"{call.method} to {call.chat_id} broke the flood limit of {rule}")
                raise self.pause(call, math.ceil(wait), paced=True)
        for budget in budgets.values():
            budget.charge(call.at)

    def pause(self, call: Call, seconds: int, *, paced: bool) -> TooManyRequests:
        self._paused_until[_subject(call, paced)] = call.at + seconds
        return TooManyRequests(seconds)

    def _budgets(self, chat_id: int) -> dict[str, _Window | _Bucket]:
        budgets: dict[str, _Window | _Bucket] = {}
        if chat_id < 0:
            budgets[f"{GROUP_CALLS_PER_MINUTE} a minute in a group"] = self._groups[chat_id]
        budgets["one a second in a chat"] = self._chats[chat_id]
        budgets[f"{CALLS_PER_SECOND} a second overall"] = self._overall
        return budgets


def _subject(call: Call, paced: bool) -> int | str:
    """What a 429 pauses: all writing to the chat, or else that one method there."""
    return call.chat_id if paced and call.chat_id is not None else f"{call.method} {call.chat_id}"
