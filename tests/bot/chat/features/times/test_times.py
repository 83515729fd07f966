"""Start times, zones, reminders and the calendar. The clock starts on Monday 21 September 2026, 14:13 UTC."""

from datetime import UTC, datetime, timedelta

from icalendar import Calendar

from bot.app.model import refusals as no
from tests.support.club import NAMES
from tests.support.times import Ears, wait_until


async def sign_up(club, command="roundrobin", members=(), guests=NAMES[:4]):
    await club.say("Olga", f"/new {command} seeding=entry")
    for name in members:
        await club.tell(name, "/start")
        await club.say(name, "/join")
    if guests:
        await club.say("Olga", "/add " + ", ".join(guests))
    await club.say("Olga", "/timezone Madrid")


async def reply(club, text):
    return await club.say("Olga", text, reply_to=club.group.last)


async def test_a_club_with_no_zone_is_asked_for_one_and_loses_nothing(club):
    await club.say("Olga", "/new swiss rounds=6")
    card = club.group.last
    assert "“fri 7pm” where?" in await club.say("Olga", "/time fri 7pm weekly")
    assert "such as Madrid" in await reply(club, "Madird")
    await club.restart_bot()
    echo = await reply(club, "Barcelona")
    assert "Round 1 starts on Fri 25 Sep, 19:00 (Madrid time), then weekly." in echo
    assert "Round 6: Fri 30 Oct, 19:00" in echo
    assert "Starts Fri 25 Sep, 19:00 (Madrid time), then weekly" in card.text


async def test_a_time_that_has_passed_in_the_new_zone_is_asked_for_again(club):
    await club.say("Olga", "/new swiss")
    await club.say("Olga", "/time r2 today 18:00")
    assert "18:00 (Tokyo time) has passed" in await club.say("Olga", "/timezone Tokyo")
    assert "Round 2 starts on Tue 12 Jan 2027, 18:00 (Tokyo time)" in await reply(club, "12.01 18:00")


async def test_a_season_by_buttons_alone(club):
    await club.say("Olga", "/new swiss rounds=12")
    await club.say("Olga", "/manage")
    menu = club.group.last
    for label in ("Times", "Time zone", "Europe", "2 ›", "Madrid", "Round 1"):
        await club.tap("Olga", menu, label)
    assert "is only a day" in await reply(club, "friday")
    await reply(club, "friday 19:30")
    await club.tap("Olga", menu, "weekly")
    await club.tap("Olga", menu, "2 ›")
    assert "Round 12: Fri 11 Dec, 19:30" in menu.text
    for label in ("Round 11", "Remove time"):
        await club.tap("Olga", menu, label)
    assert "Round 11" not in menu.text
    await club.tap("Olga", menu, "Clear all")
    assert "No start times" in menu.text
    await club.say("Olga", "/undo")
    assert "Round 9: Fri 20 Nov, 19:30" in await club.say("Ana", "/time")


async def test_players_look_and_only_organisers_change(club):
    await sign_up(club)
    await club.say("Olga", "/time fri 7pm weekly")
    await club.say("Olga", "/time")
    menu = club.group.last
    for label in ("Round 2", "Clear all", "Madrid"):
        assert (await club.tap("Ana", menu, label)).refusal is no.NotAnOrganiser
    assert (await club.say("Ana", "/time sat 7pm")).refusal is no.NotAnOrganiser
    assert "Only an admin or the organiser" in await club.say("Ana", "/timezone Tokyo")
    assert "Madrid time" in await club.say("Ana", "/timezone")
    assert "Round 1: Fri 25 Sep, 19:00" in await club.say("Ana", "/time")
    assert club.group.last.labels == ["📅 Calendar file"]


async def test_refusals_name_the_cause(club):
    await sign_up(club, "swiss rounds=3")
    assert "no time to repeat" in await club.say("Olga", "/time weekly")
    assert "has a start time ahead" in await club.say("Ana", "/calendar")
    await club.say("Olga", "/time fri 7pm weekly")
    for typed, cause in {
        "4 19:00": "choose one from 1 to 3",
        "2 25 sep 18:00": "Round 1 starts on Fri 25 Sep 2026, 19:00",
        "2 10 oct 18:00": "choose an earlier time for round 2",
        "3 28 mar 2:30": "no 02:30 on Sun 28 Mar 2027",
        "3 25 oct 2:30": "02:30 before the clocks go back",
        "19:00 every 2 min": "from 5 minutes to 56 days",
        "<b>soon": "can't read “<b>soon”",
    }.items():
        assert cause in await club.say("Olga", f"/time {typed}")


