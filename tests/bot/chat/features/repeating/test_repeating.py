"""Events that repeat. The clock starts on Monday 21 September 2026."""

from bot.app.model import refusals as no
from tests.support.club import NAMES
from tests.support.past import WEEK
from tests.support.times import Ears, wait_until


def events(club):
    return club.rows("SELECT name, state FROM event ORDER BY id")


async def first_friday(club, options="repeat=weekly"):
    for command in (f"/new roundrobin time=5+3 {options} Blitz", "/timezone Madrid", "/time fri 7pm"):
        await club.say("Olga", command)
    await wait_until(club, "09-25 19:00")
    await play(club)


async def play(club):
    for command in ("/add " + ", ".join(NAMES[:2]), "/begin", "/result 1 1-0", "/next"):
        await club.say("Olga", command)


async def test_the_next_opens_three_days_ahead_with_the_same_rules_and_keeps_its_clock_time(club):
    await first_friday(club, "repeat=fortnightly")
    await wait_until(club, "10-06 18:59")
    assert len(events(club)) == 1
    for opens, day in (("10-06", "9 Oct"), ("10-20", "23 Oct"), ("11-03", "6 Nov")):
        await wait_until(club, f"{opens} 19:00")
        card = club.group.last.text
        assert card.startswith(f"🏆 Blitz {day}\nRound robin · 5+3")
        assert f"Fri {day}, 19:00" in card
        assert "Organiser: Olga" in card
        await play(club)


async def test_a_week_is_skipped_and_the_series_is_stopped(club):
    await first_friday(club)
    await club.say("Zoe", "/club")
    menu = club.group.last
    assert "The next Blitz is on Fri 2 Oct" in menu.text
    assert (await club.tap("Zoe", menu, "🔁 Blitz")).refusal is no.NotAnOrganiser
    await club.tap("Olga", menu, "🔁 Blitz")
    skip = menu.button("Skip 2 Oct")
    for _ in range(2):
        await club.tap("Olga", menu, skip)
    for day in ("09-30", "10-07"):
        await wait_until(club, f"{day} 12:00")
    assert events(club)[1:] == [("Blitz 9 Oct", "signup")]
    await club.say("Olga", "/set repeat=no")
    await club.wait(4 * WEEK)
    assert len(events(club)) == 2


async def test_it_pauses_after_three_that_nobody_started_until_it_is_resumed(club):
    await first_friday(club)
    for _ in range(4 * 7):
        await club.wait(86400)
    assert [state for _name, state in events(club)] == ["finished", *["cancelled"] * 3]
    paused = club.group.last
    assert "Blitz is paused" in paused.text
    await club.wait(3 * WEEK + 86400)
    await club.tap("Olga", paused, "Resume")
    await club.wait(4 * 86400)
    assert events(club)[4:] == [("Blitz 20 Nov", "signup")]


async def test_months_of_downtime_open_one_and_a_copy_does_not_repeat(club):
    await first_friday(club)
    ears = Ears(club)
    await club.stop_bot()
    club.clock.move_to(club.clock.now() + 10 * WEEK - 86400)
    await club.start_bot()
    for _ in range(3):
        await club.wait(10)
    assert [text.splitlines()[0] for text in ears.heard()["group"]] == ["🏆 Blitz 4 Dec"]
    await club.tap("Olga", club.group.find("is over"), "Run again")
    assert "Repeats: no" in club.group.last.labels
