"""What a file of an event is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from zoneinfo import ZoneInfo

from bot.app.model.rating_report import Calendar
from bot.app.model.screens import RelatedFiles
from bot.app.model.snapshots import Snapshot
from bot.documents.typesetting import Manuscript
from core.model import Bye


@dataclass(frozen=True, slots=True)
class Order:
    snapshot: Snapshot
    zone: ZoneInfo
    variant: str = ""
    """Whatever followed the kind, as in `/export pdf slips letter`."""
    calendar: Calendar | None = None
    """For the kinds that say on which day each round was played."""
    bookings: Mapping[int, Sequence[Bye]] = field(default_factory=dict)
    """The requested byes, by round."""
    lacks_details: bool = False
    """Birth dates or sexes are known, but have been taken out of the snapshot."""
    address: str = ""
    """Of the event's page, while it is shared."""


@dataclass(frozen=True, slots=True)
class PrintedFile:
    """An `OutgoingFile` that has yet to be typeset."""

    name: str
    manuscript: Manuscript
    caption_html: str
    related: RelatedFiles = ()
