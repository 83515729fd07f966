"""The way in: establish who asks and where, find the event meant, and word any refusal."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.app.access import visible_event
from bot.app.model.chats import Actor, Chat, Place
from bot.app.model.outbox import Greet, Say
from bot.app.model.refusals import StaleButton
from bot.app.model.screens import Answer, Screen
from bot.app.services import admission
from bot.app.services.organisers import left_the_group
from bot.app.unit_of_work import Names, UnitOfWork
from bot.chat import chats, languages
from bot.chat.feature import help_entries
from bot.chat.features.lists.handlers import files
from bot.chat.features.refusals import refusal
from bot.chat.features.start import views
from bot.chat.features.why.handlers.questions import asks_why
from bot.chat.incoming import (
    CallbackUpdate,
    Command,
    Incoming,
    MemberLeft,
    MessageUpdate,
    Migrated,
    Origin,
    RightsChanged,
    TopicReopened,
)
from bot.chat.request import Request
from bot.chat.routing import answers, outsiders, pending, routes, which_event
from bot.chat.ui import troubles
from bot.chat.ui.callbacks import CallbackData
from bot.chat.ui.choosing import headed_popup
from bot.wording.text import named, voice
from core.refusals import Refusal

# An upgraded group can look like a new one for a moment, and a link's /start follows the arrival.
_GREETING_DELAY = 2


async def handle(work: UnitOfWork, incoming: Incoming, bot_username: str) -> Answer:
    """The answer matters only for a tap."""
    work.tx.outbox.event_id = None
    if isinstance(incoming, Migrated):
        await chats.migrate(work, incoming.old_telegram_id, incoming.new_telegram_id)
        return Answer()
    if isinstance(incoming, CallbackUpdate) and incoming.message_id is None:
        return Answer()
    if work.allowed_chats:
        chat = await _chat(work, incoming.origin)
        if await admission.is_shut_out(work, chat):
            with voice(chat.language, bot_username, in_group=True):
                return await outsiders.turn_away(work, chat, incoming)
    request = await _request(work, incoming)
    with voice(request.chat.language, bot_username, in_group=not request.chat.is_private):
        match incoming:
            case RightsChanged():
                await _rights_changed(request, incoming)
            case TopicReopened():
                await chats.heard_from(work, request.chat, request.place)
            case MemberLeft():
                await left_the_group(request.work, request.chat, incoming.account)
            case MessageUpdate():
                await _refusable(request, lambda: _said(request, incoming))
            case CallbackUpdate():
                await _refusable(request, lambda: _tapped(request, incoming))
                await _name_the_event(request)
    return request.answer


async def apologise(work: UnitOfWork, incoming: Incoming, bot_username: str) -> Answer:
    """For an update whose handling raised."""
    if not isinstance(incoming, MessageUpdate | CallbackUpdate):
        return Answer()
    request = await _request(work, incoming)
    with voice(request.chat.language, bot_username, in_group=not request.chat.is_private):
        await request.refuse(troubles.own_fault())
    return request.answer


async def say_late(work: UnitOfWork, telegram_chat_id: int, thread_id: int, answer: Answer) -> None:
    """A pop-up that came too late to be one."""
    if chat := await work.tx.chats.find(telegram_chat_id):
        await work.tx.outbox.add(Place(chat.id, thread_id), Say(Screen(str(named(answer.text)))), at=work.now)


async def _chat(work: UnitOfWork, origin: Origin) -> Chat:
    chat = await work.tx.chats.meet(origin.telegram_chat_id, origin.chat_title)
    return await languages.guess(work, chat, origin.language_code)


async def _request(
    work: UnitOfWork, incoming: MessageUpdate | CallbackUpdate | RightsChanged | TopicReopened | MemberLeft
) -> Request:
    origin: Origin = incoming.origin
    chat = await _chat(work, origin)
    await languages.keep_menus_current(work, chat)
    if origin.account:
        await work.tx.accounts.meet(origin.account)
    place, is_tap = Place(chat.id, origin.thread_id), isinstance(incoming, CallbackUpdate)
    actor = Actor(origin.account, chat.id if origin.is_anonymous_admin else None, place, not is_tap)
    request = Request(replace(work, actor=actor, names=Names()), chat, place, is_tap)
    if chat.telegram_id != origin.telegram_chat_id:
        return request  # from before the group's upgrade, so its message ids mean nothing now
    if isinstance(incoming, MessageUpdate):
        request.reply_to_id, request.replied_author = incoming.message_id, incoming.reply_to_author
    elif isinstance(incoming, CallbackUpdate):
        request.live = await work.tx.live.behind(chat.id, incoming.message_id)
        request.menu_id = None if request.live or incoming.is_under_a_file else incoming.message_id
    return request


async def _refusable(request: Request, serve: Callable[[], Awaitable[None]]) -> None:
    await chats.heard_from(request.work, request.chat, request.place)
    try:
        async with request.work.tx.attempt():
            await serve()
    except Refusal as error:
        await request.refuse(refusal(error))


async def _rights_changed(request: Request, change: RightsChanged) -> None:
    work, chat = request.work, request.chat
    if chat.telegram_id != change.origin.telegram_chat_id:
        return
    if not change.is_member:
        await chats.lost(work, chat)
        return
    await chats.heard_from(work, chat, request.place)
    await chats.set_pin_right(work, chat, change.can_pin)
    is_arrival = not chat.is_private and not change.was_member and await chats.is_new_here(work, chat)
    if is_arrival and await chats.should_greet(work, chat):
        greeting = Greet(views.greeting([], can_pin=change.can_pin))
        await work.tx.outbox.add(request.place, greeting, at=work.now, delay=_GREETING_DELAY)


async def _said(request: Request, message: MessageUpdate) -> None:
    command, request.sent_at = message.command, message.sent_at
    if (
        command is None
        and request.chat.is_private
        and not message.file
        and (asked := asks_why(message.text)) is not None
    ):
        command = Command("why", asked)
    if command is None:
        await answers.take_text(request, message)
        return
    request.words = command.words
    message = await files.with_the_file_meant(request, message)
    if message.file and command.name in files.COMMANDS:
        await files.take(request, message, None)
    elif command.name in routes.COMMANDS:
        await routes.COMMANDS[command.name](request)
    elif command.name in routes.EVENT_COMMANDS:
        await which_event.dispatch(request, message, command)
    elif command.names_the_bot or request.chat.is_private:  # otherwise it may be another bot's
        await request.say(views.no_such_command(command.name, help_entries()))


async def _tapped(request: Request, tap: CallbackUpdate) -> None:
    request.callback = callback = CallbackData.parse(tap.data)
    if callback is None:
        raise StaleButton
    payload = callback.payload
    route = routes.BUTTONS.get(type(payload))
    if route and not route.needs_an_event:
        await route.handler(request, **vars(payload))
        return
    event = await visible_event(request.work, request.chat, callback.event_id)
    if route is None:
        await pending.resume(request, event, payload)
        return
    request.turn_to(event)
    await route.handler(
        request, event.in_stage(callback.past_stage) if payload.any_stage else event, **vars(payload)
    )


async def _name_the_event(request: Request) -> None:
    """In the pop-up. A message gets the name when it is sent."""
    work, answer = request.work, request.answer
    if not (answer.text and (event_id := work.tx.outbox.event_id)):
        return
    if name := await work.tx.events.name_among_others(event_id, request.chat, work.now):
        request.answer = replace(answer, text=headed_popup(name, answer.text))
