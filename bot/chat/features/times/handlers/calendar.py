"""/calendar."""

from bot.app.model.chats import Place
from bot.app.model.events import Event
from bot.app.model.outbox import Upload
from bot.app.model.times import NoTimesYet
from bot.app.queries import times
from bot.chat import chats
from bot.chat.features.times.views import menus
from bot.chat.request import Request
from bot.documents.calendar import calendar
from bot.wording.text import in_chat


async def send_calendar(request: Request, event: Event) -> None:
    """A whole club may tap the button, so a tap is answered privately where that is possible."""
    work = request.work
    schedule = await times.schedule_ahead(work, event)
    if not any(at > work.now for at in schedule.starts.values()):
        raise NoTimesYet(event)
    private = (
        await chats.private_chat(work, event) if request.is_tap and not request.chat.is_private else None
    )
    if private is None:
        await request.send(Upload(calendar(schedule, work.now)))
        return
    with in_chat(private):
        await work.tx.outbox.add(Place(private.id), Upload(calendar(schedule, work.now)), at=work.now)
    await request.confirm(menus.calendar_sent())
