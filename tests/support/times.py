"""Waiting for a time of day, and hearing what the bot says meanwhile."""

from datetime import datetime
from zoneinfo import ZoneInfo


async def wait_until(club, day_and_time):
    """Such as "09-25 19:00", in Madrid in 2026."""
    moment = datetime.fromisoformat(f"2026-{day_and_time}").replace(tzinfo=ZoneInfo("Europe/Madrid"))
    await club.wait(moment.timestamp() - club.clock.now())


class Ears:
    """In the group, and in these people's private chats."""

    def __init__(self, club, *names):
        self._chats = {"group": club.group, **{name: club[name].private for name in names}}
        self._known = set()
        self.heard()

    def heard(self):
        """The texts of the messages that are new since the last time, by chat."""
        news = {}
        for name, chat in self._chats.items():
            for message in chat.bot_messages:
                if (name, message.id) not in self._known:
                    self._known.add((name, message.id))
                    news.setdefault(name, []).append(message.text)
        return news
