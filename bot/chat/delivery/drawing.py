"""Drawing a live message from the database, at the moment of sending."""

from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from bot.app.model.events import Board, Event, Participant, RoundSummary, State
from bot.app.model.history import Tally
from bot.app.model.live import LARGEST_TOLD_APART, TONIGHT, LiveKind, LiveMessage, Play, boards_on, page_size
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.brackets.views import matches, path
from bot.chat.features.cuts import views
from bot.chat.features.entries.views import signup
from bot.chat.features.games.views import games
from bot.chat.features.ratings.views.ratings import so_far
from bot.chat.features.results.views import card, pad
from bot.chat.features.rounds.views import notices, round_buttons, rounds
from bot.chat.features.setup.views import rules
from bot.chat.features.standings.views import screens as table
from bot.chat.features.teams.views.matches import how_decided, match_of
from bot.chat.presenters import presenter_of
from bot.storage.database import Transaction
from bot.storage.entries import entries_of
from bot.storage.snapshots import Snapshots
from bot.wording.text import speak_of
from core.limits import MIN_ENTRANTS
from core.model import Outcome
from core.rules import UNRATED, Reporters

_LARGEST_WITH_OUTLOOK = 1024
_OF_THE_EVENT: dict[LiveKind, Callable[[Snapshot], Screen]] = {
    LiveKind.START: rules.start_post,
    LiveKind.TABLE: lambda snapshot: presenter_of(snapshot.event).pinned(snapshot),
    LiveKind.CUT: views.announcement,
}


@dataclass(frozen=True, slots=True)
class Drawing:
    """`is_current`: worth posting if it isn't in the chat. An outdated one only edits what is there."""

    screen: Screen
    is_current: bool = True


async def draw(reading: Transaction, snapshots: Snapshots, live: LiveMessage) -> Drawing:
    event = await reading.events.get(live.event_id)
    kind = live.subject.kind
    speak_of(event)
    if event.state is State.CANCELLED:
        return Drawing(signup.cancelled(event), is_current=False)
    if kind is LiveKind.SIGNUP and event.state is State.DIVIDED:
        sections = await reading.events.sections_of(event.id)
        return Drawing(
            signup.divided(event, sections, await reading.events.organisers(event.id)), is_current=False
        )
    if kind is LiveKind.SIGNUP:
        by_section = (await entries_of(reading, event)).by_section if event.rules.sections else {}
        players = await (reading.teams.unattached if event.rules.boards else reading.entrants.of)(event.id)
        teams = await reading.teams.of(event.id) if event.rules.boards else []
        organisers = await reading.events.organisers(event.id)
        times = await reading.times.of_round(event, None)
        return Drawing(
            signup.card(event, players, organisers, times, teams, by_section),
            is_current=event.state is State.SIGNUP,
        )
    if kind is LiveKind.GAMES:
        tonight, zone = live.subject.item == TONIGHT, await reading.times.zone(event.place.chat_id)
        listed = await (reading.boards.called if tonight else reading.boards.postponed)(event.id)
        return Drawing(games.listing(event, listed, zone, tonight=tonight))
    if live.subject.round_id:
        return await _draw_in_round(reading, snapshots, live, event)
    snapshot = await snapshots.within(reading, event)
    is_undone = {LiveKind.FINAL: event.state is not State.FINISHED, LiveKind.CUT: event.rules.stage == 1}
    if snapshot is None or is_undone.get(kind):
        return Drawing(rounds.taken_back(event, kind), is_current=False)
    if kind is LiveKind.FINAL:
        return Drawing(table.final(snapshot.live, await _gains(reading, snapshots, event)))
    return Drawing(_OF_THE_EVENT[kind](snapshot.live))


async def _gains(reading: Transaction, snapshots: Snapshots, event: Event) -> dict[str, int]:
    """In club rating, by the name that each has in the event."""
    if event.rules.rated == UNRATED:
        return {}
    gains = (await snapshots.histories.within(reading, event.place.chat_id)).gains_in(event.id)
    people = await reading.people.in_event(event.id)
    return {
        p.name: gains[people[p.id]]
        for p in await reading.entrants.people(event.id)
        if people[p.id] in gains and not p.expelled
    }


