"""A club's time zone, and its rounds' times."""

from bot.model.events import Event, RoundHead
from bot.model.times import RoundTimes
from bot.storage.journal import JournalledStore


class Times(JournalledStore):
    async def of_round(self, event: Event, round_: RoundHead | None) -> RoundTimes:
        return RoundTimes()
