"""Noticing who gets a place in a full sign-up, and who loses one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.app.changes import WaitingListMoved
from bot.app.model.events import Event, State
from bot.app.model.field import waiting_list
from bot.app.unit_of_work import UnitOfWork


@asynccontextmanager
async def watching_the_waiting_list(work: UnitOfWork, event: Event) -> AsyncIterator[None]:
    """The list is never stored, so a move shows only by looking before and after."""
    before = await work.tx.entrants.of(event.id) if event.state is State.SIGNUP and event.rules.cap else None
    yield
    now = await work.tx.events.get(event.id)
    if now.state is not State.SIGNUP or not (event.rules.cap or now.rules.cap):
        return
    players = await work.tx.entrants.of(event.id)
    if before is None:
        before = players if event.state is State.SIGNUP else []
    was_entered = {player.id for player in before}
    waited, waits = (
        {p.id for p in waiting_list(*field)} for field in ((before, event.rules), (players, now.rules))
    )
    up, down = waited - waits, (waits - waited) & was_entered
    await work.record(WaitingListMoved(now, *([p for p in players if p.id in ids] for ids in (up, down))))
