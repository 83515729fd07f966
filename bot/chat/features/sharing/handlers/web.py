"""The club's page, and the way to the organiser's desk."""

from functools import partial

from bot.app.access import club_to_change, require_organiser, visible_club
from bot.app.model.events import OPEN, Event, State
from bot.app.model.refusals import NoDesk, StaleCommand, WebIsOff
from bot.app.model.screens import Answer
from bot.app.services import sharing
from bot.chat import chats
from bot.chat.announcing import tell
from bot.chat.features.sharing.views import web as views
from bot.chat.request import Request

_CLUB, _OFF = (["club"], ["клуб"]), (["off"], ["revoke"])


async def if_of_the_club(request: Request) -> bool:
    """/share club, and /share club off."""
    words = request.words.lower().split()
    if words[:1] not in _CLUB or (words[1:] and words[1:] not in _OFF):
        return False
    if request.is_stale and not words[1:]:
        raise StaleCommand
    club = await club_to_change(request.work, request.chat)
    await (revoke_the_clubs if words[1:] else share_the_club)(request, club.id)
    return True


async def share_the_club(request: Request, club_id: int) -> None:
    work, club = request.work, await visible_club(request.work, request.chat, club_id)
    if work.runner.site is None:
        raise WebIsOff
    token = await sharing.token_for_the_club(work, club)
    address = work.runner.site.club_page(token)
    await request.show(views.club_card(club, address, sharing.mark_of(token)))
    await request.send(views.club_code(club, address))


async def revoke_the_clubs(request: Request, club_id: int, mark: int | None = None) -> None:
    club = await visible_club(request.work, request.chat, club_id)
    await sharing.revoke_the_clubs(request.work, club, mark)
    await request.conclude(views.club_revoked())


async def open_desk(request: Request, event: Event) -> None:
    """Telegram allows its button only in a private chat."""
    work, site = request.work, request.work.runner.site
    await require_organiser(work, event, *OPEN, State.FINISHED)
    if not (site and site.has_desk):
        raise NoDesk
    offer = partial(views.desk, event, site.desk(event.id))
    if request.chat.is_private:
        await request.say(offer())
    elif chat := await chats.private_chat(work, event):
        await tell(work, chat, offer)
        await request.confirm(views.desk_sent(), alert=True)
    elif request.is_tap:
        request.answer = Answer(url=views.desk_link(event))
    else:
        await request.say(views.desk_is_private(event))
