"""Taking a change back, and putting it back again."""

from contextlib import suppress

from bot.app.access import current_round, require_organiser
from bot.app.model.chats import Account
from bot.app.model.events import Event, LogEntry, LogKind, State
from bot.app.model.live import LiveKind, Subject
from bot.app.model.pairings import reseated
from bot.app.model.refusals import CannotRedo, ChangedMeanwhile, NothingToUndo, RestsOnIt
from bot.app.model.undoing import Undoable, Undone
from bot.app.services import out_of_order, posting, void_cards
from bot.app.services.finding import OPEN
from bot.app.services.pacing import publish_round, set_timer
from bot.app.unit_of_work import UnitOfWork
from core.model import Match, Stage

_RECENT, _DAY = 15 * 60, 24 * 3600
_RESEATING = frozenset({LogKind.PAIRING, LogKind.PAIRED_AGAIN, LogKind.MADE_ROUND_ROBIN})
_BY_A_TIMER = frozenset({LogKind.ROUND_OPENED, LogKind.CUT, LogKind.FINISHED})
_OF_THE_CLUB = frozenset({LogKind.MERGED, LogKind.CLAIMED})


async def undoable(work: UnitOfWork, event: Event) -> Undoable:
    await require_organiser(work, event)
    log, sender = work.tx.log, work.actor.id
    last = await log.last_undoable(event.id)
    if last is None:
        raise NothingToUndo
    is_anothers = last.account_id != sender and not (last.account_id is None and last.change in _BY_A_TIMER)
    own = await log.last_undoable_by(event.id, sender, since=work.now - _RECENT) if is_anothers else None
    seen_up_to = max(last.id, await log.last_undo(event.id))
    for_good = await log.last_for_good(event.place.chat_id, sender, after_id=seen_up_to)
    return Undoable(
        event,
        last,
        own,
        own is not None and await _stands_alone(work, event, own),
        for_good,
        round((work.now - last.at) / _DAY),
    )


async def _stands_alone(work: UnitOfWork, event: Event, entry: LogEntry) -> bool:
    with suppress(RestsOnIt):
        async with work.tx.rehearsal():
            await _reverse(work, event, entry, entry.change)
        return True
    return False


async def undo(
    work: UnitOfWork, event: Event, *, expected_entry_id: int | None = None, may_skip: bool = False
) -> Undone:
    """A button names the entry that it offered to undo, so that a double tap takes back only one.

    With `may_skip`, that need not be the last.
    """
    await require_organiser(work, event)
    log = work.tx.log
    entry = await log.last_undoable(event.id)
    if entry is None:
        raise NothingToUndo
    if expected_entry_id and expected_entry_id != entry.id:
        entry = await log.find(event.id, expected_entry_id) if may_skip else None
        if entry is None or entry.change is LogKind.UNDONE or not await log.has_steps(entry.id):
            raise ChangedMeanwhile
    losers = await _losers(work, event, entry)
    await _turn(work, event, entry, entry, LogKind.UNDONE)
    return Undone(entry, await log.latest_id(event.id), losers)


async def redo(work: UnitOfWork, event: Event, undo_id: int) -> LogEntry:
    """Returns the change that is back."""
    await require_organiser(work, event)
    log = work.tx.log
    entry = await log.find(event.id, undo_id)
    if entry is None or entry.change is not LogKind.UNDONE or not await log.has_steps(entry.id):
        raise CannotRedo
    original = await out_of_order.origin(work, event, entry)
    try:
        await _turn(work, event, entry, original, original.change)
    except RestsOnIt:
        raise CannotRedo from None
    await _post_again(work, await work.tx.events.get(event.id), original.change)
    return original


async def redoable(work: UnitOfWork, event: Event) -> int:
    """The undo that is the last thing to have happened, or 0."""
    entry_id = await work.tx.log.last_undo(event.id)
    is_last = entry_id and entry_id == await work.tx.log.latest_id(event.id)
    return entry_id if is_last and await work.tx.log.has_steps(entry_id) else 0


async def _losers(work: UnitOfWork, event: Event, entry: LogEntry) -> tuple[Account, ...]:
    steps = await work.tx.log.steps_of(entry.id) or []
    entries = {row_id for verb, table, row_id, _columns in steps if (verb, table) == ("delete", "entrant")}
    players = await work.tx.entrants.people(event.id) if entries else []
    ids = dict.fromkeys(
        [
            entry.account_id,
            (await out_of_order.origin(work, event, entry)).account_id,
            *(player.representative_id for player in players if player.id in entries),
        ]
    )
    return tuple(await work.tx.accounts.with_ids([id_ for id_ in ids if id_ and id_ != work.actor.id]))