async def _draw_in_round(
    reading: Transaction, snapshots: Snapshots, live: LiveMessage, event: Event
) -> Drawing:
    subject = live.subject
    round_ = await reading.stages.find_round(event.id, subject.round_id)
    current = await reading.stages.current_round(event.id)
    taken_back = Drawing(rounds.taken_back(event, subject.kind), is_current=False)
    if round_ is None or current is None:
        return taken_back
    is_open = round_ == current and event.state is State.RUNNING
    in_stage = event.in_stage(round_.stage)
    if subject.kind is LiveKind.NOTICE:
        screen = await _notice(reading, snapshots, event, round_, subject.item, is_open)
        return Drawing(screen, is_current=is_open) if screen else taken_back
    if subject.kind is LiveKind.PAD:
        return Drawing(await _pad(reading, live, event, round_)) if is_open else taken_back
    if subject.kind is LiveKind.CALL:
        board = await reading.boards.whole_match(round_.id, subject.item)
        return await _call(reading, snapshots, event, board, is_open) if board else taken_back
    if subject.kind is LiveKind.BOARD:
        board = await reading.boards.numbered(round_.id, subject.item)
        return await _board(reading, live, in_stage, board, is_open) if board else taken_back
    if is_open and await _shows_only_earlier_scores(reading, event, round_):
        snapshot = await snapshots.but_for_results(reading, event, round_.id)
    else:
        snapshot = await snapshots.within(reading, event)
    snapshot = snapshot.earlier if snapshot and in_stage.past_stage else snapshot
    if snapshot is None or round_.number > len(snapshot.stage.rounds):
        return taken_back
    screen = await _round(reading, live, snapshot, round_, is_open)
    # A past round is still posted for the record, but not brought back once somebody has deleted it.
    return Drawing(screen, is_current=is_open or live.posted_at is None)


async def _shows_only_earlier_scores(reading: Transaction, event: Event, round_: RoundSummary) -> bool:
    """A bracket, a team's score and the end of a round all follow from this round's results."""
    return not (event.rules.system.layout or event.rules.boards or await reading.boards.all_in(round_.id))


def _is_rescheduled(event: Event, board: Board) -> bool:
    return board.postponed and event.state is State.RUNNING and not event.past_stage


async def _call(
    reading: Transaction, snapshots: Snapshots, event: Event, board: Board, is_open: bool
) -> Drawing:
    """Only the bracket knows who goes on from a level team match."""
    snapshot = await snapshots.within(reading, event) if board.record.outcome is Outcome.DRAW else None
    decided = how_decided(snapshot, match_of(snapshot, board)) if snapshot else None
    return Drawing(matches.call(event, board, decided), is_current=is_open and board.record.outcome is None)


async def _board(
    reading: Transaction, live: LiveMessage, event: Event, board: Board, is_open: bool
) -> Drawing:
    organisers = await reading.events.organisers(event.id)
    zone = await reading.times.zone(event.place.chat_id)
    is_open, chat = is_open or _is_rescheduled(event, board), await reading.chats.get(live.place.chat_id)
    reader = chat.telegram_id if chat.is_private else None
    return Drawing(card.card(event, board, organisers, zone, is_open=is_open, reader=reader), is_open)


