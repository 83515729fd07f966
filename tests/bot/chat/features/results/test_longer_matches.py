"""Best of N, goals, and games without colours."""

import re

import pytest

from tests.bot.chat.features.brackets.test_brackets import matches
from tests.support.club import NAMES


async def test_a_match_takes_its_score_or_one_game_at_a_time(club):
    await club.begin("roundrobin bestof=3", members=NAMES[:4])
    await club.report("Ana", "Ana won")
    await club.tap("Ana", club.group.last, "Ana won 2-1")
    await club.tap("Ben", await club.card("Ben", 2), "Other result…")
    await club.tap("Ben", club.group.last, "Game 1: Cleo")
    assert "0-1 so far" in club.round.text
    assert "Game 3: Ben has White" in await club.say("Ben", "/result 1-0")
    assert "nothing was entered" in await club.say("Olga", "/result 2 3-0")
    await club.say("Ben", "/result =")
    assert [game["result"] for game in await club.games()] == ["2-1", "1-1-1"]
    await club.wait(10)
    assert {name: row.points for name, row in club.table.items()} == {
        "Ana": "1",
        "Ben": "½",
        "Cleo": "½",
        "Dev": "0",
    }


async def test_a_mini_match_swaps_colours_and_the_final_is_longer(club):
    await club.begin("knockout bestof=2 finalbestof=5", guests=NAMES[:3])
    assert "Game 2: Cleo has White" in await club.say("Olga", "/result 1 1-0")
    await club.say("Olga", "/result 1 =")
    assert "Final · Best of 5" in matches(club).text
    assert "beat" in await club.say("Olga", "/result 2 3-2")


async def test_goals_are_columns_and_tie_breaks(club):
    await club.begin("roundrobin goals=yes points=3-1-0", guests=NAMES[:4])
    await club.say("Olga", "/result 1 2:0, 2 3:1")
    heading, *rows = (await club.say("Olga", "/standings")).split("\n\n")[1].splitlines()[:5]
    columns = [dict(zip(heading.split(), row.split(), strict=True)) for row in rows]
    assert [(row["Name"], row["GD"], row["GF"]) for row in columns] == [
        ("Ben", "+2", "3"),
        ("Ana", "+2", "2"),
        ("Cleo", "-2", "1"),
        ("Dev", "-2", "0"),
    ]


async def test_card_players_agree_a_draw_and_see_their_percentages(club):
    await club.begin("cards", guests=NAMES[:5])
    await club.say("Olga", "/result 1 2-1, 2 id")
    table = await club.say("Olga", "/standings")
    assert re.search("OMW% +GW% +OGW%", table)
    assert sorted(re.findall(r"^\d=? +(\d) ", table, re.MULTILINE)) == list("01133")


@pytest.mark.parametrize(
    "command",
    ["cards cut=2", "esports wins=1 losses=1", "simple", "double-knockout colours=no", "groups goals=yes"],
)
async def test_an_event_without_colours_never_mentions_them(club, command):
    await club.tell("Ana", "/start")
    await club.begin(command, members=NAMES[:2], guests=NAMES[2:4])
    for text in ("/rules", "/me", "/why", "/result 1 1-0, 2 0-1", "/why Ana", "/player Ana", "/crosstable"):
        await club.say("Olga" if "result" in text else "Ana", text)
    for text in ("/stats", "/pairings", "/pair", "/fix", "/next", "/why Ben", "/finish"):
        await club.say("Olga", text)
    shown = [
        " ".join((message.text, *message.labels))
        for chat in (club.group, club["Ana"].private)
        for message in chat.bot_messages
    ]
    assert len(shown) > 15
    assert [text for text in shown if re.search("White|Black|⚪|⚫", text)] == []


async def test_a_score_that_overwrites_the_games_says_so_and_the_notice_has_this_games_colour(club):
    await club.tell("Ana", "/start")
    await club.begin("knockout bestof=3", members=NAMES[:2])
    await club.say("Ana", "/result 0-1")
    assert club["Ana"].private.last.text.startswith("Board 1: you have ⚫ Black")
    assert "It was 1-0 so far for Ben" in await club.say("Ana", "/result 2-0")


def rows_of(message):
    return [" | ".join(button.text for button in row) for row in message.buttons]


