"""What the tables, podiums and printed pages show can be taken at its word."""

import io
import re

import pytest
from openpyxl import load_workbook

from tests.bot.chat.features.teams import test_teams
from tests.core.trf_files import file_of, row
from tests.support.club import NAMES
from tests.support.pdfs import text_of
from tests.support.screens import table_in

RATED = [f"{name} {1950 - 50 * index}" for index, name in enumerate(NAMES)]
HELD = "This round's byes count from its first result."


async def play(club, *rounds):
    for results in rounds:
        await club.say("Olga", f"/result {results}")
        said = await club.say("Olga", "/next")
    return said


async def exported(club, words):
    await club.say("Olga", f"/export {words}")
    return club.group.documents[-1].content


async def printed(club, words):
    return text_of(await exported(club, f"pdf {words}"))


async def sheet(club, title):
    """A dict for each line."""
    headings, *lines = load_workbook(io.BytesIO(await exported(club, "xlsx")))[title].values
    return [dict(zip(headings, line, strict=True)) for line in lines]


async def above_the_line(club, command="/standings s1"):
    """For each table, the names over its cut line."""
    await club.say("Olga", command)
    tops = (re.split(r"-+ cut -+", table) for table in club.group.last.spans("pre"))
    return [re.findall("|".join(NAMES), top) for top, _rest in tops]


# The cut line

CUTS = {
    "swiss rounds=3 colour=white cut=4": (
        8,
        ["1 1-0, 2 0-1, 3 1-0, 4 0-1", "1 0-1, 2 1-0, 3 1-0, 4 0-1", "1 1-0, 2 1-0, 3 0-1, 4 0-1"],
    ),
    "groups groups=2 advance=2": (6, ["1 1-0, 2 1-0", "1 1-0, 2 0-1", "1 0-1, 2 0-1"]),
    "esports wins=2 losses=2 cut=4": (8, [*["1 1-0, 2 1-0, 3 1-0, 4 1-0"] * 2, "1 1-0, 2 1-0"]),
}
SWISS = next(iter(CUTS))


async def make_the_cut(club, command):
    """Returns the qualifiers, by seed."""
    players, rounds = CUTS[command]
    await club.begin(command, guests=RATED[:players])
    await play(club, *rounds)
    return re.findall(r"^\d\. (\w+)", club.group.find("The cut is made").text, re.MULTILINE)


@pytest.mark.parametrize("command", CUTS)
async def test_the_line_stays_when_a_qualifier_leaves_the_final_stage(club, command):
    seeds = await make_the_cut(club, command)
    tops = await above_the_line(club)
    assert sorted(name for top in tops for name in top) == sorted(seeds)
    await club.say("Olga", "/result 1 1-0, 2 1-0")
    await club.say("Olga", f"/leave {seeds[0]}")
    assert await above_the_line(club) == tops
    assert f"✗{seeds[0]}" in club.group.last.text
    assert "Not playing on" not in club.group.last.text


async def test_the_line_moves_down_for_somebody_who_declines_and_says_who(club):
    seeds = await make_the_cut(club, SWISS)
    await club.say("Olga", f"/leave {seeds[1]}")
    await club.wait(5)
    ((*top, reserve),) = await above_the_line(club)
    assert top == seeds
    assert f"4. {reserve}" in club.group.find("The cut is made").text
    assert f"Not playing on: {seeds[1]}." in club.group.last.text


async def test_a_correction_leaves_the_line_under_the_last_who_went_on(club):
    seeds = await make_the_cut(club, "groups groups=2 advance=2")
    await club.say("Olga", "/result 1 1-0")
    await club.say("Olga", "/result s1 r1 1 0-1")
    shown = await club.say("Olga", "/standings s1")
    assert "Dev" in seeds
    assert re.search(r"Eva.*\n.*Dev.*\n", shown)
    assert "Not playing on: Eva." in shown
    assert shown.count(" cut ") == 1


async def test_the_files_have_the_cut_that_was_made(club):
    seeds = await make_the_cut(club, SWISS)
    await club.say("Olga", "/result 1 1-0, 2 1-0")
    await club.say("Olga", f"/leave {seeds[0]}")
    for document in ("standings", "crosstable"):
        _top, rest = (await printed(club, document)).split("Below the cut")
        assert set(re.findall("|".join(NAMES), rest)) == set(NAMES[:8]) - set(seeds)
    lines = await sheet(club, "Standings · Swiss")
    assert [line["Name"] for line in lines if line["Made the cut"]] == seeds


