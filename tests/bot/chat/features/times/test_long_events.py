"""Events over several days. The clock starts on Monday 21 September 2026, 14:13 UTC."""

import pytest

from tests.support.club import NAMES
from tests.support.times import Ears, wait_until

FOUR = NAMES[:4]


async def championship(club, members=NAMES[:6]):
    """Rounds on 25 September, 9 October and 23 October."""
    await club.say("Olga", "/new swiss rounds=3 time=90+30 seeding=entry colour=white lastbye=yes")
    for name in members:
        await club.tell(name, "/start")
        await club.say(name, "/join")
    for command in ("/timezone Madrid", "/time fri 7pm fortnightly", "/begin"):
        await club.say("Olga", command)


async def test_a_fortnightly_championship_is_set_up_without_a_command(club):
    await club.say("Olga", "/new")
    card = club.group.last
    for label in ("Swiss", "Over several days", "Open sign-up"):
        await club.tap("Olga", card, label)
    for answer in ("fri 7pm fortnightly", "Madrid"):
        await club.say("Olga", answer, reply_to=club.group.last)
    assert "Starts Fri 25 Sep, 19:00 (Madrid time), then every 2 weeks" in card.text
    assert card.spans("date_time")


@pytest.mark.parametrize("options", ["time=90+30", "days=yes"])
async def test_without_dates_nobody_is_chased_and_no_round_opens_by_itself(club, options):
    await club.begin("swiss rounds=3", members=FOUR, options=options)
    ears = Ears(club)
    await club.wait(3 * 86400)
    assert ears.heard() == {}
    await club.play_round()
    await club.wait(3 * 86400)
    assert club.round.text.startswith("Round 1")


async def test_pairings_come_out_two_days_ahead_without_those_who_booked_the_date_off(club):
    await championship(club)
    ears = Ears(club, "Ana")
    await wait_until(club, "09-25 17:59")
    assert ears.heard() == {}
    await wait_until(club, "09-25 22:00")
    await club.play_round()
    assert "pairings come out on Wed 7 Oct, 19:00" in club.round.text
    await club.say("Olga", "/bye Ana, Ben 9 oct")
    await wait_until(club, "10-07 18:59")
    assert club.round.text.startswith("Round 1")
    await wait_until(club, "10-07 19:00")
    assert sorted(name for pair in await club.pairs() for name in pair) == NAMES[2:6]


async def test_an_absence_is_booked_by_buttons_that_show_dates(club):
    await championship(club)
    await club.tap("Ana", club.round, "Can't come")
    menu = club["Ana"].private.last
    await club.tap("Ana", menu, menu.labels[1])
    await club.tap("Ana", menu, "23 Oct: ½")
    assert "✓" in next(label for label in menu.labels if "23 Oct" in label)
    assert "No round" in await club.say("Ana", "/bye 24 oct")


async def test_a_postponed_games_date_is_simply_typed_and_both_are_reminded(club):
    await championship(club)
    await club.tell("Ana", "/postpone")
    await club.tell("Ana", "2 oct 18:00")
    await club.tap("Dev", club["Dev"].private.last, "Agree")
    await club.say("Olga", "/result 2 =, 3 =")
    await wait_until(club, "10-01 17:59")
    ears = Ears(club, "Ana", "Dev", "Ben")
    for moment in ("10-01 18:00", "10-02 17:00"):
        await wait_until(club, moment)
        heard = ears.heard()
        assert sorted(heard) == ["Ana", "Dev"]
        assert "Fri 2 Oct, 18:00" in heard["Ana"][0]


async def test_events_are_dated_in_the_clubs_zone(club):
    await club.say("Olga", "/timezone Auckland")
    await club.begin(guests=NAMES[:2])
    await club.play_round()
    await club.say("Olga", "/next")
    await club.say("Ana", "/events")
    await club.tap("Ana", club.group.last, "Club tournament")
    assert "Tue 22 Sep" in club.group.last.text


async def test_a_tap_after_a_postponed_game_asks_which_game_and_the_date_is_chased(club):
    await championship(club)
    await club.say("Olga", "/postpone board 1 8 oct 18:00")
    await club.say("Olga", "/result 2 =, 3 =")
    for moment in ("10-07 19:00", "10-09 17:00"):
        await wait_until(club, moment)
    ears = Ears(club, "Dev")
    await wait_until(club, "10-09 18:00")
    assert any("1 result is missing in round 1" in text for text in ears.heard()["Dev"])
    assert "Nothing is entered yet" in await club.tap("Dev", club.round, "I won")
    await club.tap("Dev", club["Dev"].private.last, "R1 · Dev beat Ana")
    assert club.results("Club tournament") == ["0-1", "½-½", "½-½", None, None, None]
    assert "✅" in await club.tap("Dev", club.round, "Draw")


async def test_the_organiser_hears_that_a_missing_result_holds_the_pairings_up(club):
    await championship(club)
    await wait_until(club, "10-07 18:59")
    await wait_until(club, "10-07 19:00")
    assert "Round 2 of Club tournament is due, but waits" in club.group.last.text
    await club.tap("Olga", club.round, "Can't come")
    for label in ("Postpone a game", "All postponed"):
        await club.tap("Olga", club.group.last, label)
    await club.wait(45)
    assert club.round.text.startswith("Round 2")


async def test_round_one_is_booked_off_from_the_sign_up_card(club):
    await club.say("Olga", "/new swiss rounds=3 days=yes")
    card = club.group.find("🏆")
    for label in ("Join", "Can't come"):
        await club.tap("Ana", card, label)
    await club.tap("Ana", club.group.last, "Round 1: ½")
    assert club.rows("SELECT round_number, kind FROM booking") == [(1, "half-bye")]
