"""Drawing a live message from the database, at the moment of sending."""

from dataclasses import dataclass

from bot.model.events import Event, RoundHead, State
from bot.model.live import TONIGHT, LiveKind, LiveMessage, Play, boards_on
from bot.model.screens import Screen
from bot.model.snapshots import Snapshot
from bot.storage.database import Transaction
from bot.storage.snapshots import Snapshots
from bot.views import boards, games, notices, rounds, rules, signup
from bot.views.table import screens as table
from core.limits import MIN_ENTRANTS


@dataclass(frozen=True, slots=True)
class Drawing:
    """`is_current`: worth posting if it isn't in the chat. An outdated one only edits what is there."""

    screen: Screen
    is_current: bool = True


async def draw(reading: Transaction, snapshots: Snapshots, live: LiveMessage) -> Drawing:
    event = await reading.events.get(live.event_id)
    kind = live.subject.kind
    if event.state is State.CANCELLED:
        return Drawing(signup.cancelled(event), is_current=False)
    if kind is LiveKind.SIGNUP:
        players, organisers = await reading.entrants.of(event.id), await reading.events.organisers(event.id)
        times = await reading.times.of_round(event, None)
        return Drawing(signup.card(event, players, organisers, times), is_current=event.state is State.SIGNUP)
    if kind is LiveKind.GAMES:
        tonight, zone = live.subject.item == TONIGHT, await reading.times.zone(event.place.chat_id)
        listed = await (reading.boards.called if tonight else reading.boards.postponed)(event.id)
        return Drawing(games.listing(event, listed, zone, tonight=tonight))
    if live.subject.round_id:
        return await _draw_in_round(reading, snapshots, live, event)
    snapshot = await snapshots.within(reading, event)
    if snapshot is None or (kind is LiveKind.FINAL and event.state is not State.FINISHED):
        return Drawing(rounds.taken_back(event, kind), is_current=False)
    view = {LiveKind.START: rules.start_post, LiveKind.TABLE: table.pinned, LiveKind.FINAL: table.final}[kind]
    return Drawing(view(snapshot))


async def _draw_in_round(
    reading: Transaction, snapshots: Snapshots, live: LiveMessage, event: Event
) -> Drawing:
    subject = live.subject
    round_ = await reading.stages.find_round(event.id, subject.round_id)
    current = await reading.stages.current_round(event.id)
    screen = None
    is_open = round_ == current and event.state is State.RUNNING
    if round_ and subject.kind is LiveKind.NOTICE:
        screen = await _notice(reading, event, round_, subject.item, is_open)
    elif round_ and subject.kind is LiveKind.BOARD:
        if board := await reading.boards.numbered(round_.id, subject.item):
            organisers, zone = (
                await reading.events.organisers(event.id),
                await reading.times.zone(event.place.chat_id),
            )
            is_open = is_open or (board.postponed and event.state is State.RUNNING)
            chat = await reading.chats.get(live.place.chat_id)
            screen = boards.card(
                event,
                board,
                organisers,
                zone,
                is_open=is_open,
                reader=chat.telegram_id if chat.is_private else None,
            )
    elif (
        round_
        and current
        and round_.number <= current.number
        and (snapshot := await snapshots.within(reading, event))
    ):
        screen = await _round(reading, live, snapshot, round_, is_open)
        # A past round is still posted for the record, but not brought back once somebody has deleted it.
        return Drawing(screen, is_current=is_open or live.posted_at is None)
    return Drawing(screen or rounds.taken_back(event, subject.kind), is_current=bool(screen) and is_open)


async def _notice(
    reading: Transaction, event: Event, round_: RoundHead, entrant_id: int, is_open: bool
) -> Screen | None:
    if board := await reading.boards.of_entrant(round_.id, entrant_id):
        is_open = is_open or (board.postponed and event.state is State.RUNNING)
        return notices.notice(
            event, round_, board, entrant_id, await reading.times.zone(event.place.chat_id), is_open=is_open
        )
    kind, player = (
        await reading.stages.bye_of(round_.id, entrant_id),
        await reading.entrants.find(event.id, entrant_id),
    )
    return notices.bye_notice(event, round_, player, kind) if kind and player else None


async def _round(
    reading: Transaction, live: LiveMessage, snapshot: Snapshot, round_: RoundHead, is_open: bool
) -> Screen:
    event_id = snapshot.event.id
    play = None
    if is_open:
        missing, disputed = await reading.boards.holding(round_.id)
        play = Play(
            missing,
            disputed,
            await reading.pickers.on(live.id),
            timer_is_set=await reading.timers.next_round_due(event_id) is not None,
            field_is_gone=await reading.entrants.count_active(event_id, up_to=MIN_ENTRANTS) < MIN_ENTRANTS,
            times=await reading.times.of_round(snapshot.event, round_),
            postponed=len(await reading.boards.postponed(event_id)),
            next_is_held=await reading.drafts.exists(event_id, round_.number + 1),
        )
    page = live.subject.item
    shown = await reading.boards.among(round_.id, boards_on(page))
    return rounds.message(snapshot, round_, page, shown, play, roaming=live.subject.kind is LiveKind.PAIRINGS)
