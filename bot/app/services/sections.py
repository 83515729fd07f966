"""Sections. Each is an event of its own, which is only planned until the start gives it its entrants."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from bot.app import changes
from bot.app.access import require_can_act_for, require_organiser, require_state
from bot.app.model.events import SECTION_MARK, Event, LogKind, Participant, State
from bot.app.model.field import starters
from bot.app.model.refusals import (
    AloneInASection,
    EventFull,
    NoSuchSection,
    NotEnoughEntrants,
    SectionHasPrizes,
    SectionHasStarted,
    SectionsUnclear,
    TooManyQuads,
)
from bot.app.queries import sections as queries
from bot.app.unit_of_work import UnitOfWork
from core.limits import MAX_CATEGORIES, MAX_NAME_LENGTH, MAX_SECTIONS, MIN_ENTRANTS
from core.model import EntrantId
from core.names import distinct_name, in_a_row, shorten
from core.options import OF_THE_WHOLE_LIST, options_of, with_options
from core.refusals import Refusal
from core.rules import Rules
from core.sections import (
    QUAD,
    QUADS,
    Allotment,
    allot,
    by_section,
    highest_first,
    is_by_rating_order,
    section_called,
    section_names,
)
from core.seeding import Seeding


async def follow(work: UnitOfWork, whole: Event, options: Mapping[str, str]) -> None:
    """Part of a change to its rules, which holds for every section whose format has that option."""
    common = {
        name: value
        for name, value in options.items()
        if name not in {*OF_THE_WHOLE_LIST, "name"} - {"tables"}
    }
    for section in await queries.of(work, whole, State.PLANNED):
        known = options_of(whole.rules.format if "format" in common else section.rules.format)
        rules = section.rules
        with suppress(Refusal):  # It doesn't go with the section's own options.
            rules = with_options(rules, {name: value for name, value in common.items() if name in known})
        await work.tx.events.set_rules(section.id, name_of(whole.name, section.section), rules)
    stated = whole.rules.sections
    names = () if stated == (QUADS,) else section_names(stated, 0)
    planned = await queries.of(work, whole, State.PLANNED)
    gone = [each for each in planned if each.section not in names]
    new = [name for name in names if all(name != each.section for each in planned)]
    for section, name in zip(gone, new, strict=False):  # It is the same section under another name.
        await work.tx.events.name_section(section.id, name)
        await work.tx.events.set_rules(section.id, name_of(whole.name, name), section.rules)
    for section in gone[len(new) :]:
        if section.rules.prizes and section.rules.prizes != whole.rules.prizes:
            raise SectionHasPrizes(section.section)
    await _plan(work, whole, names)


async def copy_from(work: UnitOfWork, whole: Event, source: Event) -> None:
    """For an event that has another's rules: each section gets those of its namesake there."""
    await _plan(work, whole, ())
    await follow(work, whole, {})
    theirs = {each.section: each.rules.in_stage(1) for each in await work.tx.events.sections_of(source.id)}
    for section in await queries.of(work, whole, State.PLANNED):
        await work.tx.events.set_rules(section.id, section.name, theirs.get(section.section, section.rules))


async def _plan(work: UnitOfWork, whole: Event, names: Sequence[str]) -> None:
    events, planned = work.tx.events, await queries.of(work, whole, State.PLANNED)
    for section in planned:
        if section.section not in names:
            await events.name_section(section.id, "")
    rules = whole.rules.model_copy(update={"sections": (), "cap": None, "repeat": None})
    for name in (name for name in names if all(name != each.section for each in planned)):
        event_id = await events.spare_section(whole)
        await events.name_section(event_id, name)
        await events.set_rules(event_id, name_of(whole.name, name), rules)


def name_of(whole: str, section: str) -> str:
    return shorten(whole, MAX_NAME_LENGTH - len(ending := SECTION_MARK + section)) + ending


async def rename_all(work: UnitOfWork, section: Event, name: str) -> str:
    """Part of a change: the name that is given to a section is the whole event's. Returns its own."""
    whole = await queries.whole_of(work, section)
    name = name.removesuffix(SECTION_MARK + section.section)
    await work.tx.events.set_rules(whole.id, name, whole.rules)
    for each in await work.tx.events.sections_of(whole.id):
        await work.tx.events.set_rules(each.id, name_of(name, each.section), each.rules)
    return name_of(name, section.section)


async def choose(work: UnitOfWork, whole: Event, players: Sequence[Participant], section: str | None) -> None:
    """None leaves it to the rules again. Where the list is cut by rating, only an organiser chooses."""
    for player in players:
        await require_can_act_for(work, whole, player)
    require_state(whole, State.SIGNUP)
    if is_by_rating_order(whole.rules.sections):
        await require_organiser(work, whole)
    names = list((await queries.entry_list(work, whole)).by_section)
    name = section and section_called(section, names)
    if section and not name:
        raise NoSuchSection(section, names)
    was = await work.tx.entrants.chosen_sections(whole.id)
    if moved := [player for player in players if was.get(player.id) != name]:
        await work.tx.entrants.choose_sections(dict.fromkeys((player.id for player in moved), name))
        await work.log(whole, LogKind.SECTION, f"{in_a_row(player.name for player in moved)} → {name or '…'}")


