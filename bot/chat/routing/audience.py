"""Who hears of a cue, and where."""

from collections import defaultdict
from collections.abc import Sequence

from bot.app.model.chats import Chat
from bot.app.model.events import Board, Event, State
from bot.app.unit_of_work import UnitOfWork
from bot.chat import contacts


async def of_boards(work: UnitOfWork, event: Event, boards: Sequence[Board]) -> dict[Chat, list[Board]]:
    """One person may speak for several players, even for both on a board."""
    theirs: dict[Chat, list[Board]] = defaultdict(list)
    for board in boards:
        chats = {await contacts.of_player(work, event, side) for side in (board.first, board.second)}
        for chat in filter(None, chats):
            theirs[chat].append(board)
    return theirs


async def of_field(work: UnitOfWork, event: Event) -> tuple[list[Chat], bool]:
    """The players' private chats, and whether the event's own chat must be told as well."""
    players = [player for player in await work.tx.entrants.people(event.id) if not player.withdrawn]
    chats = [await contacts.of_player(work, event, player) for player in players]
    # During the sign-up it is also news to those who haven't entered.
    return list(dict.fromkeys(filter(None, chats))), None in chats or event.state is State.SIGNUP


async def of_organisers(work: UnitOfWork, event: Event) -> list[Chat]:
    """The event's own chat, if none of them can be told privately."""
    return await contacts.of_organisers(work, event) or [await work.tx.chats.get(event.place.chat_id)]
