"""The menus that lead an organiser to 0-0, ½-0 or 0-½."""

from bot.app.access import organises
from bot.app.model.events import Event
from bot.app.model.refusals import OrganisersSplitResults, StaleButton
from bot.app.services import results, settling
from bot.chat.features.results.views import pad, splitting
from bot.chat.request import Request


async def show_boards(request: Request, event: Event, round_id: int, page: int = 0) -> None:
    round_ = await results.open_round(request.work, event, round_id)
    boards = [b for b in await settling.open_boards(request.work, event, round_) if event.split_results_on(b)]
    if boards:
        await request.show(splitting.which_board(event, round_, boards, page))
    else:
        await request.confirm(pad.none_is_open())


async def show_results(request: Request, event: Event, game_id: int) -> None:
    if not await organises(request.work, event):
        raise OrganisersSplitResults
    board = await results.open_board(request.work, event, game_id)
    if not event.split_results_on(board):
        raise StaleButton
    await request.show(splitting.which_result(event, board))
