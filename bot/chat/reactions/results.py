"""All that follows from a result, however it was entered."""

from functools import partial

from bot.app import changes
from bot.app.model.dialogs import PODIUM
from bot.app.model.events import Board, EnteredResult, Event, State
from bot.app.services.corrections import are_corrections
from bot.app.services.playoffs import tie_with
from bot.app.unit_of_work import UnitOfWork
from bot.chat import offers, pads, posting
from bot.chat.announcing import end_offer, tell_event, tell_organisers, tell_players
from bot.chat.features.brackets.views.voiding import may_change
from bot.chat.features.entries.views import attendance
from bot.chat.features.tiebreaks.views import playoff
from bot.chat.reactions import corrections
from bot.chat.reactions.entries import offer_a_game
from core.reporting import Effect


async def entered(work: UnitOfWork, change: changes.ResultsEntered) -> None:
    event, results = change.event, change.results
    for each in results:
        await posting.redraw_board(work, event, each.board)
        if each.before.asked_by and each.board.record.outcome:
            await end_offer(work, event, offers.to_postpone(each.board))
    is_open_again = any(each.before.record.outcome and not each.board.record.outcome for each in results)
    if is_open_again or any(each.effect in (Effect.CLEARED, Effect.DISPUTED) for each in results):
        await pads.follow(work, event.id)
    changed = [each for each in results if each.is_a_change]
    for each in changed:
        await _call_to_the_board(work, event, each)
    if any(_reaches_past_its_board(event, each) for each in changed):
        await posting.redraw_event(work, event)
    await corrections.tell_of(work, change)
    await _follow_up_no_shows(work, change)
    if event.state is State.FINISHED and any(each.has_a_new_result for each in results):
        await posting.renew_picture(work, event, PODIUM)


async def ask_again(work: UnitOfWork, change: changes.ResultsEntered, *, is_a_redo: bool) -> None:
    """Results that are restored leave the same things to decide as they did before."""
    if is_a_redo:
        await corrections.offer_again(work, change)
    await _follow_up_no_shows(work, change)


async def _call_to_the_board(work: UnitOfWork, event: Event, result: EnteredResult) -> None:
    """Whoever has to settle it or to confirm it."""
    board = result.board
    if result.effect is Effect.DISPUTED:
        if not result.before.record.disputed:
            await posting.show_board_to_organisers(work, event, board)
        if board.bracket_round:
            await _warn_those_who_follow(work, event, board)
    elif result.effect is Effect.PROPOSED or (
        result.effect is Effect.RECORDED and board.postponed and not board.record.agreed
    ):
        await posting.show_board_to_players(work, event, board)


def _reaches_past_its_board(event: Event, result: EnteredResult) -> bool:
    """The scores in this round's message, the final post, or who is still in."""
    is_a_correction = result.before.record.outcome is not None
    return is_a_correction or result.board.postponed or bool(result.dropped) or event.state is State.FINISHED


async def _warn_those_who_follow(work: UnitOfWork, event: Event, disputed: Board) -> None:
    """In a bracket, the next opponents of the two may be on their way to the board."""
    sides = {side.seat_id for side in disputed.players}
    later = [await work.tx.boards.of_entrant(disputed.round_id, side) for side in sides]
    unplayed = (board for board in later if board and not board.record.outcome)
    waiting = [player for board in unplayed for player in board.players if player.seat_id not in sides]
    await tell_players(work, event, waiting, lambda _theirs: may_change(event, disputed))


async def _follow_up_no_shows(work: UnitOfWork, change: changes.ResultsEntered) -> None:
    """Privately where that is possible. For the others, the organisers are asked."""
    event, results, entry_id = change.event, change.results, change.entry_id
    for each in results:
        for player in each.excused:
            await end_offer(work, event, offers.to_stay_in(each.board.round_number, [player]))
        for player in (*each.dropped, *each.reinstated):
            await end_offer(work, event, offers.about_the_absence_of(player))
    if absent := [player for each in results for player in each.absent]:
        number = next(each.board.round_number for each in results if each.absent)
        question, offer = partial(attendance.still_in, event, number), partial(offers.to_stay_in, number)
        if untold := await tell_players(work, event, absent, question, entry_id=entry_id, offer=offer):
            await tell_organisers(
                work, event, partial(question, untold), entry_id=entry_id, offer=offer(untold)
            )
    if dropped := [player for each in results for player in each.dropped]:
        news = partial(attendance.dropped, event)
        await tell_players(work, event, dropped, news, entry_id=entry_id, offer=offers.to_bring_back)
        await tell_event(
            work, event, partial(news, dropped), entry_id=entry_id, offer=offers.to_bring_back(dropped)
        )
    if reinstated := [player for each in results for player in each.reinstated]:
        news = partial(attendance.reinstated, event)
        await tell_players(work, event, reinstated, news, entry_id=entry_id)
        # The announcement of a correction that had no preview names them already.
        if change.was_previewed or not await are_corrections(work, event, results):
            await tell_event(work, event, partial(news, reinstated), entry_id=entry_id)
        await offer_a_game(work, event, reinstated, entry_id)


async def tie_settled(work: UnitOfWork, change: changes.PlayoffPlayed | changes.LotsDrawn) -> None:
    if isinstance(change, changes.LotsDrawn):
        news = partial(playoff.lots_announcement, change.table)
    elif playoff.is_news(tie := tie_with(change.table, change.game.first), change.game):
        news = partial(playoff.announcement, change.table, tie)
    else:
        return
    await end_offer(work, change.event, offers.TO_MAKE_THE_CUT)
    await tell_event(work, change.event, news, entry_id=change.entry_id, offer=offers.TO_MAKE_THE_CUT)
