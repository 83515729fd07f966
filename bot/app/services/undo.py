"""Taking a change back, and putting it back again."""

from contextlib import suppress

from bot.app import changes
from bot.app.access import require_organiser
from bot.app.model.chats import Account
from bot.app.model.events import OPEN, OVER, Board, EnteredResult, Event, LogEntry, LogKind, State
from bot.app.model.refusals import CannotRedo, ChangedMeanwhile, NothingToUndo, RestsOnIt
from bot.app.model.undoing import COMING_AND_GOING, OF_THE_CLUB, RESEATING, Undoable, Undone
from bot.app.queries import sections
from bot.app.services import no_shows, out_of_order
from bot.app.services.waiting_list import watching_the_waiting_list
from bot.app.unit_of_work import UnitOfWork
from core.reporting import Effect

_RECENT, _DAY = 15 * 60, 24 * 3600
_BY_A_TIMER = frozenset({LogKind.ROUND_OPENED, LogKind.CUT, LogKind.FINISHED})


async def undoable(work: UnitOfWork, event: Event) -> Undoable:
    await require_organiser(work, event)
    event = await _with_the_log(work, event)
    log, sender = work.tx.log, work.actor.id
    last = await log.last_undoable(event.id)
    if last is None:
        raise NothingToUndo
    is_anothers = last.account_id != sender and not (last.account_id is None and last.change in _BY_A_TIMER)
    own = await log.last_undoable_by(event.id, sender, since=work.now - _RECENT) if is_anothers else None
    seen_up_to = max(last.id, await log.last_undo(event.id))
    for_good = await log.last_for_good(event.place.chat_id, sender, after_id=seen_up_to)
    if await work.tx.members.has_changed_since(event.place.chat_id, sender, seen_up_to):
        for_good = LogEntry(0, LogKind.CLUB, "", None)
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
    event, log = await _with_the_log(work, event), work.tx.log
    entry = await log.last_undoable(event.id)
    if entry is None:
        raise NothingToUndo
    if expected_entry_id and expected_entry_id != entry.id:
        entry = await log.find(event.id, expected_entry_id) if may_skip else None
        if entry is None or entry.change is LogKind.UNDONE or not await log.has_steps(entry.id):
            raise ChangedMeanwhile
    if entry.change is LogKind.DIVIDED:
        return await _undo_the_common_start(work, event)
    if entry.change is LogKind.STARTED and event.section:
        with suppress(RestsOnIt):  # Once another section has played on, only this one goes back.
            async with work.tx.attempt():
                return await _undo_the_common_start(work, await sections.whole_of(work, event))
    return await _turn(work, event, entry, entry)


async def _with_the_log(work: UnitOfWork, event: Event) -> Event:
    """A section's past goes on in that of the common list."""
    is_at_its_end = event.section and await work.tx.log.last_undoable(event.id) is None
    return await sections.whole_of(work, event) if is_at_its_end else event


async def _undo_the_common_start(work: UnitOfWork, whole: Event) -> Undone:
    log = work.tx.log
    for section in await sections.of(work, whole, *OPEN, *OVER):
        while entry := await log.last_undoable(section.id):
            if entry.change not in (LogKind.STARTED, LogKind.DRAFT):
                raise RestsOnIt
            await _turn(work, await work.tx.events.get(section.id), entry, entry)
        await work.tx.drafts.forget(section.id)
    entry = await log.last_undoable(whole.id)
    if entry is None or entry.change is not LogKind.DIVIDED:
        raise RestsOnIt
    return await _turn(work, whole, entry, entry)


async def redo(work: UnitOfWork, event: Event, undo_id: int) -> LogEntry:
    """Returns the change that is back."""
    await require_organiser(work, event)
    log = work.tx.log
    entry = await log.find(event.id, undo_id)
    if entry is None or entry.change is not LogKind.UNDONE or not await log.has_steps(entry.id):
        raise CannotRedo
    original = await out_of_order.origin(work, event, entry)
    try:
        await _turn(work, event, entry, original)
    except RestsOnIt:
        raise CannotRedo from None
    for section in await sections.of(work, event, State.SIGNUP) if original.change is LogKind.DIVIDED else ():
        if started := await redoable(work, section):
            await redo(work, section, started)
    return original


