"""Requested byes, and who is kept apart."""

from collections.abc import Collection, Mapping

from bot.app.access import (
    organises,
    own_seats,
    require_a_swiss,
    require_can_act_for,
    require_organiser,
    require_state,
)
from bot.app.model.events import OPEN, Event, Participant, State
from bot.app.model.field import with_a_place
from bot.app.model.refusals import NoSuchClub, NotEntered
from bot.app.queries import sections
from bot.app.unit_of_work import UnitOfWork
from core.clubs import by_club, club_key
from core.formats import bye_dates
from core.kinds import RoundKind
from core.limits import MAX_ROUNDS
from core.model import EntrantId, KeepApart
from core.rules import Rules

_LARGEST_WITH_DATES = 2_000  # Every name is read, to tell it from a weekday.


async def rounds_ahead(work: UnitOfWork, event: Event) -> range:
    """Those not yet paired. Before the start, as many as the field so far would play."""
    require_state(event, *OPEN)
    if round_ := await work.tx.stages.current_round(event.id):
        return range(round_.number + 1, round_.planned_rounds + 1)
    field = with_a_place(await work.tx.entrants.of(event.id), event.rules)
    return range(1, event.rules.rounds_for(len(field)) + 1)


async def bye_terms(
    work: UnitOfWork, event: Event, players: Collection[EntrantId]
) -> dict[EntrantId, tuple[Rules, range]]:
    """The rules that hold for each, with the rounds ahead. On a common list they are their section's."""
    terms = dict.fromkeys(players, (event.rules, await rounds_ahead(work, event)))
    if event.rules.sections:
        fields = (await sections.entry_list(work, event)).by_section
        for section in await sections.of(work, event, State.PLANNED):
            field = fields.get(section.section, [])
            own = section.rules, range(1, section.rules.rounds_for(len(field)) + 1)
            terms |= {each.entrant.id: own for each in field if each.entrant.id in terms}
    return terms


async def byes_of(work: UnitOfWork, event: Event, player: Participant) -> Mapping[int, RoundKind]:
    """By round."""
    await require_can_act_for(work, event, player)
    return await work.tx.constraints.byes_of(player.id)


async def who_may_get_a_bye(work: UnitOfWork, event: Event) -> list[Participant]:
    """An organiser chooses among all, and a member among those whom they answer for."""
    is_organiser = await organises(work, event)
    players = await (work.tx.entrants.of(event.id) if is_organiser else own_seats(work, event))
    if not (players or is_organiser):
        raise NotEntered(event)
    return [player for player in players if not player.withdrawn]


async def byes_ahead(work: UnitOfWork, event: Event) -> list[tuple[int, str, RoundKind]]:
    """The round, the name and the kind of each."""
    return await work.tx.constraints.byes_from(event.id, (await rounds_ahead(work, event)).start)


async def kept_apart(work: UnitOfWork, event: Event) -> dict[int, KeepApart]:
    """The rules that hold for a round to come, by their ids."""
    await require_organiser(work, event, *OPEN)
    require_a_swiss(event)
    first, rules = (await rounds_ahead(work, event)).start, await work.tx.constraints.apart(event.id)
    return {id_: rule for id_, rule in rules.items() if rule.rounds.stop > first}


async def who_may_be_kept_apart(work: UnitOfWork, event: Event) -> list[Participant]:
    await require_organiser(work, event, *OPEN)
    require_a_swiss(event)
    return await work.tx.entrants.of(event.id)


async def with_rounds_for_dates(work: UnitOfWork, event: Event, words: str) -> str:
    """Of a request for byes. The round being played counts too."""
    if not words or await work.tx.entrants.rough_count(event.id) > _LARGEST_WITH_DATES:
        return words
    timetable, ahead = (await work.tx.times.of_round(event, None)).timetable, await rounds_ahead(work, event)
    last = ahead.stop if event.has_started or event.rules.rounds else MAX_ROUNDS + 1
    starts = {n: at for n in range(max(ahead.start - 1, 1), last) if (at := timetable.start_of(n))}
    names = {
        word for player in await work.tx.entrants.people(event.id) for word in player.name.casefold().split()
    }
    return bye_dates.with_rounds_for_dates(words, starts, timetable.zone, work.now, names)


async def club_called(work: UnitOfWork, event: Event, typed: str, *, is_alone: bool) -> list[Participant]:
    """Its players. A single word can't be two people, and so may also be a part of a club's name."""
    clubs, key = by_club(await work.tx.entrants.with_labels(event.id)), club_key(typed)
    fitting = [name for name in clubs if club_key(name) == key]
    if is_alone and clubs and not fitting:
        fitting = [name for name in clubs if key in map(club_key, name.split())]
        if len(fitting) != 1:
            raise NoSuchClub(typed, fitting or list(clubs))
    members = {entrant.id for name in fitting for entrant in clubs[name]}
    return (
        [player for player in await work.tx.entrants.of(event.id) if player.id in members] if members else []
    )
