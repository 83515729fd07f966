"""Club ratings follow from the games, whatever happens to those."""

import pytest

from bot.app.model import refusals as no
from tests.support.clocks import WrongClock
from tests.support.club import NAMES
from tests.support.past import WEEK, duel, evening, ratings

RATED = ("Ana 1800", "Ben 1700")


async def test_a_win_moves_both_and_the_final_post_me_and_why_say_so(club):
    await club.say("Olga", "/new roundrobin seeding=entry")
    await club.say("Ben", "/join 1700")
    await club.say("Olga", "/add Ana 1800")
    await club.say("Olga", "/begin")
    await club.report("Ben", "Ben won")
    assert await ratings(club) == {"Ana": (1774, 1), "Ben": (1726, 1)}
    assert "Club rating: 1726 (+26 in this event)" in await club.say("Ben", "/me")
    why = await club.say("Ben", "/why rating")
    assert "1700 → 1726 (+26)" in why
    assert "Ana (1800): 40 × (1 − 0.36) = +25.6" in why
    assert "40 × (0 − 0.64) = −25.6" in await club.say("Ben", "/why did Ana's rating fall")
    await club.wait(45)
    assert "Biggest rating gain: Ben, +26" in club.group.find("is over").text
    assert "1 1774? −26 1 Ana" in await club.say("Zoe", "/ratings")


async def test_a_days_events_are_one_period_in_the_clubs_zone(club):
    """It is 14:13 UTC, so two hours on it is the next day in Tokyo."""
    await duel(club, "First", then=2 * 3600)
    await duel(club, "Second")
    assert (await ratings(club))["Ana"] == (1540, 2)
    await club.say("Olga", "/timezone Tokyo")
    assert (await ratings(club))["Ana"] == (1538, 2)


async def test_an_old_correction_and_its_undo_are_rated_on_the_games_own_day(club):
    await duel(club, "First", guests=RATED)
    await duel(club, "Second", guests=("Ana 2000", "Ben"))
    assert await ratings(club) == {"Ana": (1827, 2), "Ben": (1673, 2)}
    await club.say("Olga", "/result First r1 1 0-1")
    assert await ratings(club) == {"Ana": (1791, 2), "Ben": (1709, 2)}
    await club.say("Olga", "/undo First")
    assert (await ratings(club))["Ana"] == (1827, 2)


async def test_forfeits_byes_and_cancelled_events_count_for_nothing(club):
    await club.begin("swiss rounds=2 colour=white", guests=NAMES[:5])
    await club.say("Olga", "/result 1 1-0, 2 +-")
    assert await ratings(club) == {"Ana": (1520, 1), "Cleo": (1480, 1)}
    await club.tap("Olga", await club.manage("Cancel event"), "Yes")
    assert "Nobody is on that rating list" in await club.say("Olga", "/export ratings")


async def test_team_boards_count_a_best_of_counts_once_and_a_decider_makes_no_winner(club):
    await club.say("Olga", "/new team-roundrobin boards=2 seeding=entry Teams")
    await club.say("Olga", "/add Reds: Ana, Ben\nBlues: Cleo, Dev")
    await club.say("Olga", "/begin")
    await club.say("Olga", "/result Ana beat Cleo, Ben beat Dev")
    await club.begin("roundrobin bestof=5 Long", guests=["Eva", "Finn"])
    await club.say("Olga", "/result Long 1 3-2")
    await club.begin("knockout Cup", guests=["Gus", "Hana"])
    for said in ("=", "1-0"):
        await club.say("Olga", f"/result Cup 1 {said}")
    expected = dict(Ana=1520, Ben=1520, Eva=1520, Gus=1500, Hana=1500, Cleo=1480, Dev=1480, Finn=1480)  # noqa: C408
    assert await ratings(club) == {name: (rating, 1) for name, rating in expected.items()}


async def test_each_list_has_its_own_ratings_and_remembers_its_own_entry_ratings(club):
    await duel(club, "Classical", guests=RATED)
    await duel(club, "Blitz", "rated=Blitz", guests=("Ana 2100", "Ben"), winner="Ben")
    await duel(club, "Fun", "rated=no", guests=("Ana 900", "Ben"))
    assert await ratings(club) == {"Ana": (1814, 1), "Ben": (1686, 1)}
    assert await ratings(club, "blitz") == {"Ana": (2063, 1), "Ben": (1737, 1)}
    assert "rating gain" not in club.group.find("Fun is over").text
    await club.say("Olga", "/new swiss")
    card = club.group.last
    await club.say("Olga", "/add Ana")
    assert "Ana · 1800" in card.text
    await club.say("Olga", "/set rated=blitz")
    assert "Ana · 2100" in card.text
    assert "rated in a list “bullet”; choose from blitz" in await club.say("Ana", "/ratings bullet")


