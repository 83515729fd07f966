"""/members, /h2h, and the career that /player shows."""

from dataclasses import replace

from markupsafe import Markup

from bot.app.access import visible_club
from bot.app.model.events import Event
from bot.app.model.refusals import NoSuchMember, TwoNamesNeeded
from bot.app.model.screens import Screen
from bot.app.queries import members as queries
from bot.chat.features.members.views import careers as views
from bot.chat.request import Request
from bot.chat.ui.buttons import keyboard
from bot.wording.text import paragraphs


async def members(request: Request) -> None:
    club = await visible_club(request.work, request.chat)
    if request.words:
        await show_career(request, (await queries.named(request.work, club, request.words)).id)
    else:
        await show_members(request, club.id)


async def show_members(request: Request, club_id: int, page: int = 0) -> None:
    club = await visible_club(request.work, request.chat, club_id)
    await request.show(views.members(club, await queries.everybody(request.work, club), page))


async def show_career(request: Request, person_id: int, page: int = 0) -> None:
    club, member = await queries.pressed(request.work, request.chat, person_id)
    await request.show(views.career(club, await queries.career(request.work, member, page), page))


async def show_own_career(request: Request, club_id: int) -> None:
    club = await visible_club(request.work, request.chat, club_id)
    await show_career(request, (await queries.own(request.work, club)).id)


async def career_if_not_playing(request: Request) -> bool:
    """For /player, with somebody whom the club knows and who is in no event that it could mean."""
    club = await visible_club(request.work, request.chat)
    try:
        member = await queries.named(request.work, club, request.words)
    except NoSuchMember:
        return False
    if await queries.is_playing(request.work, member):
        return False
    await show_career(request, member.id)
    return True


async def with_career(request: Request, event: Event, entrant_id: int, card: Screen) -> Screen:
    """An event's card of a player, with their career under it."""
    member = await queries.behind(request.work, entrant_id)
    career = member and queries.career_in_brief(request.work, member)
    if not (career and any(career.tally)):
        return card
    rows = keyboard([views.beside_a_card(career, event)])
    html = paragraphs(Markup(card.html), views.in_brief(career))
    return replace(card, html=str(html), keyboard=(*rows, *card.keyboard))


async def typed_meetings(request: Request) -> None:
    work, club = request.work, await visible_club(request.work, request.chat)
    if not request.words:
        own = await queries.own(work, club)
        await request.show(views.whom_against(own, await queries.everybody(work, club), 0))
        return
    await request.show(
        views.meetings(queries.meetings(work, *await queries.two_named(work, club, request.words)), 0)
    )


async def show_meetings(request: Request, person_id: int, other_id: int, page: int = 0) -> None:
    """Against themselves, it asks whom."""
    work = request.work
    club, one = await queries.pressed(work, request.chat, person_id)
    if other_id == one.id:
        await request.show(views.whom_against(one, await queries.everybody(work, club), page))
        return
    _club, other = await queries.pressed(work, request.chat, other_id)
    if other.club_id != club.id:
        raise TwoNamesNeeded
    await request.show(views.meetings(queries.meetings(work, one, other), page))
