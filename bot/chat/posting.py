"""Which live messages an event has, and which of them a change redraws."""

from collections.abc import Collection

from bot.app.access import current_round
from bot.app.model.chats import Place
from bot.app.model.dialogs import ANNOUNCEMENT, PODIUM
from bot.app.model.events import OPEN, Board, Event, RoundSummary, State
from bot.app.model.live import MAX_ROUND_PAGES, LiveKind, LiveMessage, Redraw, Subject, page_size, pages_for
from bot.app.model.outbox import Delete, Illustrate, Priority, Unpin
from bot.app.unit_of_work import UnitOfWork
from bot.chat import contacts
from core.model import EntrantId

# Telegram lets a bot delete its messages for 48 hours.
_DELETABLE_FOR = 47 * 3600
_MOST_PODIUMS = 50

# How urgent a redraw is, and how many seconds must lie between two.
_PACE: dict[LiveKind, tuple[Priority, float]] = {
    LiveKind.SIGNUP: (Priority.REDRAW, 3),
    LiveKind.ROUND: (Priority.REDRAW, 3),
    LiveKind.BOARD: (Priority.REDRAW, 0),
    LiveKind.NOTICE: (Priority.REDRAW, 0),
    LiveKind.PAD: (Priority.REDRAW, 2),
    LiveKind.PAIRINGS: (Priority.REDRAW, 5),
    LiveKind.GAMES: (Priority.REDRAW, 3),
    LiveKind.TABLE: (Priority.TABLE, 8),
    LiveKind.START: (Priority.TABLE, 8),
    LiveKind.CUT: (Priority.TABLE, 8),
    LiveKind.CALL: (Priority.TABLE, 8),
    LiveKind.FINAL: (Priority.TABLE, 8),
}
# Working out a table takes longer the larger its field, and must stay a small share of the bot's time.
_LARGE_FIELD, _PLAYERS_PER_SECOND_OF_GAP = 1000, 125


async def large_table_gap(work: UnitOfWork, event_id: int) -> float | None:
    """The seconds between two drawings of a large field's pinned table; None for any other."""
    players = await work.tx.entrants.rough_count(event_id)
    return players / _PLAYERS_PER_SECOND_OF_GAP if players >= _LARGE_FIELD else None


async def post(work: UnitOfWork, event: Event, subject: Subject, place: Place | None = None) -> int:
    """Send a new live message. The one that it replaces, if any, is removed."""
    place = place or event.place
    if old := await work.tx.live.in_slot(place.chat_id, event.id, subject):
        await remove(work, old)
    live_id = await work.tx.live.add(place, event.id, subject, None, work.now)
    await work.tx.live.queue(live_id, Priority.PLAY, work.now)
    return live_id


async def post_last(work: UnitOfWork, event: Event, subject: Subject, place: Place) -> None:
    """Move a message that waits to be sent behind those that have been queued since."""
    if await is_waiting(work, event, subject, place.chat_id):
        await post(work, event, subject, place)


async def is_waiting(work: UnitOfWork, event: Event, subject: Subject, chat_id: int) -> bool:
    live = await work.tx.live.in_slot(chat_id, event.id, subject)
    return live is not None and live.message_id is None


async def adopt(work: UnitOfWork, event: Event, subject: Subject, place: Place, message_id: int) -> None:
    """Make a message that is already in the chat a live one."""
    if old := await work.tx.live.in_slot(place.chat_id, event.id, subject):
        await work.tx.live.drop(old.id)
    await work.tx.outbox.drop_edit(place.chat_id, message_id)
    live_id = await work.tx.live.add(place, event.id, subject, message_id, work.now)
    await work.tx.live.queue(live_id, Priority.PLAY, work.now)


async def remove(work: UnitOfWork, live: LiveMessage) -> None:
    await work.tx.live.drop(live.id)
    if live.message_id is None or live.posted_at is None:
        return
    if work.now - live.posted_at < _DELETABLE_FOR:
        await work.tx.outbox.add(live.place, Delete(live.message_id), at=work.now, priority=Priority.TABLE)
    elif live.pinned:
        await work.tx.outbox.add(live.place, Unpin(live.message_id), at=work.now)


