"""Coming to an event's desk, and doing each of its requests once."""

from dataclasses import replace

from bot.app.access import own_account, require_organiser
from bot.app.model.events import Event, State
from bot.app.model.refusals import NotAnOrganiser
from bot.app.services.admission import require_allowed
from bot.app.unit_of_work import UnitOfWork


async def sit_down(work: UnitOfWork, event_id: int) -> tuple[UnitOfWork, Event, str]:
    """With the language of their private chat. The refusal doesn't say whether there is such an event."""
    tx, account, event = work.tx, own_account(work), await work.tx.events.find(event_id)
    if event is None or event.state is State.DRAFT:
        raise NotAnOrganiser(())
    await require_organiser(work, event)
    await require_allowed(work, event.place.chat_id)
    if not (known := await tx.accounts.with_ids([account.id])):  # Otherwise the chat knows a newer name.
        await tx.accounts.meet(account)
    chat = await tx.chats.find(account.id) or await tx.chats.get(event.place.chat_id)
    return replace(work, actor=replace(work.actor, account=next(iter(known), account))), event, chat.language


async def is_done(work: UnitOfWork, key: str) -> bool:
    return await work.tx.desk_requests.has(own_account(work).id, key)


async def mark_done(work: UnitOfWork, key: str) -> None:
    await work.tx.desk_requests.add(own_account(work).id, key, work.now)
