"""Who hears that a result has changed, and that the matches which rested on it are void."""

from collections.abc import Sequence, Set
from functools import partial

from bot.app import changes
from bot.app.model.chats import Place
from bot.app.model.events import Board, EnteredResult, Event, Participant
from bot.app.model.live import LiveKind, Subject
from bot.app.model.outbox import Priority
from bot.app.model.screens import Screen
from bot.app.services import corrections
from bot.app.unit_of_work import UnitOfWork
from bot.chat import contacts, posting
from bot.chat.announcing import end_offer, is_answered_in, tell, tell_event, tell_players
from bot.chat.features.brackets.views.voiding import void_notice
from bot.chat.features.results.views import fixing
from bot.chat.offers import TO_PAIR_AGAIN
from core.model import EntrantId
from core.reporting import Effect


async def tell_of(work: UnitOfWork, change: changes.ResultsEntered) -> None:
    event, results = change.event, change.results
    changed = [each for each in results if each.has_a_new_result]
    if changed and (change.was_previewed or await corrections.are_corrections(work, event, results)):
        await _tell_the_players(work, change, changed)
        await end_offer(work, event, TO_PAIR_AGAIN)  # The new announcement knows better.
        await _announce(work, change, changed)
        return
    # Whoever mends their own tap needs no message about it, and nor do the players, unless it was a forfeit.
    corrected = [
        each
        for each in results
        if each.excused
        or (each.effect is Effect.CORRECTED and each.before.record.reported_by != work.actor.id)
    ]
    voided = await _tell_the_players(work, change, corrected)
    if voided and not is_answered_in(work, event.place):
        await tell_event(work, event, partial(void_notice, event, voided), entry_id=change.entry_id)


async def offer_again(work: UnitOfWork, change: changes.ResultsEntered) -> None:
    event, results = change.event, change.results
    if await corrections.are_corrections(work, event, results) and not results[0].board.bracket_round:
        found = await corrections.consequences(work, event, _mended(results))
        if found.is_worth_pairing_again or (found.requalified and not found.requalified.is_the_same):
            await _announce(work, change, results)


def _mended(results: Sequence[EnteredResult]) -> list[corrections.Mended]:
    return [(each.before, each.board.record.result) for each in results]


async def _announce(
    work: UnitOfWork, change: changes.ResultsEntered, changed: Sequence[EnteredResult]
) -> None:
    """In the event's chat and, if there is anything to decide, wherever the organiser is."""
    event, place, offer = change.event, work.actor.place, not change.was_previewed
    news = [await uncalled(work, event, each, event.place.chat_id) for each in changed]
    if news[0].board.bracket_round:  # The results hold all that follows, so no table is worked out.
        screen, is_told_twice = (
            partial(fixing.announcement_in_a_bracket, event, news, work.actor.account),
            offer,
        )
    else:
        found = await corrections.consequences(work, event, _mended(change.results))
        screen = partial(fixing.announcement, event, news, found, work.actor.account, offer=offer)
        is_told_twice = offer or found.requalified is not None
    await tell_event(work, event, screen, entry_id=change.entry_id, offer=TO_PAIR_AGAIN)
    if place and place != event.place and is_told_twice:
        await tell(
            work,
            await work.tx.chats.get(place.chat_id),
            screen,
            place,
            about=(event, change.entry_id),
            offer=TO_PAIR_AGAIN,
        )


async def _tell_the_players(
    work: UnitOfWork, change: changes.ResultsEntered, corrected: Sequence[EnteredResult]
) -> list[Board]:
    """One message for each player whose match is void or whose result is `corrected`. Returns the void."""
    event, moves = change.event, [each.bracket_changes for each in change.results if each.bracket_changes]
    voided, opened = [b for each in moves for b in each.voided], [b for each in moves for b in each.opened]
    boards = [*(each.board for each in corrected), *voided]
    players = {player.id: player for board in boards for player in board.players}
    others = [player for player in players.values() if not player.is_represented_by(work.actor.id)]
    new_notices = await _new_notices(work, event, opened, others)

    def notice(theirs: Sequence[Participant]) -> Screen:
        own = {player.id for player in theirs}
        their_results = [each for each in corrected if _on([each.board], own)]
        gone = _on(voided, own)
        new = _on(opened, own - new_notices.keys()) if gone else []
        return (
            fixing.notice_of(event, their_results, gone, new)
            if their_results
            else void_notice(event, gone, new)
        )

    # The news goes first, so that the last thing in their chat is where to play now.
    priority = Priority.PLAY if new_notices else Priority.NEWS
    await tell_players(work, event, others, notice, priority=priority, entry_id=change.entry_id)
    for subject, place in new_notices.values():
        await posting.post_last(work, event, subject, place)
    return voided


async def uncalled(work: UnitOfWork, event: Event, result: EnteredResult, chat_id: int) -> EnteredResult:
    """Without the matches that it opened and that this chat is being called to anyway."""
    called = [
        board.game_id
        for board in (result.bracket_changes.opened if result.bracket_changes else ())
        if await posting.is_waiting(
            work, event, Subject(LiveKind.CALL, board.round_id, board.number), chat_id
        )
    ]
    return result.without_opened(called)


async def _new_notices(
    work: UnitOfWork, event: Event, opened: Sequence[Board], players: Sequence[Participant]
) -> dict[EntrantId, tuple[Subject, Place]]:
    found = {}
    for player in players:
        for board in _on(opened, {player.id}):
            subject = Subject(LiveKind.NOTICE, board.round_id, player.id)
            chat = await contacts.of_player(work, event, player)
            if chat and await posting.is_waiting(work, event, subject, chat.id):
                found[player.id] = subject, Place(chat.id)
    return found


def _on(boards: Sequence[Board], players: Set[EntrantId]) -> list[Board]:
    return [board for board in boards if players & {board.first.id, board.second.id}]