async def redoable(work: UnitOfWork, event: Event) -> int:
    """The undo that is the last thing to have happened, or 0."""
    entry_id = await work.tx.log.last_undo(event.id)
    is_last = entry_id and entry_id == await work.tx.log.latest_id(event.id)
    return entry_id if is_last and await work.tx.log.has_steps(entry_id) else 0


async def _losers(work: UnitOfWork, event: Event, entry: LogEntry) -> tuple[Account, ...]:
    steps = await work.tx.log.steps_of(entry.id) or []
    entries = {row_id for verb, table, row_id, _columns in steps if (verb, table) == ("delete", "entrant")}
    players = await work.tx.entrants.with_a_representative(event.id) if entries else []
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


async def _turn(work: UnitOfWork, event: Event, entry: LogEntry, original: LogEntry) -> Undone:
    """Runs the steps of `entry`, which is the `original` change or its undo."""
    tx, kind, is_a_redo = work.tx, original.change, entry is not original
    losers = () if is_a_redo else await _losers(work, event, entry)
    moves_players = kind in RESEATING | COMING_AND_GOING or event.rules.system.layout
    stage = await tx.stages.load(event.id) if moves_players else None
    boards = await _boards_in(work, event, entry) if kind is LogKind.RESULT else []
    async with watching_the_waiting_list(work, event):
        if entry.change is LogKind.CUT:
            await tx.drafts.forget(event.id)
        await _reverse(work, event, entry, kind)
        # An organiser's leaving the group is never taken back, and may have come after this entry.
        is_left = not await tx.events.organisers(event.id) and await tx.log.an_organiser_left(event.id)
        await tx.events.set_unattended(event.id, is_left)
        entry_id = await work.log(
            event, kind if is_a_redo else LogKind.UNDONE, original.subject, undoes=entry.id
        )
        if kind in OF_THE_CLUB:
            await tx.events.outdate(event.place.chat_id)
        undone = Undone(await out_of_order.origin(work, event, original), entry_id, losers, event.id)
        after = await tx.events.get(event.id)
        results = await _restored(work, after, boards)
        await work.record(changes.TakenBack(after, event, undone, entry.id, stage, is_a_redo, results))
        await work.pass_on(event, kind)
    return undone


async def _boards_in(work: UnitOfWork, event: Event, entry: LogEntry) -> list[Board]:
    steps = reversed(await work.tx.log.steps_of(entry.id) or [])
    games = dict.fromkeys(
        row_id for verb, table, row_id, _columns in steps if (verb, table) == ("update", "game")
    )
    return [board for game_id in games if (board := await work.tx.boards.find(event.id, game_id))]


async def _restored(work: UnitOfWork, event: Event, boards: list[Board]) -> list[EnteredResult]:
    """`boards` are as they stood before the undo or the redo."""
    results = []
    for before in boards:
        board = await work.tx.boards.find(event.id, before.game_id)
        is_a_walkover = before.is_automatic or (board and board.is_automatic)
        if board and board.record.result != before.record.result and not is_a_walkover:
            effect = Effect.CORRECTED if before.record.outcome else Effect.RECORDED
            results.append(EnteredResult(before, board, effect))
    return await no_shows.as_restored(work, event, results)


async def not_left_behind(work: UnitOfWork, events: list[Event]) -> list[Event]:
    """An event that is over no longer counts once the sender has gone on to change an open one."""
    last = {event.id: await work.tx.log.last_id_by(event.id, work.actor.id) for event in events}
    moved_on = max((last[event.id] for event in events if event.state in OPEN), default=0)
    events = [e for e in events if e.state in OPEN or await work.tx.log.latest_id(e.id) > moved_on]
    # Sections that have only just started have one start, and any that has gone on has the later change.
    changed = [e for e in events if not e.section or await _has_gone_on(work, e)]
    fresh = {e.whole_id: e for e in events if all(e.whole_id != other.whole_id for other in changed)}
    return [*changed, *fresh.values()]


async def _has_gone_on(work: UnitOfWork, section: Event) -> bool:
    last = await work.tx.log.last_undoable(section.id)
    return last is not None and last.change is not LogKind.STARTED
