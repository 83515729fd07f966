"""Calls that cost no chat any of its budget, and so skip the outbox."""

import logging
from collections.abc import Awaitable, Callable

from telegram import (
    Bot,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeDefault,
)
from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.app.model.screens import Answer
from bot.chat.command_menus import command_menu
from bot.chat.delivery.faults import Fault, fault_of, seconds_to_wait
from bot.chat.delivery.transport import call_plainly
from bot.chat.ui.help_entries import Menu
from bot.clock import Clock
from bot.locales import DEFAULT_LANGUAGE, speaking
from bot.wording.text import LONGEST_POPUP
from core.names import shorten

log = logging.getLogger(__name__)

_ADMINS_KEPT_FOR = 60
_LOOKUP_SECONDS = 15  # The server sits out a flood wait of up to 8 s inside the call.
_MENU_RETRY = 60


async def answer_tap(bot: Bot, query_id: str, answer: Answer) -> None:
    """What the tap did is already committed, so a failure here loses only the pop-up."""
    text = shorten(answer.text, LONGEST_POPUP)
    for last_try in (False, True):
        try:
            await call_plainly(
                bot,
                "answerCallbackQuery",
                callback_query_id=query_id,
                text=text or None,
                show_alert=answer.alert or None,
                url=answer.url,
            )
        except TelegramError as error:
            if fault_of(error) is Fault.NOT_SENT and not last_try:
                continue
            log.info("A tap went unanswered: %s", error)
        return


async def set_command_menus(bot: Bot, clock: Clock) -> None:
    waiting = {
        BotCommandScopeDefault(): Menu.EVERYBODY,
        BotCommandScopeAllGroupChats(): Menu.EVERYBODY,
        BotCommandScopeAllChatAdministrators(): Menu.ADMINS,
        BotCommandScopeAllPrivateChats(): Menu.ADMINS,
    }
    while waiting:
        scope, audience = next(iter(waiting.items()))
        with speaking(DEFAULT_LANGUAGE):  # not the terminal's; a chat in another has menus of its own
            menu = command_menu(audience)
        try:
            await bot.set_my_commands(menu, scope)
            del waiting[scope]
        except TelegramError as error:
            log.warning("Could not set the command menus yet: %s", error)
            await clock.sleep(seconds_to_wait(error) if isinstance(error, RetryAfter) else _MENU_RETRY)


class Admins:
    """Each group's admins, as Telegram lists them."""

    def __init__(self, bot: Bot, clock: Clock, migrate: Callable[[int, int], Awaitable[None]]) -> None:
        self._bot = bot
        self._migrate = migrate
        self._clock = clock
        self._lists: dict[int, tuple[float, frozenset[int]]] = {}

    def recent(self, telegram_chat_id: int) -> frozenset[int] | None:
        expires_at, admins = self._lists.get(telegram_chat_id, (0.0, None))
        return admins if self._clock.now() < expires_at else None

    async def fetch(self, telegram_chat_id: int) -> frozenset[int] | None:
        """None if Telegram won't say."""
        now = self._clock.now()
        self._lists = {
            chat: kept for chat, kept in self._lists.items() if kept[0] > now and chat != telegram_chat_id
        }
        try:
            members = await self._bot.get_chat_administrators(telegram_chat_id, read_timeout=_LOOKUP_SECONDS)
        except ChatMigrated as error:
            await self._migrate(telegram_chat_id, error.new_chat_id)
            return frozenset()  # The work starts afresh, and asks about the supergroup.
        except TelegramError as error:
            log.warning("Could not list the admins of chat %d: %s", telegram_chat_id, error)
            return None
        admins = frozenset(member.user.id for member in members)
        self._lists[telegram_chat_id] = (now + _ADMINS_KEPT_FOR, admins)
        return admins
