"""Keyboards, edits, deletions, pins and files."""

from typing import Any

import pytest
from telegram import Bot, ForceReply, LinkPreviewOptions, ReplyParameters
from telegram.error import BadRequest, InvalidToken

from bot.playground.standin import Group, Person, StandIn
from tests.playground.support import ManualClock, drain, keyboard, only_violation, post

OK = {"text": "OK", "callback_data": "ok"}


@pytest.mark.parametrize(
    ("rows", "status", "violation"),
    [
        ([[OK | {"callback_data": "é" * 33}]], 400, "BUTTON_DATA_INVALID"),
        ([[{"text": "Label"}]], 400, "Text buttons are unallowed"),
        ([[OK | {"style": "pink"}]], 400, "style"),
        ([[{"text": "App", "web_app": {"url": "https://example.org"}}]], 400, "BUTTON_TYPE_INVALID"),
        ([[{"text": "Link", "url": "nowhere"}]], 400, "BUTTON_URL_INVALID"),
        ([[OK | {"text": "a" * 100}]] * 90, 400, "reply markup is too long"),
        ([[OK | {"text": "a" * 100}]] * 40, 200, "only 4096 are safe"),
        ([[OK] * 9], 200, "9 buttons in a row"),
        ([[OK]] * 101, 200, "101 buttons"),
        ([[OK | {"text": " "}]], 200, "without a label"),
        ([[OK | {"url": "https://example.org"}]], 200, "several actions"),
        ([[{"text": "Go", "url": f"https://t.me/roundkeeper_bot?start={'a' * 65}"}]], 200, "payload"),
    ],
)
async def test_keyboard_limits(
    telegram: StandIn, club: Group, rows: Any, status: int, violation: str
) -> None:
    body = {"chat_id": club.id, "text": "Pick", "reply_markup": {"inline_keyboard": rows}}
    assert (await post(telegram, "sendMessage", json=body))[0] == status
    assert violation in only_violation(telegram)


async def test_a_keyboard_at_the_limits_is_kept(telegram: StandIn, club: Group) -> None:
    rows = [[OK | {"callback_data": "é" * 32, "style": "danger"}] * 4, *[[OK] * 8] * 12]
    await post(
        telegram,
        "sendMessage",
        json={"chat_id": club.id, "text": "a", "reply_markup": {"inline_keyboard": rows}},
    )
    assert (len(club.last.labels), club.last.buttons[0][0].style) == (100, "danger")
    telegram.assert_clean()


async def test_message_ids_count_per_chat(bot: Bot, club: Group, olga: Person) -> None:
    in_group = await bot.send_message(club.id, "a", link_preview_options=LinkPreviewOptions(is_disabled=True))
    assert (in_group.message_id, (await bot.send_message(olga.id, "b")).message_id) == (2, 1)
    assert (club.last.link_preview, olga.private.last.link_preview) == (False, True)


async def test_not_modified_is_judged_after_parsing(bot: Bot, club: Group, clock: ManualClock) -> None:
    sent = await bot.send_message(club.id, "<b>a</b>", parse_mode="HTML", reply_markup=keyboard("Join"))
    with pytest.raises(BadRequest, match="not modified"):
        await sent.edit_text("<strong>a</strong>\n", parse_mode="HTML", reply_markup=keyboard("Join"))
    await sent.edit_text("<i>a</i>", parse_mode="HTML", reply_markup=keyboard("Join"))
    clock.advance(5)
    await sent.edit_reply_markup(keyboard("Leave"))
    assert (club.last.labels, club.last.edits) == (["Leave"], 2)
    await sent.edit_text("<i>a</i>", parse_mode="HTML")
    assert club.last.labels == []


