"""One person's share of what the bot may say in a group."""

from collections import Counter, deque
from dataclasses import dataclass

from bot.chat.incoming import CallbackUpdate, Incoming, MessageUpdate

_SHARE_OF_A_MINUTE = 8
_FLOOD = 15  # more than what is left over could ever answer
_MINUTE = 60

_Asker = tuple[int, int | None]


@dataclass(frozen=True, slots=True)
class Excess:
    telegram_chat_id: int
    is_flood: bool


class UserLimits:
    """Kept in memory: all that a restart gives anybody is one more share."""

    def __init__(self) -> None:
        self._requests: deque[tuple[float, _Asker]] = deque()
        self._counts: Counter[_Asker] = Counter()

    def excess(self, incoming: Incoming, now: float) -> Excess | None:
        """None within the sender's share. Each request counts, so whoever keeps it up stays over."""
        if not isinstance(incoming, MessageUpdate | CallbackUpdate) or incoming.origin.telegram_chat_id > 0:
            return None
        while self._requests and self._requests[0][0] <= now - _MINUTE:
            _at, earlier = self._requests.popleft()
            self._counts[earlier] -= 1
            if not self._counts[earlier]:
                del self._counts[earlier]
        origin = incoming.origin
        asker = origin.telegram_chat_id, origin.account.id if origin.account else None
        self._requests.append((now, asker))
        self._counts[asker] += 1
        count = self._counts[asker]
        return Excess(origin.telegram_chat_id, count > _FLOOD) if count > _SHARE_OF_A_MINUTE else None