@pytest.mark.parametrize(
    ("options", "entries", "order"),
    [
        ("", "Ana, Ben, New", ["Ben", "Late", "New", "Ana"]),
        ("", "Ana 1400, Ben, New", ["Ana", "Ben", "Late", "New"]),
        ("seeding=club", "Ana 1400, Ben, New 1900", ["New", "Ben", "Late", "Ana"]),
    ],
)
async def test_club_ratings_seed_a_field_that_has_no_others_and_stay_out_of_the_trf(
    club, options, entries, order
):
    await duel(club, "First", winner="Ben")
    for command in (
        f"/new swiss rounds=3 {options}",
        f"/add {entries}",
        "/begin",
        "/add Late",
        "/export trf",
    ):
        await club.say("Olga", command)
    lines = [
        line for line in club.group.documents[-1].content.decode().splitlines() if line.startswith("001")
    ]
    assert [line[14:47].strip() for line in lines] == order
    assert {line[48:52].strip() for line in lines} <= {"", "0", "1400", "1900"}


async def test_a_merge_and_an_erasure_are_right_at_once(club):
    await duel(club, "First")
    await duel(club, "Second", guests=("Annie", "Ben"), winner="Annie")
    await club.say("Olga", "/game Annie 0-1 Ben")
    apart = await ratings(club)
    merged = await club.ask("Olga", "/merge Ana, Annie", "Merge")
    assert await ratings(club) == {"Ana": (1514, 3), "Ben": (1486, 3)}
    await club.tap("Olga", merged, "Undo")
    assert await ratings(club) == apart
    await club.say("Olga", "/forget Annie")
    await club.tap("Olga", club.group.last, club.group.last.buttons[0][-1])
    assert await ratings(club) == {name: row for name, row in apart.items() if name != "Annie"}


async def test_the_long_inactive_are_left_off_and_five_games_end_the_question_mark(club):
    await duel(club, "Long ago", guests=("Old", "Ana"), then=53 * WEEK)
    for number in range(4):
        await duel(club, f"Week {number}", then=WEEK)
    shown = await club.say("Ana", "/ratings")
    assert [(row.split()[-1], "?" in row) for row in club.group.last.spans("pre")[0].splitlines()[1:]] == [
        ("Ana", False),
        ("Ben", True),
    ]
    assert "1 retired or inactive player is left off" in shown


async def test_a_casual_game_counts_once_the_opponent_confirms_it(club):
    await duel(club, "First", "rated=no", members=NAMES[:2], guests=())
    await club.say("Ana", "/game")
    for label in ("I beat…", "Ben"):
        await club.tap("Ana", club.group.last, label)
    card = club.group.last
    assert (card.text, card.notified) == ("Casual game: Ana beat Ben.\nBen: Is that right?", (club["Ben"],))
    for name in ("Ana", "Zoe"):
        assert "Only Ben or an admin" in await club.tap(name, card, "Confirm")
    assert "Nobody has a rating" in await club.say("Ana", "/ratings")
    confirm = card.button("Confirm")
    for _ in range(2):
        await club.tap("Ben", card, confirm)
    assert await ratings(club) == {"Ana": (1520, 1), "Ben": (1480, 1)}
    assert "ask an admin" in await club.tap("Ben", card, "Take it back")
    await club.tap("Olga", card, "Take it back")
    assert "Nobody has a rating" in await club.say("Ana", "/ratings")


async def test_two_who_type_the_same_casual_game_enter_it_once_and_undo_asks(club):
    await duel(club, "First", "rated=no", members=NAMES[:2], guests=(), then=60)
    await club.tell("Ana", "/game I lost to Ben")
    assert "Is that right?" in club.group.last.text
    await club.say("Ben", "/game Ben 1-0 Ana")
    await club.say("Olga", "/game Ana drew with Ben rated=blitz")
    assert (await ratings(club), await ratings(club, "blitz")) == (
        {"Ben": (1520, 1), "Ana": (1480, 1)},
        {"Ana": (1500, 1), "Ben": (1500, 1)},
    )
    assert "I can't take back a change to the members, a casual game" in await club.say("Olga", "/undo")
    assert club.state("First") == "finished"


