"""Typed answers to the bot's questions."""

from bot.app.access import organises, require_state, visible_event
from bot.app.model.dialogs import BROUGHT_NAMES, GUEST_NAMES, WHICH_EVENT, Dialog
from bot.app.model.events import OPEN, Event
from bot.app.model.pending import Pending
from bot.chat.features.entries.views import guests
from bot.chat.features.lists.handlers import files
from bot.chat.features.refusals import refusal
from bot.chat.features.start import views
from bot.chat.features.teams.payloads import TEAM_PLAYERS
from bot.chat.incoming import MessageUpdate
from bot.chat.request import Request
from bot.chat.routing import routes
from bot.chat.routing.candidates import replied_to
from bot.chat.routing.which_person import asking_who
from bot.chat.ui import prompts
from core.formats.chatter import is_chatter

# Privately nobody bothers to reply to the question itself, so the next message counts for this long.
_PRIVATE_PATIENCE = 15 * 60


async def take_text(request: Request, message: MessageUpdate) -> None:
    chat = request.chat
    dialog = await _question_answered(request, message)
    if message.file and (
        dialog or chat.is_private or message.file.is_named_trf or await _wants_a_list(request, message)
    ):
        await files.take(request, message, dialog)
    elif dialog and dialog.question in routes.CLUB_ANSWERS:
        await _answer_for_the_club(request, dialog, message.text)
    elif dialog and dialog.about:
        await _answer(request, dialog, await visible_event(request.work, chat, dialog.about), message.text)
    elif chat.is_private:
        await request.say(views.not_understood())


async def _question_answered(request: Request, message: MessageUpdate) -> Dialog | None:
    work, chat = request.work, request.chat
    dialog = await work.tx.dialogs.prompted_by(chat.id, message.reply_to_id) if message.reply_to_id else None
    if dialog is None and chat.is_private:
        return await work.tx.dialogs.latest_prompt(chat.id, work.actor.id, since=work.now - _PRIVATE_PATIENCE)
    # An anonymous admin taps as themselves, and then types as the group.
    if dialog is None or dialog.account_id == work.actor.id or work.actor.anonymous_admin_of == chat.id:
        return dialog
    event = await work.tx.events.find(dialog.about) if dialog.question == GUEST_NAMES else None
    return dialog if event and await organises(work, event) else None


async def _wants_a_list(request: Request, message: MessageUpdate) -> bool:
    """An organiser's file in reply to any message about an open event is its list."""
    work = request.work
    event = await replied_to(work, request.chat, message.reply_to_id, message.reply_to_event_id)
    return event is not None and event.state in OPEN and await organises(work, event)


async def _answer(request: Request, dialog: Dialog, event: Event, text: str) -> None:
    work, question = request.work, dialog.question
    request.turn_to(event)
    pending = Pending(request.sent_at or work.now, text, question=question, subject=dialog.subject)
    is_for_names = question in (GUEST_NAMES, BROUGHT_NAMES, TEAM_PLAYERS)
    if is_for_names and not (request.chat.is_private or any(map(str.isalnum, text))):
        return  # A thumb is no answer.
    if is_for_names and is_chatter(text):
        await _ask_if_names(request, event, pending)
        return
    # The menu may have become the sign-up card since the question was put.
    is_live = await work.tx.live.behind(request.chat.id, dialog.menu_message_id) is not None
    request.menu_id = None if is_live else dialog.menu_message_id
    # Guests arrive in batches, so that question stays open.
    if dialog.event_id and (question != GUEST_NAMES or request.chat.is_private):
        await request.close_question(dialog)
    try:
        async with asking_who(request, event, pending):
            await routes.ANSWERS[question](request, event, dialog.subject, text)
    except routes.WORTH_ANOTHER_TRY as error:
        await request.ask(event, question, dialog.subject, prompts.again(refusal(error).html))


async def _answer_for_the_club(request: Request, dialog: Dialog, text: str) -> None:
    request.menu_id = dialog.menu_message_id
    await request.close_question(dialog)
    try:
        async with request.work.tx.attempt():
            await routes.CLUB_ANSWERS[dialog.question](request, dialog.subject, text)
    except routes.WORTH_ANOTHER_TRY as error:
        await request.ask(None, dialog.question, dialog.subject, prompts.again(refusal(error).html))


async def _ask_if_names(request: Request, event: Event, pending: Pending) -> None:
    require_state(event, *OPEN)
    dialog_id = await request.open_dialog(WHICH_EVENT, pending.to_json())
    await request.say(guests.are_these_names(event, pending.words, dialog_id))
