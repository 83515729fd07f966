"""Creating an event, and changing its rules and its place."""

import secrets
from collections.abc import Mapping
from dataclasses import replace

from bot.app import changes
from bot.app.access import current_round, require_organiser, require_state
from bot.app.model.chats import Place
from bot.app.model.events import CHANGEABLE, OPEN, Event, LogKind, Role, State
from bot.app.model.refusals import (
    BadName,
    ByeInTheNewLastRound,
    CutTooLarge,
    EventFull,
    FixedAtTheCut,
    FixedAtTheStart,
    NeedsAccount,
    NoSuchSeason,
    NotOfASection,
    RepeatedAlready,
    RoundsAlreadyOpened,
    RoundsFixedByAcceleration,
    StaleButton,
    StoreIsFull,
    TooManyEvents,
)
from bot.app.services import brackets, sections
from bot.app.services.admission import require_allowed
from bot.app.services.length import set_length
from bot.app.services.waiting_list import watching_the_waiting_list
from bot.app.unit_of_work import UnitOfWork
from core.kinds import RoundKind
from core.limits import MAX_NAME_LENGTH, MAX_STORED_GAMES
from core.names import clean_name, distinct_name, without_accents, without_number
from core.options import (
    FIXED_AT_THE_CUT,
    FIXED_AT_THE_START,
    OF_THE_CUT,
    OF_THE_WHOLE_LIST,
    OPEN_AFTER_THE_FINISH,
    with_options,
)
from core.pairing import FORMATS
from core.rules import Rules
from core.rules.inherited import Inherited

MAX_OPEN_EVENTS = 20


def checked_name(typed: str) -> str:
    name = clean_name(typed)
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise BadName(MAX_NAME_LENGTH)
    return name


async def draft(work: UnitOfWork, place: Place, name: str, format_code: str | None = None) -> Event:
    """An event that only its creation wizard shows."""
    await require_room(work, place, 0)
    rules = Rules(format=format_code or next(iter(FORMATS)))
    event = await work.tx.events.add_draft(place, checked_name(name), rules, secrets.randbits(62), work.now)
    if work.actor.id is not None:
        await work.tx.events.add_organiser(event.id, work.actor.id)
    return event


async def require_room(work: UnitOfWork, place: Place, games: int) -> None:
    """For a new event of the sender's that has that many already. One that is under way is never stopped."""
    if work.actor.account is None and work.actor.anonymous_admin_of is None:
        raise NeedsAccount
    await require_allowed(work, place.chat_id)
    if await work.tx.events.games_stored(place.chat_id, work.actor.id) + games >= MAX_STORED_GAMES:
        raise StoreIsFull


async def copy_rules(work: UnitOfWork, event: Event, source_id: int, *, with_name: bool) -> Event:
    """From another event of its club; 0 is the last."""
    await require_organiser(work, event, State.DRAFT)
    last = await work.tx.events.last_created(event.place.chat_id, 1)
    source = await work.tx.events.find(source_id) if source_id else next(iter(last), None)
    source = source and await work.tx.events.get(source.whole_id)
    if source is None or source.place.chat_id != event.place.chat_id or source.state is State.DRAFT:
        raise StaleButton
    # No option could take back what was inherited, and a series needs no twin.
    own = {"inherited": Inherited(), "repeat": None}
    name = without_number(source.name).removesuffix(source.repetition.dated) if with_name else event.name
    await work.tx.events.set_rules(event.id, name, source.rules.in_stage(1).model_copy(update=own))
    await sections.copy_from(work, event := await work.tx.events.get(event.id), source)
    return event


async def draft_like(work: UnitOfWork, past: Event, asked_in: Place) -> Event:
    """In the past event's club, where anybody may create one. From elsewhere it takes an organiser."""
    if asked_in.chat_id != past.place.chat_id:
        await require_organiser(work, past)
    event = await draft(
        work, asked_in if asked_in.chat_id == past.place.chat_id else past.place, past.whole_name
    )
    return await copy_rules(work, event, past.id, with_name=True)


async def discard_draft(work: UnitOfWork, event: Event) -> None:
    await require_organiser(work, event, State.DRAFT)
    await work.tx.events.drop_draft(event.id)


async def name_among_the_open(work: UnitOfWork, place: Place, name: str) -> str:
    """A name that no other open event of its chat has, provided that there is room for one more."""
    others = await work.tx.events.seen_from(place.chat_id, OPEN, limit=MAX_OPEN_EVENTS)
    if len(others) >= MAX_OPEN_EVENTS:
        raise TooManyEvents(MAX_OPEN_EVENTS)
    return distinct_name(name, {other.name.casefold() for other in others})


async def open_signup(work: UnitOfWork, event: Event) -> None:
    await require_organiser(work, event, State.DRAFT)
    name = await name_among_the_open(work, event.place, event.name)
    await work.tx.events.set_rules(event.id, name, event.rules)
    await sections.follow(work, replace(event, name=name), {})
    await work.tx.events.set_state(event.id, State.SIGNUP, work.now)
    await work.log(event, LogKind.CREATED, name)
    await work.record(changes.SignupOpened(event))


async def change_rules(work: UnitOfWork, event: Event, options: Mapping[str, str]) -> Event:
    """The options are those of `core.rules.Rules`, and `name`."""
    async with watching_the_waiting_list(work, event):
        return await _change_rules(work, event, options)


