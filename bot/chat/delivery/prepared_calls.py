"""Turning a job into the one call that it needs now, if any."""

from dataclasses import dataclass, replace

from bot.app.model.live import LiveKind, LiveMessage
from bot.app.model.outbox import (
    Ask,
    Draw,
    Edit,
    Export,
    Greet,
    Illustrate,
    OutboxRow,
    PrintBerger,
    Receipt,
    Say,
    Typeset,
)
from bot.app.model.screens import Screen
from bot.chat.delivery.drawing import draw
from bot.chat.delivery.telegram import Call
from bot.chat.ui.choosing import headed
from bot.storage.database import Transaction
from bot.storage.snapshots import Snapshots

_MOST_RECEIPTS = 20
_LONGEST_TEXT = 3800
_MOST_TAGS = 2 * 90  # an entity is an opening and a closing tag


@dataclass(frozen=True, slots=True)
class PreparedCall:
    job: OutboxRow
    call: Call
    live: LiveMessage | None = None
    merged_job_ids: tuple[int, ...] = ()


async def pack(reading: Transaction, snapshots: Snapshots, job: OutboxRow, now: float) -> PreparedCall | None:
    match job.outgoing:
        case Illustrate() | Export() | PrintBerger() | Typeset():
            raise TypeError("a file is packed by Files.pack")
        case Draw():
            prepared = await _pack_drawing(reading, snapshots, job)
        case Receipt() as receipt:
            prepared = await _pack_receipts(reading, job, receipt)
        case Greet(screen):
            prepared = PreparedCall(job, Say(screen))
        case call:
            prepared = PreparedCall(job, call)
    if (
        prepared
        and job.event_id
        and (name := await reading.events.name_among_others(job.event_id, job.chat, now))
    ):
        prepared = replace(prepared, call=_headed(prepared.call, name))
    if prepared and isinstance(edit := prepared.call, Edit):
        is_so_already = await reading.traffic.shown(job.chat.id, edit.message_id) == edit.screen.digest
        return None if is_so_already else prepared
    return prepared


def _headed(call: Call, name: str) -> Call:
    match call:
        case Say(screen) | Edit(_, screen):
            return replace(call, screen=replace(screen, html=headed(name, screen.html)))
        case Ask(html):
            return replace(call, html=headed(name, html))
    return call


async def _pack_drawing(reading: Transaction, snapshots: Snapshots, job: OutboxRow) -> PreparedCall | None:
    live = await reading.live.find(job.live_id or 0)
    if live is None:
        return None
    drawing = await draw(reading, snapshots, live)
    if live.message_id is not None:
        return PreparedCall(job, Edit(live.message_id, drawing.screen), live)
    # An attempt with no known outcome may have arrived. Pairings are worth a rare duplicate; a notice isn't.
    may_repeat_a_courtesy = live.subject.kind is LiveKind.NOTICE and job.attempts > 0
    return (
        PreparedCall(job, Say(drawing.screen), live)
        if drawing.is_current and not may_repeat_a_courtesy
        else None
    )


async def _pack_receipts(reading: Transaction, job: OutboxRow, first: Receipt) -> PreparedCall:
    merged, html, dialog_id = [], first.html, first.dialog_id
    for job_id, more in await reading.outbox.receipts_after(job, _MOST_RECEIPTS):
        longer = f"{html}\n{more.html}"
        if len(longer) > _LONGEST_TEXT or longer.count("<") > _MOST_TAGS:
            break
        html, dialog_id = longer, more.dialog_id or dialog_id
        merged.append(job_id)
    return PreparedCall(job, Say(Screen(html), dialog_id=dialog_id), merged_job_ids=tuple(merged))
