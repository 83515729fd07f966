"""What each change leads to in the chats: redraws, new messages and notices. This is the only way there."""

from functools import partial
from typing import assert_never

from bot.app import changes
from bot.app.model.dialogs import OPENING
from bot.app.model.events import Event, LogKind
from bot.app.model.live import LiveKind, Subject
from bot.app.unit_of_work import UnitOfWork
from bot.chat import offers, pads, posting
from bot.chat.announcing import end_offer, tell_event
from bot.chat.features.repeating.views import paused
from bot.chat.reactions import brackets, entries, event, games, results, rounds, undo, void_cards
from bot.wording.text import speak_of

_SETTLE_THE_PAIRINGS = (
    changes.RoundOpened
    | changes.RoundReplaced
    | changes.CutMade
    | changes.CutDropped
    | changes.Cancelled
    | changes.Finished
)
_MOVE_THE_BOARDS = (
    _SETTLE_THE_PAIRINGS
    | changes.Started
    | changes.Reseated
    | changes.BracketMoved
    | changes.Placed
    | changes.TakenBack
)


async def react(work: UnitOfWork, change: changes.Change) -> None:  # noqa: C901
    if isinstance(change, changes.RatingsMoved):
        await posting.redraw_later_podiums(work, change.club_id, change.since)
        await posting.redraw_earlier_games(work, change.club_id, change.opponents)
        return
    speak_of(change.event)
    match change:
        case changes.Logged():
            await event.logged(work, change)
        case changes.SignupOpened():
            await posting.post(work, change.event, Subject(LiveKind.SIGNUP))
        case changes.Arrived():
            await entries.offer_a_game(work, change.event, change.players, change.entry_id)
        case changes.Withdrew():
            await entries.withdrew(work, change)
        case changes.CameBack():
            await entries.came_back(work, change)
        case changes.WaitingListMoved():
            await entries.waiting_list_moved(work, change)
        case changes.EntryTakenUp():
            await entries.taken_up(work, change)
        case changes.ResultsEntered():
            await results.entered(work, change)
        case changes.WalkedOver():
            await posting.redraw_board(work, change.event, change.board)
        case changes.BracketMoved():
            await brackets.moved(work, change)
        case changes.PlayoffPlayed() | changes.LotsDrawn():
            await results.tie_settled(work, change)
        case changes.Started():
            await rounds.started(work, change)
        case changes.Divided():
            await rounds.tell_of_those_left_out(work, change)
        case changes.RoundOpened():
            await rounds.opened(work, change)
        case changes.NoRoundCanFollow():
            await rounds.warn_of_the_last(work, change.event)
        case changes.RoundHeld():
            await posting.redraw_event(work, change.event)
        case changes.RoundReplaced():
            await posting.redraw(work, change.event, *LiveKind, round_id=change.old_id)
            await posting.publish_round(work, change.event)
        case changes.Reseated():
            await void_cards.retire(work, change.event, change.round.id, change.parted)
            await posting.announce_seats(work, change.event, change.round, change.entrants)
        case changes.PairedByHand() | changes.TakenOut():
            await rounds.pairing_changed(work, change)
        case changes.LengthChanged():
            await posting.redraw(work, change.event, LiveKind.ROUND, LiveKind.BOARD, LiveKind.NOTICE)
        case changes.CutMade():
            await rounds.cut_made(work, change)
        case changes.CutDropped():
            for round_id in change.round_ids:
                await posting.redraw(work, change.event, *LiveKind, round_id=round_id)
            await posting.renew_picture(work, change.event, OPENING)
        case changes.Finished():
            await rounds.finished(work, change)
        case changes.Cancelled():
            await rounds.cancelled(work, change.event)
        case changes.PostponementAsked():
            await games.asked(work, change)
        case changes.PostponementDeclined():
            await games.declined(work, change)
        case changes.Postponed():
            await games.postponed(work, change)
        case changes.GamesCalled():
            await games.called(work, change)
        case changes.RulesChanged():
            await event.announce_tiebreaks(work, change.before, change.event)
        case changes.StartMoved():
            await event.start_moved(work, change)
        case changes.ChiefChanged() | changes.LeftUnattended():
            await event.organisers_changed(work, change)
        case changes.Placed():
            await posting.post_again(work, change.event)
        case changes.SeriesPaused():
            await tell_event(work, change.event, partial(paused, change.event))
        case changes.SomebodyErased():
            await event.redraw_without_the_name(work, change.event)
        case changes.TakenBack():
            await undo.taken_back(work, change)
        case _:
            assert_never(change)
    if (since := await _rewritten_since(work, change)) is not None:
        await posting.redraw_later_podiums(work, change.event.place.chat_id, since)
    if isinstance(change, _MOVE_THE_BOARDS):
        have_only_come = isinstance(change, changes.BracketMoved) and not change.void
        await pads.follow(work, change.event.id, have_only_come=have_only_come)
    if isinstance(change, _SETTLE_THE_PAIRINGS):
        await end_offer(work, change.event, offers.TO_PAIR_AGAIN)
        await end_offer(work, change.event, offers.TO_MAKE_THE_CUT)
    if isinstance(change, changes.CutMade | changes.Finished | changes.Cancelled):
        await end_offer(work, change.event, offers.ABOUT_ABSENTEES)


async def _rewritten_since(work: UnitOfWork, change: changes.Change) -> float | None:
    """A new result can alter another podium only by the limit on a day's K, which waits for the finish."""
    match change:
        case changes.Logged(_, LogKind.MERGED | LogKind.IMPORTED):
            return 0
        case changes.TakenBack(undone=undone) if undone.entry.change is LogKind.MERGED:
            return 0
        case changes.ResultsEntered(of, entered):
            games = [each.board.game_id for each in entered if each.corrects]
            return _earliest(work, of, await work.tx.boards.first_played_at(games)) if games else None
        case changes.RulesChanged(of, before):
            is_rewritten = of.rules.rated != before.rules.rated
        case changes.Logged(of, LogKind.FINISHED | LogKind.CANCELLED | LogKind.EXPELLED):
            is_rewritten = True
        case changes.TakenBack(before=of):
            is_rewritten = of.has_started or change.event.has_started
        case _:
            return None
    if not is_rewritten:
        return None
    return _earliest(work, of, change.event.finished_at, await work.tx.events.first_played_at(of.id))


def _earliest(work: UnitOfWork, of: Event, *times: float | None) -> float:
    """No game is dated after the finish, and a clock that was set back puts either before the start."""
    return min(filter(None, (work.now, of.started_at, of.finished_at, *times)))