async def _reverse(work: UnitOfWork, event: Event, entry: LogEntry, change: LogKind) -> None:
    log = work.tx.log
    last = await log.last_undoable(event.id)
    is_in_order = (last and last.id == entry.id) or await out_of_order.since(work, event, entry) == []
    if not (is_in_order or await out_of_order.is_independent(work, event, entry, change)):
        raise RestsOnIt
    if not await log.take_back(entry.id) or not await work.tx.twins.follow_merges(event.id):
        raise RestsOnIt
    if not (is_in_order or await out_of_order.is_sound(work, event)):
        raise RestsOnIt


async def _turn(
    work: UnitOfWork, event: Event, entry: LogEntry, original: LogEntry, logged_as: LogKind
) -> None:
    """Runs the steps of `entry`, which is the `original` change or its undo, and tells the players."""
    tx, change = work.tx, original.change
    was = await tx.stages.load(event.id) if change in _RESEATING else None
    bracket = await tx.stages.load(event.id) if event.rules.system.layout else None
    if entry.change is LogKind.CUT:
        await tx.drafts.forget(event.id)
    await _reverse(work, event, entry, change)
    # An organiser's leaving the group is never taken back, and may have come after this entry.
    is_left = not await tx.events.organisers(event.id) and await tx.log.an_organiser_left(event.id)
    await tx.events.set_unattended(event.id, is_left)
    await work.log(event, logged_as, original.subject, undoes=entry.id)
    await set_timer(work, await tx.events.get(event.id))
    await (posting.redraw_people if change in _OF_THE_CLUB else posting.redraw_everything)(work, event)
    await _tell_of_the_stage_again(work, event)
    if was:
        await _tell_the_seats_again(work, await tx.events.get(event.id), was, change)
    if bracket:
        await _call_to_the_matches_again(work, event, bracket)


async def _post_again(work: UnitOfWork, event: Event, change: LogKind) -> None:
    """The messages of a step that is redone said that it was taken back, and an edit makes no sound."""
    if change in (LogKind.STARTED, LogKind.CUT):
        await posting.post(
            work, event, Subject(LiveKind.START if change is LogKind.STARTED else LiveKind.CUT)
        )
        await posting.post(work, event, Subject(LiveKind.TABLE))
    if change in (LogKind.STARTED, LogKind.CUT, LogKind.ROUND_OPENED):
        await publish_round(work, event)
    if change is LogKind.FINISHED and event.state is State.FINISHED:
        await posting.post(work, event, Subject(LiveKind.FINAL))


async def not_left_behind(work: UnitOfWork, events: list[Event]) -> list[Event]:
    """An event that is over no longer counts once the sender has gone on to change an open one."""
    last = {event.id: await work.tx.log.last_id_by(event.id, work.actor.id) for event in events}
    moved_on = max((last[event.id] for event in events if event.state in OPEN), default=0)
    return [e for e in events if e.state in OPEN or await work.tx.log.latest_id(e.id) > moved_on]


async def _call_to_the_matches_again(work: UnitOfWork, event: Event, was: Stage) -> None:
    """Those that a correction had voided. Those that the change had opened are void in their turn."""
    stage = await work.tx.stages.load(event.id, event.rules.stage)
    if stage is None:
        return
    round_, back = await current_round(work, event), _only_in(stage, was)
    await void_cards.retire(work, event, round_.id, _only_in(was, stage))
    await void_cards.revive(work, event, round_.id, back)
    if sides := [side for match in back if match.outcome is None for side in (match.first, match.second)]:
        await posting.announce_seats(work, event, round_, sides)


def _only_in(stage: Stage, other: Stage) -> list[Match]:
    known = {(match.board, match.first, match.second) for match in other.rounds[0].matches}
    return [m for m in stage.rounds[0].matches if (m.board, m.first, m.second) not in known]


async def _tell_the_seats_again(work: UnitOfWork, event: Event, was: Stage, change: LogKind) -> None:
    """People are on their way to the boards that they were last told."""
    round_, stage = await current_round(work, event), await work.tx.stages.load(event.id)
    assert stage is not None
    if change is LogKind.PAIRING:
        old, new = was.rounds[-1], stage.rounds[-1]
        await void_cards.retire(work, event, round_.id, void_cards.parted(old, new))
        await void_cards.revive(work, event, round_.id, void_cards.parted(new, old))
        await posting.announce_seats(work, event, round_, reseated(old, new))
    else:
        await posting.post_round(work, event, round_)
        await posting.announce_seats(work, event, round_, stage.rounds[-1].paired)


async def _tell_of_the_stage_again(work: UnitOfWork, before: Event) -> None:
    """A final stage that was dropped is back, and its messages are far up the chat."""
    event = await work.tx.events.get(before.id)
    if event.rules.stage > before.rules.stage:
        await posting.post_round(work, event, await current_round(work, event))
