"""A list of entrants from a file, or an unclear pasted one: asked about, shown, and only then added."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase

from bot.app.access import organises, require_organiser, team_pressed, visible_event
from bot.app.model.dialogs import GUEST_NAMES, Dialog
from bot.app.model.events import OPEN, Event, State
from bot.app.model.files import Attachment, PendingList
from bot.app.model.pending import Pending
from bot.app.model.refusals import StaleButton
from bot.app.queries import entrants, events
from bot.app.queries.sections import sorted_out, whole_of
from bot.app.services import lists
from bot.chat.feature import Sections
from bot.chat.features.entries.handlers import added
from bot.chat.features.lists.payloads import WHICH_READING, Menu
from bot.chat.features.lists.views import list_columns
from bot.chat.features.lists.views import lists as views
from bot.chat.features.lists.views.list_columns import Step
from bot.chat.features.sections import handlers as sections
from bot.chat.features.teams.payloads import TEAM_PLAYERS
from bot.chat.incoming import MessageUpdate
from bot.chat.request import Request
from bot.chat.routing import candidates
from bot.chat.routing.which_person import asking_who
from core.formats.roster.entries import Choices, Column, Entry, Roster


async def take_file(
    request: Request, file: Attachment, message: MessageUpdate, question: Dialog | None
) -> None:
    work = request.work
    if question and question.about:
        event = await visible_event(work, request.chat, question.about)
        is_for_a_team = question.question == TEAM_PLAYERS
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
    events = await candidates.recent(work, chat)
    words = message.command.words if message.command else message.text
    naming = candidates.named_first(events, words) or candidates.partly_named_first(events, words)
    planned = [State.PLANNED] if naming and all(each.section for each in naming.events) else []
    if naming and not naming.rest:
        events = list(naming.events)
    elif replied := await candidates.replied_to(work, chat, message.reply_to_id, message.reply_to_event_id):
        return [replied]
    own = [event for event in events if event.state in (*OPEN, *planned) and await organises(work, event)]
    own = [event for event in own if chat.is_private or event.place == request.place] or own
    if fresh := await candidates.just_created(work, own):
        return [fresh]
    taking = [event for event in own if event.state is State.SIGNUP or event.rules.takes_late_entries]
    meant = sorted(taking or own, key=lambda event: event.id)
    names_a_section = naming and not naming.rest and len(meant) == 1
    return (
        meant if names_a_section else await candidates.with_sections_as(work, meant, Sections.WHOLE)
    ) or events[:1]


async def offer(request: Request, event: Event, pending: PendingList) -> None:
    if event.state is State.PLANNED:
        pending, event = replace(pending, section=event.section), await whole_of(request.work, event)
    request.turn_to(event)
    await require_organiser(request.work, event, *OPEN, State.DIVIDED)
    request.menu_id = None  # It belongs under the list, not in a menu further up.
    first = await lists.first_choices(request.work, event)
    await _show(request, event, *await _read_anew(request, event, replace(pending, choices=first)))


async def look(request: Request, event: Event, dialog_id: int, answers: str = "", page: int = 0) -> None:
    step = Step(dialog_id, answers, page)
    _, roster = await _as_answered(request, event, step)
    await _show(request, event, roster, step)


async def _as_answered(request: Request, event: Event, step: Step) -> tuple[PendingList, Roster]:
    """The list, with the answers so far among its choices."""
    work = request.work
    await require_organiser(work, event, *OPEN, State.DIVIDED)
    pending = PendingList.from_json((await request.dialog(step.dialog_id, WHICH_READING)).subject)
    if pending.choices is None:  # Only this tap has told which event, and so which club, the list is for.
        pending = replace(pending, choices=await lists.first_choices(work, event))
        await work.tx.dialogs.set_subject(step.dialog_id, pending.to_json())
    roster, choices = lists.read(work, event, pending, [*map(ascii_lowercase.index, step.answers)])
    return replace(pending, choices=choices), roster


async def open_menu(
    request: Request, event: Event, dialog_id: int, menu: Menu, number: int, answers: str = ""
) -> None:
    step = Step(dialog_id, answers)
    _, roster = await _as_answered(request, event, step)
    layout = roster.layout
    use = next((use for use in layout.columns if use.position == number), None)
    if menu == Menu.COLUMN and use:
        await request.show(list_columns.column(event, layout, step, use))
    elif menu == Menu.HEADER:
        await request.show(list_columns.header(event, layout, step, number))
    elif menu == Menu.SPELLINGS:
        await request.show(list_columns.spellings(event, roster, step))
    else:
        await request.show(list_columns.columns(event, layout, step, number))


async def change(
    request: Request,
    event: Event,
    dialog_id: int,
    menu: Menu,
    number: int,
    answers: str = "",
    column: Column | None = None,
) -> None:
    """The list gets a new dialog, so that an older Add them can't add what its screen never showed."""
    pending, roster = await _as_answered(request, event, Step(dialog_id, answers))
    choices = pending.choices or Choices()
    if menu == Menu.COLUMN and column:
        choices = choices.with_columns({number: column})
    elif menu == Menu.HEADER:
        choices = replace(choices, header=number)
    elif menu == Menu.SPELLINGS and number < len(roster.spellings):
        choices = roster.spellings[number].choices
    else:
        raise StaleButton
    roster, step = await _read_anew(request, event, replace(pending, choices=choices))
    await request.work.tx.dialogs.close(dialog_id)
    if menu == Menu.SPELLINGS:
        await _show(request, event, roster, step)
    else:
        page = list_columns.page_of(roster.layout, number) if menu == Menu.COLUMN else 0
        await request.show(list_columns.columns(event, roster.layout, step, page))