async def _pages_of(work: UnitOfWork, event: Event, round_: RoundSummary) -> list[Subject]:
    pages = pages_for(await work.tx.boards.count_matches(round_.id), page_size(event.rules))
    return [Subject(LiveKind.ROUND, round_.id, page) for page in range(min(pages, MAX_ROUND_PAGES))]


async def post_round(work: UnitOfWork, event: Event, round_: RoundSummary) -> None:
    for subject in await _pages_of(work, event, round_):
        await post(work, event, subject)


async def post_new_pages(work: UnitOfWork, event: Event, round_: RoundSummary) -> None:
    posted = await work.tx.live.pages_of(event.place.chat_id, event.id, round_.id)
    for subject in await _pages_of(work, event, round_):
        if subject.item not in posted:
            await post(work, event, subject)


async def renew_picture(work: UnitOfWork, event: Event, which: str) -> None:
    """Of a bracket, at its OPENING or under the PODIUM. It can't be redrawn, so an outdated one goes."""
    tx, event = work.tx, await work.tx.events.get(event.id)
    for dialog_id, chat_id, message_id in await tx.dialogs.take_announcements(event.id, which):
        await tx.outbox.drop_unsent(chat_id, dialog_id)
        if message_id:
            await tx.outbox.add(event.place, Delete(message_id), at=work.now)
    if event.rules.system.layout and event.state is (State.FINISHED if which == PODIUM else State.RUNNING):
        dialog_id = await tx.dialogs.open(
            event.place.chat_id, None, ANNOUNCEMENT, which, at=work.now, event_id=event.id
        )
        await tx.outbox.add(event.place, Illustrate(event.id, dialog_id), at=work.now, priority=Priority.NEWS)


async def publish_round(work: UnitOfWork, event: Event) -> None:
    round_ = await current_round(work, event)
    await post_round(work, event, round_)
    await work.tx.live.add_notices(event.id, round_.id, work.now)


async def announce_seats(
    work: UnitOfWork, event: Event, round_: RoundSummary, entrants: Collection[EntrantId]
) -> None:
    """After a change to a published round. Those it moves get a new notice, since an edit makes no sound."""
    await post_new_pages(work, event, round_)
    await redraw_event(work, event)
    for entrant in sorted(await work.tx.teams.people_of(entrants) if event.rules.boards else entrants):
        player = await work.tx.entrants.find(event.id, entrant)
        if player and (chat := await contacts.of_player(work, event, player)):
            await post(work, event, Subject(LiveKind.NOTICE, round_.id, entrant), Place(chat.id))


async def show_board_to_organisers(work: UnitOfWork, event: Event, board: Board) -> None:
    """They are playing too, so a mark on the round's message is not enough."""
    places = [Place(chat.id) for chat in await contacts.of_organisers(work, event)]
    for place in places or [event.place]:
        await post(work, event, Subject(LiveKind.BOARD, board.round_id, board.number), place)


async def show_board_to_players(work: UnitOfWork, event: Event, board: Board) -> None:
    """All but the sender, in a new message, since an edit would not catch their eye."""
    for player in board.players:
        if (
            not player.is_team
            and not player.is_represented_by(work.actor.id)
            and (chat := await contacts.of_player(work, event, player))
        ):
            await post(work, event, Subject(LiveKind.BOARD, board.round_id, board.number), Place(chat.id))


async def post_again(work: UnitOfWork, event: Event) -> None:
    """Bring what people need now to the bottom of the event's chat."""
    if event.state is State.SIGNUP:
        await post(work, event, Subject(LiveKind.SIGNUP))
    elif event.state is State.RUNNING and (round_ := await work.tx.stages.current_round(event.id)):
        await post(work, event, Subject(LiveKind.TABLE))
        await post_round(work, event, round_)


