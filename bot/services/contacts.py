"""Who can be told something privately."""

from bot.model.chats import Chat
from bot.model.events import Event, Player
from bot.services.work import Work


async def of_player(work: Work, event: Event, player: Player) -> Chat | None:
    """The private chat of whoever speaks for them, if the bot may write there and notices are on."""
    return await of_account(work, event, player.speaker_id) if player.speaker_id else None


async def of_account(work: Work, event: Event, account_id: int) -> Chat | None:
    chat = await work.tx.chats.find(account_id) if await work.tx.accounts.wants_notices(account_id) else None
    return chat if chat and chat.reachable and chat.id != event.place.chat_id else None


async def of_organisers(work: Work, event: Event) -> list[Chat]:
    chats = [
        await work.tx.chats.find(organiser.id) for organiser in await work.tx.events.organisers(event.id)
    ]
    return [chat for chat in chats if chat and chat.reachable]
