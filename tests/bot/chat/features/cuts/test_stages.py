"""One stage feeding another."""

import re

import pytest

from bot.app.model import refusals as no
from tests.bot.chat.features.brackets.test_brackets import open_matches, play_out
from tests.support.club import NAMES


async def play_as_seeded(club, rounds):
    for _ in range(rounds):
        scores = (
            "1-0" if NAMES.index(first) < NAMES.index(second) else "0-1"
            for first, second in await club.pairs()
        )
        await club.say("Olga", "/result " + ", ".join(f"{n} {score}" for n, score in enumerate(scores, 1)))
        said = await club.say("Olga", "/next")
    return said


def seeds(club):
    announced = next(m for m in reversed(club.group.bot_messages) if "The cut is made" in m.text)
    return re.findall(r"^\d\. (\w+)", announced.text, re.MULTILINE)


async def test_the_fifth_comes_in_as_the_last_seed_when_a_qualifier_declines(club):
    await club.begin("roundrobin cut=4", members=NAMES[:6])
    await play_as_seeded(club, 5)
    assert seeds(club) == ["Ana", "Ben", "Cleo", "Dev"]
    await club.tap("Cleo", club.group.find("The cut is made"), "Somebody declines")
    assert (await club.tap("Cleo", club.group.last, "Ana")).refusal is no.NotAnOrganiser
    await club.tap("Cleo", club.group.last, "Cleo")
    assert seeds(club) == ["Ana", "Ben", "Dev", "Eva"]
    assert open_matches(club) == {1: ("Ana", "Eva"), 2: ("Ben", "Dev")}

    await play_out(club)
    final = await club.say("Olga", "/next")
    places = re.findall(r"^(\d)[.=] ✗?(\w+)", final, re.MULTILINE)
    assert places == list(zip("123356", ["Ana", "Ben", "Dev", "Eva", "Cleo", "Finn"], strict=True))
    await club.say("Olga", "/standings s1")
    assert "First place: Ana (5 points)" in club.group.last.text


async def test_a_tie_on_the_line_is_settled_in_the_open_before_the_cut(club):
    await club.begin("simple rounds=1 cut=2", guests=NAMES[:4])
    await club.say("Olga", "/result 1 1-0, 2 =")
    assert "Level on the cut line, in place 2: Ben, Dev" in await club.say("Olga", "/next")
    assert club.rows("SELECT count(*) FROM stage") == [(1,)]
    await club.tap("Olga", club.group.last, "Playoff for place 2")
    desk = club.group.last
    await club.tap("Olga", desk, "Blitz")
    await club.tap("Olga", desk, "Dev won")
    await club.say("Olga", "/next")
    assert seeds(club) == ["Ana", "Dev"]


async def test_a_correction_before_the_cut_says_whether_the_qualifiers_change(club):
    await club.begin("roundrobin cut=2", guests=NAMES[:4])
    await play_as_seeded(club, 3)
    assert "stay the same" in await club.say("Olga", "/result s1 r2 1 1-0")
    await club.say("Olga", "/undo")
    assert "Cleo would be in, and Ben out" in await club.say("Olga", "/result s1 r1 2 0-1")
    assert seeds(club) == ["Ana", "Ben"]
    await club.tap("Olga", club.group.last, "Make the cut again")
    assert seeds(club) == ["Ana", "Cleo"]


async def test_a_cut_can_be_added_once_the_event_is_over(club):
    await club.begin("roundrobin", guests=NAMES[:4])
    assert "🥇 Ana" in await play_as_seeded(club, 3)
    await club.say("Olga", "/cut 2")
    await club.say("Olga", "/result 1 0-1")
    assert "🥇 Ben\n🥈 Ana\n🥉 Cleo" in await club.say("Olga", "/next")


async def test_groups_feed_a_final_round_robin(club):
    await club.begin("groups then=roundrobin", guests=NAMES[:8])
    assert "Round 1 of 3 of the finals" in await play_as_seeded(club, 3)
    assert seeds(club) == ["Ana", "Ben", "Dev", "Cleo"]
    assert "🥇 Ana" in await play_as_seeded(club, 3)
    assert "Group B" in await club.say("Olga", "/standings s1")
    assert [game["stage"] for game in await club.games()] == ["1"] * 12 + ["2"] * 6


async def test_an_esports_swiss_pairs_only_those_who_are_still_in(club):
    await club.begin("esports wins=2 losses=2", guests=NAMES[:8])
    await play_as_seeded(club, 2)
    assert len(await club.pairs()) == 2
    await play_as_seeded(club, 1)
    assert "Qualified: Ana, Ben, Cleo, Dev" in await club.say("Olga", "/standings")


async def test_a_numbered_round_is_one_before_the_bracket(club):
    await club.begin("roundrobin cut=2", guests=NAMES[:4])
    await play_as_seeded(club, 3)
    assert "Round 2 of 3" in await club.say("Olga", "/pairings 2")
    assert "corrected round 1" in await club.say("Olga", "/result r1 1 =")
    assert open_matches(club) == {1: ("Ana", "Ben")}


async def test_a_cut_fits_the_field_is_changed_only_by_undoing_it_and_is_undone_quietly(club):
    await club.begin("roundrobin", guests=NAMES[:4])
    await play_as_seeded(club, 3)
    assert "more than the 4" in await club.say("Olga", "/cut 5")
    await club.say("Olga", "/cut 4")
    assert "/undo" in await club.say("Olga", "/cut 2")
    assert "tie-breaks" not in await club.say("Olga", "/undo")


async def test_the_qualified_are_told_and_the_eliminated_stay_out_of_the_cut(club):
    await club.tell("Ana", "/start")
    await club.begin("esports wins=2 losses=2 cut=6", members=["Ana"], guests=NAMES[1:8])
    await play_as_seeded(club, 2)
    assert club["Ana"].private.last.text.startswith("✅ Ana has qualified.")
    await play_as_seeded(club, 1)
    assert seeds(club) == NAMES[:4]


async def test_the_posts_from_the_cut_on_are_short(club):
    await club.begin("roundrobin cut=2", guests=NAMES[:4])
    assert "Then: Knockout for the top 2" in await club.say("Ana", "/rules")
    await play_as_seeded(club, 3)
    assert club.group.find("The cut is made").text.splitlines()[1] == "Knockout for the top 2"
    matches = club.group.find("Matches ·")
    assert matches.text.endswith("\n\nFinished? Tell an organiser the result.")
    assert matches.labels == ["Why?", "Results", "Manage"]
    await play_out(club)
    await club.say("Olga", "/next")
    assert len(club.group.find("is over").buttons) == 2


@pytest.mark.parametrize("last_board", [None, "/result 2 1-0", "/postpone 2 12 jan"])
async def test_finishing_before_the_cut_asks_once_and_says_that_no_cut_follows(club, last_board):
    await club.begin("swiss rounds=2 cut=2 next=manual", guests=NAMES[:4])
    await club.say("Olga", "/result 1 1-0")
    if last_board:
        await club.say("Olga", last_board)
    assert "The cut would not be made." in await club.say("Olga", "/finish")
    await club.tap(
        "Olga", club.group.last, "Yes, finish it" if "result" in (last_board or "") else "Finish anyway"
    )
    assert club.rows("SELECT state FROM event") == [("finished",)]
