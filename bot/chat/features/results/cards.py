"""Putting one board's buttons in front of somebody."""

from bot.app.access import organises
from bot.app.model.chats import Place
from bot.app.model.events import Board, Event
from bot.app.model.live import LiveKind, LiveMessage, Subject
from bot.app.model.outbox import Priority
from bot.app.model.refusals import NotYourBoard, OrganisersEnterResults
from bot.app.unit_of_work import UnitOfWork
from bot.chat import posting
from core.rules import Reporters

_WITH_A_BOARDS_BUTTONS = (LiveKind.BOARD, LiveKind.NOTICE, LiveKind.PAD)


async def offer_outcomes(
    work: UnitOfWork, event: Event, board: Board, place: Place, tapped: LiveMessage | None
) -> None:
    """On its card, unless the message that was tapped has them."""
    has_a_side = board.player_with(work.actor.id) is not None
    is_playing = has_a_side and event.rules.results is not Reporters.ORGANISERS
    if not (is_playing or await organises(work, event)):
        raise OrganisersEnterResults if has_a_side else NotYourBoard(board)
    if tapped and tapped.subject.round_id == board.round_id and tapped.subject.kind in _WITH_A_BOARDS_BUTTONS:
        await work.tx.live.queue(tapped.id, Priority.PLAY, work.now)
    else:
        await posting.post(work, event, Subject(LiveKind.BOARD, board.round_id, board.number), place)