async def test_mending_the_zone_keeps_the_clock_times_and_can_be_undone(club):
    await sign_up(club)
    await club.say("Olga", "/time fri 7pm")
    timers = club.rows("SELECT * FROM timer")
    await club.say("Olga", "/timezone London")
    assert "Round 1: Fri 25 Sep, 19:00" in await club.say("Ana", "/time")
    assert club.rows("SELECT due_at - 3600 FROM timer") == [timers[0][2:]]
    assert "time zone to London" in await club.say("Olga", "/undo")
    assert club.rows("SELECT * FROM timer") == timers
    assert "Madrid time" in await club.say("Ana", "/time")


async def test_round_one_is_announced_once_and_never_started_by_the_clock(club):
    await sign_up(club, members=["Ana"], guests=NAMES[1:4])
    await club.tell("Olga", "/start")
    await club.say("Olga", "/time 19:00")
    ears = Ears(club, "Olga", "Ana")
    await wait_until(club, "09-21 17:59")
    assert ears.heard() == {}
    await wait_until(club, "09-21 18:00")
    reminder = "🔔 Round 1 of Club tournament starts on Mon 21 Sep, 19:00 (Madrid time)."
    assert ears.heard() == {"group": [reminder], "Ana": [reminder]}
    await club.restart_bot()
    await wait_until(club, "09-21 19:00")
    await club.wait(3600)
    assert ears.heard() == {"Olga": ["🕖 It is time for Club tournament. Start it when everybody is here."]}
    await club.tap("Olga", club["Olga"].private.last, "Start")
    assert club.round.text.startswith("Round 1")


async def test_a_round_waits_for_its_time_but_not_for_next(club):
    await sign_up(club, members=NAMES[:4], guests=())
    await club.say("Olga", "/begin")
    await club.say("Olga", "/set days=no")
    await club.say("Olga", "/time 2 fri 7pm weekly")
    await club.play_round()
    assert "The next round opens on Fri 25 Sep, 19:00" in club.round.text
    ears = Ears(club, "Ana")
    await wait_until(club, "09-25 18:59")
    assert list(ears.heard()) == ["Ana"]  # everybody can be reminded privately
    await wait_until(club, "09-25 19:00")
    assert [text[:12] for text in ears.heard()["group"]] == ["Round 2 of 3"]
    await club.play_round()
    await club.say("Olga", "/next")
    assert club.round.text.startswith("Round 3 of 3 · Club tournament\n🕖 Starts Fri 2 Oct, 19:00")


async def test_an_organiser_who_opens_rounds_by_hand_is_nudged(club):
    await sign_up(club, "roundrobin next=manual")
    await club.say("Olga", "/begin")
    await club.say("Olga", "/time 17:00")
    await club.play_round()
    ears = Ears(club)
    await wait_until(club, "09-21 17:00")
    assert ears.heard() == {"group": ["🕖 It is time for round 2 of Club tournament.\nOlga"]}
    await club.tap("Olga", club.group.last, "Next round")
    assert club.round.text.startswith("Round 2")


async def test_after_weeks_of_downtime_one_round_opens_and_nobody_is_reminded(club):
    await sign_up(club)
    await club.say("Olga", "/begin")
    await club.say("Olga", "/time fri 7pm weekly")
    await club.play_round()
    ears = Ears(club)
    await club.stop_bot()
    club.clock.move_to(club.clock.now() + timedelta(weeks=5).total_seconds())
    await club.start_bot()
    await club.wait(10)
    await club.wait(10**6)
    assert [text[:9] for text in ears.heard()["group"]] == ["Round 2 o", "📝 Results"]


async def test_a_move_made_privately_is_told_to_the_group_and_moves_one_round(club):
    await sign_up(club)
    await club.tell("Olga", "/time fri 7pm weekly")
    ears = Ears(club)
    await club.tell("Olga", "/time 2 thu 20:00")
    (told,) = ears.heard()["group"]
    assert "Round 2 starts on Thu 1 Oct, 20:00" in told
    assert "Round 3: Fri 9 Oct, 19:00" in await club.say("Ana", "/time")


async def test_the_calendar_follows_the_clocks_and_keeps_its_ids(club):
    def entries(chat):
        return Calendar.from_ical(chat.documents[-1].content).walk("VEVENT")

    await sign_up(club, "roundrobin timer=90")
    await club.say("Olga", "/time 16 oct 7pm weekly")
    receipt = club.group.last
    await club.say("Ana", "/calendar")
    first = entries(club.group)
    assert [entry.start for entry in first] == [
        datetime(2026, 10, day, hour, tzinfo=UTC) for day, hour in ((16, 17), (23, 17), (30, 18))
    ]
    assert {entry.end - entry.start for entry in first} == {timedelta(minutes=90)}
    await club.say("Olga", "/time 2 20:00")
    await club.tell("Ben", "/start")
    assert "privately" in await club.tap("Ben", receipt, "Calendar")
    moved = entries(club["Ben"].private)[1]
    assert (moved["uid"], moved.start.hour) == (first[1]["uid"], 18)
    assert moved["sequence"] > first[1]["sequence"]
