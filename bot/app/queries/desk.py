"""What an organiser's desk shows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.app.access import require_organiser
from bot.app.model.events import OPEN, Board, Event, Participant, RoundSummary
from bot.app.queries.constraints import rounds_ahead
from bot.app.unit_of_work import Runner, UnitOfWork
from core.kinds import RoundKind
from core.model import EntrantId

MOST_MATCHES = 500


class Attendance(NamedTuple):
    players: Sequence[Participant]
    can_tick: bool
    bye_round: int
    """0 where no bye can be booked."""
    byes: Mapping[EntrantId, RoundKind]


async def revision(runner: Runner, event_id: int) -> int | None:
    event = await runner.database.glance.events.find(event_id)
    return event.revision if event else None


async def boards(work: UnitOfWork, event: Event, round_: RoundSummary) -> tuple[list[Board], int]:
    """The disputed first and then the open, with the number of matches that are left out."""
    await require_organiser(work, event)
    tx, total, start = work.tx, await work.tx.boards.count_matches(round_.id), 0
    if total > MOST_MATCHES and (waited_for := sum(await tx.boards.holding(round_.id), ())):
        first = await tx.boards.numbered(round_.id, min(waited_for))
        start = first.match_number if first else 0
    # A bracket's numbers have gaps.
    numbers = range(start, start + MOST_MATCHES + (total <= MOST_MATCHES) * 2**20)
    current = await tx.boards.in_matches(round_.id, numbers)
    earlier = [each for each in await tx.boards.postponed(event.id) if each.round_id != round_.id]
    shown = sorted([*current, *earlier], key=lambda b: (not b.record.disputed, b.record.outcome is not None))
    return shown, total - len({each.match_number for each in current})


async def attendance(work: UnitOfWork, event: Event) -> Attendance:
    """People check in, and whole teams take a bye."""
    await require_organiser(work, event, *OPEN)
    rules, entrants = event.rules, work.tx.entrants
    ahead = await rounds_ahead(work, event) if "byes" in rules.system.options else range(0)
    listed = await (entrants.of if event.has_started else entrants.people)(event.id)
    number = ahead.start if ahead and (event.has_started or not rules.boards) else 0
    return Attendance(
        [player for player in listed if not player.withdrawn],
        not event.has_started or rules.system.all_play_all or rules.checks_in_each_round,
        number,
        {bye.entrant: bye.kind for bye in await work.tx.constraints.byes_in(event.id, number)},
    )