async def test_bad_input_gets_one_sentence_and_changes_nothing(club):
    await duel(club, "First", members=["Ana"], guests=["Ben"])
    before = await ratings(club)
    cases = {
        ("Olga", "/game Ana"): "not one played game",
        ("Olga", "/game Ana 1-0 Ana"): "two different people",
        ("Olga", "/game Ana 1-0 Bem"): "did you mean Ben?",
        ("Olga", "/game Ana 1-0 Ben rated=no"): "not one played game",
        ("Zoe", "/game Ana 1-0 Ben"): "not yours",
        ("Zoe", "/why rating"): "not played here",
        ("Ana", "/h2h Ana"): "two different people",
        ("Ana", "/h2h Ana Nobody"): "nobody called “Nobody”",
        ("Ana", "/season new Autumn"): "admin",
        ("Olga", "/season new Autumn points=1-2"): "won't do for points",
        ("Olga", "/season new Autumn size=3"): "not an option of a season",
        ("Olga", "/season close"): "no season yet",
        ("Olga", "/export season"): "no season yet",
        ("Olga", "/new swiss season=Autumn"): "no season yet",
        ("Olga", "/new swiss weight=0"): "won't do for weight",
        ("Olga", "/new swiss repeat=daily"): "weekly, fortnightly or no",
        ("Olga", "/new keizer excused=2"): "a share from 0 to 1",
        ("Olga", "/new keizer rounds=5"): "doesn't apply",
    }
    for (name, command), cause in cases.items():
        answer = await club.say(name, command)
        assert (cause in answer, ". " in answer, "\n" in answer) == (True, False, False), answer
    assert await ratings(club) == before
    assert club.rows("SELECT (SELECT count(*) FROM season) + (SELECT count(*) FROM casual_game)") == [(0,)]


async def test_a_member_sees_their_club_privately_and_nobody_else_does(club):
    await evening(club, "First", ["Ana won"], members=["Ana"], guests=["Ben"])
    await club.say("Ana", "/club")
    button = club.group.last.button("Ratings")
    assert "Chess club" in await club.tell("Ana", "/ratings")
    assert "Nobody has a rating" in await club.tell("Zoe", "/ratings")
    assert (await club.tap("Zoe", club["Zoe"].private.last, data=button.data)).refusal is no.StaleButton
    other = await club.found()
    assert (await club.tap("Olga", other.last, data=button.data)).refusal is no.StaleButton
    await duel(club, "Elsewhere", members=["Ana"], guests=["Cleo"])
    assert "more than one club" in await club.tell("Ana", "/game I beat Ben")


async def test_why_tells_a_list_from_one_whose_name_is_a_part_of_its_own(club):
    await duel(club, "First", "rated=blitz")
    await duel(club, "Second", "rated=blitz960")
    assert "blitz960" in await club.say("Olga", "/why rating blitz960 Ana")
    assert "blitz960" not in await club.say("Olga", "/why rating blitz Ana")


async def test_a_podiums_gain_follows_games_that_a_wrong_clock_has_put_before_it(club):
    async def with_the_clock_set_back(command):
        await club.stop_bot()
        clock = WrongClock(club.clock)
        clock.error = -4 * WEEK
        await club.start_bot(wrong_clock=clock)
        club["Olga"].say(club.group, command)
        await club.pause()
        await club.restart_bot()
        await club.wait(120)

    await duel(club, "First", then=WEEK)
    podium = club.group.find("First is over")
    await club.begin("roundrobin Second", guests=["Ana", "Ben"])
    await club.say("Olga", "/result Second 1 1-0")
    assert "gain: Ana, +20" in podium.text
    await with_the_clock_set_back("/next Second")
    assert "gain: Ana, +18" in podium.text
    await club.say("Olga", "/result Second r1 1 0-1")
    assert "gain: Ana, +22" in podium.text


async def test_the_opponents_word_confirms_a_casual_game_although_the_usual_list_has_changed(club):
    await club.begin("roundrobin rated=blitz", members=["Ana", "Ben"])
    await club.say("Ben", "/game I beat Ana")
    await club.say("Olga", "/result 1 1-0")
    await club.say("Ana", "/game I lost to Ben")
    assert club.rows("SELECT list, confirmed FROM casual_game") == [("yes", 1)]