# Byes in an open round


async def test_a_bye_counts_from_its_rounds_first_result(club):
    await club.begin("swiss rounds=3 colour=white", guests=RATED[:5])
    pinned = club.group.find("Standings ·")
    assert not pinned.spans("pre")
    asked = await club.say("Olga", "/standings")
    assert {points for _place, points, *_rest in club.table.values()} == {"0"}
    assert HELD in asked
    assert "Leading" not in asked

    await club.say("Olga", "/result 1 =")
    await club.wait(60)
    assert table_in(pinned)["Eva"].points == "1"
    assert "Leading: Eva (1 point)" in pinned.text
    assert HELD not in pinned.text

    await club.say("Olga", "/undo")
    await club.say("Olga", "/standings")
    assert club.table["Eva"].points == "0"

    await play(club, "1 1-0, 2 0-1")
    await club.wait(60)
    assert [table_in(pinned)[name].points for name in ("Eva", "Dev")] == ["1", "0"]
    assert "Leading" not in pinned.text
    await club.say("Olga", "/result 1 =")
    await club.wait(60)
    assert table_in(pinned)["Dev"].points == "1"


async def test_a_requested_bye_waits_too(club):
    await club.say("Olga", "/new swiss rounds=3")
    for command in ("/add Ana, Ben, Cleo", "/bye Cleo 1", "/begin"):
        await club.say("Olga", command)
    await club.say("Olga", "/standings")
    assert club.table["Cleo"].points == "0"
    await club.play_round()
    await club.say("Olga", "/standings")
    assert table_in(club.group.last)["Cleo"].points == "½"


async def test_cards_and_explanations_agree_with_the_table(club):
    await club.say("Olga", "/new swiss rounds=3")
    await club.say("Olga", "/add " + ", ".join(RATED[:4]))
    await club.say("Eva", "/join 1000")
    await club.say("Olga", "/begin")
    answers = [
        await club.say("Eva", "/me"),
        await club.say("Olga", "/player Eva"),
        await club.say("Olga", "/why Eva"),
        await club.tap("Eva", club.round, "My board"),
    ]
    for answer in answers:
        assert "0 points" in answer
        assert answer.count(HELD) == 1
    assert HELD in await club.say("Olga", "/crosstable")
    assert HELD not in await club.say("Olga", "/player Ana")


async def test_what_is_needed_reckons_with_a_bye_that_does_not_count_yet(club):
    await club.begin("swiss rounds=2 colour=white", guests=RATED[:5])
    await play(club, "1 1-0, 2 0-1")
    answer = await club.say("Olga", "/why Cleo")
    assert "Level on points: Dev." in answer
    assert "With a draw: place 5 for certain" in answer


async def test_files_count_a_bye_at_once(club):
    await club.begin("swiss rounds=3", guests=RATED[:5])
    assert re.search(r"Eva .* 1\.0 .*0000 - U", (await exported(club, "trf")).decode())
    leader, *_rest = await sheet(club, "Standings")
    assert (leader["Name"], leader["Points"], leader["Points from byes"]) == ("Eva", 1, 1)
    assert re.search(r" 1 Eva .* 2= Ana", await printed(club, "standings"))


# Best performance


async def test_the_best_performance_takes_three_rated_games(club):
    await club.begin(guests=RATED[:4])
    await play(club, "1 0-1, 2 =", "1 1-0, 2 =")
    await club.say("Olga", "/standings")
    await club.tap("Olga", club.group.last, "Statistics")
    assert "Biggest upset" in club.group.last.text
    assert "Best performance" not in club.group.last.text
    assert "Best performance: Dev, rated 1800" in await play(club, "1 =, 2 0-1")


async def test_games_against_the_unrated_make_no_best_performance(club):
    await club.begin(guests=["Ana 1850", "Ben", "Cleo", "Dev 1620"])
    final = await play(club, "1 0-1, 2 =", "1 1-0, 2 =", "1 =, 2 0-1")
    assert "🥇 Dev" in final
    assert "Best performance" not in final


# Printed pages