async def _notice(
    reading: Transaction,
    snapshots: Snapshots,
    whole: Event,
    round_: RoundSummary,
    entrant_id: int,
    is_open: bool,
) -> Screen | None:
    """Only what follows from more than one board needs a snapshot."""
    event = whole.in_stage(round_.stage)
    player = await reading.entrants.find(event.id, entrant_id)
    if player is None:
        return None
    seat, rules = await reading.entrants.seat_of(event.id, player), event.rules
    board = await reading.boards.in_latest_match(round_.id, player)
    if board is None:
        needs_one = rules.stage > 1 or rules.system.layout or rules.race
        snapshot = await snapshots.within(reading, whole) if needs_one else None
        return await _notice_without_a_board(reading, event, snapshot, round_, seat)
    if player.id not in (board.first.id, board.second.id):
        return notices.bench_notice(event, round_, player, board, is_open=is_open)
    outlook = (
        await _outlook(reading, snapshots, whole, seat)
        if board.bracket_round and board.record.outcome
        else None
    )
    zone, is_open = await reading.times.zone(event.place.chat_id), is_open or _is_rescheduled(event, board)
    if is_open and not board.was_entered:
        met = await reading.occasions.earlier_meetings(board)
        outlook = so_far(met if board.first.id == entrant_id else Tally(*reversed(met)))
    return notices.notice(event, round_, board, entrant_id, zone, is_open=is_open, outlook=outlook)


async def _outlook(
    reading: Transaction, snapshots: Snapshots, event: Event, seat: Participant
) -> Markup | None:
    """Working out a huge bracket again after every result would hold up the next ones."""
    if event.rules.stage == 1 and await reading.entrants.rough_count(event.id) > _LARGEST_WITH_OUTLOOK:
        return None
    snapshot = await snapshots.within(reading, event)
    is_in_it = snapshot and snapshot.bracket and seat.id in snapshot.row_of
    return path.status(snapshot, seat.id) if snapshot and is_in_it else None


async def _notice_without_a_board(
    reading: Transaction, event: Event, snapshot: Snapshot | None, round_: RoundSummary, seat: Participant
) -> Screen | None:
    if snapshot and seat.id not in snapshot.row_of:
        has_missed = round_.number == 1 and seat.id in snapshot.about(seat.id).row_of
        return notices.missed_the_cut_notice(snapshot, seat) if has_missed else None
    if snapshot and snapshot.bracket:
        return notices.waiting_notice(event, seat, path.status(snapshot, seat.id))
    kind = await reading.stages.bye_of(round_.id, seat.id)
    return notices.bye_notice(event, round_, seat, kind, snapshot) if kind else None


async def _round(
    reading: Transaction, live: LiveMessage, snapshot: Snapshot, round_: RoundSummary, is_open: bool
) -> Screen:
    play = await _play(reading, snapshot.event, round_) if is_open else None
    page = live.subject.item
    shown = await reading.boards.in_matches(round_.id, boards_on(page, page_size(snapshot.event.rules)))
    view = presenter_of(snapshot.event).round_message
    return view(snapshot, round_, page, shown, play, roaming=live.subject.kind is LiveKind.PAIRINGS)


async def _play(reading: Transaction, event: Event, round_: RoundSummary) -> Play:
    is_for_players = event.rules.results is not Reporters.ORGANISERS
    postponed = await reading.boards.postponed(event.id)
    return Play(
        *await reading.boards.holding(round_.id),
        timer_is_set=await reading.timers.next_round_due(event.id) is not None,
        field_is_gone=await reading.entrants.count_active(event.id, up_to=MIN_ENTRANTS) < MIN_ENTRANTS,
        times=await reading.times.of_round(event, round_),
        postponed=len(postponed),
        postponed_disputes=sum(board.record.disputed for board in postponed),
        next_is_held=await reading.drafts.exists(event.id, round_.number + 1),
        has_own_results=is_for_players and await reading.entrants.any_acts_alone(event.id),
    )


async def _pad(reading: Transaction, live: LiveMessage, event: Event, round_: RoundSummary) -> Screen:
    is_small = await reading.entrants.rough_count(event.id) <= LARGEST_TOLD_APART
    field = [person.name for person in await reading.entrants.people(event.id)] if is_small else []
    is_complete = await reading.boards.all_in(round_.id)
    onward = round_buttons.onward(event, round_, await _play(reading, event, round_)) if is_complete else None
    return pad.pad(event, round_, await reading.pads.boards(live.id), field, onward)
