"""Putting a board's outcome buttons in front of somebody.

A group's keyboard is shared. So a board's buttons are added to it and nothing else on it changes:
several people can each have theirs open at once.
"""

from bot.model.chats import Place
from bot.model.errands import Priority
from bot.model.events import Board, Event
from bot.model.live import MAX_PICKERS, LiveKind, LiveMessage, Subject
from bot.model.refusals import NotYourBoard
from bot.services import posting
from bot.services.access import organises
from bot.services.work import Work

_ABANDONED_AFTER = 60


async def offer_outcomes(
    work: Work, event: Event, board: Board, place: Place, tapped: LiveMessage | None
) -> None:
    is_playing = board.player_with(work.actor.id) is not None
    is_organiser = await organises(work, event, before_refusing=not is_playing)
    if not (is_playing or is_organiser):
        raise NotYourBoard(board)
    if tapped and tapped.event_id == event.id and tapped.subject.round_id == board.round_id:
        shows_them_always = tapped.subject.kind in (LiveKind.BOARD, LiveKind.NOTICE)
        if shows_them_always or await _open_picker(work, tapped, board, is_organiser):
            await work.tx.live.queue(tapped.id, Priority.PLAY, work.now)
            return
    await posting.post(work, event, Subject(LiveKind.BOARD, board.round_id, board.number), place)


async def _open_picker(work: Work, live: LiveMessage, board: Board, for_organiser: bool) -> bool:
    """False if the keyboard is full of buttons that others may be about to tap."""
    pickers = work.tx.pickers
    if await pickers.others_on(live.id, board.game_id) >= MAX_PICKERS:
        await pickers.close_abandoned(live.id, work.now - _ABANDONED_AFTER)
        if await pickers.others_on(live.id, board.game_id) >= MAX_PICKERS:
            return False
    await pickers.open(live.id, board.game_id, for_organiser, work.now)
    return True
