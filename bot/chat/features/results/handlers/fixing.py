"""/fix: correcting the result of any round by buttons."""

from bot.app.access import current_round
from bot.app.model.events import EnteredResult, Event
from bot.app.model.live import boards_on, page_size, pages_for
from bot.app.model.refusals import StaleButton
from bot.app.queries import boards
from bot.app.services import corrections
from bot.chat.features.results.views import entered as words
from bot.chat.features.results.views import fixing
from bot.chat.request import Request
from bot.chat.typed import number_between
from bot.chat.ui.callbacks import report_from
from core.model import MatchResult
from core.reporting import Effect


async def show_round(request: Request, event: Event) -> None:
    work, size = request.work, page_size(event.rules)
    round_ = await boards.round_to_fix(work, event, request.number)
    current = await current_round(work, event)
    if request.words:
        round_ = await boards.round_to_fix(
            work, event, number_between(request.words.lstrip("r"), 1, current.number)
        )
    total = await boards.count_matches(work, round_)
    page = min(request.small_word, pages_for(total, size) - 1)
    shown = await boards.of_matches(work, round_, boards_on(page, size))
    await request.show(fixing.boards(event, round_, current.number, shown, total))


async def show_board(request: Request, event: Event) -> None:
    await request.show(
        fixing.outcomes(event, await corrections.board_to_mend(request.work, event, request.number))
    )


async def preview(request: Request, event: Event) -> None:
    board = await corrections.board_to_mend(request.work, event, request.number)
    outcome, _seen = outcomes_pressed(request.word)
    if outcome == board.record.report and not board.record.disputed:
        await request.confirm(words.reported(EnteredResult(board, board, Effect.UNCHANGED)))
        return
    found = await corrections.consequences(request.work, event, [(board, outcome)])
    await request.show(fixing.preview(event, board, outcome, found))


async def apply(request: Request, event: Event) -> None:
    board = await corrections.board_to_mend(request.work, event, request.number)
    outcome, seen = outcomes_pressed(request.word.removesuffix("!"))
    reported = await corrections.correct(
        request.work, event, board, outcome, seen, pair_again=request.word.endswith("!")
    )
    await request.confirm(words.reported(reported), alert=reported.effect is Effect.STALE)
    if reported.effect is Effect.STALE:
        await request.show(fixing.outcomes(event, reported.board))
        return
    await request.close_menu()


def outcomes_pressed(word: str) -> tuple[MatchResult | None, MatchResult | None]:
    """The one wanted, and the one that stood when the button was drawn."""
    try:
        wanted, seen = map(report_from, word.split(",") if "," in word else word)
    except ValueError:
        raise StaleButton from None
    return wanted, seen
