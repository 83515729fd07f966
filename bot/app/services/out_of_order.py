"""Whether a change can be taken back, or put back, although others have come since."""

from bot.app.model.events import Event, LogEntry, LogKind
from bot.app.model.undoing import COMING_AND_GOING
from bot.app.services import brackets
from bot.app.unit_of_work import UnitOfWork
from bot.storage.journal import Step, overlap

_MOST_SINCE = 1000
# Each of these is built on all that came before it, and all that follows is built on it.
_MILESTONES = frozenset(
    {LogKind.STARTED, LogKind.ROUND_OPENED, LogKind.PAIRED_AGAIN, LogKind.MADE_ROUND_ROBIN, LogKind.FINISHED}
    | {LogKind.CANCELLED, LogKind.CUT, LogKind.CUT_DROPPED, LogKind.PLAYOFF, LogKind.LOTS, LogKind.IMPORTED}
    | {LogKind.DIVIDED, LogKind.FAIR_TEAMS, LogKind.HANDED_OVER, LogKind.DEPUTY_REMOVED}
)
# These arrange several rows to suit each other, which only a result on another board leaves undisturbed.
_ARRANGEMENTS = frozenset(
    {LogKind.PAIRING, LogKind.BROUGHT_FORWARD, LogKind.LINEUP, LogKind.TEAM, LogKind.REORDERED}
)
_RESULTS = frozenset({LogKind.RESULT, LogKind.OBJECTION})
_ABOUT_PEOPLE = frozenset({LogKind.MERGED, LogKind.TOLD_APART})
_HOW_A_MATCH_IS_PLAYED = (
    "boards",
    "draws",
    "bestof",
    "goals",
    "cutbestof",
    "finalbestof",
    "decider",
    "colours",
)

Other = tuple[LogKind, list[Step]]


async def is_independent(work: UnitOfWork, event: Event, entry: LogEntry, change: LogKind) -> bool:
    """Of all that has happened since. `entry` is a `change`, or the undo of one."""
    steps, others = await work.tx.log.steps_of(entry.id), await since(work, event, entry)
    if steps is None or others is None:
        return False
    return not any(
        overlap(steps, theirs) or _are_bound(event, (change, steps), (kind, theirs))
        for kind, theirs in others
    )


async def since(work: UnitOfWork, event: Event, entry: LogEntry) -> list[Other] | None:
    """The later changes that stand, and the earlier ones that have been taken back since. None if unknown."""
    log = work.tx.log
    later = await log.after(event.id, entry.id, limit=_MOST_SINCE)
    differences = dict[int, tuple[LogKind, int]]()
    for each in later:
        if each.change is LogKind.UNDONE or each.is_taken_back or await log.has_steps(each.id):
            first = await origin(work, event, each)
            if differences.pop(first.id, None) is None:
                differences[first.id] = first.change, each.id
    others = [(change, await log.steps_of(id_)) for change, id_ in differences.values()]
    known = [(change, steps) for change, steps in others if steps is not None]
    return known if len(known) == len(others) and len(later) < _MOST_SINCE else None


async def origin(work: UnitOfWork, event: Event, entry: LogEntry) -> LogEntry:
    """The change as it was first made, through any undos and redos."""
    while (
        entry.undoes
        and entry.undoes < entry.id
        and (earlier := await work.tx.log.find(event.id, entry.undoes))
    ):
        entry = earlier
    return entry


def _are_bound(event: Event, one: Other, other: Other) -> bool:
    kinds = {one[0], other[0]}
    if any(
        kind in _ABOUT_PEOPLE and all(step[0] == "update" for step in steps) for kind, steps in (one, other)
    ):
        return False
    if kinds & _MILESTONES or (other[0] is LogKind.RULES and event.has_started):
        return True
    if event.rules.system.layout and event.has_started and kinds & COMING_AND_GOING and kinds & _RESULTS:
        return True  # A result may have opened a match that the withdrawal forfeits.
    return bool(kinds & _ARRANGEMENTS and not kinds & _RESULTS)


async def is_sound(work: UnitOfWork, before: Event) -> bool:
    """For what no single row shows, once the steps have been taken."""
    tx, event = work.tx, await work.tx.events.get(before.id)
    fixed = _HOW_A_MATCH_IS_PLAYED if event.has_started else ("boards",)
    if any(getattr(before.rules, option) != getattr(event.rules, option) for option in fixed):
        return False
    names = await tx.entrants.folded_names(event.id)
    if len(set(names)) < len(names) or len(await tx.entrants.of(event.id)) > event.rules.max_entrants:
        return False
    if not (event.has_started and event.rules.system.layout):
        return True
    steps = tx.log.unlogged_steps
    async with tx.rehearsal():
        await brackets.reshape(work, event)
        return tx.log.unlogged_steps == steps