async def _change_rules(work: UnitOfWork, event: Event, options: Mapping[str, str]) -> Event:
    await require_organiser(work, event, *CHANGEABLE)
    _require_changeable(event, options)
    name = checked_name(options["name"]) if "name" in options else event.name
    rules = with_options(
        event.rules, {option: value for option, value in options.items() if option != "name"}
    )
    if (name, rules) == (event.name, event.rules) and not rules.sections:
        return event
    await _check_its_place_in_the_club(work, event, rules)
    entrants = await work.tx.entrants.count_active(event.id)
    if bool(rules.boards) != bool(event.rules.boards) and not event.has_started:
        entrants = await _regroup(work, event, in_teams=bool(rules.boards))
    if entrants > rules.max_entrants and rules.stage == 1:
        raise EventFull(rules.max_entrants)
    if rules.rounds and rules.rounds != event.rules.rounds and not rules.lastbye:
        await _require_no_scoring_bye(work, event, rules.rounds)
    if event.has_started:
        await _change_running_stage(work, event, rules, entrants)
    if event.section and name != event.name:
        name = await sections.rename_all(work, event, name)
    await work.tx.events.set_rules(event.id, name, rules)
    changed = replace(event, name=name, rules=rules)
    if rules.sections or event.rules.sections:
        await sections.follow(work, changed, options)
    if rules.rated != event.rules.rated and not event.has_started:
        await _rate_anew(work, changed)
    if (
        event.has_started
        and rules.system.layout
        and (rules.third, rules.reset, rules.team_play)
        != (event.rules.third, event.rules.reset, event.rules.team_play)
    ):
        await brackets.reshape(work, changed)
    if event.state is not State.DRAFT:
        await work.log(
            event, LogKind.RULES, " ".join(f"{option}={value}" for option, value in options.items())
        )
        await work.record(changes.RulesChanged(changed, event))
    return changed


async def _rate_anew(work: UnitOfWork, event: Event) -> None:
    for entrant_id, person_id in (await work.tx.people.in_event(event.id, only_untyped=True)).items():
        await work.tx.entrants.rate(
            entrant_id, await work.tx.people.rating_in(person_id, event.rules.rated), None
        )


def _require_changeable(event: Event, options: Mapping[str, str]) -> None:
    if not set(options) <= {*OPEN_AFTER_THE_FINISH, *(OF_THE_CUT if event.rules.can_be_cut else ())}:
        require_state(event, State.DRAFT, State.PLANNED, *OPEN)
    if event.section and (common := next((name for name in OF_THE_WHOLE_LIST if name in options), None)):
        raise NotOfASection(common)


async def _check_its_place_in_the_club(work: UnitOfWork, event: Event, rules: Rules) -> None:
    if rules.season not in (event.rules.season, "yes", "no"):
        names = [season.name for season in await work.tx.seasons.of(event.place.chat_id)]
        if without_accents(rules.season) not in map(without_accents, names):
            raise NoSuchSeason(rules.season, tuple(names))
    is_changed = (rules.repeat, rules.ahead) != (event.rules.repeat, event.rules.ahead)
    if is_changed and event.repetition.state == "followed":
        raise RepeatedAlready


async def _regroup(work: UnitOfWork, event: Event, *, in_teams: bool) -> int:
    """People stay on the list when an event becomes one of teams, or stops being one. Counts its entrants."""
    tx = work.tx
    people = [player.id for player in await tx.entrants.people(event.id)]
    await tx.teams.put(event.id, people, None)
    await tx.teams.set_role(people, Role.SQUAD if in_teams else Role.SINGLE)
    for team in await tx.teams.of(event.id):
        await tx.entrants.remove(team.id)
    return await tx.entrants.count_active(event.id)


async def _require_no_scoring_bye(work: UnitOfWork, event: Event, last: int) -> None:
    """One in a round that is paired already was taken under the old rules."""
    round_ = await work.tx.stages.current_round(event.id)
    for number, name, kind in await work.tx.constraints.byes_from(
        event.id, round_.number + 1 if round_ else 1
    ):
        if number == last and kind is not RoundKind.ZERO_BYE:
            raise ByeInTheNewLastRound(name, number)


async def _change_running_stage(work: UnitOfWork, event: Event, rules: Rules, entrants: int) -> None:
    for option in sorted(FIXED_AT_THE_START):
        if getattr(rules, option) != getattr(event.rules, option):
            raise FixedAtTheStart(option)
    for option in sorted(FIXED_AT_THE_CUT) if rules.stage > 1 else ():
        if getattr(rules, option) != getattr(event.rules, option):
            raise FixedAtTheCut(option)
    if rules.cut and rules.cut != event.rules.cut and rules.cut > entrants:
        raise CutTooLarge(rules.cut, entrants)
    if rules.rounds != event.rules.rounds:
        if rules.has_baku:
            raise RoundsFixedByAcceleration
        round_ = await current_round(work, event)
        if rules.rounds_for(entrants) < round_.number:
            raise RoundsAlreadyOpened(round_.number)
        await set_length(work, event, round_, rules.rounds_for(entrants))


async def bring_here(work: UnitOfWork, event: Event, place: Place) -> None:
    """Asked from another topic of its group, the event moves there."""
    await require_organiser(work, event, *OPEN)
    if place.chat_id == event.place.chat_id and place != event.place:
        await work.tx.events.set_topic(event.id, place.thread_id)
        await work.log(event, LogKind.MOVED)
        event = replace(event, place=place)
    await work.record(changes.Placed(event))
