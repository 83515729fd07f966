"""getUpdates, and the answers to taps."""

import asyncio

import pytest
from telegram import Bot
from telegram.error import BadRequest, Conflict

from bot.playground.standin import Group, Message, Person, StandIn
from tests.playground.support import ManualClock, drain, keyboard, only_violation, post, texts_heard


@pytest.fixture
async def card(bot: Bot, club: Group) -> Message:
    await bot.send_message(club.id, "Sign-up", reply_markup=keyboard("Join", "Leave"))
    return club.last


async def test_a_long_poll_waits_for_an_update(telegram: StandIn, bot: Bot, olga: Person) -> None:
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await telegram.until(lambda: telegram.settled)
    olga.say(olga.private, "Hello")
    assert not telegram.settled
    assert len(await poll) == 1


async def test_a_long_poll_ends_after_50_seconds(telegram: StandIn, bot: Bot, clock: ManualClock) -> None:
    poll = asyncio.create_task(bot.get_updates(timeout=600))
    await telegram.until(lambda: telegram.settled)
    clock.advance(50)
    assert await poll == ()


async def test_updates_come_again_until_confirmed(bot: Bot, olga: Person) -> None:
    for text in "abc":
        olga.say(olga.private, text)
    first, second = await bot.get_updates(limit=2)
    assert (await bot.get_updates())[:2] == (first, second)
    assert len(await bot.get_updates(offset=second.update_id)) == 2
    await bot.get_updates(offset=-1)
    assert await texts_heard(bot) == ["c"]


async def test_allowed_updates_stick(bot: Bot, olga: Person) -> None:
    olga.edit(olga.say(olga.private, "/me"), "/next")
    assert (await drain(bot))[1].edited_message
    await bot.get_updates(allowed_updates=["message"])
    await bot.get_updates()
    olga.edit(olga.say(olga.private, "/me"), "/next")
    assert len(await drain(bot)) == 1


async def test_the_older_of_two_pollers_gets_409(telegram: StandIn, bot: Bot, olga: Person) -> None:
    older = asyncio.create_task(bot.get_updates(timeout=30))
    await telegram.until(lambda: telegram.settled)
    newer = asyncio.create_task(bot.get_updates(timeout=30))
    with pytest.raises(Conflict, match="other getUpdates"):
        await older
    olga.say(olga.private, "Hello")
    assert len(await newer) == 1


async def test_a_poller_that_hung_up_does_not_linger(telegram: StandIn, bot: Bot) -> None:
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await telegram.until(lambda: telegram.settled)
    poll.cancel()
    assert await telegram.until(lambda: not telegram.settled)


async def test_a_webhook_excludes_polling(telegram: StandIn, bot: Bot, olga: Person) -> None:
    telegram.set_webhook("https://example.org/hook")
    olga.say(olga.private, "Hello")
    with pytest.raises(Conflict, match="webhook is active"):
        await bot.get_updates()
    assert (await bot.get_webhook_info()).pending_update_count == 1
    await bot.delete_webhook()
    assert await texts_heard(bot) == ["Hello"]


async def test_taps_expire_long_before_messages(
    bot: Bot, card: Message, olga: Person, clock: ManualClock
) -> None:
    olga.tap(card, "Join")
    olga.say(olga.private, "Hello")
    for seconds, left in [(150, 2), (1, 1), (24 * 3600 - 151, 1), (1, 0)]:
        clock.advance(seconds)
        assert len(await bot.get_updates()) == left


async def test_ids_can_restart_below_the_bots_offset(telegram: StandIn, bot: Bot, olga: Person) -> None:
    olga.say(olga.private, "Before")
    (before,) = await bot.get_updates()
    telegram.jump_update_ids(7)
    olga.say(olga.private, "After")
    for _ in range(2):
        assert [update.update_id for update in await bot.get_updates(offset=before.update_id + 1)] == [7]
    assert await bot.get_updates(offset=8) == ()


async def test_repeated_and_malformed_updates_get_through(telegram: StandIn, bot: Bot, olga: Person) -> None:
    olga.say(olga.private, "Hello")
    (update,) = await drain(bot)
    telegram.repeat_update()
    telegram.inject({"message": 5})
    _, body = await post(telegram, "getUpdates", json={"offset": update.update_id + 1})
    assert body["result"] == [telegram.updates[0], {"update_id": update.update_id + 1, "message": 5}]
    assert await bot.get_updates(offset=update.update_id + 2) == ()
    telegram.assert_clean()


async def test_the_answer_appears_on_the_tap(telegram: StandIn, bot: Bot, card: Message, ana: Person) -> None:
    tap = ana.tap(card, "Join")
    query = (await drain(bot))[0].callback_query
    assert query
    assert (query.data, query.from_user.id, tap.is_answered) == ("join", ana.id, False)
    await query.answer("You're in", show_alert=True, url="https://t.me/roundkeeper_bot?start=hi")
    assert ((await tap.answered()).text, tap.alert) == ("You're in", True)
    assert ana.follow(tap.url).text == "/start hi"
    telegram.assert_clean()


async def test_stale_forged_doubled_and_inaccessible_taps(bot: Bot, card: Message, ana: Person) -> None:
    join = card.button("Join")
    await bot.edit_message_reply_markup(card.chat.id, card.id)
    with pytest.raises(LookupError):
        ana.tap(card, "Join")
    ana.tap(card, join)
    ana.tap(card, join)
    ana.tap(card, data="forged", inaccessible=True)
    queries = [update.callback_query for update in await drain(bot) if update.callback_query]
    assert [query.data for query in queries] == ["join", "join", "forged"]
    assert len({query.id for query in queries}) == 3
    assert [query.message.is_accessible for query in queries if query.message] == [True, True, False]


async def test_an_unanswered_tap_is_a_violation(
    telegram: StandIn, card: Message, ana: Person, clock: ManualClock
) -> None:
    ana.tap(card, "Join")
    assert telegram.violations == []
    with pytest.raises(AssertionError, match="was not answered"):
        telegram.assert_clean()
    clock.advance(11)
    assert "was not answered" in only_violation(telegram)
    telegram.excuse_taps()
    telegram.assert_clean()


@pytest.mark.parametrize("problem", ["too late", "more than once"])
async def test_a_late_or_second_answer_is_a_violation(
    telegram: StandIn, bot: Bot, card: Message, ana: Person, clock: ManualClock, problem: str
) -> None:
    tap = ana.tap(card, "Join")
    if problem == "too late":
        clock.advance(11)
    else:
        await bot.answer_callback_query(tap.id)
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_callback_query(tap.id)
    assert problem in only_violation(telegram)


async def test_an_answers_limits(bot: Bot, card: Message, ana: Person) -> None:
    tap = ana.tap(card, "Join")
    with pytest.raises(BadRequest, match="too_long"):
        await bot.answer_callback_query(tap.id, "a" * 201)
    with pytest.raises(BadRequest, match="Url_invalid"):
        await bot.answer_callback_query(tap.id, url="https://example.org")
    assert await bot.answer_callback_query(tap.id, "a" * 200)
