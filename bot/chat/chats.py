"""What happens to a chat itself: the bot comes and goes, gains rights, or the group is upgraded."""

from bot.app.access import own_account
from bot.app.model.chats import Chat, Place
from bot.app.model.events import OPEN, Event, State
from bot.app.model.outbox import Pin
from bot.app.queries.finding import events_seen
from bot.app.services.creation import MAX_OPEN_EVENTS
from bot.app.unit_of_work import UnitOfWork
from bot.chat import posting

_SAME_ARRIVAL = 60


async def heard_from(work: UnitOfWork, chat: Chat, place: Place) -> None:
    """Somebody spoke to the bot here, so it is worth trying whatever was held back."""
    if not chat.reachable:
        await work.tx.chats.set_reachable(chat.id, True)
        if chat.is_private:  # Its redraws were dropped meanwhile.
            await work.tx.live.queue_posted_in(chat.id, work.now)
    await work.tx.traffic.try_again(place)


async def lost(work: UnitOfWork, chat: Chat) -> None:
    """Kicked or blocked. A group's messages wait for the bot's return; private ones are dropped."""
    await work.tx.chats.set_reachable(chat.id, False)
    if chat.is_private:
        await work.tx.outbox.drop_all(chat.id)


async def check_after_absence(work: UnitOfWork) -> None:
    """Telegram keeps the word of an upgrade or a promotion for only a day."""
    await work.tx.outbox.add_checks(work.now)


async def set_pin_right(work: UnitOfWork, chat: Chat, can_pin: bool) -> None:
    await work.tx.chats.set_can_pin(chat.id, can_pin)
    if can_pin and not chat.can_pin:
        for table in await work.tx.live.tables(chat.id):
            if table.message_id is not None and not table.pinned:
                await work.tx.outbox.add(table.place, Pin(table.message_id), at=work.now)


async def should_greet(work: UnitOfWork, chat: Chat) -> bool:
    """Adding the bot can send several signals, which deserve one greeting between them."""
    if chat.greeted_at is not None and work.now - chat.greeted_at < _SAME_ARRIVAL:
        return False
    await work.tx.chats.set_greeted(chat.id, work.now)
    return True


async def is_new_here(work: UnitOfWork, chat: Chat) -> bool:
    """An upgrade too tells the bot that it has been added, and that word may come at any time."""
    if chat.reachable and await work.tx.chats.former_id(chat.id):
        return False
    return not await work.tx.events.seen_from(chat.id, OPEN, limit=1)


async def migrate(work: UnitOfWork, old_telegram_id: int, new_telegram_id: int) -> None:
    """A group became a supergroup. Three signals say so, in any order; the first one does it all."""
    chat = await work.tx.chats.find(old_telegram_id)
    if chat is None or chat.telegram_id == new_telegram_id:
        return
    events = await work.tx.events.seen_from(chat.id, OPEN, limit=MAX_OPEN_EVENTS)
    await work.tx.chats.forget_message_ids(chat.id)
    if twin := await work.tx.chats.find(new_telegram_id):
        await work.tx.chats.absorb(chat.id, twin.id)
        for later, earlier in await work.tx.twins.of_one_account(chat.id):
            await work.tx.twins.merge(await work.tx.people.get(later), await work.tx.people.get(earlier))
        await work.tx.events.outdate(chat.id)
    await work.tx.chats.renumber(chat.id, new_telegram_id)
    for event in reversed(events):
        await posting.post_again(work, event)


async def set_notices(work: UnitOfWork, chat: Chat, wanted: bool) -> None:
    """Switched on in the middle of a round, they begin with that round."""
    account = own_account(work)
    await work.tx.accounts.set_notices(account.id, wanted)
    if not wanted:
        return
    for event in await events_seen(work, chat, [State.RUNNING], limit=MAX_OPEN_EVENTS):
        if round_ := await work.tx.stages.current_round(event.id):
            await work.tx.live.add_notices(event.id, round_.id, work.now, only_for=account.id)


async def private_chat(work: UnitOfWork, event: Event) -> Chat | None:
    """Where the actor can be told about this event in private, if Telegram lets us write to them."""
    chat = await work.tx.chats.find(work.actor.id) if work.actor.id else None
    if chat is None or not chat.reachable:
        return None
    await work.tx.events.follow(event.id, chat.telegram_id)  # or its buttons would not work there
    return chat
