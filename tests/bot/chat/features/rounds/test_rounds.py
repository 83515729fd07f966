"""When rounds open, how an event ends, and /undo."""

from bot.app.model import refusals as no
from tests.support.club import NAMES
from tests.support.screens import table_in

FACTS = ("entrant", "organiser", "stage", "seat", "round", "match", "game", "bye")


def rounds_posted(club):
    return [
        m.text.split(" · ")[0]
        for m in club.group.bot_messages
        if m.text.startswith("Round ") and " of " in m.text
    ]


def facts(club):
    event = club.rows("SELECT name, rules, state, started_at, finished_at FROM event")
    return [event, *(club.rows(f"SELECT * FROM {table} ORDER BY id") for table in FACTS)]


async def test_next_names_the_boards_that_are_missing(club):
    await club.begin(guests=NAMES[:6])
    await club.say("Olga", "/result 2 1-0")
    assert "boards 1, 3 have no result" in await club.say("Olga", "/next")


async def test_the_last_results_a_tap_a_command_and_the_timer_together_open_one_round(club):
    await club.begin(members=NAMES[:4], options="")
    await club.say("Olga", "/manage")
    menu = club.group.last
    club["Ana"].say(club.group, "/result 1-0")
    club["Ben"].say(club.group, "/result 1-0")
    await club.pause()
    club["Olga"].tap(menu, "Next round")
    club["Olga"].tap(menu, "Next round")
    club["Olga"].say(club.group, "/next")
    club.telegram.excuse_taps()  # the clock jumps past their deadline
    club.telegram.expect_error("query is too old")
    await club.wait(45)
    await club.wait(600)
    assert rounds_posted(club) == ["Round 1 of 3", "Round 2 of 3"]


async def test_a_correction_starts_the_wait_again_and_a_restart_keeps_it(club):
    await club.begin(guests=NAMES[:4], options="wait=300")
    await club.play_round()
    await club.wait(200)
    await club.say("Olga", "/result 1 =")
    await club.wait(200)
    await club.restart_bot()
    assert rounds_posted(club) == ["Round 1 of 3"]
    await club.wait(100)
    assert rounds_posted(club) == ["Round 1 of 3", "Round 2 of 3"]


async def test_undo_restores_every_earlier_state_exactly(club):
    await club.say("Olga", "/new simple next=manual seeding=rating rounds=3")
    steps = [
        ("Olga", "/add Ana 1500, Ben, Cleo 1900"),
        ("Dev", "/join 1700"),
        ("Olga", "/leave Ben"),
        ("Eva", "/join"),
        ("Olga", "/deputy Eva"),
        ("Eva", "/begin"),
        ("Finn", "/join 2000"),
        ("Olga", "/result 1 1-0, 2 ="),
        ("Dev", "/result 1-0"),
        ("Olga", "/result 2 0-1"),
        ("Olga", "/set rounds=4 points=3-1-0"),
        ("Dev", "/leave"),
        ("Olga", "/next"),
        ("Olga", "/result r1 1 ="),
    ]
    states = [facts(club)]
    for name, command in steps:
        await club.say(name, command)
        states.append(facts(club))
        assert states[-1] != states[-2], command
    await club.say("Olga", "/finish")
    await club.tap("Olga", club.group.last, "Finish anyway")
    assert club.rows("SELECT count(*) FROM round") == [(1,)]

    for state in reversed(states):
        assert "Took back" in await club.undo_the_last()
        assert facts(club) == state
    assert "nothing to take back" in await club.say("Olga", "/undo")
    assert club.rows("PRAGMA foreign_key_check") == []
    assert club.rows("SELECT count(*) FROM log WHERE undoes IS NOT NULL") == [(len(states),)]


async def test_undo_says_what_it_took_back_and_is_for_organisers(club):
    await club.begin(members=NAMES[:2])
    await club.report("Ben", "Ben won")
    assert (await club.say("Ben", "/undo")).refusal is no.NotAnOrganiser
    await club.wait(16 * 60)
    assert await club.say("Olga", "/undo") == "Ben: ↩️ Took back the result Ana 0-1 Ben, by Ben."
    assert "✅" not in club.round.text