async def test_only_the_bots_own_existing_messages_can_be_edited(
    bot: Bot, club: Group, olga: Person, clock: ManualClock
) -> None:
    prompt = await bot.send_message(club.id, "Names?", reply_markup=ForceReply(selective=True))
    gone = await bot.send_message(club.id, "Table")
    olga.delete(club.last)
    assert not await drain(bot)
    theirs = olga.say(club, "Hello")
    for message_id, complaint in [(prompt.id, "be edited"), (theirs.id, "be edited"), (gone.id, "not found")]:
        clock.advance(1)
        with pytest.raises(BadRequest, match=complaint):
            await bot.edit_message_text("b", club.id, message_id)


async def test_a_file_has_a_short_caption_and_no_text(bot: Bot, club: Group, clock: ManualClock) -> None:
    file = await bot.send_document(club.id, b"1", filename="a.trf", caption="b" * 1024)
    assert club.last.text == "b" * 1024
    clock.advance(5)
    with pytest.raises(BadRequest, match="no text"):
        await file.edit_text("b")
    with pytest.raises(BadRequest, match="caption is too long"):
        await bot.send_document(club.id, b"1", filename="a.trf", caption="b" * 1025)


async def test_a_message_can_be_deleted_for_48_hours_and_edited_forever(
    bot: Bot, club: Group, clock: ManualClock
) -> None:
    first, second = await bot.send_message(club.id, "a"), await bot.send_message(club.id, "b")
    clock.advance(48 * 3600)
    await first.delete()
    clock.advance(1)
    with pytest.raises(BadRequest, match="can't be deleted"):
        await second.delete()
    await second.edit_text("c")
    assert [message.text for message in club.messages] == ["c"]


async def test_replying_to_a_missing_message(bot: Bot, club: Group) -> None:
    with pytest.raises(BadRequest, match="to be replied not found"):
        await bot.send_message(club.id, "a", reply_parameters=ReplyParameters(99))
    lenient = ReplyParameters(99, allow_sending_without_reply=True)
    assert (await bot.send_message(club.id, "a", reply_parameters=lenient)).reply_to_message is None


async def test_pinning_needs_the_right(bot: Bot, club: Group, olga: Person, clock: ManualClock) -> None:
    table = await bot.send_message(club.id, "Table")
    club.promote_bot(can_pin=False)
    with pytest.raises(BadRequest, match="rights to manage pinned"):
        await table.pin()
    club.promote_bot()
    await table.pin(disable_notification=True)
    notice = (await drain(bot))[-1].message
    assert notice
    assert (notice.pinned_message, notice.from_user) == (table, bot.bot)

    club.pin(olga.say(club, "Club rules"))
    clock.advance(5)
    await bot.unpin_chat_message(club.id)
    assert club.pins == [club.last]
    assert club.pinned is club.get(table.id)


async def test_files_go_both_ways(telegram: StandIn, bot: Bot, olga: Person, clock: ManualClock) -> None:
    await bot.send_document(olga.id, b"012 Blitz", filename="Блиц 1.trf")
    assert [(d.name, d.content) for d in olga.private.documents] == [("Блиц 1.trf", b"012 Blitz")]

    olga.upload(olga.private, "players.csv", b"Ben,1900")
    (update,) = await drain(bot)
    assert update.message
    assert update.message.document
    link = await update.message.document.get_file()
    assert await link.download_as_bytearray() == b"Ben,1900"
    clock.advance(3601)
    with pytest.raises(InvalidToken):
        await link.download_as_bytearray()
    telegram.assert_clean()


async def test_file_limits(telegram: StandIn, bot: Bot, olga: Person) -> None:
    await bot.send_document(olga.id, b"1", filename="a?" + "b" * 70 + ".csv")
    assert f"changed to 'a {'b' * 62}.csv'" in only_violation(telegram)
    with pytest.raises(BadRequest, match="must be non-empty"):
        await bot.send_document(olga.id, b"", filename="a.csv")
    with pytest.raises(BadRequest, match="file_id"):
        await bot.get_file("unknown")
    huge = olga.upload(olga.private, "huge.csv", bytes(20 * 2**20 + 1)).document
    assert huge
    with pytest.raises(BadRequest, match="too big"):
        await bot.get_file(huge.file_id)