async def put_in(work: UnitOfWork, whole: Event, wanted: Mapping[EntrantId, str]) -> Event:
    """Part of an organiser's change. The event gets the sections that it lacks."""
    whole = await work.tx.events.get(whole.id)
    stated = whole.rules.sections
    names = list(section_names(stated, len(wanted)))
    if is_by_rating_order(stated) and not all(section_called(each, names) for each in set(wanted.values())):
        names = []
    known = len(names)
    for typed in dict.fromkeys(wanted.values()):
        names += [] if section_called(typed, names) else [typed]
    if len(names) > max(known, 1):
        rules = with_options(
            whole.rules, {"sections": ",".join([*names[:known], *highest_first(names[known:])])}
        )
        await work.tx.events.set_rules(whole.id, whole.name, rules)
        await follow(work, whole := await work.tx.events.get(whole.id), {})
    called = {typed: section_called(typed, names) for typed in set(wanted.values())}
    await work.tx.entrants.choose_sections({id_: called[typed] for id_, typed in wanted.items()})
    return whole


async def transfer(work: UnitOfWork, section: Event, player: Participant, target: Event) -> None:
    """After the list has been divided, between two that have not started. It is taken back by another."""
    await require_organiser(work, section)
    if {section.state, target.state} != {State.SIGNUP}:
        raise SectionHasStarted(player.name, target.section)
    if target.id != section.id:
        name = distinct_name(player.name, set(await work.tx.entrants.folded_names(target.id)))
        await work.tx.entrants.move([player.id], target.id)
        await work.tx.entrants.rename(player.id, name, only_here=True)
        for each in (section, target):
            await work.log(each, LogKind.TRANSFERRED, f"{player.name} → {target.section}")


async def divide(work: UnitOfWork, whole: Event, *, as_it_stands: bool) -> None:
    """Those without a place, or not checked in, come off the list.

    A section that nobody is in isn't played.
    """
    tx, stated = work.tx, whole.rules.sections
    starting = {player.id for player in starters(await tx.entrants.of(whole.id), whole.rules)}
    entrants = [entrant for entrant in await tx.entrants.with_labels(whole.id) if entrant.id in starting]
    if len(entrants) < MIN_ENTRANTS:
        raise NotEnoughEntrants(whole, len(entrants))
    if stated == (QUADS,) and len(entrants) // QUAD > MAX_SECTIONS:
        raise TooManyQuads
    allotments = allot(stated, entrants, await tx.entrants.chosen_sections(whole.id), whole.age_day)
    fields = by_section(stated, allotments)
    for name, field in fields.items():
        if len(field) == 1:
            raise AloneInASection(whole, field[0].entrant.name, name)
    doubtful, empty = [each for each in allotments if each.doubt], [n for n in fields if not fields[n]]
    if (doubtful or empty) and not as_it_stands:
        raise SectionsUnclear(whole, doubtful, empty)
    left_out = await tx.entrants.all_but(whole.id, starting)
    for player in left_out:
        await tx.entrants.remove(player.id)
    await _plan(work, whole, list(fields))
    for section in await queries.of(work, whole, State.PLANNED):
        if fields[section.section]:
            await _fill(work, whole, section, fields[section.section])
    await tx.events.set_state(whole.id, State.DIVIDED, work.now)
    await work.log(whole, LogKind.DIVIDED, in_a_row(player.name for player in left_out))
    await work.record(changes.Divided(await tx.events.get(whole.id), left_out))


async def _fill(work: UnitOfWork, whole: Event, section: Event, field: Sequence[Allotment]) -> None:
    tx, ids = work.tx, [each.entrant.id for each in field]
    rules = _rules_at_the_start(whole, section.rules, len(ids))
    if len(ids) > rules.max_entrants:
        raise EventFull(rules.max_entrants)
    await tx.events.set_rules(section.id, section.name, rules)
    await tx.events.open_section(whole, section.id, work.now)
    await tx.entrants.move(ids, section.id)
    for rule in (await tx.constraints.apart(whole.id)).values():
        if len(members := rule.entrants.intersection(ids)) > 1:
            await tx.constraints.keep_apart(section.id, members, rule.rounds)


def _rules_at_the_start(whole: Event, own: Rules, entrants: int) -> Rules:
    """A quad is a round robin. The last may have five to seven, who play as many rounds as a Swiss."""
    if whole.rules.sections == (QUADS,):
        own = with_options(
            own, {"format": "roundrobin"} if entrants <= QUAD else {"format": "swiss", "rounds": "3"}
        )
    categories = {name.casefold(): name for name in (*own.categories, *whole.rules.categories)}
    seeding = whole.rules.seeding if whole.rules.seeding is Seeding.ENTRY else own.seeding
    return own.model_copy(
        update={"categories": tuple(categories.values())[:MAX_CATEGORIES], "seeding": seeding}
    )
