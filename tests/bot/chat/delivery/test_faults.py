"""Telegram's bad days, and the bot's own."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
from telegram.error import BadRequest, InvalidToken, NetworkError

from bot.chat.delivery.faults import Fault, fault_of
from bot.chat.delivery.sender import Sender
from bot.chat.routing import routes
from tests.support.clocks import WrongClock
from tests.support.club import NAMES


async def until_polling(club):
    """The poller's backoff runs on the clock, which stands still unless it is moved."""
    while not club.telegram.settled:
        club.clock.move_to(club.clock.now() + 0.5)
        await asyncio.sleep(0.01)


@pytest.mark.parametrize("fault", ["403", "404", "429", "500", "502", "drop_before"])
async def test_pairings_that_fail_are_sent_again_once(club, fault):
    await club.begin(guests=NAMES[:4])
    await club.play_round()
    club.telegram.fail("*", fault, chat=club.group, times=4, seconds=30)
    await club.say("Olga", "/next")
    assert sum(message.text.startswith("Round 2") for message in club.group.bot_messages) == 1


async def test_both_copies_of_pairings_sent_twice_work(club):
    await club.begin(members=NAMES[:4])
    await club.play_round()
    club.telegram.fail("sendMessage", "drop_after", chat=club.group)
    await club.say("Olga", "/next")
    lost, known = (message for message in club.group.bot_messages if message.text.startswith("Round 2"))
    await club.tap("Ana", lost, "I won")
    assert "entered by Ana" in known.text


async def test_a_notice_with_an_unknown_fate_is_not_repeated(club):
    await club.tell("Ana", "/start")
    club.telegram.fail("sendMessage", "drop_after", chat=club["Ana"].private)
    await club.begin(members=NAMES[:2])
    assert sum("Board 1" in message.text for message in club["Ana"].private.messages) == 1


async def test_an_edit_with_an_unknown_fate_is_put_right_even_if_its_change_is_undone(club):
    await club.begin(members=NAMES[:4])
    await club.wait(60)
    club.telegram.fail("editMessageText", "drop_after", chat=club.group)
    club["Olga"].say(club.group, "/result 1 1-0")
    while "✅" not in club.round.text:
        await club.pause()
        club.clock.move_to(club.clock.now() + 0.5)
    await club.say("Olga", "/undo")
    assert "✅" not in club.round.text


async def test_one_stuck_chat_delays_no_other(club):
    stuck, other = club.group, await club.found()
    club.telegram.fail("sendMessage", "delay", chat=stuck, seconds=20)
    club["Olga"].say(stuck, "/plan 8")
    club["Olga"].say(other, "/plan 8")
    club.clock.move_to(club.clock.now() + 1)
    await club.telegram.until(lambda: other.find("8 players"))
    assert not stuck.find("8 players")
    await club.wait(20)
    assert stuck.find("8 players")


async def test_a_flood_pause_outlives_a_restart(club):
    club.telegram.fail("sendMessage", "429", seconds=137)
    await club.wait(5)
    club["Ana"].say(club.group, "/plan 8")
    await club.pause()
    asked_at = club.clock.now()
    await club.restart_bot()
    assert club.group.find("8 players").date >= asked_at + 137


async def test_a_burst_of_commands_stays_inside_the_budget_and_is_merged(club):
    await club.say("Olga", "/new simple")
    card, sent = club.group.last, len(club.group.bot_messages)
    for number in range(30):
        club[f"P{number}"].say(club.group, "/join")
    await club.settle()
    assert "30 players" in card.text
    assert card.edits <= 2
    receipts = club.group.bot_messages[sent:]
    assert len(receipts) <= 3
    assert sum(message.text.count("is in.") for message in receipts) == 30

    for number in range(45):
        club[f"P{number % 15}"].say(club.group, "/rules")
    await club.settle()
    assert sum(message.text.startswith("Rules") for message in club.group.bot_messages) == 45


@pytest.mark.parametrize("command", ["/rules", "/pairings"])
async def test_one_person_flooding_commands_holds_up_nobody(club, command):
    await club.begin(members=NAMES[:4])
    await club.wait(60)
    round_ = club.round

    async def flood(seconds):
        for _ in range(seconds):
            club["Ana"].say(club.group, command)
            club["Ana"].say(club.group, command)
            await club.pause()
            club.clock.move_to(club.clock.now() + 1)

    await flood(25)
    club["Ben"].say(club.group, "/result 1-0")
    club["Cleo"].say(club.group, "/plan 8")
    await flood(20)
    assert "✅" in round_.text
    assert club.group.find("8 players")
    assert club.rows("SELECT count(*) < 15 FROM outbox") == [(True,)]


