"""An undo takes back the change that is meant, and a typed result is the one that is meant."""

import pytest

from bot.app.model import refusals as no
from tests.support.club import NAMES

NAME, HOURS = "Club tournament", 3600


@pytest.fixture
async def evening(club):
    """Ana – Finn, Ben – Eva and Cleo – Dev are playing, and the start is no longer recent."""
    await club.begin(members=NAMES[:3], guests=NAMES[3:6])
    await club.wait(HOURS)
    return club


async def test_a_result_that_has_just_arrived_is_not_taken_for_ones_own(evening):
    await evening.say("Olga", "/result 3 0-1")
    await evening.say("Ana", "/result 1-0")
    assert (await evening.say("Olga", "/undo")).splitlines() == [
        "What shall I take back?",
        "1. the result Cleo 0-1 Dev, by Olga",
        "2. the result Ana 1-0 Finn, by Ana",
    ]
    question = evening.group.last
    stale = question.button("Mine").data
    assert (await evening.tap("Ana", question, "Mine")).refusal is no.NotAnOrganiser
    await evening.say("Ben", "/result draw")
    await evening.tap("Olga", question, "Mine")
    assert evening.results(NAME) == ["1-0", "½-½", None]
    assert (await evening.tap("Olga", question, data=stale)).refusal is no.StaleButton
    await evening.tap("Olga", question, "Redo")
    assert evening.results(NAME) == ["1-0", "½-½", "0-1"]


async def test_a_change_that_others_rest_on_is_not_offered_alone(evening):
    await evening.play_round()
    await evening.say("Olga", "/next")
    await evening.say("Ana", "/result 1-0")
    assert "after those that followed it: the opening of round 2" in await evening.say("Olga", "/undo")
    assert evening.group.last.labels == ["1. Ana", "Close"]
    ((opening,),) = evening.rows("SELECT id FROM log WHERE change = 'round-opened'")
    assert "rest on that one" in await evening.tap(
        "Olga", evening.group.last, data=f"1:undo:1:{opening}:keep"
    )
    assert len(evening.results(NAME)) == 6


async def test_whoever_loses_an_entry_is_told_privately_or_by_a_mention(evening):
    await evening.tell("Ana", "/start")
    await evening.say("Ben", "/result 1-0")
    await evening.say("Ana", "/result 1-0")
    await evening.say("Olga", "/undo")
    assert "Olga took back the result Ana 1-0 Finn" in evening["Ana"].private.last.text
    await evening.say("Olga", "/manage")
    menu = evening.group.last
    await evening.tap("Olga", menu, "Undo")
    assert evening.group.last.spans("text_mention") == ["Ben"]
    await evening.tap("Olga", menu, "Redo")
    assert evening.results(NAME) == [None, "1-0", None]


async def test_a_member_whose_place_on_the_list_is_undone_is_told(club):
    await club.say("Olga", "/new simple")
    await club.tell("Ana", "/start")
    for name, command in (("Ana", "/join"), ("Ana", "/leave"), ("Olga", "/add Ana"), ("Olga", "/undo")):
        await club.say(name, command)
    assert "took back the entry of Ana" in club["Ana"].private.last.text


async def test_redo_brings_a_round_back_and_refuses_what_no_longer_fits(evening):
    await evening.play_round()
    await evening.say("Olga", "/next")
    pairs, undos = await evening.pairs(), []
    for _ in range(2):
        await evening.say("Olga", "/undo")
        undos.append(evening.group.last)
    assert (await evening.tap("Olga", undos[0], "Redo")).refusal is no.CannotRedo
    for message in reversed(undos):
        await evening.tap("Olga", message, "Redo")
    assert (await evening.pairs(), evening.round) == (pairs, evening.group.last)
    assert "Board" in await evening.report("Ana", "Draw")
    await evening.undo_the_last()
    redo = evening.group.find("Took back")
    await evening.say("Ana", "/result won")
    assert (await evening.tap("Olga", redo, "Redo")).refusal is no.CannotRedo


@pytest.mark.parametrize("commands", [["/forget Dev"], ["/share"], ["/new simple Other"]])
async def test_after_what_cannot_be_undone_the_change_before_is_asked_about(evening, commands):
    await evening.say("Olga", "/result 1 1-0")
    await evening.say("Olga", commands[0])
    if "forget" in commands[0]:
        await evening.tap("Olga", evening.group.last, "Yes, remove")
    assert "I can't take back" in await evening.say("Olga", "/undo")
    assert evening.results(NAME)[0] == "1-0"
    await evening.tap("Olga", evening.group.last, "Take it back")
    assert evening.results(NAME)[0] is None


async def test_a_result_in_a_bracket_is_not_taken_from_under_the_match_that_it_opened(club):
    await club.begin("knockout", members=NAMES[:8])
    await club.say("Olga", "/result 1 1-0")
    await club.say("Ben", "/result won")
    await club.say("Olga", "/undo")
    assert "1. Mine" in club.group.last.labels
    question = club.group.last
    await club.say("Dev", "/result won")
    assert "rest on that one" in await club.tap("Olga", question, "Mine")


@pytest.mark.parametrize(
    ("rules", "score", "won"),
    [
        ("cards", "2-1", "2-1"),
        ("simple goals=yes", "3:1", "3:1"),
        ("simple bestof=3", "2-0", "2-0"),
        ("roundrobin colours=no", "1-0", ""),
    ],
)
async def test_the_second_named_is_asked_whose_score_it_is(club, rules, score, won):
    await club.begin(rules, members=NAMES[:2])
    ((first, second),) = await club.pairs()
    assert "both ways" in await club.say(second, f"/result {score}")
    labels = [f"{second} beat {first} {won}".strip(), f"{first} beat {second} {won}".strip()]
    assert (club.group.last.labels[:2], club.results(NAME)) == (labels, [None])
    await club.tap(second, club.group.last, labels[0])
    assert club.results(NAME) == ["0-1"]


