"""What Telegram says of the bot's account. Asking takes no update away from a running bot."""

from dataclasses import dataclass

from telegram import Bot
from telegram.constants import ChatAction
from telegram.error import BadRequest, EndPointNotFound, Forbidden, InvalidToken, TelegramError

from bot.chat.delivery.telegram import make_bot

_PATIENCE = 10


@dataclass(frozen=True, slots=True)
class BotAccount:
    username: str
    can_join_groups: bool
    has_privacy_mode: bool
    has_webhook: bool
    pending_updates: int
    reaches_the_owner: bool


@dataclass(eq=False)
class NoAnswer(Exception):
    cause: str


async def inquire(token: str, api_url: str, owner_id: int | None) -> BotAccount | None:
    """None if the token is refused."""
    bot = make_bot(token, api_url)
    try:
        me = await bot.get_me(read_timeout=_PATIENCE)
        webhook = await bot.get_webhook_info(read_timeout=_PATIENCE)
        return BotAccount(
            me.username or "",
            bool(me.can_join_groups),
            not me.can_read_all_group_messages,
            bool(webhook.url),
            webhook.pending_update_count,
            owner_id is not None and await _may_write_to(bot, owner_id),
        )
    except (InvalidToken, EndPointNotFound):
        return None
    except TelegramError as error:
        raise NoAnswer(error.message.replace(token, "<token>")) from None
    finally:
        await bot.request.shutdown()


async def _may_write_to(bot: Bot, account_id: int) -> bool:
    """getChat would succeed for anybody who was seen in a group. This only shows "typing" for a moment."""
    try:
        await bot.send_chat_action(account_id, ChatAction.TYPING, read_timeout=_PATIENCE)
    except (BadRequest, Forbidden):
        return False
    return True
