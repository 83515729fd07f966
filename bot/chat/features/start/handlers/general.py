"""Commands that need no event: /start, /help and /notices."""

from bot.app.access import organises, own_account, require_organiser, visible_event
from bot.app.model.events import OPEN, Event, State
from bot.app.queries import events
from bot.app.queries.finding import events_seen, plays_in
from bot.app.services import sharing
from bot.app.services.creation import MAX_OPEN_EVENTS
from bot.chat import chats
from bot.chat.feature import help_entries
from bot.chat.features.start import views
from bot.chat.features.start.handlers import links
from bot.chat.request import Request
from bot.chat.ui.help_entries import HelpTopic
from core.vocabulary import Subject, in_english

_MOST_NEXT_STEPS, _MOST_IN_THE_HELP = 3, 2
_SWITCH = {"on": True, "yes": True, "off": False, "no": False}


async def start(request: Request) -> None:
    work, chat = request.work, request.chat
    if not chat.is_private:
        # With a payload it comes from the link that added the bot, which has been greeted already.
        if await chats.should_greet(work, chat) or not request.words:
            await request.say(views.greeting(await _open_events(request), can_pin=chat.can_pin))
        return
    own_account(work)
    if await links.follow(request):
        return
    if event := await sharing.follow_link(work, request.words):
        is_entered = await plays_in(work, event)
        await request.say(views.following(event, can_join=event.state is State.SIGNUP and not is_entered))
        await chats.set_notices(work, chat, True)
    else:
        wanted = await events.wants_notices(work)
        await request.say(views.private_welcome(await _open_events(request), notices=wanted))
        await chats.set_notices(work, chat, wanted)


async def show_help(request: Request, topic: HelpTopic | None = None, is_back: bool = False) -> None:
    work = request.work
    if topic:
        await request.show(views.topic_page(topic, help_entries(), is_admin=bool(request.chat.can_pin)))
        return
    parts = [
        views.Part(event, await plays_in(work, event), await organises(work, event, before_refusing=False))
        for event in await events_seen(work, request.chat, OPEN, limit=MAX_OPEN_EVENTS)
    ]
    own_first = sorted(parts, key=lambda part: not (part.plays or part.organises))
    await (request.show if is_back else request.say)(views.help_page(own_first[:_MOST_IN_THE_HELP]))


async def _open_events(request: Request) -> list[Event]:
    return await events_seen(request.work, request.chat, OPEN, limit=_MOST_NEXT_STEPS)


async def notices(request: Request, wanted: bool | None = None) -> None:
    work = request.work
    if not request.chat.is_private:
        await request.say(views.notices_are_private())
        return
    if not request.is_tap:
        wanted = _SWITCH.get(in_english(Subject.VALUE, request.words.lower()))
    if wanted is not None:
        await chats.set_notices(work, request.chat, wanted)
    await request.show(views.notices(await events.wants_notices(work)))


async def close(request: Request) -> None:
    """An organiser's menu names its event, and only an organiser closes it."""
    if request.callback and request.callback.event_id:
        await require_organiser(
            request.work, await visible_event(request.work, request.chat, request.callback.event_id)
        )
    await request.close_menu()
