"""A file that is sent to the bot: what it is, and who deals with it."""

from dataclasses import replace
from functools import partial

from bot.app.model.archive.file import is_archive
from bot.app.model.dialogs import Dialog
from bot.app.model.events import State
from bot.app.model.files import Attachment, PendingList
from bot.app.queries.finding import events_seen
from bot.app.services.attachments import content_of
from bot.chat.features.club.handlers import club
from bot.chat.features.lists.handlers import lists
from bot.chat.features.members.handlers import editing as members
from bot.chat.features.members.payloads import MEMBER_LIST
from bot.chat.features.setup import handlers
from bot.chat.features.trf_import import handlers as trf_import
from bot.chat.incoming import MessageUpdate
from bot.chat.request import Request
from bot.chat.routing import candidates
from core.formats.trf import looks_like_trf

COMMANDS = ("add", "new", "members")
"""Those that take a file, as its caption or in reply to it."""


async def with_the_file_meant(request: Request, message: MessageUpdate) -> MessageUpdate:
    """`/add Blitz` in reply to a file means that file, where `/add Ana` means Ana."""
    if message.file or not (message.replied_file and message.command and message.command.name == "add"):
        return message
    naming = candidates.named_first(
        await candidates.recent(request.work, request.chat), message.command.words
    )
    return replace(message, file=message.replied_file) if naming and not naming.rest else message


async def take(request: Request, message: MessageUpdate, question: Dialog | None) -> None:
    """`question` is the one that the file answers. The content says what a file is, never its name."""
    file = message.file
    assert file is not None
    content = content_of(request.work, file)
    if is_archive(content):
        await club.take(request, file, content)
    elif looks_like_trf(content):
        await trf_import.offer(request, file)
    elif question and question.question == MEMBER_LIST:
        await members.take_file(request, file, question.subject)
    elif message.command and message.command.name == "members":
        await members.take_file(request, file, None)
    elif message.command and message.command.name == "new":
        await _new_with_list(request, file)
    else:
        await lists.take_file(request, file, message, question)


async def _new_with_list(request: Request, file: Attachment) -> None:
    """Without a format, /new only opens its menus, and there is nothing to add the list to yet."""
    signing_up = partial(events_seen, request.work, request.chat, [State.SIGNUP], limit=-1)
    before = {event.id for event in await signing_up()}
    await handlers.new(request)
    for event in await signing_up():
        if event.id not in before:
            await lists.offer(request, event, PendingList(file))
