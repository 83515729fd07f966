"""Our values as Bot API calls, through python-telegram-bot."""

import os
from dataclasses import dataclass
from typing import Any

from telegram import (
    Bot,
    BotCommandScopeChat,
    BotCommandScopeChatAdministrators,
    ChatMemberAdministrator,
    ForceReply,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.constants import ParseMode

from bot.app.model.outbox import (
    Ask,
    CheckGroup,
    Delete,
    Edit,
    Pin,
    RemoveButtons,
    Say,
    SetMenus,
    Unpin,
    Upload,
)
from bot.app.model.screens import Button, Keyboard, OutgoingFile
from bot.chat.command_menus import command_menu
from bot.chat.delivery.transport import Transport, call_plainly
from bot.chat.features.exports.views import related_buttons
from bot.chat.ui.help_entries import Menu
from bot.wording.text import plain

Call = Say | Ask | Upload | OutgoingFile | Edit | RemoveButtons | Pin | Unpin | Delete | SetMenus | CheckGroup

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


@dataclass(frozen=True, slots=True)
class Rights:
    can_pin: bool


def make_bot(token: str, api_url: str) -> Bot:
    os.environ.setdefault("PTB_TIMEDELTA", "1")  # opts in to timedeltas, which ends a deprecation warning
    transport = Transport(api_url)
    return Bot(
        token,
        base_url=f"{api_url}/bot",
        base_file_url=f"{api_url}/file/bot",
        request=transport,
        get_updates_request=transport,
    )


async def perform(bot: Bot, chat_id: int, thread_id: int, call: Call, *, as_html: bool) -> int | Rights:
    """Returns the id of the message that the call made or touched, or what a check has found."""
    mode = ParseMode.HTML if as_html else None
    text_of = str if as_html else plain
    topic = thread_id or None
    match call:
        case Say(screen, reply_to):
            message = await bot.send_message(
                chat_id,
                text_of(screen.html),
                parse_mode=mode,
                api_kwargs=_markup(screen.keyboard),
                link_preview_options=_NO_PREVIEW,
                message_thread_id=topic,
                reply_parameters=ReplyParameters(reply_to, allow_sending_without_reply=True)
                if reply_to
                else None,
            )
        case Ask(html, placeholder):
            message = await bot.send_message(
                chat_id,
                text_of(html),
                parse_mode=mode,
                reply_markup=ForceReply(selective=chat_id < 0, input_field_placeholder=placeholder),
                link_preview_options=_NO_PREVIEW,
                message_thread_id=topic,
            )
        case Upload() | OutgoingFile():  # As a photo, Telegram would scale a picture down until it blurred.
            document = call.document if isinstance(call, Upload) else call
            message = await bot.send_document(
                chat_id,
                document.content if isinstance(document, OutgoingFile) else document.text.encode(),
                filename=document.name,
                caption=text_of(document.caption_html),
                parse_mode=mode,
                api_kwargs=_markup(related_buttons(document.related))
                if isinstance(document, OutgoingFile)
                else None,
                message_thread_id=topic,
            )
        case Edit(message_id, screen):
            await call_plainly(
                bot,
                "editMessageText",
                chat_id=chat_id,
                message_id=message_id,
                text=text_of(screen.html),
                parse_mode=mode,
                link_preview_options=_NO_PREVIEW.to_dict(),
                **_markup(screen.keyboard),
            )
            return message_id
        case Pin(message_id):
            await bot.pin_chat_message(chat_id, message_id, disable_notification=True)
            return message_id
        case RemoveButtons(message_id):
            await bot.edit_message_reply_markup(chat_id, message_id)
            return message_id
        case Unpin(message_id):
            await bot.unpin_chat_message(chat_id, message_id)
            return message_id
        case Delete(message_id):
            await bot.delete_message(chat_id, message_id)
            return message_id
        case SetMenus():
            await _set_menus(bot, chat_id)
            return 0
        case CheckGroup():
            own = next((a for a in await bot.get_chat_administrators(chat_id) if a.user.id == bot.id), None)
            return Rights(isinstance(own, ChatMemberAdministrator) and bool(own.can_pin_messages))
    return message.message_id


async def _set_menus(bot: Bot, chat_id: int) -> None:
    """For the chat, since a menu for a language would follow each member's phone instead."""
    everybody = Menu.ADMINS if chat_id > 0 else Menu.EVERYBODY
    await bot.set_my_commands(command_menu(everybody), BotCommandScopeChat(chat_id))
    if chat_id < 0:
        await bot.set_my_commands(command_menu(Menu.ADMINS), BotCommandScopeChatAdministrators(chat_id))


def _markup(keyboard: Keyboard) -> dict[str, Any]:
    """As plain data, since the library would build an object for each button only to take it apart again."""
    rows = [[_button(button) for button in row] for row in keyboard]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def _button(button: Button) -> dict[str, object]:
    fields: dict[str, object] = {
        "text": button.label,
        "callback_data": button.data,
        "url": button.url,
        "style": button.style,
    }
    fields["web_app"] = button.web_app and {"url": button.web_app}
    return {name: value for name, value in fields.items() if value is not None}
