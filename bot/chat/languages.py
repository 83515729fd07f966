"""The language that the bot speaks in a chat."""

from dataclasses import replace

from bot.app.model.chats import Chat, Place
from bot.app.model.events import OPEN, State
from bot.app.model.outbox import Priority, SetMenus
from bot.app.model.refusals import MayNotSetLanguage
from bot.app.queries.finding import events_seen
from bot.app.services.creation import MAX_OPEN_EVENTS
from bot.app.services.timing_zones import may_set_without_event, own_event
from bot.app.unit_of_work import UnitOfWork
from bot.chat import posting
from bot.chat.command_menus import menu_edition
from bot.locales import DEFAULT_LANGUAGE, language_for


async def guess(work: UnitOfWork, chat: Chat, telegram_code: str) -> Chat:
    """A private chat follows its person's Telegram until they choose. A group takes the first it hears."""
    if chat.language_is_settled or not telegram_code:
        return chat
    guessed = replace(chat, language=language_for(telegram_code), language_is_settled=not chat.is_private)
    if guessed != chat:
        await work.tx.chats.set_language(chat.id, guessed.language, settled=guessed.language_is_settled)
    return guessed


async def may_choose(work: UnitOfWork, chat: Chat) -> bool:
    return await may_set_without_event(work, chat) or await own_event(work, chat) is not None


async def choose(work: UnitOfWork, chat: Chat, language: str) -> Chat:
    """The live messages of the chat's own open events change with it."""
    if not await may_choose(work, chat):
        raise MayNotSetLanguage
    await work.tx.chats.set_language(chat.id, language, settled=True)
    for event in await events_seen(work, chat, OPEN, limit=MAX_OPEN_EVENTS):
        if event.place.chat_id == chat.id:
            await posting.redraw_event(work, event)
        elif event.state is State.RUNNING:
            await work.tx.live.queue_notices_in(chat.id, event.id, work.now)
    return replace(chat, language=language, language_is_settled=True)


async def keep_menus_current(work: UnitOfWork, chat: Chat) -> None:
    """A chat that has never left English needs no menus of its own."""
    if chat.language == DEFAULT_LANGUAGE and chat.menu_edition is None:
        return
    if chat.menu_edition != (edition := menu_edition(chat.language)):
        await work.tx.chats.set_menu_edition(chat.id, edition)
        await work.tx.outbox.add(Place(chat.id), SetMenus(), at=work.now, priority=Priority.NOTICE)
