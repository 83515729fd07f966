"""Going on to the next round."""

from bot.model.errands import Say
from bot.services import rounds
from bot.services.work import Work
from bot.views.refusals import refusal
from bot.views.text import voice
from core.refusals import Refusal


async def move_on_in_time(work: Work, event_id: int, bot_username: str) -> None:
    try:
        async with work.tx.attempt():
            await rounds.advance_on_time(work, event_id)
    except Refusal as error:
        place = (await rounds.stop_waiting(work, event_id)).place
        chat = await work.tx.chats.get(place.chat_id)
        with voice(chat.language, bot_username, in_group=not chat.is_private):
            await work.tx.outbox.add(place, Say(refusal(error)), at=work.now)