async def redraw(
    work: UnitOfWork, event: Event, *wanted: LiveKind | tuple[LiveKind, int], round_id: int | None = None
) -> None:
    """Every message of a kind, or those with one item of it."""
    redraws = []
    for kind, item in (each if isinstance(each, tuple) else (each, None) for each in wanted):
        priority, gap = _PACE[kind]
        if kind is LiveKind.TABLE:
            gap = await large_table_gap(work, event.id) or gap
        if kind is LiveKind.NOTICE and item is None:
            priority = Priority.OLD_NOTICE  # a whole field's worth, which must not delay anyone's new one
        redraws.append(Redraw(kind, item, priority, gap))
    await work.tx.live.queue_all(event.id, redraws, work.now, round_id=round_id)


async def redraw_in_time(work: UnitOfWork, event_id: int, *kinds: LiveKind) -> None:
    """The messages of past events are many, and wait behind all else."""
    await work.tx.live.queue_all(event_id, [Redraw(k, None, Priority.OLD_NOTICE) for k in kinds], work.now)


async def redraw_board(work: UnitOfWork, event: Event, board: Board) -> None:
    # A bracket's pads outlast many results, and until it is over only the board's own can change.
    own_pads_only = board.bracket_round and not await work.tx.boards.all_in(board.round_id)
    for pad_id in await work.tx.pads.showing(board.game_id) if own_pads_only else ():
        await work.tx.live.queue(pad_id, Priority.REDRAW, work.now, gap=_PACE[LiveKind.PAD][1])
    await redraw(
        work,
        event,
        LiveKind.ROUND,
        LiveKind.PAIRINGS,
        *([] if own_pads_only else [LiveKind.PAD]),
        (LiveKind.BOARD, board.number),
        *([(LiveKind.CALL, board.match_number)] if board.bracket_round else []),
        *((LiveKind.NOTICE, side.id) for side in board.players),
        round_id=board.round_id,
    )
    await redraw(
        work,
        event,
        *([LiveKind.CUT] if board.stage > 1 and board.round_number == 1 else []),
        LiveKind.TABLE,
        *([LiveKind.GAMES] if board.postponed or event.rules.system.all_play_all else []),
    )


async def redraw_event(work: UnitOfWork, event: Event) -> None:
    """All but past rounds and private notices. A drawing that comes out the same costs no message."""
    await redraw(
        work,
        event,
        LiveKind.SIGNUP,
        LiveKind.PAIRINGS,
        LiveKind.TABLE,
        LiveKind.START,
        LiveKind.CUT,
        LiveKind.FINAL,
        LiveKind.GAMES,
    )
    if round_ := await work.tx.stages.current_round(event.id):
        await redraw(work, event, LiveKind.ROUND, LiveKind.BOARD, LiveKind.PAD, round_id=round_.id)


async def redraw_everything(work: UnitOfWork, event: Event) -> None:
    await redraw(work, event, *LiveKind)


async def redraw_people(work: UnitOfWork, event: Event) -> None:
    """After a change to who is who, which reaches every event of the club."""
    for each in await work.tx.events.seen_from(event.place.chat_id, OPEN, limit=-1):
        await redraw_everything(work, each)


async def redraw_later_podiums(work: UnitOfWork, club_id: int, since: float) -> None:
    """Their rating gains rest on the games before them."""
    for other in await work.tx.events.finished_since(club_id, since, _MOST_PODIUMS):
        await redraw_in_time(work, other, LiveKind.FINAL)


async def redraw_earlier_games(work: UnitOfWork, club_id: int, people: Collection[int]) -> None:
    """Their notices count the games between them."""
    for event in await work.tx.events.seen_from(club_id, [State.RUNNING], limit=-1) if people else ():
        entrants = (await work.tx.people.entries_in(event.id, people)).values()
        await redraw(work, event, *((LiveKind.NOTICE, entrant) for entrant in entrants))
