"""Knockouts in the chat."""

import re

import pytest

from tests.support.club import NAMES


def matches(club):
    return next(
        message for message in reversed(club.group.bot_messages) if message.text.startswith("Matches")
    )


def open_matches(club):
    found = re.findall(r"^(\d+)\. [⚪ ]*(\w+) – [⚫ ]*(\w+)$", matches(club).text, re.MULTILINE)
    return {int(board): (first, second) for board, first, second in found}


async def play_out(club, wins=lambda _board, first, second: NAMES.index(first) < NAMES.index(second)):
    """Returns how many matches that took. By default the higher seed wins."""
    played = 0
    while boards := open_matches(club):
        played += len(boards)
        scores = (f"{board} {'1-0' if wins(board, *sides) else '0-1'}" for board, sides in boards.items())
        await club.say("Olga", "/result " + ", ".join(scores))
    return played


async def test_a_match_opens_at_once_on_its_own_board_and_both_are_told(club):
    await club.tell("Ana", "/start")
    await club.begin("knockout", members=NAMES[:6])
    assert open_matches(club) == {1: ("Dev", "Eva"), 2: ("Cleo", "Finn")}
    assert "bye in the first round" in club["Ana"].private.last.text

    await club.tap("Eva", matches(club), "I won")
    assert open_matches(club) == {2: ("Cleo", "Finn"), 3: ("Eva", "Ana")}
    assert club["Ana"].private.last.text.startswith("Board 3: you have ⚫ Black against Eva")
    assert "Semi-final, board 3" in club.group.last.text
    assert "board 4" in (await club.say("Olga", "/result 4 1-0")).lower()
    assert list(open_matches(club)) == [2, 3]


async def test_everybody_gets_a_place_and_the_bracket_comes_as_a_picture(club):
    await club.begin("knockout third=yes", guests=NAMES[:6])
    assert await play_out(club) == 6
    final = await club.say("Olga", "/next")
    assert "🥇 Ana\n🥈 Ben\n🥉 Cleo" in final
    assert re.findall(r"^(\d[.=]) (\w+)", final, re.MULTILINE)[3:] == [
        ("4.", "Dev"),
        ("5=", "Eva"),
        ("5=", "Finn"),
    ]
    assert club.group.documents[-1].content.startswith(b"\x89PNG")


async def test_seven_in_a_double_elimination_play_12_matches_or_13_with_the_reset(club):
    await club.begin("double-knockout", guests=NAMES[:7])
    assert await play_out(club) == 12
    await club.say("Olga", "/undo")
    assert await play_out(club, lambda _board, first, _second: first != "Ana") == 2
    assert "🥇 Ben\n🥈 Ana\n🥉 Cleo" in await club.say("Olga", "/next")


async def test_a_double_no_show_stalls_neither_bracket(club):
    await club.begin("double-knockout", guests=NAMES[:7])
    await club.say("Olga", "/result 1 --")
    assert "4. Ana (1) – nobody" in await club.say("Olga", "/bracket")
    assert await play_out(club) == 8
    assert "🥇 Ana" in await club.say("Olga", "/next")


@pytest.mark.parametrize(("first_round", "white"), [("1-0", "Cleo"), ("+-", "Ana")])
async def test_a_match_won_by_forfeit_gives_no_colour(club, first_round, white):
    await club.begin("knockout", guests=NAMES[:4])
    await club.say("Olga", f"/result 1 {first_round}, 2 {'0-1' if first_round == '1-0' else '-+'}")
    final = "SELECT name FROM match JOIN entrant ON entrant.id = first_id WHERE number = 3"
    assert club.rows(final) == [(white,)]


async def test_a_leaver_forfeits_in_both_brackets(club):
    await club.begin("double-knockout", guests=NAMES[:4])
    await club.say("Olga", "/leave Ana")
    await club.say("Olga", "/result 2 1-0")
    assert sorted(*open_matches(club).values()) == ["Ben", "Dev"]
    forfeited = [game for game in await club.games() if game["result"] in ("+-", "-+")]
    assert [sorted((game["first"], game["second"])) for game in forfeited] == [
        ["Ana", "Dev"],
        ["Ana", "Cleo"],
    ]


