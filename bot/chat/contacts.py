"""Who can be told something privately."""

from collections.abc import Iterable

from bot.app.model.chats import Account, Chat
from bot.app.model.events import Event, Participant
from bot.app.unit_of_work import UnitOfWork


async def of_player(work: UnitOfWork, event: Event, player: Participant) -> Chat | None:
    """The private chat of whoever speaks for them, if the bot may write there and notices are on."""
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
