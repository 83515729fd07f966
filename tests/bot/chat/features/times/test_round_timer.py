"""The round timer, and the chasing of missing results."""

import pytest

from bot.app import timers as timing
from bot.app.model import refusals as no
from bot.chat.routing import timers
from tests.support.club import NAMES
from tests.support.times import Ears, wait_until

MINUTE = 60
EVERYBODY = ("Olga", *NAMES[:4])


async def begin(club, options, reachable=EVERYBODY):
    """Ana plays Dev on board 1, and Ben plays Cleo on board 2."""
    for name in reachable:
        await club.tell(name, "/start")
    await club.begin(members=NAMES[:4], options=options)
    return Ears(club, *reachable)


async def minutes_pass(club, count):
    for _ in range(count):
        await club.wait(MINUTE)


async def test_only_the_late_board_is_warned_then_chased_then_called_once(club):
    ears = await begin(club, "timer=25")
    assert "⏱ 25 min, until 14:38 (UTC)" in club.round.text
    await club.report("Ana", "Ana won")
    await club.wait(20 * MINUTE)
    warning = ["⏱ 5 min left in round 1 of Club tournament."]
    assert ears.heard() == dict.fromkeys(["Olga", "Ben", "Cleo"], warning)
    await club.wait(5 * MINUTE)
    assert set(ears.heard()) == {"Ben", "Cleo"}
    await club.restart_bot()
    await club.wait(3 * MINUTE)
    missing = ["⏳ 1 result is missing in round 1 of Club tournament:\nBoard 2: Ben – Cleo"]
    assert ears.heard() == {"group": missing, "Olga": missing}
    assert "⚖️ Settle open boards" in club["Olga"].private.last.labels
    assert club.group.last.spans("text_mention") == ["Ben", "Cleo"]
    await club.wait(10**5)
    assert ears.heard() == {}
    assert "Cleo beat Ben" in await club.tap("Ben", club["Ben"].private.last, "Cleo won")


@pytest.mark.parametrize(("limit", "private", "public"), [(0, 0, 0), (1, 1, 0), (4, 3, 1)])
async def test_chasing_stops_at_its_limit(club, limit, private, public):
    ears = await begin(club, f"timer=2 chase={limit}", reachable=("Olga", "Ana"))
    await minutes_pass(club, 25)
    heard = ears.heard()
    assert [len(heard.get(chat, [])) for chat in ("Ana", "group", "Olga")] == [private, public, 1]


async def test_with_nobody_to_tell_privately_the_group_gets_one_message_for_all(club):
    await club.begin("swiss", guests=[f"Guest {n}" for n in range(40)], options="time=3+2")
    ears = Ears(club)
    await club.wait(19 * MINUTE)
    assert ears.heard() == {}
    await minutes_pass(club, 10)
    (message,) = ears.heard()["group"]
    assert "20 results are missing" in message
    assert club.group.last.labels[-1] == "⚖️ Settle open boards"
    assert "Guest 0 beat" in await club.tap("Olga", club.group.last, "Guest 0")


async def test_with_no_basis_nobody_is_chased_until_the_next_round_has_a_time(club):
    ears = await begin(club, "remind=none", reachable=["Ana"])
    assert club.rows("SELECT * FROM timer") == []
    await club.say("Olga", "/timezone Madrid")
    await club.say("Olga", "/time 2 1 oct 19:00")
    ears.heard()
    await wait_until(club, "09-30 18:59")
    assert ears.heard() == {}
    await wait_until(club, "09-30 19:00")
    assert list(ears.heard()) == ["Ana"]


async def test_pairings_published_early_do_not_start_the_timer(club):
    ears = await begin(club, "timer=60 remind=none", reachable=["Ana"])
    await club.say("Olga", "/timezone Madrid")
    await club.say("Olga", "/time 1 fri 19:00")
    assert "1 hour, until 20:00 (Madrid time)" in club.round.text
    ears.heard()
    await wait_until(club, "09-25 19:54")
    assert ears.heard() == {}
    await wait_until(club, "09-25 19:55")
    assert "5 min left" in ears.heard()["Ana"][0]


