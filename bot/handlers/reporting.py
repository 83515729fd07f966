"""/result, and the buttons that enter or dispute one."""

from bot.handlers.looking import show_round
from bot.handlers.request import Request
from bot.model.events import Board, Event, Reported, State
from bot.model.live import LiveKind, Subject
from bot.model.presses import OUTCOMES_BY_CODE
from bot.model.refusals import StaleButton
from bot.services import results
from bot.services.access import board_if_playing, current_round, organises, require_state
from bot.services.pickers import offer_outcomes
from bot.views import boards
from core.formats.scores import read_results
from core.reporting import Effect


async def typed_results(request: Request, event: Event) -> None:
    work = request.work
    if not request.words:
        await _offer_buttons(request, event)
        return
    reports = await results.report_typed(work, event, read_results(request.words))
    is_old_round = reports[0].board.round_number != (await current_round(work, event)).number
    if not await _is_said_by_a_dispute_card(request, event, reports):
        await request.confirm(boards.all_reported(reports, is_old_round=is_old_round))


async def _is_said_by_a_dispute_card(request: Request, event: Event, reports: list[Reported]) -> bool:
    if [reported.effect for reported in reports] != [Effect.DISPUTED]:
        return False
    subject = Subject(LiveKind.BOARD, reports[0].board.round_id, reports[0].board.number)
    card = await request.work.tx.live.in_slot(request.chat.id, event.id, subject)
    return card is not None and card.message_id is None


async def _offer_buttons(request: Request, event: Event) -> None:
    """A player gets their own board while it is open; an organiser gets them all."""
    work = request.work
    require_state(event, State.RUNNING)
    round_ = await current_round(work, event)
    board = await board_if_playing(work, event, round_)
    if (board is None or board.record.outcome) and await organises(
        work, event, before_refusing=board is None
    ):
        await show_round(request, event, round_, 0)
    else:
        await offer_outcomes(work, event, await results.own_board(work, event, round_), request.place, None)


async def my_result(request: Request, event: Event) -> None:
    round_ = await results.open_round(request.work, event, request.number)
    await _offer(request, event, await results.own_board(request.work, event, round_))


async def pick_board(request: Request, event: Event) -> None:
    await _offer(request, event, await results.open_board(request.work, event, request.number))


async def report(request: Request, event: Event) -> None:
    if len(request.word) != 2 or not set(request.word) <= OUTCOMES_BY_CODE.keys():
        raise StaleButton
    outcome, seen = (OUTCOMES_BY_CODE[code] for code in request.word)
    board = await results.open_board(request.work, event, request.number)
    await _answer(request, event, await results.report(request.work, event, board, outcome, seen))


async def object_to(request: Request, event: Event) -> None:
    work = request.work
    board = await results.own_board(work, event, await results.open_round(work, event, request.number))
    seen = OUTCOMES_BY_CODE.get(request.word, board.record.outcome)
    await _answer(request, event, await results.object_to(work, event, board, seen))


async def _offer(request: Request, event: Event, board: Board) -> None:
    await offer_outcomes(request.work, event, board, request.place, request.live)
    await request.confirm(boards.outcomes_offered(board))


async def _answer(request: Request, event: Event, reported: Reported) -> None:
    board = reported.board
    if reported.effect is Effect.STALE:
        await offer_outcomes(request.work, event, board, request.place, request.live)
    needs_reading = reported.effect is Effect.STALE or board.record.disputed
    await request.confirm(boards.reported(reported), alert=needs_reading)