@pytest.mark.parametrize(("error", "restarts"), [(3600, False), (-3600, False), (-3600, True)])
async def test_a_jump_of_the_clock_neither_breaks_a_limit_nor_silences_a_chat(club, error, restarts):
    await club.stop_bot()
    clock = WrongClock(club.clock)
    await club.start_bot(wrong_clock=clock)
    for number in range(36):
        club[f"P{number}"].say(club.group, "/plan 8")
    for second in range(200):
        await club.pause()
        if second == 25:
            clock.error = error
        if second == 25 and restarts:
            await club.stop_bot()
            await club.start_bot(wrong_clock=clock)
        club.clock.move_to(club.clock.now() + 1)
    assert sum("8 players" in message.text for message in club.group.bot_messages) == 36


async def test_a_jump_of_the_clock_lets_no_repeated_update_through(club):
    await club.stop_bot()
    clock = WrongClock(club.clock)
    await club.start_bot(wrong_clock=clock)
    await club.say("Olga", "/new simple")
    repeated = club.telegram.updates[-1]
    clock.error = 30 * 24 * 3600
    club.clock.move_to(club.clock.now() + 3600)
    await club.pause()
    club.telegram.repeat_update(repeated)
    await club.pause()
    assert club.rows("SELECT count(*) FROM event") == [(1,)]


async def refuse_a_step_with_the_clock_ahead(club):
    await club.begin(guests=NAMES[:4])
    await club.stop_bot()
    clock = WrongClock(club.clock)
    clock.error = 3600
    await club.start_bot(wrong_clock=clock)
    club["Olga"].say(club.group, "/next")
    await club.pause()
    return clock


async def test_a_command_refused_while_the_clock_ran_ahead_holds_up_no_later_result(club):
    await refuse_a_step_with_the_clock_ahead(club)
    assert ("missed-step",) in club.rows("SELECT question FROM dialog")
    await club.stop_bot()
    club["Olga"].say(club.group, "/result r1 1 1-0")
    club.clock.move_to(club.clock.now() + 120)
    await club.start_bot()
    assert club.rows("SELECT outcome FROM game ORDER BY id LIMIT 1") == [("1-0",)]


@pytest.mark.parametrize("is_restarted", [False, True])
async def test_nor_does_it_once_an_outage_has_outlasted_the_clocks_error(club, is_restarted):
    clock = await refuse_a_step_with_the_clock_ahead(club)
    assert "I was away" in club.group.last.text
    if is_restarted:
        await club.restart_bot()
    clock.error = 0
    club["Ana"].say(club.group, "/standings")
    await club.pause()
    await club.stop_bot()
    club["Olga"].say(club.group, "/result r1 1 1-0")
    club.clock.move_to(club.clock.now() + 7200)
    await club.start_bot()
    assert club.rows("SELECT outcome FROM game ORDER BY id LIMIT 1") == [("1-0",)]


async def test_a_notice_is_put_right_when_its_reader_unblocks_the_bot(club):
    await club.tell("Ana", "/start")
    await club.begin(members=NAMES[:4])
    notice = club["Ana"].private.last
    club["Ana"].block()
    await club.play_round()
    club["Ana"].unblock()
    await club.settle()
    assert "entered by Olga" in notice.text


async def test_an_update_with_an_unusable_chat_stops_neither_the_bot_nor_its_next_start(club):
    junk = {"message": {"message_id": 1, "date": 1, "chat": {"id": [], "type": "group"}, "text": "/undo"}}
    club.telegram.inject(junk)
    await club.settle()
    with closing(sqlite3.connect(club.database)) as database, database:
        stored = json.dumps(junk | {"update_id": 1})
        database.execute(
            "INSERT INTO inbox (update_id, received_at, payload) VALUES (1, ?, ?)", [2e9, stored]
        )
    club.expected_log_errors = 1
    await club.restart_bot()
    assert "8 players" in await club.say("Ana", "/plan 8")


async def test_repeated_and_malformed_updates_do_no_harm(club):
    await club.say("Olga", "/new simple")
    await club.say("Olga", "/add Ana")
    repeated = club.telegram.updates[-1]
    await club.restart_bot()
    club.telegram.repeat_update(repeated)
    for junk in ({"message": 5}, {"message": {"text": "/undo"}}, {"callback_query": {}}, {"poll_v9": {}}):
        club.telegram.inject(junk)
    await club.say("Olga", "/add Ben")
    assert club.rows("SELECT name FROM entrant") == [("Ana",), ("Ben",)]


async def test_update_ids_may_start_again_lower(club):
    await club.wait(8 * 24 * 3600)
    club.telegram.jump_update_ids(7)
    assert "8 players" in await club.say("Ana", "/plan 8")


@pytest.mark.parametrize("fault", ["404", "429", "502", "drop_after"])
async def test_polling_recovers(club, fault):
    club.telegram.fail("getUpdates", fault, times=3)
    club["Ana"].say(club.group, "/new simple")
    await until_polling(club)
    await club.settle()
    assert club.rows("SELECT state FROM event") == [("signup",)]


