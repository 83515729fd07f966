"""The allow-list, the owner's alerts, the log, and stopping."""

import asyncio
import logging
import shutil

import pytest
from pydantic import ValidationError

from bot.bootstrap import App, Operation
from bot.chat.intake.poller import AnotherCopyIsPolling, Poller
from bot.chat.routing import routes
from bot.logs import set_up_logging
from bot.playground.standin import StandIn
from bot.settings import Settings
from bot.storage.files import CannotOpen
from tests.support.clocks import FastClock
from tests.support.club import Club

HOUR = 3600


@pytest.fixture
def broken_help(monkeypatch):
    async def fail(request):
        try:
            int(request.words)
        except ValueError as error:
            raise KeyError(request.words) from error

    monkeypatch.setitem(routes.COMMANDS, "help", fail)


def alerts(club):
    return [message.text for message in club["Olga"].private.bot_messages if "in my log:" in message.text]


@pytest.mark.parametrize("text", ["-100,7", " -100 7 ", "[-100, 7]", "-100;7,"])
def test_the_allow_list_can_be_written_in_several_ways(monkeypatch, text):
    monkeypatch.setenv("ALLOWED_CHATS", text)
    assert Settings().allowed_chats == {-100, 7}


@pytest.mark.parametrize("text", ["@chess", ",", "-100,x"])
def test_a_mistyped_allow_list_never_lets_everybody_in(monkeypatch, text):
    monkeypatch.setenv("ALLOWED_CHATS", text)
    with pytest.raises(ValidationError):
        Settings()


async def test_a_group_off_the_list_is_told_its_id_once_and_nothing_else(club):
    await club.say("Olga", "/new swiss")
    card, posted = club.group.last, len(club.group.bot_messages)
    await club.wait(HOUR)
    await club.restart_bot(Operation(allowed_chats=frozenset({-1})))
    assert f"its id is {club.group.id}" in await club.tap("Ana", card, "Join")
    assert f"its id is {club.group.id}" in await club.say("Ana", "/join")
    await club.say("Ana", "/new simple")
    assert len(club.group.bot_messages) == posted + 1
    assert club.rows("SELECT name FROM account UNION ALL SELECT name FROM entrant") == [("Olga",)]


async def test_a_listed_group_plays_with_private_notices_even_after_its_upgrade(club):
    group = await club.found(kind="group")
    await club.restart_bot(Operation(allowed_chats=frozenset({group.id}), owner_id=club["Olga"].id))
    await club.tell("Ana", "/start")
    assert f"its id is {club['Ana'].id}" in await club.tell("Ana", "/new simple")
    assert "only in certain chats" not in await club.tell("Olga", "/new simple")
    club.group = group.migrate("from", "to")
    await club.begin(members=["Ana", "Ben"], guests=["Cleo", "Dev"])
    await club.tell("Ana", "/result 1-0")
    assert club.rows("SELECT count(outcome) FROM game") == [(1,)]


async def test_the_owner_hears_of_errors_once_an_hour_across_restarts(club, broken_help):
    operation = Operation(owner_id=club["Olga"].id)
    await club.tell("Olga", "/start")
    await club.restart_bot(operation)
    for _ in range(2):
        club["Ana"].say(club.group, "/help my secret")
    await club.settle()
    await club.wait(10)
    (alert,) = alerts(club)
    assert ("log: 2" in alert, "KeyError" in alert, "secret" in alert) == (True, True, False)

    await club.restart_bot(operation)
    await club.say("Ana", "/help again")
    await club.wait(HOUR / 2)
    assert len(alerts(club)) == 1
    await club.wait(HOUR / 2)
    await club.wait(2 * HOUR)
    assert ["log: 1" in alert for alert in alerts(club)] == [False, True]
    club.expected_log_errors = 3


async def test_a_failed_backup_reaches_the_owner_and_stops_nothing(club):
    await club.tell("Olga", "/start")
    await club.restart_bot(Operation(owner_id=club["Olga"].id, backup_folder=club.database / "daily"))
    await club.wait(10)
    assert "daily backup" in alerts(club)[0]
    assert await club.say("Ana", "/help")
    club.expected_log_errors = 1


