"""What the real Telegram does beyond its documented happy path."""

import asyncio

import pytest
from telegram.error import BadRequest

from bot.bootstrap import App
from bot.chat.delivery.faults import Fault, fault_of
from bot.chat.delivery.transport import Transport
from bot.chat.intake.poller import TokenRefused
from bot.playground.standin import StandIn
from tests.support.clocks import FastClock
from tests.support.club import NAMES


async def test_a_gif_is_not_taken_for_a_list_of_players(club):
    await club.say("Olga", "/new simple")
    await club.tell("Olga", "/start")
    chat, file = club["Olga"].private, {"file_id": "gif", "file_unique_id": "gif", "file_name": "wave.mp4"}
    gif = {"document": file, "animation": file | {"width": 9, "height": 9, "duration": 1}}
    club.telegram.inject({"message": club.telegram.updates[-1]["message"] | {"text": None} | gif})
    before = chat.last
    await club.settle()
    assert not club.telegram.calls_to("getFile")
    assert chat.last is before


async def test_the_menus_wait_as_long_as_telegram_asks(club):
    club.telegram.fail("setMyCommands", "429", seconds=500)
    await club.restart_bot()
    calls = len(club.telegram.calls_to("setMyCommands"))
    await club.wait(499)
    assert len(club.telegram.calls_to("setMyCommands")) == calls
    await club.wait(2)
    assert len(club.telegram.calls_to("setMyCommands")) == calls + 4


async def test_a_long_wait_for_a_chats_menu_holds_up_no_pairings(club):
    await club.say("Olga", "/new roundrobin")
    await club.say("Olga", f"/add {', '.join(NAMES[:4])}")
    club.telegram.fail("setMyCommands", "429", seconds=500)
    club["Olga"].say(club.group, "/language es")
    for _second in range(20):
        await club.pause()
        club.clock.move_to(club.clock.now() + 1)
    club["Olga"].say(club.group, "/begin")
    for _second in range(10):
        await club.pause()
        club.clock.move_to(club.clock.now() + 1)
    assert club.group.find("Ronda 1")
    await club.settle()
    assert club.telegram.menu(club["Ana"], club.group)["new"] == "Crear un torneo"


def test_a_group_that_telegram_has_restricted_keeps_its_messages():
    assert fault_of(BadRequest("Bad Request: CHAT_RESTRICTED")) is Fault.MUTED


async def test_a_menu_too_old_to_delete_is_closed_all_the_same(club):
    club.telegram.expect_error("can't be deleted")
    await club.say("Ana", "/help")
    menu = club.group.last
    await club.wait(49 * 3600)
    await club.tap("Ana", menu, "Close")
    assert (menu.text, menu.labels) == ("Closed.", [])


@pytest.mark.parametrize("is_mid_round", [True, False])
async def test_late_word_of_the_bots_place_in_an_upgraded_group_brings_no_greeting(club, is_mid_round):
    old = await club.found(kind="group")
    if is_mid_round:
        await club.begin(guests=NAMES[:4])
    club.group = old.migrate("to", "from")
    await club.wait(600)
    old.signal_migration("member")
    await club.settle()
    assert not club.group.find("👋")


async def test_any_member_can_add_the_bot_by_its_link(club):
    await club.tell("Ana", "/start")
    group = club.telegram.group("New club", owner=club["Olga"], members=[club["Ana"]])
    club["Ana"].follow(club["Ana"].private.last.button("Add me").url, group=group)
    await club.settle()
    assert "Make me an admin" in group.last.text


async def test_an_admin_lookup_outlasts_the_flood_wait_that_the_server_absorbs(club, monkeypatch):
    absorbed, do_request = 8, Transport.do_request

    async def in_the_clubs_time(transport, **request):
        if request["url"].endswith("getChatAdministrators") and request["read_timeout"] <= absorbed:
            raise TimeoutError
        return await do_request(transport, **request)

    monkeypatch.setattr(Transport, "do_request", in_the_clubs_time)
    await club.say("Olga", "/new simple")
    club.group.promote(club["Ana"])
    await club.say("Ana", "/add Ben")
    assert club.rows("SELECT name FROM entrant") == [("Ben",)]


async def test_a_passing_401_costs_no_notice(club):
    await club.tell("Ana", "/start")
    club.telegram.fail("sendMessage", "401", chat=club["Ana"].private)
    await club.begin(members=NAMES[:2])
    assert sum("Board 1" in message.text for message in club["Ana"].private.messages) == 1


async def test_only_a_token_that_stays_refused_stops_the_bot(tmp_path, caplog):
    clock = FastClock(speed=2000)
    async with StandIn(clock=clock) as telegram:
        ana = telegram.user("Ana")
        telegram.fail("getMe", "401")
        telegram.fail("getUpdates", "401", times=10)
        ana.say(ana.private, "/start")
        app = App(telegram.token, telegram.url, tmp_path / "club.db", clock)
        running = asyncio.create_task(app.run())
        await telegram.until(lambda: running.done() or ana.private.bot_messages, within=30)
        assert not running.done()
        telegram.fail("getUpdates", "401", times=1000)
        with pytest.raises(TokenRefused):
            await asyncio.wait_for(running, 30)
    assert telegram.token not in caplog.text
