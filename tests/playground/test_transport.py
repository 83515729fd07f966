"""Routes, decoding, the schema check and injected faults."""

import asyncio
import json
from pathlib import Path
from typing import Any

import aiohttp
import pytest
from telegram import Bot
from telegram.error import BadRequest, NetworkError

from bot.playground.standin import Group, StandIn
from bot.playground.standin.faults import FaultKind
from tests.playground.support import ManualClock, only_violation, post


async def test_method_names_take_any_letter_case(telegram: StandIn) -> None:
    status, body = await post(telegram, "GETme")
    assert (status, body["result"]["username"]) == (200, "roundkeeper_bot")
    assert telegram.url.startswith("http://127.0.0.1:")


@pytest.mark.parametrize(
    ("path", "status"), [("/bot1:wrong/getMe", 401), ("/", 404), ("/file/bot1:x/a", 404)]
)
async def test_errors_carry_a_true_http_status(telegram: StandIn, path: str, status: int) -> None:
    async with aiohttp.ClientSession() as session, session.get(telegram.url + path) as response:
        body = await response.json()
    assert (response.status, body["error_code"], body["ok"]) == (status, status, False)


async def test_an_unimplemented_method_fails_loudly(telegram: StandIn) -> None:
    assert (await post(telegram, "sendDice"))[0] == 404
    assert "sendDice" in only_violation(telegram)


async def test_an_unimplemented_parameter_fails_loudly(telegram: StandIn, bot: Bot, club: Group) -> None:
    with pytest.raises(BadRequest, match="protect_content"):
        await bot.send_message(club.id, "Hello", protect_content=True)
    assert "protect_content" in only_violation(telegram)


@pytest.mark.parametrize("encoding", ["data", "json", "params"])
async def test_fields_are_decoded_by_declared_type(telegram: StandIn, club: Group, encoding: str) -> None:
    fields = {"chat_id": str(club.id), "text": "123", "disable_notification": "true"}
    await post(telegram, "sendMessage", **{encoding: fields})
    assert telegram.calls[-1].params == {"chat_id": club.id, "text": "123", "disable_notification": True}
    assert (club.last.text, club.last.silent) == ("123", True)


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ({"text": "Hello"}, "chat_id is empty"),
        ({"chat_id": "@club", "text": "Hello"}, "chat not found"),
        ({"chat_id": 1, "text": "Hello", "reply_markup": "{"}, "can't parse reply_markup"),
        (["Hello"], "can't parse the request's body"),
    ],
)
async def test_a_malformed_request_is_refused(telegram: StandIn, body: Any, complaint: str) -> None:
    status, answer = await post(telegram, "sendMessage", json=body)
    assert status == 400
    assert complaint in answer["description"]


async def test_a_swallowed_400_fails_the_test_unless_expected(
    telegram: StandIn, bot: Bot, club: Group
) -> None:
    with pytest.raises(BadRequest):
        await bot.delete_message(club.id, 99)
    with pytest.raises(AssertionError, match="message to delete not found"):
        telegram.assert_clean()
    telegram.expect_error("To Delete not found")
    telegram.assert_clean()


async def test_traffic_is_held_to_the_schema(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    def fields(**types: str) -> dict[str, Any]:
        return {"fields": {name: {"types": [kind], "required": True} for name, kind in types.items()}}

    spec = {
        "methods": {"setMyCommands": fields(commands="Array of BotCommand") | {"returns": ["String"]}},
        "types": {
            "BotCommand": fields(command="Integer", rank="Integer"),
            "Update": fields(update_id="Integer"),
        },
    }
    (tmp_path / "spec.json").write_text(json.dumps(spec))
    monkeypatch.setenv("BOT_API_SPEC", str(tmp_path / "spec.json"))
    async with StandIn() as telegram:
        await post(telegram, "setMyCommands", json={"commands": [{"command": "new", "description": "New"}]})
        telegram.user("Ana").block()
    assert telegram.violations == [
        "the request broke the schema: setMyCommands.commands[0].rank is missing",
        "the request broke the schema: setMyCommands.commands[0].command is not of type Integer",
        "the request broke the schema: setMyCommands.commands[0].description is unknown",
        "the stand-in broke the schema: setMyCommands result is not of type String",
        "the stand-in broke the schema: update.my_chat_member is unknown",
    ]


@pytest.mark.parametrize(("kind", "sent"), [("500", 0), ("502", 0), ("drop_before", 0), ("drop_after", 1)])
async def test_a_fault_hides_whether_the_message_was_sent(
    telegram: StandIn, bot: Bot, club: Group, kind: FaultKind, sent: int
) -> None:
    telegram.fail("sendMessage", kind)
    with pytest.raises(NetworkError):
        await bot.send_message(club.id, "Round 1")
    assert len(club.bot_messages) == sent
    await bot.send_message(club.id, "Round 1")
    assert len(club.bot_messages) == sent + 1
    telegram.assert_clean()


async def test_a_fault_strikes_only_its_chat(telegram: StandIn, bot: Bot, club: Group) -> None:
    telegram.fail("*", "500", chat=club, times=2)
    await bot.send_message(club.owner.id, "Your board")
    for _ in range(2):
        with pytest.raises(NetworkError):
            await bot.get_chat_administrators(club.id)
    assert (await bot.get_chat_administrators(club.id))[0].user.id == club.owner.id


async def test_a_delayed_call_takes_effect_after_the_client_gave_up(
    telegram: StandIn, bot: Bot, club: Group, clock: ManualClock
) -> None:
    telegram.fail("sendMessage", "delay", seconds=30)
    sending = asyncio.create_task(bot.send_message(club.id, "Round 1"))
    await telegram.until(lambda: telegram.calls_to("sendMessage"))
    sending.cancel()
    await asyncio.wait([sending])
    await bot.get_me()
    assert not club.bot_messages
    clock.advance(30)
    assert (await telegram.until(lambda: club.find("Round"))).text == "Round 1"
