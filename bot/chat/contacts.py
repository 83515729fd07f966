"""Who can be told something privately."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bot.app.model.chats import Account, Chat
from bot.app.model.events import Board, Event, Participant, State
from bot.app.unit_of_work import UnitOfWork


async def of_player(work: UnitOfWork, event: Event, player: Participant) -> Chat | None:
    """The private chat of whoever acts for them, if the bot may write there and notices are on."""
    return await of_account(work, event, player.representative_id) if player.representative_id else None


async def of_account(work: UnitOfWork, event: Event, account_id: int) -> Chat | None:
    chat = await work.tx.chats.find(account_id) if await work.tx.accounts.wants_notices(account_id) else None
    return chat if chat and chat.reachable and chat.id != event.place.chat_id else None


async def of_organisers(work: UnitOfWork, event: Event) -> list[Chat]:
    chats = [
        await work.tx.chats.find(organiser.id) for organiser in await work.tx.events.organisers(event.id)
    ]
    return [chat for chat in chats if chat and chat.reachable]


async def out_of_reach(work: UnitOfWork, event: Event, accounts: Iterable[Account]) -> list[Account]:
    return [account for account in accounts if await of_account(work, event, account.id) is None]


async def of_boards(work: UnitOfWork, event: Event, boards: Sequence[Board]) -> dict[Chat, list[Board]]:
    """One person may speak for several players, even for both on a board."""
    theirs: dict[Chat, list[Board]] = defaultdict(list)
    for board in boards:
        chats = {await of_player(work, event, side) for side in (board.first, board.second)}
        for chat in filter(None, chats):
            theirs[chat].append(board)
    return theirs


async def of_field(work: UnitOfWork, event: Event) -> tuple[list[Chat], bool]:
    """The players' private chats, and whether the event's own chat must be told as well."""
    players = [player for player in await work.tx.entrants.people(event.id) if not player.withdrawn]
    chats = [await of_player(work, event, player) for player in players]
    # During the sign-up it is also news to those who haven't entered.
    return list(dict.fromkeys(filter(None, chats))), None in chats or event.state is State.SIGNUP


async def of_organisers_or_the_club(work: UnitOfWork, event: Event) -> list[Chat]:
    """The event's own chat, if none of them can be told privately."""
    return await of_organisers(work, event) or [await work.tx.chats.get(event.place.chat_id)]
