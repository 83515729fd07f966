"""Entering a whole list of people, as one change."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.app.access import require_organiser
from bot.app.jobs.pool import Pool, Weight
from bot.app.jobs.workbooks import opened
from bot.app.model.events import OPEN, Event, LogKind, Participant, State
from bot.app.model.files import ListedBye, PendingList
from bot.app.model.refusals import ListedForAnotherSection, StaleButton
from bot.app.queries import recognising
from bot.app.queries.sections import sorted_out
from bot.app.services import categories, constraints, entries, long_lists, sections, squads
from bot.app.services.attachments import content_of
from bot.app.unit_of_work import UnitOfWork, weight_of
from core.formats.roster.entries import Choices, Entry, Roster
from core.formats.roster.files import read_roster_file
from core.formats.roster.reader import in_board_order, read_roster
from core.names import distinct_name
from core.sections import section_called

_CHARACTERS_A_ROUND = 5
"""Reading that much of a list is about as much work as reading one entrant's result."""


async def first_choices(work: UnitOfWork, event: Event) -> Choices:
    remembered = await work.tx.list_columns.of(event.place.chat_id)
    has_sections = bool(event.rules.sections or event.section)
    return Choices(
        for_teams=bool(event.rules.boards),
        has_sections=None if _may_get_sections(event) and not has_sections else has_sections,
        remembered=remembered,
        this_year=work.year,
    )


def _may_get_sections(event: Event) -> bool:
    return event.state is State.SIGNUP and not (event.rules.boards or event.section)


async def remember_columns(work: UnitOfWork, event: Event, roster: Roster) -> None:
    if roster.layout.to_remember:
        await work.tx.list_columns.remember(event.place.chat_id, roster.layout.to_remember)


def read(
    work: UnitOfWork, event: Event | None, pending: PendingList, answers: Sequence[int]
) -> tuple[Roster, Choices]:
    """`answers` are the options that were chosen at its doubts, in turn. The choices include them."""
    content = content_of(work, pending.file) if pending.file else pending.text
    for_teams = bool(event and event.rules.boards and not pending.team)
    first = replace(pending.choices or Choices(), for_teams=for_teams, this_year=work.year)
    key = ("list", pending, first, tuple(answers))
    roster, choices = work.outside_transaction(
        key, partial(_open_and_read, work.runner.pool, content, first, answers)
    )
    of_the_sheet = section_called(choices.sheet, event.rules.sections) if event and choices.sheet else None
    if section := pending.section or of_the_sheet:
        roster = replace(
            roster, entries=tuple(replace(e, section=e.section or section) for e in roster.entries)
        )
    if pending.team:
        in_teams = [replace(entry, team=entry.team or pending.team) for entry in roster.entries]
        return replace(roster, entries=in_board_order(in_teams)), choices
    return roster, choices


