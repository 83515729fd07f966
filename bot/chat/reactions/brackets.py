"""Calling players to the matches that open in a bracket, and away from those that are void."""

from bot.app.changes import BracketMoved
from bot.app.model.chats import Place
from bot.app.model.events import Board, Event, Participant
from bot.app.model.live import LiveKind, Subject
from bot.app.unit_of_work import UnitOfWork
from bot.chat import contacts, posting
from bot.chat.reactions import void_cards


async def moved(work: UnitOfWork, change: BracketMoved) -> None:
    event, round_, voided = change.event, change.round, change.changes.voided
    await void_cards.retire(work, event, round_.id, change.void)
    for number in change.deciders:
        await posting.post(work, event, Subject(LiveKind.BOARD, round_.id, number))
    if change.is_reopened:
        await posting.post_round(work, event, round_)
    await posting.post_new_pages(work, event, round_)
    if voided:
        sides = await work.tx.teams.people_of([player.id for board in voided for player in board.players])
        notices = ((LiveKind.NOTICE, side) for side in sides)
        await posting.redraw(work, event, *notices, LiveKind.BOARD, LiveKind.CALL, round_id=round_.id)
    for board in change.changes.opened:
        if board.record.outcome is None:
            await _call_to(work, event, board)


async def _call_to(work: UnitOfWork, event: Event, board: Board) -> None:
    """Privately where that is possible, and otherwise in the group."""
    is_untold = False
    boards = await work.tx.boards.of_match(board.round_id, board.number)
    for own, player in ((each, side) for each in boards for side in each.players if not side.is_team):
        if chat := await contacts.of_player(work, event, player):
            await _notify(work, event, own, player, Place(chat.id))
        else:
            is_untold |= player.representative_id is not None
    if is_untold and not (await work.tx.chats.get(event.place.chat_id)).is_private:
        await posting.post(work, event, Subject(LiveKind.CALL, board.round_id, board.number))


async def _notify(work: UnitOfWork, event: Event, board: Board, player: Participant, place: Place) -> None:
    """The last notice stays as the card of its match, whose result may yet need mending."""
    subject = Subject(LiveKind.NOTICE, board.round_id, player.id)
    last = await work.tx.live.in_slot(place.chat_id, event.id, subject)
    earlier = [b for b in await work.tx.boards.all_of(board.round_id, player.id) if b.number < board.number]
    if last and last.message_id and earlier:
        card = Subject(LiveKind.BOARD, board.round_id, earlier[0].number)
        if await work.tx.live.in_slot(place.chat_id, event.id, card) is None:
            await work.tx.live.drop(last.id)
            await posting.adopt(work, event, card, place, last.message_id)
    await posting.post(work, event, subject, place)
