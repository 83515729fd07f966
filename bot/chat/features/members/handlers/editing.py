"""Changing a member outside any event, and loading the members from a list."""

from bot.app.access import club_to_change, require_club_admin, visible_club
from bot.app.model.chats import Chat
from bot.app.model.club import Member
from bot.app.model.files import Attachment, PendingList
from bot.app.model.refusals import UnclearList
from bot.app.queries import members as queries
from bot.app.services import lists, members
from bot.chat.features.members.payloads import LIST_SHOWN, MEMBER_FACT, MEMBER_LIST, Fact
from bot.chat.features.members.views import editing as views
from bot.chat.features.ratings.payloads import list_pressed
from bot.chat.request import Request
from bot.chat.typed import rating_or_none
from core.formats.roster.entries import Roster
from core.rules import MAIN_LIST


async def show(request: Request, person_id: int) -> None:
    _club, member = await _to_edit(request, person_id)
    await request.show(views.card(await queries.facts(request.work, member)))


async def ask(request: Request, person_id: int, fact: Fact, list_code: str = "") -> None:
    club, member = await _to_edit(request, person_id)
    list_ = list_pressed(queries.lists_of(request.work, club), list_code)
    await request.ask(None, MEMBER_FACT, f"{member.id} {fact} {list_}", views.prompt(member, fact))


async def ask_for_own_details(request: Request, club_id: int) -> None:
    member = await members.oneself(request.work, await visible_club(request.work, request.chat, club_id))
    request.menu_id = None
    await request.ask(
        None, MEMBER_FACT, f"{member.id} {Fact.DETAILS} {MAIN_LIST}", views.prompt(member, Fact.DETAILS)
    )


async def take_fact(request: Request, subject: str, text: str) -> None:
    work, (person_id, fact, list_) = request.work, subject.split(maxsplit=2)
    club, member = await queries.pressed(work, request.chat, int(person_id))
    if fact == Fact.NAME:
        told = views.renamed(member, await members.rename(work, club, member, text))
    elif fact == Fact.DETAILS:
        told = views.described(member, await members.describe(work, club, member, text))
    else:
        rating, is_start = rating_or_none(text), fact == Fact.START
        await members.state_rating(work, club, member, list_, rating, is_start=is_start)
        told = views.rated(member, rating, is_start=is_start)
    await request.confirm(told)
    if request.menu_id:
        await show(request, member.id)


async def retire(request: Request, person_id: int, is_retired: bool) -> None:
    club, member = await queries.pressed(request.work, request.chat, person_id)
    await members.retire(request.work, club, member, is_retired)
    await request.confirm(views.retired(member, is_retired))
    await show(request, member.id)


async def show_merge_with(request: Request, person_id: int, page: int = 0) -> None:
    club, member = await _to_edit(request, person_id)
    await request.show(views.merge_with(member, await queries.everybody(request.work, club), page))


async def ask_for_list(request: Request, club_id: int) -> None:
    club = await visible_club(request.work, request.chat, club_id)
    require_club_admin(request.work, club)
    await request.ask(None, MEMBER_LIST, str(club.id), views.ask_for_list())


async def take_pasted_list(request: Request, club_id: str, text: str) -> None:
    await _offer(
        request, await visible_club(request.work, request.chat, int(club_id)), PendingList(text=text)
    )


async def take_file(request: Request, file: Attachment, club_id: str | None) -> None:
    work, chat = request.work, request.chat
    club = await (visible_club(work, chat, int(club_id)) if club_id else club_to_change(work, chat))
    await _offer(request, club, PendingList(file))


async def load_list(request: Request, dialog_id: int) -> None:
    work, dialog = request.work, await request.dialog(dialog_id, LIST_SHOWN)
    club_id, stored = dialog.subject.split(maxsplit=1)
    club = await visible_club(work, request.chat, int(club_id))
    listings = await members.load(work, club, _read(request, club, PendingList.from_json(stored)).entries)
    await work.tx.dialogs.close(dialog.id)
    await request.conclude(views.loaded(listings))


async def _to_edit(request: Request, person_id: int) -> tuple[Chat, Member]:
    club, member = await queries.pressed(request.work, request.chat, person_id)
    require_club_admin(request.work, club)
    return club, member


async def _offer(request: Request, club: Chat, pending: PendingList) -> None:
    roster = _read(request, club, pending)
    listings = await members.matched(request.work, club, roster.entries)
    await request.say(
        views.preview(
            roster, listings, await request.open_dialog(LIST_SHOWN, f"{club.id} {pending.to_json()}")
        )
    )


def _read(request: Request, club: Chat, pending: PendingList) -> Roster:
    require_club_admin(request.work, club)
    roster, _choices = lists.read(request.work, None, pending, [])
    if roster.doubt:
        raise UnclearList
    return roster
