"""An event as a whole: where it stands, its log and its organisers."""

from typing import NamedTuple

from bot.app.access import own_account, require_club_admin, require_organiser
from bot.app.model.chats import Account, Chat
from bot.app.model.events import CHANGEABLE, Event, LogEntry, Participant, RoundSummary, State
from bot.app.model.refusals import NotAnAdmin
from bot.app.unit_of_work import UnitOfWork

_MOST_COMPARED, _MOST_TO_COPY = 30, 3


class Size(NamedTuple):
    entrants: int
    planned_rounds: int | None
    """None before the start."""


async def latest(work: UnitOfWork, event_id: int) -> Event:
    """One that the asker has seen, after a change."""
    return await work.tx.events.get(event_id)


async def latest_round(work: UnitOfWork, event: Event) -> RoundSummary | None:
    return await work.tx.stages.current_round(event.id)


async def club_of(work: UnitOfWork, event: Event) -> Chat:
    return await work.tx.chats.get(event.place.chat_id)


async def own_club(work: UnitOfWork, chat_id: int) -> Chat:
    """Anybody can name any chat, so a refusal doesn't even say whether there is one."""
    club = await work.tx.archives.chat(chat_id)
    if club is None:
        raise NotAnAdmin
    require_club_admin(work, club)
    return club


async def size(work: UnitOfWork, event: Event) -> Size:
    round_ = await latest_round(work, event)
    return Size(await work.tx.entrants.count_active(event.id), round_.planned_rounds if round_ else None)


async def size_for_the_options(work: UnitOfWork, event: Event) -> Size:
    await require_organiser(work, event, *CHANGEABLE)
    return await size(work, event)


async def created_before(work: UnitOfWork, draft: Event) -> list[Event]:
    """The club's last few that differ, whose rules a new one can take."""
    await require_organiser(work, draft, State.DRAFT)
    different: dict[object, Event] = {}
    for event in await work.tx.events.last_created(draft.place.chat_id, _MOST_COMPARED):
        different.setdefault(event.rules.in_stage(1).model_dump_json(exclude={"inherited"}), event)
    return list(different.values())[:_MOST_TO_COPY]


async def round_to_manage(work: UnitOfWork, event: Event) -> RoundSummary | None:
    await require_organiser(work, event)
    return await latest_round(work, event)


async def last_undoable(work: UnitOfWork, event: Event) -> LogEntry | None:
    await require_organiser(work, event)
    return await work.tx.log.last_undoable(event.id)


async def log(work: UnitOfWork, event: Event, *, skip: int, limit: int) -> list[LogEntry]:
    """The latest first. Everybody who sees the event may read it."""
    return await work.tx.log.latest(event.id, skip=skip, limit=limit)


async def organisers(work: UnitOfWork, event: Event) -> list[Account]:
    """The chief first."""
    await require_organiser(work, event)
    return await work.tx.events.organisers(event.id)


async def possible_deputies(work: UnitOfWork, event: Event) -> list[Participant]:
    taken = {None, *(organiser.id for organiser in await organisers(work, event))}
    return [player for player in await work.tx.entrants.people(event.id) if player.account_id not in taken]


async def require_a_say_in_a_job(work: UnitOfWork, club: Chat, event_id: int) -> None:
    """Somebody else's: an organiser of its event has one or, if it has no event, an admin."""
    if event := await work.tx.events.find(event_id):
        await require_organiser(work, event)
    else:
        require_club_admin(work, club)


async def wants_notices(work: UnitOfWork) -> bool:
    return await work.tx.accounts.wants_notices(own_account(work).id)
