"""A list of entrants from a file, or an unclear pasted one: asked about, shown, and only then added."""

import re
from string import ascii_lowercase

from bot.handlers import added
from bot.handlers.attendance import offer_a_game
from bot.handlers.incoming import Said
from bot.handlers.request import Request
from bot.handlers.which_person import asking_who
from bot.model.dialogs import Dialog, Question
from bot.model.events import Event, State
from bot.model.field import waiting_list
from bot.model.files import Attachment, PendingList
from bot.model.pending import Pending
from bot.model.refusals import StaleButton
from bot.services import lists, which_event
from bot.services.access import organises, require_organiser, team_pressed, visible_event
from bot.services.finding import OPEN
from bot.views import lists as views
from core.formats.list_entries import Roster

_ANSWERS_AND_PAGE = re.compile(r"([a-z]*)([0-9]{0,5})")


async def take_file(request: Request, file: Attachment, said: Said, question: Dialog | None) -> None:
    work = request.work
    if question and question.about:
        event = await visible_event(work, request.chat, question.about)
        is_for_a_team = question.question is Question.TEAM_PLAYERS
        team = await team_pressed(work, event, int(question.subject)) if is_for_a_team else None
        await offer(request, event, PendingList(file, team=team.name if team else None))
        return
    meant = await _events_meant(request, said)
    if len(meant) == 1:
        await offer(request, meant[0], PendingList(file))
    else:
        await request.say(views.which_event(meant, await _kept(request, PendingList(file))))


async def _events_meant(request: Request, said: Said) -> list[Event]:
    """By the rule for /add. Where none could take a list, the likeliest, whose refusal says why."""
    work, chat = request.work, request.chat
    events, words = await which_event.recent(work, chat), said.command.words if said.command else said.text
    naming = which_event.named_first(events, words) or which_event.partly_named_first(events, words)
    if naming and not naming.rest:
        events = list(naming.events)
    elif replied := await which_event.replied_to(work, chat, said.reply_to_id, said.reply_to_event_id):
        return [replied]
    own = [event for event in events if event.state in OPEN and await organises(work, event)]
    own = [event for event in own if chat.is_private or event.place == request.place] or own
    if fresh := await which_event.just_created(work, own):
        return [fresh]
    taking = [event for event in own if event.state is State.SIGNUP or event.rules.takes_late_entries]
    return sorted(taking or own, key=lambda event: event.id) or events[:1]


async def offer(request: Request, event: Event, pending: PendingList) -> None:
    request.turn_to(event)
    await require_organiser(request.work, event, *OPEN)
    roster = lists.read(request.work, event, pending, ())
    request.menu_id = None  # It belongs under the list, not in a menu further up.
    await _show(request, event, roster, views.Step(await _kept(request, pending)))


async def look(request: Request, event: Event) -> None:
    await _show(request, event, *await _pressed(request, event))


async def add(request: Request, event: Event) -> None:
    work = request.work
    roster, step = await _pressed(request, event)
    if roster.doubt or not roster.entries:
        raise StaleButton
    assert request.press is not None
    async with asking_who(
        request, event, Pending(work.now, button=request.press.data, picks=work.names.picks)
    ):
        newcomers, known = await lists.enter(work, event, roster.entries)
        await work.tx.dialogs.close(step.dialog_id)
        queue = [] if event.has_started else waiting_list(await work.tx.entrants.of(event.id), event.rules)
        await added.answer(request, event, views.added(event, newcomers, known, queue), more=Question.GUESTS)
        await offer_a_game(
            request, event, [each for each in newcomers if each.is_team or not event.rules.boards]
        )


async def _kept(request: Request, pending: PendingList) -> int:
    """Without an event, since a dialog that has one takes the next private message for its answer."""
    work = request.work
    return await work.tx.dialogs.open(
        request.chat.id, work.actor.id, Question.LIST, pending.to_json(), at=work.now
    )


async def _pressed(request: Request, event: Event) -> tuple[Roster, views.Step]:
    work = request.work
    await require_organiser(work, event, *OPEN)
    dialog = await work.tx.dialogs.find(request.chat.id, request.number)
    word = _ANSWERS_AND_PAGE.fullmatch(request.word)
    if dialog is None or dialog.question is not Question.LIST or word is None:
        raise StaleButton
    answers = [ascii_lowercase.index(letter) for letter in word[1]]
    roster = lists.read(work, event, PendingList.from_json(dialog.subject), answers)
    return roster, views.Step(dialog.id, word[1], int(word[2] or 0))


async def _show(request: Request, event: Event, roster: Roster, step: views.Step) -> None:
    if roster.doubt:
        await request.show(views.question(event, roster.doubt, step))
    else:
        pairs = await lists.matched(request.work, event, roster.entries)
        await request.show(views.preview(event, roster, [player for _, player in pairs], step))
