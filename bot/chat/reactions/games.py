"""Who hears of a game that is played outside its round."""

from functools import partial

from bot.app import changes
from bot.app.model.live import TONIGHT, LiveKind, Subject
from bot.app.model.screens import Screen
from bot.app.unit_of_work import UnitOfWork
from bot.chat import posting
from bot.chat.announcing import end_offer, tell_event, tell_organisers, tell_players
from bot.chat.features.games.views import games
from bot.chat.offers import to_postpone


async def asked(work: UnitOfWork, change: changes.PostponementAsked) -> None:
    event, board = change.event, change.board
    await posting.redraw_board(work, event, board)
    asker = board.player_with(board.asked_by)
    assert asker is not None
    other = board.opponent_of(asker)
    question = partial(games.request, event, board, await work.tx.times.zone(event.place.chat_id))
    await end_offer(work, event, offer := to_postpone(board))
    if other.representative_id is None:
        await tell_organisers(work, event, question, offer=offer)
    elif await tell_players(work, event, [other], lambda _theirs: question(), offer=lambda _theirs: offer):
        await tell_event(work, event, question, offer=offer)


async def declined(work: UnitOfWork, change: changes.PostponementDeclined) -> None:
    event, board = change.event, change.board
    await posting.redraw_board(work, event, board)
    await end_offer(work, event, to_postpone(board))
    askers = [player for player in board.players if player.is_represented_by(change.asked_by)]
    await tell_players(work, event, askers, lambda _theirs: Screen(str(games.declined(board))))


async def postponed(work: UnitOfWork, change: changes.Postponed) -> None:
    event = change.event
    for board in change.boards:
        await posting.redraw_board(work, event, board)
        await end_offer(work, event, to_postpone(board), entry_id=change.entry_id)
    if change.is_agreed:
        (board,) = change.boards
        news = partial(games.postponed, event, board, await work.tx.times.zone(event.place.chat_id))
        others = [player for player in board.players if not player.is_represented_by(work.actor.id)]
        await tell_players(work, event, others, lambda _theirs: news(), entry_id=change.entry_id)
        await tell_event(work, event, news, entry_id=change.entry_id)


async def called(work: UnitOfWork, change: changes.GamesCalled) -> None:
    await posting.post(work, change.event, Subject(LiveKind.GAMES, item=TONIGHT))
    for board in change.boards:
        await posting.show_board_to_players(work, change.event, board)