async def test_a_chess_score_stays_whites(club):
    await club.begin(members=NAMES[:2])
    assert await club.say("Ben", "/result 1-0") == "✅ Board 1: Ana beat Ben."


@pytest.mark.parametrize(
    ("rules", "typed", "said"),
    [
        ("roundrobin", "won", "Ben beat Ana"),
        ("roundrobin", "I won 1-0", "Ben beat Ana"),
        ("roundrobin", "lost", "Ana beat Ben"),
        ("roundrobin", "draw", "Ana and Ben drew"),
        ("roundrobin", "Ana and Ben drew", "Ana and Ben drew"),
        ("roundrobin", "r1 Ana beat me", "Ana beat Ben"),
        ("roundrobin", "gané", "Ben beat Ana"),
        ("roundrobin", "ganó Ana", "Ana beat Ben"),
        ("roundrobin", "я проиграл", "Ana beat Ben"),
        ("knockout", "I beat Ana", "Ben beat Ana"),
        ("roundrobin bestof=3", "I won 2-0", "Ben beat Ana 2-0"),
        ("roundrobin bestof=3", "I lost 2-1", "Ana beat Ben 2-1"),
        ("roundrobin bestof=3", "Ben 2-1 Ana", "Ben beat Ana 2-1"),
        ("roundrobin bestof=3", "Ben le ganó a Ana 2-0", "Ben beat Ana 2-0"),
        ("roundrobin goals=yes", "Ana lost to Ben 1:3", "Ben beat Ana 3:1"),
    ],
)
async def test_a_result_in_words(club, rules, typed, said):
    await club.begin(rules, members=NAMES[:2])
    assert f" 1: {said}." in await club.say("Ben", f"/result {typed}")


async def test_an_organiser_names_the_players_in_any_case_and_several_at_once(club):
    await club.begin(guests=["Анна Петрова", "Drew", "Won Lee", "Иван"])
    assert "don't meet" in await club.say("Olga", "/result Drew beat Иван")
    await club.say("Olga", "/result Иван обыграл Анну, Won beat Drew")
    assert club.results(NAME) == ["0-1", "0-1"]
    assert (await club.say("Pia", "/result Drew won")).refusal is no.NotYourBoard


async def test_a_win_without_its_score_gets_the_buttons(club):
    await club.begin("simple goals=yes", members=NAMES[:2])
    await club.say("Ben", "/result won")
    assert club.results(NAME) == [None]
    assert "table 1" in club.group.last.text
    assert "Ben beat Ana 2:0" in await club.say("Ben", "/result I won 2:0")


async def test_a_reversed_score_says_whose_it_was(club):
    await club.begin("roundrobin bestof=5", guests=NAMES[:2])
    await club.say("Olga", "/result 1 3-0")
    assert "Ben beat Ana 3-0. It was 3-0 for Ana" in await club.say("Olga", "/result 1 0-3")


async def after_an_outage(club, seconds, *messages):
    await club.stop_bot()
    for name, text in messages:
        club[name].say(club.group, text)
    club.clock.move_to(club.clock.now() + seconds)
    await club.start_bot()


@pytest.mark.parametrize(("seconds", "later"), [(2 * HOURS, []), (60, ["0-1", "½-½"])])
async def test_a_stale_result_overwrites_nothing(club, seconds, later):
    await club.begin(guests=NAMES[:4])
    typed = ("/result 1 1-0, 2 1-0", "/next", "/result 1 0-1, 2 =")
    await after_an_outage(club, seconds, *(("Olga", text) for text in typed))
    assert club.results(NAME) == ["1-0", "1-0", *later]
    assert ("I was away" in club.group.last.text) == (not later)


async def test_nothing_else_that_is_stale_overwrites_or_disputes(evening):
    await evening.say("Ana", "/result won")
    await evening.say("Ben", "/result won")
    logged = evening.rows("SELECT count(*) FROM log")
    typed = ("/result r1 1 0-1", "/set points=3-1-0", "/undo", "/finish", "/postpone board 3")
    await after_an_outage(evening, HOURS, ("Ana", "/result lost"), *(("Olga", text) for text in typed))
    assert evening.rows("SELECT count(*) FROM log") == logged


async def test_a_name_after_a_bare_verb_is_not_guessed_at(club):
    await club.begin(members=["Анна", "Иван"])
    for typed in ("победа Анны", "выиграл Иван", "won Иван"):
        await club.say("Анна", f"/result {typed}")
    assert club.results(NAME) == [None]


async def test_what_waited_behind_a_refused_step_is_refused_however_fresh(club):
    await club.begin(guests=NAMES[:4])
    await club.stop_bot()
    for text, pause in (("/result 1 1-0", 0), ("/next", 2 * HOURS), ("/result 1 0-1, 2 =", 60)):
        club["Olga"].say(club.group, text)
        club.clock.move_to(club.clock.now() + pause)
    await club.start_bot()
    assert club.results(NAME) == ["1-0", None]
    await club.say("Olga", "/result 2 =")
    assert club.results(NAME) == ["1-0", "½-½"]


async def test_an_old_change_is_asked_about_and_a_creation_is_not_called_the_latest(evening):
    await evening.say("Olga", "/result 1 1-0")
    await evening.wait(7 * 24 * HOURS)
    assert "Club tournament: the result Ana 1-0 Finn, by Olga (7 days ago)" in await evening.say(
        "Olga", "/undo"
    )
    await evening.say("Olga", "/new simple Other")
    await evening.say("Olga", "/add Tom")
    assert (await evening.say("Olga", "/undo")).startswith("What shall I take back?")
