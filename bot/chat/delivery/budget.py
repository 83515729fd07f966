"""Telegram's flood limits, with a margin: the exact algorithm is unpublished."""

from collections.abc import Sequence

MINUTE = 60.0
CALLS_PER_GROUP_MINUTE = 18  # sends, edits and pins together; Telegram allows about 20
GAP_IN_A_CHAT = 1.0
CALLS_PER_SECOND = 27  # over all chats; Telegram allows about 30
NOTICES_PER_SECOND = 20

_RESERVE = 3
_SPREAD_OUT = 6
_LONGEST_FLIGHT = 3.0
_STAGGER = 0.9 / CALLS_PER_SECOND


def within_a_minute(calls: Sequence[float], now: float) -> list[float]:
    return [at for at in calls if at > now - MINUTE]


def next_free(calls: Sequence[float], *, is_group: bool) -> float:
    """When a chat may have its next call, given those of the last minute, oldest first."""
    return _paced(calls, CALLS_PER_GROUP_MINUTE) if is_group else calls[-1] + GAP_IN_A_CHAT


def next_spare(calls: Sequence[float], *, is_group: bool) -> float:
    """The same for a redraw, which leaves a reserve for pairings and for buttons that somebody waits for."""
    return _paced(calls, CALLS_PER_GROUP_MINUTE - _RESERVE) if is_group else calls[-1] + GAP_IN_A_CHAT


def _paced(calls: Sequence[float], limit: int) -> float:
    """The last few of a minute's calls are spread out. Spent at once, they would leave the chat dead."""
    calls = calls[-limit:]
    oldest, last, left = calls[0], calls[-1], limit - len(calls)
    spread = (oldest + MINUTE - last) / (left + 1) if left <= _SPREAD_OUT else 0
    return last + max(GAP_IN_A_CHAT, spread)


class OverallBudget:
    """The limit over all chats. A call holds its place from its start until a second after its end."""

    def __init__(self) -> None:
        self._held_until: dict[object, float] = {}
        self._last_release = 0.0

    def used(self, now: float) -> int:
        self._held_until = {call: until for call, until in self._held_until.items() if until > now}
        return len(self._held_until)

    def next_release(self) -> float | None:
        return min(self._held_until.values(), default=None)

    def start(self, call: object, now: float) -> None:
        # A call that hangs has long since arrived, and must not keep other chats waiting.
        self._held_until[call] = now + _LONGEST_FLIGHT + 1

    def end(self, call: object, now: float) -> None:
        """When all places are wanted they come free one by one, or a wave of drawings would hold up taps."""
        self._held_until.pop(call, None)
        is_crowded = len(self._held_until) + 1 >= NOTICES_PER_SECOND
        self._last_release = max(now + 1, self._last_release + _STAGGER if is_crowded else 0)
        self._held_until[call] = self._last_release

    def refund(self, call: object) -> None:
        self._held_until.pop(call, None)
