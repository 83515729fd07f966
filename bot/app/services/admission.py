"""The operator's allow-list: the chats that may hold events."""

from bot.app.model.chats import Chat
from bot.app.model.refusals import ChatNotAllowed
from bot.app.unit_of_work import UnitOfWork


async def is_allowed(work: UnitOfWork, chat: Chat) -> bool:
    """A listed group stays allowed when it becomes a supergroup, with another id."""
    allowed = work.allowed_chats
    return not allowed or chat.telegram_id in allowed or await work.tx.chats.former_id(chat.id) in allowed


async def is_shut_out(work: UnitOfWork, chat: Chat) -> bool:
    """A private chat never is: the players of allowed groups get their notices there, and report."""
    return not chat.is_private and not await is_allowed(work, chat)


async def require_allowed(work: UnitOfWork, chat_id: int) -> None:
    if work.allowed_chats and not await is_allowed(work, chat := await work.tx.chats.get(chat_id)):
        raise ChatNotAllowed(chat.telegram_id)
