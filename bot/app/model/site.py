"""Where the pages are, and what a link to one opens."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.app.model.events import Event
from bot.app.model.field import Entries
from bot.app.model.snapshots import Snapshot
from bot.app.model.times import RoundTimes


@dataclass(frozen=True, slots=True)
class Site:
    url: str
    """Without a slash at the end."""
    has_desk: bool

    def event_page(self, token: str) -> str:
        return f"{self.url}/e/{token}/"

    def club_page(self, token: str) -> str:
        return f"{self.url}/c/{token}/"

    def page(self, link: "Link") -> str:
        base = self.club_page(link.token) if link.is_the_clubs else self.event_page(link.token)
        return f"{base}{link.event_id}/" if link.event_id else base

    def desk(self, event_id: int) -> str:
        return f"{self.url}/desk/{event_id}/"


class Link(NamedTuple):
    """To an event: by its own token or, with its id, by that of its club or of its common list."""

    token: str
    event_id: int = 0
    is_the_clubs: bool = False


class Shared(NamedTuple):
    event_id: int
    revision: int
    language: str


@dataclass(frozen=True, slots=True)
class PublicEvent:
    """What anybody with the link may see. A cancelled event has neither a snapshot nor entries."""

    event: Event
    zone: ZoneInfo
    snapshot: Snapshot | None = None
    entries: Entries | None = None
    times: RoundTimes | None = None
    sections: Sequence[Event] = ()
    """Its own, or it and those beside it, once they have their entrants."""
