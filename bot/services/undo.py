"""Taking back the last change."""

from bot.model.events import Change, Event, LogEntry
from bot.model.refusals import ChangedMeanwhile, NothingToUndo
from bot.services import posting
from bot.services.access import require_organiser
from bot.services.rounds import set_timer
from bot.services.work import Work


async def undo(work: Work, event: Event, *, expected_entry_id: int | None = None) -> LogEntry:
    """A button names the entry that it offered to undo, so that a double tap takes back only one."""
    await require_organiser(work, event)
    entry = await work.tx.log.last_undoable(event.id)
    if entry is None:
        raise NothingToUndo
    if expected_entry_id not in (None, entry.id):
        raise ChangedMeanwhile
    await work.tx.log.take_back(entry.id)
    await work.log(event, Change.UNDONE, entry.subject, undoes=entry.id)
    await set_timer(work, await work.tx.events.get(event.id))
    await posting.redraw_everything(work, event)
    return entry
