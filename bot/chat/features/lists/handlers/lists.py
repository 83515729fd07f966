"""A list of entrants from a file, or an unclear pasted one: asked about, shown, and only then added."""

import re
from dataclasses import replace
from string import ascii_lowercase
from typing import NamedTuple

from bot.app.access import organises, require_organiser, team_pressed, visible_event
from bot.app.model.dialogs import Dialog, Question
from bot.app.model.events import OPEN, Event, State
from bot.app.model.files import Attachment, PendingList
from bot.app.model.pending import Pending
from bot.app.model.refusals import StaleButton
from bot.app.queries import entrants
from bot.app.services import lists
from bot.chat.features.entries.handlers import added
from bot.chat.features.lists.views import list_columns
from bot.chat.features.lists.views import lists as views
from bot.chat.features.lists.views.list_columns import Menu, Step
from bot.chat.incoming import MessageUpdate
from bot.chat.request import Request
from bot.chat.routing import candidates
from bot.chat.routing.which_person import asking_who
from core.formats.roster.entries import Choices, Column, Roster

_WORD = re.compile(
    rf"(?P<answers>[a-z]*)(?P<menu>{'|'.join(Menu)})?(?P<number>[0-9]{{0,5}})(?P<column>{'|'.join(Column)})?"
)


class _Pressed(NamedTuple):
    pending: PendingList
    """With the answers so far among its choices."""
    roster: Roster
    step: Step
    menu: str | None
    column: str | None


async def take_file(
    request: Request, file: Attachment, message: MessageUpdate, question: Dialog | None
) -> None:
    work = request.work
    if question and question.about:
        event = await visible_event(work, request.chat, question.about)
        is_for_a_team = question.question is Question.TEAM_PLAYERS
        team = await team_pressed(work, event, int(question.subject)) if is_for_a_team else None
        await offer(request, event, PendingList(file, team=team.name if team else None))
        return
    meant = await _events_meant(request, message)
    if len(meant) == 1:
        await offer(request, meant[0], PendingList(file))
    else:
        await request.say(views.which_event(meant, await _kept(request, PendingList(file))))


async def _events_meant(request: Request, message: MessageUpdate) -> list[Event]:
    """By the rule for /add. Where none could take a list, the likeliest, whose refusal says why."""
    work, chat = request.work, request.chat
    events, words = (
        await candidates.recent(work, chat),
        message.command.words if message.command else message.text,
    )
    naming = candidates.named_first(events, words) or candidates.partly_named_first(events, words)
    if naming and not naming.rest:
        events = list(naming.events)
    elif replied := await candidates.replied_to(work, chat, message.reply_to_id, message.reply_to_event_id):
        return [replied]
    own = [event for event in events if event.state in OPEN and await organises(work, event)]
    own = [event for event in own if chat.is_private or event.place == request.place] or own
    if fresh := await candidates.just_created(work, own):
        return [fresh]
    taking = [event for event in own if event.state is State.SIGNUP or event.rules.takes_late_entries]
    return sorted(taking or own, key=lambda event: event.id) or events[:1]


async def offer(request: Request, event: Event, pending: PendingList) -> None:
    request.turn_to(event)
    await require_organiser(request.work, event, *OPEN)
    request.menu_id = None  # It belongs under the list, not in a menu further up.
    first = await lists.first_choices(request.work, event)
    await _show(request, event, *await _read_anew(request, event, replace(pending, choices=first)))


async def look(request: Request, event: Event) -> None:
    pressed = await _pressed(request, event)
    await _show(request, event, pressed.roster, pressed.step)


async def open_menu(request: Request, event: Event) -> None:
    _, roster, step, menu, _ = await _pressed(request, event)
    layout, number = roster.layout, step.page
    use = next((use for use in layout.columns if use.position == number), None)
    if menu == Menu.COLUMN and use:
        await request.show(list_columns.column(event, layout, step, use))
    elif menu == Menu.HEADER:
        await request.show(list_columns.header(event, layout, step, number))
    elif menu == Menu.SPELLINGS:
        await request.show(list_columns.spellings(event, roster, step))
    else:
        await request.show(list_columns.columns(event, layout, step, number))


async def change(request: Request, event: Event) -> None:
    """The list gets a new dialog, so that an older Add them can't add what its screen never showed."""
    pending, roster, old, menu, column = await _pressed(request, event)
    choices, number = pending.choices or Choices(), old.page
    if menu == Menu.COLUMN and column:
        choices = choices.with_columns({number: Column(column)})
    elif menu == Menu.HEADER:
        choices = replace(choices, header=number)
    elif menu == Menu.SPELLINGS and number < len(roster.spellings):
        choices = roster.spellings[number].choices
    else:
        raise StaleButton
    roster, step = await _read_anew(request, event, replace(pending, choices=choices))
    await request.work.tx.dialogs.close(old.dialog_id)
    if menu == Menu.SPELLINGS:
        await _show(request, event, roster, step)
    else:
        page = list_columns.page_of(roster.layout, number) if menu == Menu.COLUMN else 0
        await request.show(list_columns.columns(event, roster.layout, step, page))


async def add(request: Request, event: Event) -> None:
    work = request.work
    _, roster, step, *_ = await _pressed(request, event)
    if roster.doubt or not roster.entries:
        await _show(request, event, roster, step)
        return
    assert request.callback is not None
    async with asking_who(
        request, event, Pending(work.now, button=request.callback.data, picks=work.names.picks)
    ):
        newcomers, known = await lists.enter(work, event, roster.entries)
        await lists.remember_columns(work, event, roster)
        await work.tx.dialogs.close(step.dialog_id)
        queue = await entrants.waiting(work, event)
        await added.answer(request, event, views.added(event, newcomers, known, queue), more=Question.GUESTS)


async def _kept(request: Request, pending: PendingList) -> int:
    """Without an event, since a dialog that has one takes the next private message for its answer."""
    work = request.work
    return await work.tx.dialogs.open(
        request.chat.id, work.actor.id, Question.LIST, pending.to_json(), at=work.now
    )


async def _read_anew(request: Request, event: Event, pending: PendingList) -> tuple[Roster, Step]:
    roster, _ = lists.read(request.work, event, pending, ())
    return roster, Step(await _kept(request, pending))


async def _pressed(request: Request, event: Event) -> _Pressed:
    work = request.work
    await require_organiser(work, event, *OPEN)
    dialog = await work.tx.dialogs.find(request.chat.id, request.number)
    word = _WORD.fullmatch(request.word)
    if dialog is None or dialog.question is not Question.LIST or word is None:
        raise StaleButton
    pending = PendingList.from_json(dialog.subject)
    if pending.choices is None:  # Only this tap has told which event, and so which club, the list is for.
        pending = replace(pending, choices=await lists.first_choices(work, event))
        await work.tx.dialogs.set_subject(dialog.id, pending.to_json())
    roster, choices = lists.read(work, event, pending, [*map(ascii_lowercase.index, word["answers"])])
    step = Step(dialog.id, word["answers"], int(word["number"] or 0))
    return _Pressed(replace(pending, choices=choices), roster, step, word["menu"], word["column"])


async def _show(request: Request, event: Event, roster: Roster, step: Step) -> None:
    if roster.doubt:
        await request.show(views.question(event, roster.doubt, roster, step))
    else:
        pairs = await lists.matched(request.work, event, roster.entries)
        await request.show(views.preview(event, roster, [player for _, player in pairs], step))
