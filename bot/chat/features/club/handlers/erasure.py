"""/forget: oneself in a private chat, or a club's guest by name."""

from bot.app.model.refusals import StaleButton
from bot.app.services import erasure
from bot.chat.features.club.views import erasure as views
from bot.chat.request import Request


async def forget(request: Request) -> None:
    if request.words:
        guests = await erasure.guests_named(request.work, request.chat, request.words)
        await request.say(views.confirm_guest(guests[0]) if len(guests) == 1 else views.which_guest(guests))
    else:
        await request.say(views.confirm_self() if request.chat.is_private else views.how())


async def forget_guest(request: Request, person_id: int, confirmed: bool = False) -> None:
    work, chat = request.work, request.chat
    if not confirmed:
        await request.show(views.confirm_guest(await erasure.guest_pressed(work, chat, person_id)))
        return
    await erasure.erase_guest(work, chat, person_id, views.alias)
    await request.conclude(views.guest_erased())


async def forget_me(request: Request) -> None:
    if not request.chat.is_private:
        raise StaleButton
    await erasure.erase_self(request.work, request.chat, views.alias)
    await request.conclude(views.self_erased())