async def test_the_timer_is_extended_once_by_a_double_tap_and_can_be_restarted(club):
    ears = await begin(club, "timer=25", reachable=("Olga", "Ana"))
    await club.wait(20 * MINUTE)
    warning = club["Olga"].private.last
    club["Olga"].tap(warning, "+15 min")
    assert "added nothing" in await club.tap("Olga", warning, "+15 min")
    assert "40 min, until 14:53" in club.round.text
    ears.heard()
    await club.wait(10 * MINUTE)
    assert ears.heard() == {}
    await club.say("Olga", "/time")
    menu = club.group.last
    assert (await club.tap("Ana", menu, "Restart")).refusal is no.NotAnOrganiser
    assert "ends in 25 min" in await club.tap("Olga", menu, "Restart")
    await club.say("Olga", "/undo")
    assert "40 min, until 14:53" in club.round.text


async def test_more_time_after_the_end_counts_from_now_and_spares_the_group(club):
    ears = await begin(club, "timer=15", reachable=("Olga", "Ana"))
    await minutes_pass(club, 20)
    ears.heard()
    assert "ends in 5 min" in await club.tap("Olga", club["Olga"].private.last, "+5 min")
    await minutes_pass(club, 4)
    assert ears.heard() == {}
    await minutes_pass(club, 10)
    assert {chat: len(texts) for chat, texts in ears.heard().items()} == {"Olga": 1}


async def test_after_an_outage_the_warning_is_dropped_and_waiting_results_come_first(club):
    ears = await begin(club, "timer=25 chase=5")
    await club.stop_bot()
    club.clock.move_to(club.clock.now() + 5 * 3600)
    club["Ana"].say(club.group, "/result 1-0")
    await club.start_bot()
    ears.heard()
    await club.wait(10)
    assert {chat: [text[0] for text in texts] for chat, texts in ears.heard().items()} == {
        "Ben": ["⏳"],
        "Cleo": ["⏳"],
    }


async def test_no_timer_outlives_its_reason(club):
    def armed():
        return bool(club.rows("SELECT * FROM timer"))

    await club.begin(guests=NAMES[:4], options="timer=25 next=manual")
    for command in ("/result 1 1-0, 2 =", "/set timer=none", "/finish"):
        assert armed()
        await club.say("Olga", command)
        if command == "/finish":
            await club.tap("Olga", club.group.last, "Finish")
        assert not armed()
        await club.say("Olga", "/undo")
    await club.say("Olga", "/undo")
    assert not armed()
    await club.say("Olga", "/timezone utc")
    await club.say("Olga", "/time fri 7pm")
    assert armed()
    await club.say("Olga", "/manage")
    menu = club.group.last
    for label in ("More…", "The event", "Cancel event", "Yes"):
        await club.tap("Olga", menu, label)
    assert not armed()


async def test_a_cue_that_fails_is_given_up_and_the_next_round_still_opens(club, monkeypatch):
    await club.begin(guests=NAMES[:4], options="timer=25")
    monkeypatch.delattr(timers.words, "warning")
    club.expected_log_errors = 1
    await club.wait(20 * MINUTE)
    await club.play_round()
    await club.wait(45)
    assert club.round.text.startswith("Round 2")


@pytest.mark.parametrize(("options", "queries"), [("", 2), ("timer=25", 4)])
async def test_a_result_costs_the_timers_a_few_single_rows_in_a_large_field(
    club, monkeypatch, options, queries
):
    await club.begin("simple", guests=[f"Guest {n}" for n in range(40)], options=options)
    rearm, fetched = timing.rearm, []

    async def counted(work, event, round_):
        connection = work.tx._sql._connection
        execute = connection.execute_fetchall

        async def fetch(*query):
            fetched.append(await execute(*query))
            return fetched[-1]

        with monkeypatch.context() as patch:
            patch.setattr(connection, "execute_fetchall", fetch)
            await rearm(work, event, round_)

    monkeypatch.setattr(timing, "rearm", counted)
    await club.say("Olga", "/result 7 1-0")
    assert not fetched  # The round still waits, so no timer can have moved.
    await club.say("Olga", "/result 7 0-1")
    assert len(fetched) == queries
    assert max(map(len, fetched)) == 1
