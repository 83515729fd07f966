"""/fix: correcting the result of any round by buttons."""

from bot.app.access import current_round
from bot.app.model.events import EnteredResult, Event
from bot.app.model.live import boards_on, page_size, pages_for
from bot.app.queries import boards
from bot.app.services import corrections
from bot.chat.features.results.payloads import ResultChange
from bot.chat.features.results.views import entered as words
from bot.chat.features.results.views import fixing
from bot.chat.request import Request
from bot.chat.typed import number_between
from core.reporting import Effect


async def show_round(request: Request, event: Event, round_number: int = 0, page: int = 0) -> None:
    work, size = request.work, page_size(event.rules)
    round_ = await boards.round_to_fix(work, event, round_number)
    current = await current_round(work, event)
    if request.words:
        round_ = await boards.round_to_fix(
            work, event, number_between(request.words.lstrip("r"), 1, current.number)
        )
    total = await boards.count_matches(work, round_)
    page = min(page, pages_for(total, size) - 1)
    shown = await boards.of_matches(work, round_, boards_on(page, size))
    await request.show(fixing.boards(event, round_, current.number, shown, total))


async def show_board(request: Request, event: Event, game_id: int) -> None:
    await request.show(fixing.outcomes(event, await corrections.board_to_mend(request.work, event, game_id)))


async def preview(request: Request, event: Event, game_id: int, change: ResultChange) -> None:
    board = await corrections.board_to_mend(request.work, event, game_id)
    outcome = change.wanted
    if outcome == board.record.result and not board.record.disputed:
        await request.confirm(words.one(EnteredResult(board, board, Effect.UNCHANGED)))
        return
    found = await corrections.consequences(request.work, event, [(board, outcome)])
    await request.show(fixing.preview(event, board, outcome, found))


async def apply(
    request: Request, event: Event, game_id: int, change: ResultChange, pairs_again: bool = False
) -> None:
    board = await corrections.board_to_mend(request.work, event, game_id)
    entered = await corrections.correct(request.work, event, board, *change, pair_again=pairs_again)
    await request.confirm(words.one(entered), alert=entered.effect is Effect.STALE)
    if entered.effect is Effect.STALE:
        await request.show(fixing.outcomes(event, entered.board))
        return
    await request.close_menu()