async def test_a_round_taken_back_stays_back_until_it_is_asked_for(club):
    await club.begin(members=NAMES[:4], options="")
    await club.play_round()
    await club.wait(45)
    second, my_result = club.round, club.round.button("I won")
    await club.say("Olga", "/undo")
    await club.say("Olga", "/result 2 0-1")
    await club.wait(600)
    assert "taken back" in second.text
    assert (await club.tap("Ana", second, my_result)).refusal is no.StaleButton
    await club.tap("Olga", club.round, "Next round")
    assert rounds_posted(club) == ["Round 1 of 3", "Round 2 of 3"]


async def test_a_start_taken_back_reopens_the_sign_up(club):
    await club.begin(guests=NAMES[:2])
    await club.say("Olga", "/undo")
    await club.tap("Cleo", club.group.find("🏆"), "Join")
    await club.say("Olga", "/begin")
    await club.play_round()
    assert [len(table_in(pin)) for pin in club.group.pins] == [3]


async def test_a_double_tap_on_undo_takes_back_one_change(club):
    await club.begin(guests=NAMES[:4])
    await club.say("Olga", "/result 1 1-0")
    await club.say("Olga", "/result 2 1-0")
    await club.say("Olga", "/manage")
    club["Olga"].tap(club.group.last, "Undo")
    assert "nothing was taken back" in await club.tap("Olga", club.group.last, "Undo")
    assert club.rows("SELECT outcome FROM game") == [("1-0",), (None,)]
    assert "the result Ana 1-0 Dev" in club.group.last.text


async def test_a_correction_sent_during_an_outage_comes_before_the_overdue_round(club):
    await club.begin(guests=NAMES[:4], options="")
    await club.play_round()
    await club.stop_bot()
    club["Olga"].say(club.group, "/result 1 0-1")
    club.clock.move_to(club.clock.now() + 300)
    await club.start_bot()
    assert club.rows("SELECT outcome FROM game") == [("0-1",), ("1-0",)]


async def test_finishing_early_asks_first_and_keeps_the_games_played(club):
    await club.begin(guests=NAMES[:4])
    await club.say("Olga", "/result 1 1-0")
    assert "1 game without a result" in await club.say("Olga", "/finish")
    assert (await club.tap("Ana", club.group.last, "Finish anyway")).refusal is no.NotAnOrganiser
    await club.tap("Olga", club.group.last, "Finish anyway")
    assert "after round 1 of 3\n\n🥇 Ana · 1 point" in club.group.last.text


async def test_true_ties_share_a_place_and_a_correction_after_the_finish_moves_the_podium(club):
    await club.begin(guests=NAMES[:3], options="next=manual rest=1")
    for _ in range(3):
        await club.play_round("=")
        await club.say("Olga", "/next")
    final = club.group.last
    assert "🥇 Ana, Ben, Cleo · 2 points" in final.text
    assert {row.place for row in table_in(final).values()} == {"1="}
    assert "is over" in await club.say("Olga", "/result 1 0-1")
    await club.say("Olga", "/result r1 1 0-1")
    assert "🥇 Cleo · 2½ points" in final.text


async def test_a_cancelled_event_comes_back(club):
    await club.begin(guests=NAMES[:2], options="")
    await club.play_round()
    round_ = club.round
    await club.tap("Olga", round_, "Manage")
    await club.tap("Olga", club.group.last, "More…")
    await club.tap("Olga", club.group.last, "The event")
    await club.tap("Olga", club.group.last, "Cancel event")
    await club.tap("Olga", club.group.last, "Yes, cancel it")
    await club.wait(600)
    assert round_.text == "Club tournament was cancelled."
    await club.say("Olga", "/undo")
    assert "1-0, entered by Olga" in round_.text


async def test_the_whole_schedule_is_there_from_the_start(club):
    await club.begin("double-roundrobin", guests=NAMES[:8])
    await club.tap("Ana", club.group.pinned, "Schedule")
    schedule = club.group.last
    text = schedule.text
    await club.tap("Ana", schedule, "2 ›")
    text += schedule.text
    assert all(f"Round {number}\n" in text for number in range(1, 15))
    assert "Round 6\n1. Dev – Hana\n" in text  # the table's round 7, played first
    assert "Round 14\n1. Hana – Dev\n" in await club.say("Ana", "/pairings 14")
