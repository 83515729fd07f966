"""Who organises an event. The first of them is its chief; the group's admins can always step in."""

from bot.app import changes
from bot.app.access import is_admin, organises, own_account, own_entry, require_organiser
from bot.app.model.chats import Account, Chat
from bot.app.model.events import OPEN, Event, LogKind
from bot.app.model.refusals import LastOrganiser, NotTheChief, StaleButton
from bot.app.services.creation import MAX_OPEN_EVENTS
from bot.app.unit_of_work import UnitOfWork


async def add_deputy(work: UnitOfWork, event: Event, deputy: Account) -> None:
    await require_organiser(work, event)
    if all(organiser.id != deputy.id for organiser in await work.tx.events.organisers(event.id)):
        await _add(work, event, deputy, LogKind.DEPUTY)


async def remove_deputy(work: UnitOfWork, event: Event, account_id: int) -> Account:
    """Anybody may step down, unless they are the last."""
    await require_organiser(work, event)
    organisers = await work.tx.events.organisers(event.id)
    deputy = next((organiser for organiser in organisers if organiser.id == account_id), None)
    if deputy is None:
        raise StaleButton
    if len(organisers) == 1:
        raise LastOrganiser
    if account_id != work.actor.id:
        await _require_chief(work, event, organisers[0])
    await work.tx.events.remove_organiser(event.id, account_id)
    await _log(work, event, LogKind.DEPUTY_REMOVED, deputy)
    return deputy


async def hand_over(work: UnitOfWork, event: Event, successor: Account) -> None:
    """The chief steps down, and the deputies stay."""
    await require_organiser(work, event)
    organisers = await work.tx.events.organisers(event.id)
    if organisers:
        await _require_chief(work, event, organisers[0])
        if organisers[0].id == successor.id:
            return
    for organiser in organisers:
        await work.tx.events.remove_organiser(event.id, organiser.id)
    for organiser in (successor, *(deputy for deputy in organisers[1:] if deputy.id != successor.id)):
        await work.tx.events.add_organiser(event.id, organiser.id)
    await _log(work, event, LogKind.HANDED_OVER, successor)
    await work.record(changes.ChiefChanged(event, successor))


async def succeed(work: UnitOfWork, event: Event) -> Account:
    """Open to the event's players, once its last organiser has left the group."""
    if not event.unattended:
        raise StaleButton
    account = own_account(work)
    if not await organises(work, event):
        await own_entry(work, event)
    await _add(work, event, account, LogKind.HANDED_OVER)
    await work.record(changes.ChiefChanged(event, account))
    return account


async def left_the_group(work: UnitOfWork, chat: Chat, account: Account) -> None:
    for event in await work.tx.events.seen_from(chat.id, OPEN, limit=MAX_OPEN_EVENTS):
        organisers = [organiser.id for organiser in await work.tx.events.organisers(event.id)]
        if account.id in organisers:
            await work.tx.events.remove_organiser(event.id, account.id)
            await work.tx.events.set_unattended(event.id, len(organisers) == 1)
            await work.log(event, LogKind.ORGANISER_LEFT, account.name)
            if len(organisers) == 1:
                await work.record(changes.LeftUnattended(event))


async def _require_chief(work: UnitOfWork, event: Event, chief: Account) -> None:
    if work.actor.id != chief.id and not await is_admin(work, event):
        raise NotTheChief(chief.name)


async def _add(work: UnitOfWork, event: Event, account: Account, change: LogKind) -> None:
    await work.tx.events.add_organiser(event.id, account.id)
    await _log(work, event, change, account)


async def _log(work: UnitOfWork, event: Event, change: LogKind, account: Account) -> None:
    await work.tx.events.set_unattended(event.id, False)
    await work.log(event, change, account.name)


async def introduce(work: UnitOfWork, event: Event, account: Account) -> Account:
    """Somebody whom an organiser points to, and who may never have spoken to the bot."""
    await require_organiser(work, event)
    await work.tx.accounts.meet(account)
    return account
