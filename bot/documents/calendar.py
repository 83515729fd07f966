"""An event's rounds as a calendar file."""

from math import inf

from bot.app.model.screens import Document
from bot.app.model.times import EventSchedule
from bot.documents.file_names import in_the_chats_language
from bot.wording.text import _, joined, n_, plain, titled
from core.formats.calendar import Appointment, write_calendar
from core.time_controls import game_minutes
from core.times.reminders import MINUTE

_USUAL_MINUTES = 120


def calendar(schedule: EventSchedule, now: float) -> Document:
    event, starts = schedule.times.event, schedule.starts
    rules = event.rules
    minutes = rules.timer or (game_minutes(rules.time) if rules.time else None) or _USUAL_MINUTES
    appointments = [
        Appointment(
            f"{event.created_at:.0f}-{event.id}-{number}@roundkeeper",
            plain(_("{event}, round {round}", event=event.name, round=number)),
            at,
            min(at + minutes * MINUTE, starts.get(number + 1, inf)),
        )
        for number, at in starts.items()
    ]
    text = write_calendar(appointments, edition=event.revision, written_at=now, remind_minutes=rules.remind)
    caption = joined(
        n_(
            "{event}: {n} round. Open the file to add it to your calendar.",
            "{event}: {n} rounds. Open the file to add them to your calendar.",
            len(appointments),
            event=titled(event.name),
        ),
        _("The number of rounds is settled at the start.") if schedule.may_grow else None,
    )
    return Document(in_the_chats_language("rounds.ics"), text, str(caption))
