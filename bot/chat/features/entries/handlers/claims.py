"""A guest's link: getting it, and opening it."""

from functools import partial

from bot.app.access import entrant_pressed, require_can_act_for
from bot.app.model.events import Event
from bot.app.model.screens import Answer
from bot.app.services import claims
from bot.chat import chats
from bot.chat.announcing import tell
from bot.chat.features.entries.views import guests
from bot.chat.request import Request


async def give_link(request: Request, event: Event, entrant_id: int) -> None:
    """Only ever privately, since whoever opens it first has the entry."""
    work = request.work
    guest = await entrant_pressed(work, event, entrant_id)
    await require_can_act_for(work, event, guest)
    chat = request.chat if request.chat.is_private else await chats.private_chat(work, event)
    if chat is None:
        request.answer = Answer(url=guests.ask_for_link_privately(event, guest))
        return
    await tell(
        work, chat, partial(guests.claim_link, event, guest, await claims.token_for(work, event, guest))
    )
    if not request.chat.is_private:
        await request.confirm(guests.link_sent())


async def offer(request: Request, token: str) -> None:
    await request.say(guests.is_this_you(*await claims.offered(request.work, token), token))


async def claim(request: Request, token: str) -> None:
    await request.conclude(guests.claimed(*await claims.claim(request.work, token)))
