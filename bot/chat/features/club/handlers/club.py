"""A club's file, out and in. It holds accounts and birth dates, so it only ever goes privately."""

import asyncio

from bot.app.access import own_account
from bot.app.jobs.pool import Weight
from bot.app.model.archive.file import Archive
from bot.app.model.chats import Chat
from bot.app.model.files import Attachment
from bot.app.model.outbox import Upload
from bot.app.model.refusals import ClubTooLarge, NotAnAdmin, WhichClub
from bot.app.model.screens import Document
from bot.app.queries import events
from bot.app.services.archive import checks, moving
from bot.chat.announcing import tell
from bot.chat.features.club.payloads import CLUB_FILE
from bot.chat.features.club.views import club as views
from bot.chat.request import Request
from bot.documents.file_names import stem_of
from core.limits import MAX_SENT_CLUB_BYTES

_PATIENCE = 3600


async def menu(request: Request, club_id: int) -> None:
    if request.chat.is_private:
        await request.show(views.menu(await _own_club(request, club_id)))
    else:
        await request.show(views.go_private(request.chat))


async def open_link(request: Request, number: str) -> None:
    chat_id = int(number) if number.isascii() and number.isdigit() and len(number) < 16 else 0
    await request.say(views.menu(await _own_club(request, chat_id)))


async def export(request: Request, chat_id: int) -> None:
    club = await _own_club(request, chat_id)
    text = moving.exported(request.work, club)
    if len(text.encode()) > MAX_SENT_CLUB_BYTES:
        raise ClubTooLarge
    name = f"{stem_of(club.title) or 'club'}.club.json"
    await request.send(Upload(Document(name, text, str(views.caption(club)))))


async def ask_for_file(request: Request, chat_id: int) -> None:
    club = await _own_club(request, chat_id)
    await request.open_dialog(CLUB_FILE, str(club.id))
    await request.say(views.send_the_file(club))


async def take(request: Request, file: Attachment, content: bytes) -> None:
    work = request.work
    asked = await work.tx.dialogs.latest(request.chat.id, CLUB_FILE, since=work.now - _PATIENCE)
    if asked is None:
        raise WhichClub
    club = await _own_club(request, int(asked.subject))
    loader = own_account(work)

    def read() -> Archive:
        return moving.vouched_for_by(asyncio.run(checks.checked(content)), loader)

    archive = work.outside_transaction(
        ("checked club file", file.id),
        lambda: work.runner.pool.in_a_thread(read, Weight.HEAVY, is_counted=True),
    )
    count = await moving.load(work, club, archive)
    await work.tx.dialogs.close(asked.id)
    await request.say(views.loaded(club, count))
    if not club.is_private and any(person["awaited_id"] for person in archive.tables["person"]):
        await tell(work, await events.own_club(work, club.id), views.call_to_members)


async def claim_own(request: Request) -> None:
    await request.confirm(views.welcome_back(await moving.claim_own(request.work, request.chat)), alert=True)


async def _own_club(request: Request, chat_id: int) -> Chat:
    if not request.chat.is_private:
        raise NotAnAdmin
    return await events.own_club(request.work, chat_id)