async def test_a_drawn_match_asks_for_its_decider(club):
    await club.begin("knockout", guests=NAMES[:4])
    assert "It needs a decider" in await club.say("Olga", "/result 1 =")
    await club.tap("Olga", club.group.last, "Dev won")
    await club.say("Olga", "/set decider=seed")
    assert "Ben beat Cleo in the decider" in await club.say("Olga", "/result 2 =")
    assert sorted(open_matches(club)[3]) == ["Ben", "Dev"]


async def test_a_correction_shows_what_it_would_void_and_voids_only_that(club):
    await club.begin("knockout bestof=3", guests=NAMES[:8])
    await club.say("Olga", "/result 1 2-0, 2 2-0, 3 2-0, 4 2-0")
    await club.say("Olga", "/result 5 2-0, 6 2-0")
    before = await club.games()
    assert "void" not in await club.say("Olga", "/result 1 2-1")
    assert [game["result"] for game in await club.games()] == ["2-1", *["2-0"] * 5, ""]

    question = await club.say("Olga", "/result 1 1-2")
    asked = club.group.last
    assert re.findall(r"^(\d)\. ", question, re.MULTILINE) == ["5", "7"]
    assert (await club.games())[0]["result"] == "2-1"
    await club.tap("Olga", asked, "Correct it")
    assert open_matches(club) == {5: ("Hana", "Dev")}
    kept = [game for game in before if game["board"] in "2346"]
    assert [game for game in await club.games() if game["board"] in "2346"] == kept


async def test_a_lone_score_sent_twice_does_not_win_the_next_match(club):
    await club.begin("knockout", members=NAMES[:4])
    await club.say("Ben", "/result 1-0")
    await club.say("Ana", "/result 1-0")
    assert club.group.last.text.count("Final") == 0, "the call to the board has said it"
    assert "name its board" in await club.say("Ana", "/result 1-0")
    await club.wait(60)
    assert "Board 3: Ana beat Ben" in await club.say("Ana", "/result 1-0")


async def test_nobody_gets_a_medal_for_a_final_that_neither_came_to(club):
    await club.begin("knockout", guests=NAMES[:4])
    await club.say("Olga", "/result 1 1-0, 2 1-0")
    await club.say("Olga", "/result 3 --")
    assert re.findall("[🥇🥈🥉].*", await club.say("Olga", "/next")) == ["🥉 Cleo, Dev"]


async def test_the_next_opponent_hears_of_a_dispute_and_of_a_match_that_is_back(club):
    await club.tell("Ben", "/start")
    await club.begin("knockout", members=NAMES[:4])
    await club.say("Ana", "/result 1 1-0")
    await club.say("Ben", "/result 2 1-0")
    await club.say("Dev", "/result 1 0-1")
    assert "your opponent may change" in club["Ben"].private.last.text
    await club.say("Olga", "/result 1 0-1")
    assert re.match(r"Board 3: you have .* against Dev", club["Ben"].private.last.text)
    await club.say("Olga", "/undo")
    assert re.match(r"Board 3: you have .* against Ana", club["Ben"].private.last.text)


async def test_adding_a_member_who_has_left_brings_them_back(club):
    await club.begin("knockout", members=NAMES[:4])
    await club.say("Olga", "/leave Ana")
    assert "Ana is back" in await club.say("Olga", "/add Ana")
    assert open_matches(club)[1] == ("Ana", "Dev")


async def test_the_card_of_a_voided_match_says_so_until_the_match_is_back(club):
    await club.tell("Ana", "/start")
    await club.begin("knockout", members=NAMES[:8])
    await club.say("Olga", "/result 1 1-0, 2 1-0, 3 1-0, 4 1-0")
    card = club["Ana"].private.last
    await club.say("Olga", "/result 5 1-0, 6 1-0")
    assert "Ana beat Dev" in card.text
    await club.say("Olga", "/result 1 0-1")
    await club.tap("Olga", club.group.last, "Correct it")
    assert (card.text, card.labels) == ("🚫 This pairing of Club tournament is void.", [])
    await club.say("Olga", "/undo")
    assert "Ana beat Dev" in card.text


async def test_a_card_of_an_undone_match_never_shows_the_next_pair_on_its_board(club):
    await club.tell("Ana", "/start")
    await club.begin("knockout", members=NAMES[:4])
    await club.say("Olga", "/result 1 1-0, 2 1-0")
    await club.tell("Ana", "/result")
    card = club["Ana"].private.last
    assert card.text.startswith("Final, board 3")
    await club.say("Olga", "/undo")
    await club.say("Olga", "/result 1 0-1, 2 1-0")
    assert (card.text, card.labels) == ("🚫 This pairing of Club tournament is void.", [])


