"""No full birth date goes to a group: what is shown there instead, and the way to the complete file."""

import re

from markupsafe import Markup

from bot.app.model.events import Event
from bot.app.model.screens import Screen
from bot.chat.ui.buttons import link, screen
from bot.wording.text import _, deep_link, discreet, in_group, titled
from core.details import BirthDate
from core.formats.written_dates import HIDDEN

FILE_LINK = "file-"
"""A deep link's payload: this, the kind of file, a dash, and the event's key."""

_LENGTH_OF_A_YEAR = 4
_LONG_NUMBER = re.compile(r"\d{5,}")


def shown(born: BirthDate | None) -> str | None:
    return str(born.year if in_group() else born) if born else None


def cell(text: str) -> str:
    """One that may be a birth date in any spelling, even a spreadsheet's count of days."""
    return HIDDEN * len(text) if in_group() and len(text) > _LENGTH_OF_A_YEAR else text


def any_cell(text: str) -> str:
    """One of a column that may hold anything."""
    return _LONG_NUMBER.sub(lambda number: HIDDEN * len(number[0]), discreet(text)) if in_group() else text


def sent_privately(event: Event, kind: str) -> Screen:
    """With the link all the same, in case the private chat turns out to be closed."""
    return screen(
        _(
            "{event}: the file holds birth dates, so I sent it to you in our private chat.",
            event=titled(event.name),
        ),
        [link(_("Get it privately"), file_link(event, kind))],
    )


def only_privately(event: Event, kind: str) -> Screen:
    return screen(
        _(
            "{event}: the file holds birth dates, so an organiser gets it in a private chat.",
            event=titled(event.name),
        ),
        [link(_("Get it privately"), file_link(event, kind))],
    )


def file_link(event: Event, kind: str) -> str:
    return deep_link(f"start={FILE_LINK}{kind}-{event.link_key}")


def type_only_years() -> Markup | None:
    if not in_group():
        return None
    return _("Everybody here sees the reply, so give only the year of birth. For full dates, write to me.")