async def _open_and_read(
    pool: Pool, content: bytes | str, choices: Choices, answers: Sequence[int]
) -> tuple[Roster, Choices]:
    if isinstance(content, str):
        reading, size = partial(read_roster, content), len(content)
    else:
        source = await opened(pool, content)
        reading = partial(read_roster_file, source)
        size = len(source) if isinstance(source, bytes) else sum(len(sheet.text) for sheet in source)
    weight = weight_of(size // _CHARACTERS_A_ROUND)
    return await pool.in_a_thread(
        partial(_answered, reading, choices, answers), weight, is_counted=weight is Weight.HEAVY
    )


def _answered(
    reading: Callable[[Choices], Roster], choices: Choices, answers: Sequence[int]
) -> tuple[Roster, Choices]:
    roster = reading(choices)
    for answer in answers:
        if roster.doubt is None or answer >= len(roster.doubt.options):
            raise StaleButton
        choices = roster.doubt.options[answer].choices
        roster = reading(choices)
    return roster, choices


async def matched(
    work: UnitOfWork, event: Event, listed: Sequence[Entry]
) -> list[tuple[Entry, Participant | None]]:
    """Each under their name in the event, with the player who they are if they have entered already."""
    if event.state is State.DIVIDED:
        pairs: dict[int, tuple[Entry, Participant | None]] = {}
        for section, own in await sorted_out(work, event, listed):
            pairs |= dict(zip(map(id, own), await matched(work, section, own), strict=True))
        return [pairs[id(entry)] for entry in listed]
    size = await _size(work, event, listed)
    if size <= long_lists.LONG:
        return await _matched(event, listed, work)
    return work.outside_transaction(
        ("matched", event.id),
        lambda: work.runner.read(
            size * long_lists.ROUNDS_A_NAME, lambda tx: _matched(event, listed, replace(work, tx=tx))
        ),
    )


async def _size(work: UnitOfWork, event: Event, listed: Sequence[Entry]) -> int:
    return len(listed) + await work.tx.entrants.rough_count(event.id)


async def _matched(
    event: Event, listed: Sequence[Entry], work: UnitOfWork
) -> list[tuple[Entry, Participant | None]]:
    entered = await work.tx.entrants.people(event.id)
    taken = {player.name.casefold() for player in entered}
    pairs = []
    for entry, player in zip(listed, await recognising.among(work, event, entered, listed), strict=True):
        name = player.name if player else distinct_name(entry.name, taken)
        taken.add(name.casefold())
        # Found by FIDE id, a player may have entered under a name that lacks the list's surname.
        fits = (entry.details.surname or "") in name
        details = entry.details if fits else replace(entry.details, surname=None)
        pairs.append((replace(entry, name=name, details=details), player))
    return pairs


async def enter(
    work: UnitOfWork, event: Event, listed: Sequence[Entry]
) -> tuple[list[Participant], int, list[ListedBye]]:
    """Returns the newcomers, how many were in the event already, and the byes. All get what the list says."""
    await require_organiser(work, event, *OPEN)
    if event.section:
        await _require_all_of_this_section(work, event, listed)
    elif not _may_get_sections(event):  # The club may remember the column from an event that had them.
        listed = [replace(e, categories=(*e.categories, e.section)) if e.section else e for e in listed]
    size = await _size(work, event, listed)
    if size > long_lists.LONG:
        newcomers, known, steps = await long_lists.enter(work, event, size, partial(_matched, event, listed))
    else:
        (newcomers, known), steps = await _enter_at_once(work, event, listed), "[]"
    byes = await _heed_the_requests(work, event, listed)
    if newcomers:
        await entries.entered(work, event, newcomers, earlier_steps=steps)
    else:
        await work.log(event, LogKind.LIST_READ)
    return newcomers, known, byes


async def _require_all_of_this_section(work: UnitOfWork, section: Event, listed: Sequence[Entry]) -> None:
    beside = {each.section: each for each in await work.tx.events.sections_of(section.whole_id)}
    for entry in listed:
        if (
            name := entry.section and section_called(entry.section, list(beside))
        ) and name != section.section:
            raise ListedForAnotherSection(entry.name, name)


async def _heed_the_requests(work: UnitOfWork, event: Event, listed: Sequence[Entry]) -> list[ListedBye]:
    """For sections and for byes, once everybody has entered."""
    if event.rules.boards or not any(entry.section or entry.byes for entry in listed):
        return []
    pairs = [(entry, player) for entry, player in await _matched(event, listed, work) if player]
    wanted = {player.id: entry.section for entry, player in pairs if entry.section}
    if wanted and _may_get_sections(event):
        event = await sections.put_in(work, event, wanted)
    return await constraints.book_from_a_list(work, event, {p: e.byes for e, p in pairs if e.byes})


async def _enter_at_once(
    work: UnitOfWork, event: Event, listed: Sequence[Entry]
) -> tuple[list[Participant], int]:
    pairs = await _matched(event, listed, work)
    known = [(entry, player) for entry, player in pairs if player]
    await work.tx.details.add({player.id: entry.details for entry, player in known})
    for entry, player in known:
        if entry.rating and entry.rating != player.rating and not event.has_started:
            await work.tx.entrants.rate(player.id, entry.rating, work.now)
    if event.rules.boards:
        _added, newcomers = await squads.enter(work, event, squads.to_place(pairs))
        if boards := squads.boards_in(event, pairs):
            await squads.order_boards(work, await work.tx.teams.of(event.id), boards)
    else:
        new = [entry for entry, player in pairs if player is None]
        newcomers = await entries.enter_guests(work, event, new)
        everybody = (*known, *zip(new, newcomers, strict=True))
        await categories.put_in(work, event, {player.id: entry.categories for entry, player in everybody})
    return newcomers, len(known)