async def test_a_card_match_offers_its_usual_scores_in_three_rows(club):
    await club.tell("Ana", "/start")
    await club.begin("cards", members=NAMES[:2])
    first, second = (await club.pairs())[0]
    wins = [f"{name} won 2-0 | {name} won 2-1" for name in (first, second)]
    assert rows_of(club["Ana"].private.last)[:4] == [*wins, "Draw 1-1", "Other result…"]
    assert f"{second} beat {first} 2-1" in await club.tap(
        "Ana", club["Ana"].private.last, f"{second} won 2-1"
    )


async def test_the_rare_scores_are_a_menu_that_goes_once_it_has_served(club):
    await club.begin("cards", members=NAMES[:2])
    first, second = (await club.pairs())[0]
    card = await club.card("Ana", 1)
    await club.tap("Ana", card, "Other result…")
    menu = club.group.last
    assert rows_of(menu) == [
        f"{first} won the match 1-0",
        f"{second} won the match 1-0",
        "Agreed draw",
        f"Game 1: {first} | Game 1: {second}",
        "Game 1: draw",
        "✏️ Type the score…",
        "Close",
    ]
    await club.tap("Cleo", card, "Other result…")
    await club.tap("Cleo", menu, "Agreed draw")
    assert club.group.last is menu
    assert "agreed a draw" in await club.tap("Ben", menu, "Agreed draw")
    assert menu not in club.group.bot_messages


async def test_an_organiser_finds_forfeits_and_an_early_end_among_the_other_results(club):
    await club.begin("roundrobin bestof=3", guests=NAMES[:4])
    await club.say("Olga", "/result 1 1-0")
    for board, label in ((1, "It ended 1-0"), (2, "Cleo absent")):
        await club.tap("Olga", await club.card("Olga", board), "Other result…")
        await club.tap("Olga", club.group.last, label)
    assert re.findall("✅ (.*),", club.round.text) == ["1-0", "1-0 by forfeit"]


async def test_a_button_that_has_moved_to_the_menu_still_works_where_it_was(club):
    await club.begin("cards", members=NAMES[:2])
    assert "leads" in await club.tap("Ana", club.round, data="1:r:1:1:1-0-0?,n")
    assert "beat" in await club.tap("Ana", club.round, data="1:r:1:1:1-0-0,1-0-0?")


@pytest.mark.parametrize("is_tapped", [False, True])
async def test_two_who_enter_the_same_card_game_enter_it_once(club, is_tapped):
    await club.begin("cards", members=NAMES[:2])
    first, second = (await club.pairs())[0]
    if is_tapped:
        await club.tap(first, await club.card(first, 1), "Other result…")
        await club.tap(first, club.group.last, f"Game 1: {first}")
    else:
        await club.say(first, "/result game 1-0")
    assert "1 game 2 and its score" in await club.say(second, "/result game 1-0")
    assert "nothing was entered" in await club.say(second, "/result game 1 1-0")
    assert "1-0 so far" in club.round.text
    await club.say(second, "/result 1 game 2 1-0")
    assert f"{first} beat {second} 2-0" in await club.tap(second, club.group.last, f"{first} beat")


async def test_the_last_game_is_confirmed_by_typing_the_same(club):
    await club.begin("cards results=confirmed", members=NAMES[:2])
    first, second = (await club.pairs())[0]
    await club.say(first, "/result game 1-0")
    await club.say(first, "/result game 1-0")
    await club.say(second, "/result game 1-0")
    assert f"✅ Table 1: {first} beat {second} 2-0" in await club.tap(
        second, club.group.last, f"{first} beat"
    )


async def test_a_shoot_out_typed_just_after_the_goals_is_asked_about_once(club):
    await club.begin("knockout goals=yes", members=NAMES[:2])
    await club.say("Ana", "/result 1:1")
    assert "1 game and its score" in await club.say("Ben", "/result 1-0")
    await club.say("Ben", "/result 1 game 1-0")
    assert "Ana beat Ben in the decider" in await club.tap("Ben", club.group.last, "Ana beat")


async def test_an_agreed_draw_is_shown_in_words(club):
    await club.begin("cards", guests=NAMES[:4])
    await club.say("Olga", "/result 1 id, 2 id")
    await club.say("Olga", "/result 2 2-0")
    for command in (f"/player {(await club.pairs())[0][0]}", "/crosstable", "/log", "/fix"):
        await club.say("Olga", command)
    await club.wait(10)
    assert "✅ agreed draw, entered by Olga" in club.round.text
    shown = [text for message in club.group.bot_messages for text in (message.text, *message.labels)]
    assert [text for text in shown if "0-0-3" in text] == []