async def test_a_webhook_left_behind_is_removed_and_its_backlog_kept(club):
    await club.stop_bot()
    club.telegram.set_webhook("https://example.org/hook")
    club["Ana"].say(club.group, "/plan 8")
    await club.start_bot()
    assert club.group.find("8 players")


async def test_after_an_outage_results_count_but_a_stale_next_does_not(club):
    await club.begin(guests=NAMES[:4])
    await club.stop_bot()
    club["Olga"].say(club.group, "/result 1 1-0, 2 1-0")
    club["Olga"].say(club.group, "/next")
    club.clock.move_to(club.clock.now() + 3600)
    await club.start_bot()
    assert "I was away" in club.group.last.text
    assert club.rows("SELECT outcome FROM game") == [("1-0",), ("1-0",)]


async def test_an_update_that_raises_changes_nothing_and_blocks_nobody(club, monkeypatch):
    async def half_done(request):
        await routes.COMMANDS["new"](request)
        raise RuntimeError("a bug")

    monkeypatch.setitem(routes.COMMANDS, "plan", half_done)
    club.expected_log_errors = 1
    assert "failed on my side" in await club.say("Ana", "/plan simple")
    await club.restart_bot()
    assert club.rows("SELECT * FROM event") == []
    assert "🏆" in await club.say("Ana", "/new simple")


async def test_a_locked_database_is_waited_out(club, caplog):
    club.expected_log_errors = 1
    with closing(sqlite3.connect(club.database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        club["Ana"].say(club.group, "/new simple")
        await club.telegram.until(lambda: "unavailable" in caplog.text, within=30)
    await until_polling(club)
    await club.settle()
    assert club.group.find("🏆")


async def test_a_database_that_is_locked_at_the_start_is_waited_out(club, caplog):
    club.expected_log_errors = 1
    await club.stop_bot()
    with closing(sqlite3.connect(club.database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        starting = asyncio.create_task(club.start_bot())
        await club.telegram.until(lambda: "unavailable" in caplog.text, within=30)
    await starting
    assert "🏆" in await club.say("Ana", "/new simple")


async def test_calls_that_a_slow_database_held_up_do_not_all_go_at_once(club, monkeypatch):
    book, disk_is_back = Sender._book, asyncio.Event()

    async def book_when_it_is_back(courier, work, prepared):
        await disk_is_back.wait()
        return await book(courier, work, prepared)

    async def let_time_pass(seconds):
        for _ in range(seconds):
            club.clock.move_to(club.clock.now() + 1)
            await asyncio.sleep(0.1)

    for number in range(45):
        club[f"P{number}"].say(club[f"P{number}"].private, "/plan 8")
    club.telegram.fail("sendMessage", "429", times=45, seconds=10)
    for _ in range(3):
        await club.pause()
        club.clock.move_to(club.clock.now() + 1.1)
    await club.pause()
    monkeypatch.setattr(Sender, "_book", book_when_it_is_back)
    club.clock.move_to(club.clock.now() + 20)
    await let_time_pass(6)
    disk_is_back.set()
    await asyncio.sleep(0.5)
    await club.telegram.until(lambda: len(club.telegram.calls_to("sendMessage")) > 45 + 20)
    await let_time_pass(4)
    await club.settle()
    assert all(club[f"P{number}"].private.find("8 players") for number in range(45))


async def test_markup_that_telegram_rejects_goes_out_plain(club, monkeypatch):
    async def broken(request):
        await request.confirm("<b>1 &lt; 2")

    monkeypatch.setitem(routes.COMMANDS, "plan", broken)
    club.telegram.expect_error("can't parse entities")
    club.expected_log_errors = 1
    assert await club.say("Ana", "/plan") == "1 < 2"


async def test_a_pin_that_always_fails_is_given_up(club):
    club.telegram.fail("pinChatMessage", "500", times=1000)
    club.expected_log_errors = 1
    await club.begin(guests=NAMES[:2])
    assert "Ana beat Ben" in await club.play_round()


@pytest.mark.parametrize(
    ("error", "fault"),
    [
        (InvalidToken("Not Found: method not found"), Fault.REJECTED),
        (InvalidToken("Unauthorized"), Fault.MAYBE_SENT),
        (NetworkError("Request Entity Too Large (413)"), Fault.REJECTED),
        (BadRequest("Bad Request: BUTTON_DATA_INVALID"), Fault.REJECTED),
        (BadRequest("Bad Request: MESSAGE_ID_INVALID"), Fault.MESSAGE_GONE),
    ],
)
def test_errors_that_no_retry_can_mend_are_told_from_those_that_one_can(error, fault):
    assert fault_of(error) is fault
