"""All that happens in a group which the allow-list leaves out."""

import logging

from bot.app.model.chats import Chat, Place
from bot.app.model.outbox import Greet
from bot.app.model.refusals import ChatNotAllowed
from bot.app.model.screens import Answer
from bot.app.unit_of_work import UnitOfWork
from bot.chat import chats
from bot.chat.features.refusals import refusal
from bot.chat.incoming import CallbackUpdate, MemberLeft, MessageUpdate, RightsChanged, TopicReopened
from bot.wording.text import popup

log = logging.getLogger(__name__)

_SAY_AT_MOST_EVERY = 3600
# An allowed group looks like another one for a moment when it is upgraded, which then drops the greeting.
_DELAY = 2


async def turn_away(
    work: UnitOfWork,
    chat: Chat,
    incoming: MessageUpdate | CallbackUpdate | RightsChanged | TopicReopened | MemberLeft,
) -> Answer:
    why, place = refusal(ChatNotAllowed(chat.telegram_id)), Place(chat.id, incoming.origin.thread_id)
    if isinstance(incoming, RightsChanged):
        await work.tx.chats.set_can_pin(chat.id, incoming.can_pin)
    is_asking = isinstance(incoming, MessageUpdate) or (
        isinstance(incoming, RightsChanged) and incoming.is_member
    )
    if is_asking and work.now - (chat.greeted_at or 0) >= _SAY_AT_MOST_EVERY:
        log.info("Turning away chat %d, which is not in ALLOWED_CHATS", chat.telegram_id)
        await chats.heard_from(work, chat, place)
        await work.tx.chats.set_greeted(chat.id, work.now)
        await work.tx.outbox.add(place, Greet(why), at=work.now, delay=_DELAY)
    return Answer(popup(why.html), alert=True)
