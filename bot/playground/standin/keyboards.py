"""Reply markup and its limits."""

import json
from typing import Any

from .errors import BadRequest, Json, Unimplemented
from .links import check_deep_link, is_url
from .model import Button, ForceReply, Keyboard
from .world import World

MAX_DATA_BYTES = 64
MAX_BUTTONS_IN_ROW = 8
MAX_BUTTONS = 100
MAX_PLACEHOLDER = 64
# Telegram's threshold is unpublished: markup between these two sizes has been seen to fail.
SAFE_MARKUP_BYTES = 4096
MAX_MARKUP_BYTES = 10_240

_LOOKS = {"text", "style", "icon_custom_emoji_id"}
_STYLES = ("", "primary", "success", "danger")


def read_force_reply(world: World, markup: Json | None) -> ForceReply | None:
    if not markup or not markup.get("force_reply"):
        return None
    placeholder = markup.get("input_field_placeholder", "")
    if len(placeholder) > MAX_PLACEHOLDER:
        world.audit.flag(f"the placeholder {placeholder!r} is cut to {MAX_PLACEHOLDER} characters")
    return ForceReply(placeholder[:MAX_PLACEHOLDER], bool(markup.get("selective")))


def read_keyboard(world: World, markup: Json | None, *, private: bool) -> Keyboard:
    if not markup:
        return ()
    if "keyboard" in markup or "remove_keyboard" in markup:
        raise Unimplemented("reply keyboards")
    rows = markup.get("inline_keyboard")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise BadRequest("inline keyboard expected")
    keyboard = tuple(tuple(_button(world, button, private) for button in row) for row in rows if row)
    size = len(json.dumps(markup, ensure_ascii=False, separators=(",", ":")).encode())
    if size > MAX_MARKUP_BYTES:
        raise BadRequest("reply markup is too long")
    if size > SAFE_MARKUP_BYTES:
        world.audit.flag(f"reply markup of {size} bytes: only {SAFE_MARKUP_BYTES} are safe")
    if (widest := max(map(len, keyboard), default=0)) > MAX_BUTTONS_IN_ROW:
        world.audit.flag(f"{widest} buttons in a row: only {MAX_BUTTONS_IN_ROW} are shown")
    if (total := sum(map(len, keyboard))) > MAX_BUTTONS:
        world.audit.flag(f"{total} buttons in a keyboard: only {MAX_BUTTONS} are shown")
    return keyboard


def _button(world: World, button: Any, private: bool) -> Button:
    if not isinstance(button, dict) or not isinstance(button.get("text"), str):
        raise _unparsable('Can\'t find field "text"')
    text, style = button["text"], button.get("style", "")
    if style not in _STYLES:
        raise _unparsable("Invalid button style specified")
    if not text.strip():
        world.audit.flag("a button without a label is dropped")
    actions = [name for name in button if name not in _LOOKS and button[name] != ""]
    if not actions:
        raise _unparsable("Text buttons are unallowed in the inline keyboard")
    if len(actions) > 1:
        world.audit.flag(f"the button {text!r} has several actions, and all but one are ignored: {actions}")
    if "url" in actions:
        return Button(text, url=_checked_url(world, str(button["url"])), style=style)
    if "callback_data" in actions:
        data = button["callback_data"]
        if not isinstance(data, str) or len(data.encode()) > MAX_DATA_BYTES:
            raise BadRequest("BUTTON_DATA_INVALID")
        return Button(text, data=data, style=style)
    if "web_app" in actions:
        if not private:
            raise BadRequest("BUTTON_TYPE_INVALID")
        url = button["web_app"]["url"]
        if not (url.startswith("https://") or world.is_a_test_server):
            raise BadRequest(
                f"inline keyboard button Web App URL '{url}' is invalid: Only HTTPS links are allowed"
            )
        return Button(text, style=style, web_app=url)
    raise Unimplemented(f"{actions[0]} buttons")


def _checked_url(world: World, url: str) -> str:
    if not is_url(url):
        raise BadRequest("BUTTON_URL_INVALID")
    check_deep_link(world, url)
    return url


def _unparsable(reason: str) -> BadRequest:
    return BadRequest(f"can't parse inline keyboard button: {reason}")
