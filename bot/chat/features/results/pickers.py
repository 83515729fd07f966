"""Putting a board's outcome buttons in front of somebody.

A group's keyboard is shared. So a board's buttons are added to it and nothing else on it changes:
several people can each have theirs open at once. For the same reason, buttons that have done their job stay
until those above them have too; taking them out would shift somebody else's under their finger.
"""

from bot.app.access import organises
from bot.app.model.chats import Place
from bot.app.model.events import Board, Event
from bot.app.model.live import MAX_PICKERS, LiveKind, LiveMessage, ResultButtons, Subject
from bot.app.model.outbox import Priority
from bot.app.model.refusals import NotYourBoard, OrganisersEnterResults
from bot.app.unit_of_work import UnitOfWork
from bot.chat import posting
from core.rules import Reporters

_ABANDONED_AFTER = 90


async def offer_outcomes(
    work: UnitOfWork, event: Event, board: Board, place: Place, tapped: LiveMessage | None
) -> None:
    has_a_side = board.player_with(work.actor.id) is not None
    is_playing = has_a_side and event.rules.results is not Reporters.ORGANISERS
    is_organiser = await organises(work, event, before_refusing=not is_playing)
    if not (is_playing or is_organiser):
        raise OrganisersEnterResults if has_a_side else NotYourBoard(board)
    if tapped and tapped.event_id == event.id and tapped.subject.round_id == board.round_id:
        shows_them_always = tapped.subject.kind in (LiveKind.BOARD, LiveKind.NOTICE)
        height = ResultButtons.for_an_organiser(board) if is_organiser else ResultButtons.OUTCOMES
        if shows_them_always or await _open_picker(work, tapped, board, height):
            await work.tx.live.queue(tapped.id, Priority.PLAY, work.now)
            return
    await posting.post(work, event, Subject(LiveKind.BOARD, board.round_id, board.number), place)


async def close_picker(work: UnitOfWork, event: Event, board: Board) -> None:
    await work.tx.pickers.mark_answered(board.game_id)
    await work.tx.pickers.close_from_the_top(event.id, board.round_id, work.now - _ABANDONED_AFTER)


async def _open_picker(work: UnitOfWork, live: LiveMessage, board: Board, height: ResultButtons) -> bool:
    """False if the keyboard is full of buttons that others may be about to tap."""
    pickers = work.tx.pickers
    await pickers.close_from_the_top(live.event_id, board.round_id, work.now - _ABANDONED_AFTER)
    if await pickers.others_on(live.id, board.game_id) >= MAX_PICKERS:
        await pickers.close_all(live.id, work.now - _ABANDONED_AFTER)
        if await pickers.others_on(live.id, board.game_id) >= MAX_PICKERS:
            return False
    await pickers.open(live.id, board.game_id, height, work.now)
    return True