@pytest.mark.parametrize("is_typed", [True, False])
async def test_a_correction_tells_everybody_each_thing_once(club, is_typed):
    for name in ("Ana", "Ben"):
        await club.tell(name, "/start")
    await club.begin("knockout", members=NAMES[:4])
    await club.say("Dev", "/result 1 1-0")
    await club.say("Ben", "/result 2 1-0")
    chats = [club.group, club["Ana"].private, club["Ben"].private]
    before = [chat.last.id for chat in chats]
    if is_typed:
        await club.say("Olga", "/result 1 0-1")
    else:
        await club.say("Olga", "/fix")
        menu = club.group.last
        for label in ("1. Ana", "Dev won", "Correct it"):
            await club.tap("Olga", menu, label)
    group, ana, ben = (
        [message.text for message in chat.bot_messages if message.id > last]
        for chat, last in zip(chats, before, strict=True)
    )
    assert [("▶ Final" in text, "is void" in text) for text in group] == [(True, False), (False, True)]
    assert [("Dev beat Ana" in text, "is void" in text) for text in ana] == [(True, True)]
    assert [("Dev" in text, "is void" in text) for text in ben] == [(False, True), (True, False)]


async def test_nobody_lost_to_an_opponent_who_did_not_come_either(club):
    await club.begin("knockout", guests=NAMES[:4])
    await club.say("Olga", "/result 1 --, 2 +-")
    assert "Semi-final: ⚪ against Dev, and neither came" in await club.say("Olga", "/why Ana")
    assert "Semi-final: ⚫ lost to Ben by forfeit" in await club.say("Olga", "/why Cleo")


async def test_a_match_that_opens_as_a_walkover_is_not_marked_as_in_play(club):
    await club.begin("knockout", guests=NAMES[:4])
    await club.say("Olga", "/result 1 1-0")
    await club.say("Olga", "/leave Ana")
    answer = await club.say("Olga", "/result 2 1-0")
    assert re.findall("(.) Final, board 3: .* by forfeit", answer) == ["✓"]


async def test_the_matches_message_says_what_it_leaves_out(club):
    await club.begin("knockout", guests=[f"Guest{number}" for number in range(32)])
    await club.say("Olga", "/result " + ", ".join(f"{board} 1-0" for board in range(1, 26)))
    first_part = club.group.find("Part 1 of 2").text
    assert "17 earlier results are in /bracket" in first_part
    assert "This part is done, and the event goes on" in first_part


async def test_finishing_without_the_match_for_third_doubts_no_champion(club):
    await club.begin("knockout third=yes", guests=NAMES[:4])
    await club.say("Olga", "/result 1 1-0, 2 1-0")
    assert "2 matches have no result, so the bracket would have no champion" in await club.say(
        "Olga", "/finish"
    )
    ((final,),) = club.rows("SELECT number FROM match WHERE slot = 'main:2:2'")
    await club.say("Olga", f"/result {final} 1-0")
    assert (await club.say("Olga", "/finish")).startswith("The match for third place has no result")


async def test_a_list_announces_no_match_that_it_has_decided_too(club):
    await club.begin("knockout", guests=NAMES[:4])
    said = await club.say("Olga", "/result 1 1-0, 2 1-0, 3 1-0")
    assert "3 results" in said
    assert "▶" not in said


async def test_the_call_to_a_level_team_match_says_who_went_on(club):
    await club.say("Olga", "/new knockout boards=2 seeding=entry next=manual")
    await club.say("Olga", "/add " + "\n".join(f"{team}: {team} Ay, {team} Bee" for team in NAMES[:4]))
    await club.say("Olga", "/begin")
    club.change(f"UPDATE person SET guardian_id = {club['Olga'].id}")
    await club.say("Olga", "/result 1 1-0, 2 0-1, 3 1-0, 4 0-1")
    call = club.group.find("▶ Final")
    await club.say("Olga", "/result 5 1-0, 6 1-0")
    assert call.text.startswith("✓ Final: Ana and Ben drew 1-1\n⚖️ Level, and won by Ana on")
    await club.say("Olga", "/result 5 0-1, 6 0-1")
    assert "won by Ben on" in call.text