async def add(request: Request, event: Event, dialog_id: int, answers: str = "") -> None:
    work, step = request.work, Step(dialog_id, answers)
    _, roster = await _as_answered(request, event, step)
    if roster.doubt or not roster.entries:
        await _show(request, event, roster, step)
        return
    assert request.callback is not None
    async with asking_who(
        request, event, Pending(work.now, button=request.callback.data, picks=work.names.picks)
    ):
        await lists.remember_columns(work, event, roster)
        is_divided = event.state is State.DIVIDED
        for part, listed in (
            await sorted_out(work, event, roster.entries) if is_divided else [(event, [*roster.entries])]
        ):
            await _enter(request, part, listed)
            request.menu_id = None
            work.names.recognised.clear()
        await work.tx.dialogs.close(step.dialog_id)


async def _enter(request: Request, event: Event, listed: Sequence[Entry]) -> None:
    work = request.work
    request.turn_to(event)
    newcomers, known, byes = await lists.enter(work, event, listed)
    queue, event = await entrants.waiting(work, event), await events.latest(work, event.id)
    told = views.added(event, newcomers, known, queue), views.byes_booked(byes)
    where = await sections.placed(request, event, newcomers, None) if event.section else None
    await added.answer(
        request, event, *told, where or await sections.summary(request, event), more=GUEST_NAMES
    )


async def _kept(request: Request, pending: PendingList) -> int:
    """Without an event, since a dialog that has one takes the next private message for its answer."""
    return await request.open_dialog(WHICH_READING, pending.to_json())


async def _read_anew(request: Request, event: Event, pending: PendingList) -> tuple[Roster, Step]:
    roster, _ = lists.read(request.work, event, pending, ())
    return roster, Step(await _kept(request, pending))


async def _show(request: Request, event: Event, roster: Roster, step: Step) -> None:
    if roster.doubt:
        await request.show(views.question(event, roster.doubt, roster, step))
    else:
        pairs = await lists.matched(request.work, event, roster.entries)
        await request.show(views.preview(event, roster, [player for _, player in pairs], step))
