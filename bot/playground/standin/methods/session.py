"""The bot's own account: identity, menus, polling and answers to taps."""

from typing import Any

from ..errors import BadRequest, Json
from ..links import check_deep_link, deep_link
from ..model import present
from ..world import World

MAX_ANSWER = 200
QUERY_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


class TapClosed(BadRequest):
    """A late or second answer. The tap itself carries this violation, so that it can be excused."""

    def __init__(self) -> None:
        super().__init__(QUERY_TOO_OLD)


def get_me(world: World) -> Json:
    return world.bot.to_json() | {
        "can_join_groups": True,
        "can_read_all_group_messages": not world.privacy_mode,
        "supports_inline_queries": False,
    }


async def get_updates(
    world: World,
    *,
    offset: int = 0,
    limit: int = 100,
    timeout: int = 0,  # noqa: ASYNC109 (the Bot API's name)
    allowed_updates: list[str] | None = None,
) -> list[Json]:
    if allowed_updates is not None:
        world.updates.allowed = allowed_updates
    return await world.updates.poll(offset, limit, timeout)


def delete_webhook(world: World, *, drop_pending_updates: bool = False) -> bool:
    world.updates.webhook_url = ""
    if drop_pending_updates:
        world.updates.discard_all()
    return True


def get_webhook_info(world: World) -> Json:
    updates = world.updates
    info = {
        "url": updates.webhook_url,
        "has_custom_certificate": False,
        "pending_update_count": updates.pending,
    }
    return info | present(allowed_updates=updates.allowed)


def set_my_commands(
    world: World, *, commands: list[Any], scope: Json | None = None, language_code: str = ""
) -> bool:
    world.menus.set(scope, language_code, commands)
    return True


def answer_callback_query(
    world: World,
    *,
    callback_query_id: str,
    text: str = "",
    show_alert: bool = False,
    url: str = "",
) -> bool:
    tap = world.taps.get(callback_query_id)
    if tap is None:
        raise BadRequest(QUERY_TOO_OLD)
    if len(text) > MAX_ANSWER:
        raise BadRequest("MESSAGE_TOO_LONG")
    if url and not deep_link(url, world.bot.username):
        raise BadRequest("URL_INVALID")
    check_deep_link(world, url)
    tap.attempts += 1
    if tap.is_answered or world.clock.now() > tap.deadline:
        raise TapClosed
    tap.answer(text, show_alert, url)
    return True
