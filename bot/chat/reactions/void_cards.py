"""The cards of matches that are void, and whose boards go to other pairs."""

from collections.abc import Iterable

from bot.app.model.events import Event
from bot.app.model.live import LiveKind, Subject
from bot.app.unit_of_work import UnitOfWork
from bot.chat import contacts, posting
from core.model import Match


async def retire(work: UnitOfWork, event: Event, round_id: int, matches: Iterable[Match]) -> None:
    for match in matches:
        for chat_id, card in await _cards(work, event, round_id, match):
            await _move(work, event, chat_id, card, card.voided)


async def revive(work: UnitOfWork, event: Event, round_id: int, matches: Iterable[Match]) -> None:
    """For matches that an undo has brought back."""
    for match in matches:
        for chat_id, card in await _cards(work, event, round_id, match):
            if await work.tx.live.in_slot(chat_id, event.id, card) is None:
                await _move(work, event, chat_id, card.voided, card)


async def _cards(work: UnitOfWork, event: Event, round_id: int, match: Match) -> list[tuple[int, Subject]]:
    """Each that may exist, with its chat. Somebody who has turned notices off still has their old ones."""
    tx, sides, size = work.tx, (match.first, match.second), event.rules.boards or 1
    chats = {event.place.chat_id, *(chat.id for chat in await contacts.of_organisers(work, event))}
    for entrant in {*sides, *await tx.teams.people_of(sides)}:
        player = await tx.entrants.find(event.id, entrant)
        if player and player.representative_id and (chat := await tx.chats.find(player.representative_id)):
            chats.add(chat.id)
    before = round_.tables_before if (round_ := await tx.stages.find_round(event.id, round_id)) else 0
    boards = range(before + (match.board - 1) * size + 1, before + match.board * size + 1)
    return [(chat_id, Subject(LiveKind.BOARD, round_id, n)) for chat_id in sorted(chats) for n in boards]


async def _move(work: UnitOfWork, event: Event, chat_id: int, old: Subject, new: Subject) -> None:
    if live := await work.tx.live.in_slot(chat_id, event.id, old):
        await work.tx.live.drop(live.id)
        if live.message_id:
            await posting.adopt(work, event, new, live.place, live.message_id)