async def test_the_owner_hears_of_a_crash(club, monkeypatch):
    async def crash(poller):
        raise ZeroDivisionError

    await club.tell("Olga", "/start")
    await club.wait(5)
    await club.stop_bot()
    telegram, operation = club.telegram, Operation(owner_id=club["Olga"].id)
    with monkeypatch.context() as patch:
        patch.setattr(Poller, "run", crash)
        with pytest.raises(ZeroDivisionError):
            await App(telegram.token, telegram.url, club.database, club.clock, operation).run()
    assert "has stopped (ZeroDivisionError)" in alerts(club)[0]
    await club.start_bot()
    club.expected_log_errors = 1


async def test_the_log_shows_where_an_error_was_but_not_what_was_typed(
    club, broken_help, capsys, monkeypatch
):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging, "captureWarnings", lambda capture: None)
    set_up_logging("DEBUG", club.telegram.token)
    try:
        await club.say("Ana", "/help my secret")
    finally:
        logging.getLogger("bot").setLevel(logging.NOTSET)
    written = capsys.readouterr().err
    for words in (f"from chat {club.group.id}", "ValueError\n", "KeyError\n", "in fail"):
        assert words in written
    assert "secret" not in written
    assert "Ana" not in written


async def test_stopping_lets_a_call_land_and_leaves_new_updates_with_telegram(club):
    await club.wait(5)
    posted, telegram = len(club.group.bot_messages), club.telegram
    sent = len(telegram.calls_to("sendMessage"))
    telegram.fail("sendMessage", "delay", seconds=2)
    club["Ana"].say(club.group, "/help")
    await telegram.until(lambda: len(telegram.calls_to("sendMessage")) > sent)
    stopping = asyncio.create_task(club.stop_bot())
    await asyncio.sleep(0.1)
    club["Olga"].say(club.group, "/new swiss")
    await asyncio.sleep(0.1)
    club.clock.move_to(club.clock.now() + 2)
    await stopping
    assert len(club.group.bot_messages) == posted + 1
    assert club.rows("SELECT count(*) FROM outbox UNION ALL SELECT count(*) FROM event") == [(0,), (0,)]
    await club.start_bot()
    assert len(club.group.bot_messages) == posted + 2


async def test_the_log_says_when_the_database_is_a_new_one(club, caplog):
    caplog.set_level(logging.INFO, "bot")
    await club.restart_bot()
    await club.stop_bot()
    club.database = club.database.with_name("mistyped.db")
    await club.start_bot()
    said = [line for line in caplog.messages if "Running as" in line or "empty" in line]
    assert ["a new, empty one" in line for line in said] == [False, True, False]
    assert said[0].endswith("Allowed chats: all. Owner: none. Daily backups: off")


async def test_of_two_copies_with_one_token_the_newcomer_gives_way(tmp_path, caplog):
    clock = FastClock(speed=40)
    async with StandIn(clock=clock) as telegram:
        established, newcomer = (App(telegram.token, telegram.url, tmp_path / name, clock) for name in "ab")
        running = asyncio.create_task(established.run())
        await telegram.until(lambda: established.idle and telegram.settled, within=30)
        await clock.sleep(20)
        with pytest.raises(AnotherCopyIsPolling):
            await asyncio.wait_for(newcomer.run(), 30)
        visitor = Club(telegram, tmp_path)["Ana"]
        visitor.say(visitor.private, "/start")
        await telegram.until(lambda: visitor.private.bot_messages, within=30)
        established.stop()
        await running
    assert sum("Another program is polling" in line for line in caplog.messages) == 1


async def test_damage_that_shows_late_is_named_and_the_owner_told_at_once(club, broken_help):
    operation = Operation(owner_id=club["Olga"].id)
    await club.tell("Olga", "/start")
    await club.restart_bot(operation)
    await club.say("Ana", "/help me")
    await club.wait(10)
    await club.stop_bot()
    ((page,),), sound = club.rows("SELECT rootpage FROM sqlite_schema WHERE name = 'inbox'"), club.database
    club.rows("PRAGMA wal_checkpoint")
    content, damaged = sound.read_bytes(), sound.with_name("damaged.db")
    damaged.write_bytes(content[: 4096 * (page - 1)] + b"\xff" * 4096 + content[4096 * page :])
    shutil.copy2(f"{sound}.told", f"{damaged}.told")
    for _start_by_docker in range(2):
        with pytest.raises(CannotOpen) as failure:
            await App(club.telegram.token, club.telegram.url, damaged, club.clock, operation).run()
        assert failure.value.is_damage
    assert ["restore a backup" in alert for alert in alerts(club)] == [False, True]
    await club.start_bot()
    club.expected_log_errors = 3