async def test_printed_board_prizes_show_the_percentage_that_ranks_them(club):
    await test_teams.begin(club, "team-roundrobin")
    await play(club, "1 1-0, 2 0-1, 3 =, 4 =", "1 0-1, 2 +-, 3 1-0, 4 =", "1 =, 2 1-0, 3 0-1, 4 1-0")
    prizes = (await printed(club, "standings")).split("Board prizes")[1]
    assert "Place Name Team % Pts P Board 1 1 Ana Rooks 100.0 3 3" in prizes
    assert "by percentage, from 2 games played" in prizes
    assert (await sheet(club, "Board prizes"))[0]["%"] == 100


async def test_printed_card_standings_show_the_bye(club):
    await club.begin("cards rounds=1", guests=NAMES[:3])
    await play(club, "1 2-0")
    text = await printed(club, "standings")
    assert "W D L Bye pts Pts" in text
    assert re.search(r"(Ana|Ben|Cleo) 0 0 0 0 3 3 ", text)
    assert "Bye pts: points from rounds without a game" in text
    assert "+0 =0 –0 · Bye pts: 3" in await printed(club, "poster")


async def test_board_count_says_that_lower_wins(club):
    await test_teams.begin(club, "knockout")
    await club.say("Olga", "/result 1 0-1, 2 0-1")
    assert "won by Pawns on board count 1:2 (lower wins)" in await club.say("Olga", "/why Rooks")


async def test_a_tiebreak_that_ranks_the_lower_first_says_so(club):
    await club.begin("roundrobin tiebreaks=TPN", guests=NAMES[:2])
    await play(club, "1 =")
    assert "(lower wins), 1 to 2." in await club.say("Olga", "/why Ben")


# Names with commas


async def test_names_with_commas_are_kept_apart_by_semicolons(club):
    rows = (
        row(1, "3 w 1", "2 b 1", name="Ruiz, Ana"),
        row(2, "4 b 1", "1 w 0", name="Okoro, Ben"),
        row(3, "1 b 0", "4 w 1", name="Park, Cleo"),
        row(4, "2 w 0", "3 b 0", name="Dev"),
    )
    club["Olga"].upload(club.group, "open.trf", file_of("012 Open", "XXR 3", *rows))
    await club.settle()
    await club.tap("Olga", club.group.last, "Take")
    await club.finish_early()
    assert "🥈 Okoro, Ben; Park, Cleo" in club.group.last.text
    answer = await club.say("Olga", "/why Dev")
    assert "Ruiz, Ana (2); Okoro, Ben (1); Park, Cleo (1)." in answer


async def test_a_refusal_and_a_pairings_reasons_keep_such_names_apart(club):
    await club.say("Olga", "/new swiss rounds=2 seeding=entry colour=white next=manual")
    await club.say("Olga", "/add Ruiz, Ana 1900\nOkoro, Ben 1800\nPark, Cleo 1700\nRao, Dev 1600")
    await club.say("Olga", "/begin")
    assert "Only Ruiz, Ana; Park, Cleo or an organiser" in await club.say("Zoe", "/result 1 1-0")
    await play(club, "1 1-0, 2 0-1")
    assert "this round: Ruiz, Ana ⚪; Okoro, Ben ⚫." in await club.say("Olga", "/why Ruiz")


# A round of byes


async def test_a_start_with_nearly_all_on_byes_says_so(club):
    await club.say("Olga", "/new swiss rounds=3")
    await club.say("Olga", "/add " + ", ".join(RATED[:5]))
    for name in NAMES[:4]:
        await club.say("Olga", f"/bye {name} 1 full")
    assert "Round 1 can't be paired: 4 of 5 have a bye in it" in await club.say("Olga", "/begin")
    await club.tap("Olga", club.group.last, "Byes")
    assert "R1 Dev · full-point bye" in club.group.last.text
    await club.say("Olga", "/bye Dev 1 cancel")
    await club.say("Olga", "/begin")
    assert sorted(*await club.pairs()) == ["Dev", "Eva"]


async def test_a_later_round_of_byes_does_not_count_those_who_have_left(club):
    await club.begin("swiss rounds=3", guests=NAMES[:4])
    await club.play_round()
    for command in ("/bye Ana 2", "/bye Ben 2", "/bye Cleo 2", "/leave Cleo"):
        await club.say("Olga", command)
    assert "Round 2 can't be paired: 2 of 3 have a bye in it" in await club.say("Olga", "/next")
    assert club.group.last.labels == ["Byes", "🏁 Finish now"]
