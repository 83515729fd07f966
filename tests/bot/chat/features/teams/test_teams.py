"""Team events in the chat."""

import re

import pytest

from bot.app.model import refusals as no
from tests.bot.chat.features.brackets.test_brackets import matches

SQUADS = {
    "Rooks": ("Ana", "Ben", "Cleo"),
    "Knights": ("Dev", "Eva"),
    "Kings": ("Finn", "Gus"),
    "Pawns": ("Hana", "Ivo"),
}


async def begin(club, command="teams rounds=3 colour=white", *, teams=4, members=()):
    """On two boards. Round 1 of the Swiss is Rooks – Kings and Pawns – Knights."""
    await club.say("Olga", f"/new {command} boards=2 seeding=entry next=manual")
    listed = list(SQUADS.items())[:teams]
    await club.say("Olga", "/add " + "\n".join(f"{team}: {', '.join(names)}" for team, names in listed))
    for name in members:
        await club.tell(name, "/start")
        await club.say(name, "/join " + next(team for team, names in listed if name in names))
        await club.answer("Olga", "Same person?")
    for team, names in listed:
        if captain := next((name for name in names if name in members), None):
            await name_captain(club, team, captain)
    await club.say("Olga", "/begin")


async def name_captain(club, team, name):
    await club.say("Olga", "/teams")
    menu = club.group.last
    for label in (team, name, "captain", "Close"):
        await club.tap("Olga", menu, label)


def boards(message):
    return re.findall(r"^\d+\. ⚪ (\w+) – ⚫ (\w+)", message.text, re.MULTILINE)


async def table(club):
    """{name: (match points, game points)}, best first."""
    rows = re.findall(
        r"^\d=? +(\S+) +(\S+) .* ✗?([A-Z]\w+)", await club.say("Olga", "/standings"), re.MULTILINE
    )
    return {name: (first, second) for first, second, name in rows}


async def test_members_found_and_join_teams_by_button_beside_guests(club):
    await club.say("Olga", "/new teams boards=2")
    card = club.group.last
    await club.tap("Ana", card, "New team")
    await club.say("Ana", "Rooks", reply_to=club.group.last)
    await club.say("Cleo", "/join 1600")
    await club.say("Olga", "/add Rooks: Guest\nKnights: Ben, cleo 1650")
    assert "plays for Knights" in await club.tap("Ben", card, "Join Knights")
    await club.answer("Olga", "Same person?")
    await club.tap("Dev", card, "Join Rooks")
    await club.tap("Dev", card, "Join Knights")
    await club.wait(5)
    assert card.text.splitlines()[-2:] == ["1. Rooks: Ana ©, Guest", "2. Knights: Ben, Cleo ©, Dev"]
    assert club.rows("SELECT rating FROM entrant WHERE name = 'Cleo'") == [(1650,)]


async def test_fair_teams_split_those_who_are_here_and_can_be_taken_back(club):
    await club.say("Olga", "/new team-roundrobin boards=2 checkin=yes")
    card = club.group.last
    await club.say("Zoe", "/join 2400")
    await club.say("Olga", "/add A 2000, B 1900, C 1500")
    assert "too few" in await club.tap("Olga", card, "Make fair teams")
    await club.say("Olga", "/add D 1300")
    assert (await club.tap("Zoe", card, "Make fair teams")).refusal is no.NotAnOrganiser
    await club.tap("Olga", card, "Make fair teams")
    listing = await club.say("Olga", "/teams")
    assert listing.splitlines()[2:] == ["1. Team A: A ✓, D ✓", "2. Team B: B ✓, C ✓", "Without a team: Zoe"]
    await club.say("Olga", "/undo")
    assert "Team A" not in await club.say("Olga", "/teams")


async def test_each_board_is_a_game_and_the_points_follow_from_the_boards(club):
    await begin(club, members=["Ana", "Gus"])
    assert boards(club.round) == [("Ana", "Finn"), ("Gus", "Ben"), ("Hana", "Dev"), ("Eva", "Ivo")]
    assert club["Gus"].private.last.text.startswith("Board 2: you have ⚪ White against Ben\nRooks – Kings")
    await club.tap("Gus", club["Gus"].private.last, "Draw")
    assert (await club.say("Ana", "/result 3 1-0")).refusal is no.NotYourBoard
    assert "Finn beat Ana" in await club.say("Gus", "/result 1 0-1"), "a captain enters any of the team's"
    await club.say("Olga", "/result 3 1-0, 4 1-0")
    assert "Rooks [0] ½:1½ Kings [0]" in club.round.text
    assert await table(club) == {
        "Kings": ("2", "1½"),
        "Knights": ("1", "1"),
        "Pawns": ("1", "1"),
        "Rooks": ("0", "½"),
    }
    await club.say("Olga", "/set primary=game")
    assert (await table(club))["Kings"] == ("1½", "2")
    assert "Kings is in place 1" in await club.say("Olga", "/why Finn")


async def test_a_captain_sets_line_ups_in_private_and_the_board_order_holds(club):
    await begin(club, members=["Ana", "Ben", "Gus"])
    assert "Only the captain of Rooks" in await club.say("Ben", "/lineup")
    assert "1. Ana" not in await club.say("Ana", "/lineup")
    sheet, old_notice = club["Ana"].private.last, club["Gus"].private.last
    stale = old_notice.button("Gus won").data
    await club.tap("Ana", sheet, "Ana")
    assert boards(club.round)[:2] == [("Ana", "Finn"), ("Gus", "Ben")]
    await club.tap("Ana", sheet, "Put them on the boards")
    assert boards(club.round)[:2] == [("Ben", "Finn"), ("Gus", "Cleo")]
    assert "against Cleo" in club["Gus"].private.last.text
    assert "Ana sits out" in club["Ana"].private.last.text
    await club.tap("Gus", club["Gus"].private.last, data=stale)
    assert "✅" not in club.round.text

    await club.tap("Ana", sheet, "Round 2")
    await club.tap("Ana", sheet, "Ben")
    assert "Ben" not in (await club.say("Zoe", "/log")).splitlines()[-1]
    await club.restart_bot()
    await club.play_round()
    await club.say("Olga", "/next")
    assert {"Ana", "Ben", "Cleo"} & {name for board in boards(club.round) for name in board} == {
        "Ana",
        "Cleo",
    }


async def test_a_line_up_cannot_move_a_result_to_another_player(club):
    await begin(club, members=["Ana"])
    await club.tell("Ana", "/lineup")
    sheet = club["Ana"].private.last
    await club.tap("Ana", sheet, "Ana")
    await club.say("Olga", "/result 1 1-0")
    assert "result" in await club.tap("Ana", sheet, "Put them on the boards")
    assert boards(club.round)[0] == ("Ana", "Finn")


async def test_a_missing_player_forfeits_a_board_and_a_missing_team_the_match(club):
    await begin(club)
    assert "Still in" not in await club.say("Olga", "/result 1 -+, 2 0-1")
    assert (await club.say("Zoe", "/forfeit Knights")).refusal is no.NotAnOrganiser
    assert "Knights lost round 1" in await club.say("Olga", "/forfeit Knights")
    assert [game["result"] for game in await club.games()] == ["-+", "0-1", "+-", "-+"]
    assert await table(club) == {
        "Pawns": ("2", "2"),
        "Rooks": ("1", "1"),
        "Kings": ("1", "1"),
        "Knights": ("0", "0"),
    }

    await club.say("Olga", "/leave Gus")
    await club.say("Olga", "/next")
    (empty,) = re.findall(r"^(\d)\. .*nobody", club.round.text, re.MULTILINE)
    assert "has nobody on board" in await club.say("Olga", f"/result {empty} =")


async def test_a_forfeit_names_a_player_or_a_team_and_asks_before_it_wipes_out_a_game(club):
    await begin(club)
    await club.say("Olga", "/result 1 1-0")
    await club.say("Olga", "/forfeit Ben")
    assert "would wipe out 1 game" in await club.say("Olga", "/forfeit Rooks")
    question = club.group.last
    assert [game["result"] for game in await club.games()][:2] == ["1-0", "+-"]
    await club.tap("Olga", question, "Forfeit every board")
    assert [game["result"] for game in await club.games()][:2] == ["-+", "+-"]


async def test_a_captain_adds_a_late_player_to_the_match_being_played_but_not_to_the_seeding(club):
    await club.say("Olga", "/new teams boards=2 seeding=entry colour=white rounds=2")
    await club.say("Olga", "/add Kings: Finn, Gus\nPawns: Hana\nRooks: Ivo, Jo")
    await club.tell("Hana", "/start")
    await club.say("Hana", "/join Pawns 1500")
    await club.answer("Olga", "Same person?")
    await name_captain(club, "Pawns", "Hana")
    await club.say("Olga", "/begin")
    await club.say("Hana", "/add Pawns: Ringer 2600")
    assert "round 2" in await club.tell("Hana", "/lineup 2")
    assert "round 1" in await club.tell("Hana", "/lineup")
    await club.tap("Hana", club["Hana"].private.last, "Put them on the boards")
    assert boards(club.round) == [("Finn", "Hana"), ("Ringer", "Gus")]
    assert "Pawns · 1500" in await club.say("Olga", "/player Pawns")
    assert "2 games are postponed" in await club.say("Olga", "/postpone Pawns")


async def test_a_match_is_postponed_without_a_date_as_a_game_is(club):
    await begin(club, teams=2)
    await club.say("Olga", "/postpone Rooks none")
    assert set(club.rows("SELECT postponed, agreed_for FROM game")) == {(1, None)}
    assert "to be played Fri" in await club.say("Olga", "/postpone Rooks fri 19:00")


async def test_the_desk_moves_whole_matches_and_a_late_team_takes_the_bye(club):
    await begin(club, teams=3)
    assert "Kings has the bye (1 point)" in club.round.text
    assert (await table(club))["Kings"] == ("0", "0")
    await club.say("Olga", "/result 1 1-0")
    assert (await table(club))["Kings"] == ("1", "1")
    await club.say("Olga", "/undo")
    await club.say("Olga", "/add Pawns: Hana, Ivo")
    await club.tap("Olga", club.group.last, club.group.last.labels[0])
    await club.say("Olga", "/pair Knights, Rooks")
    assert boards(club.round)[:2] == [("Dev", "Ana"), ("Ben", "Eva")]
    assert {name for board in boards(club.round)[2:] for name in board} == {"Finn", "Gus", "Hana", "Ivo"}


async def test_a_team_round_robin_follows_the_berger_table_and_ends_with_board_prizes(club):
    await begin(club, "team-roundrobin")
    assert re.findall(r"^(\w+) \[0\] – (\w+)", club.round.text, re.MULTILINE) == [
        ("Rooks", "Pawns"),
        ("Knights", "Kings"),
    ]
    for _ in range(3):
        scores = ("1-0" if white < black else "0-1" for white, black in boards(club.round))
        await club.say("Olga", "/result " + ", ".join(f"{n} {score}" for n, score in enumerate(scores, 1)))
        final = await club.say("Olga", "/next")
    assert "🥇 Rooks · 6 points" in final
    assert "Board 1: Ana (Rooks) · 3 of 3\nBoard 2: Ben (Rooks) · 3 of 3" in final
    await club.say("Olga", "/prizes")
    await club.tap("Olga", club.group.last, "Board 2")
    assert "2. Eva (Knights) · 2 of 3" in club.group.last.text


async def test_a_level_knockout_match_goes_by_the_boards_and_then_to_a_decider(club):
    await begin(club, "knockout")
    assert "Play a decider" in await club.say("Olga", "/result 1 0-1, 2 0-1, 3 =, 4 =")
    decider = club.group.find("Play a decider")
    assert "won by Pawns on board count 1:2" in matches(club).text
    assert "won by Pawns on board count" in await club.say("Olga", "/why Rooks")
    await club.tap("Olga", decider, "Kings won")
    assert sorted(boards(matches(club))[0]) == ["Finn", "Hana"]
    await club.say("Olga", "/result 4 1-0")
    assert "Decider" not in matches(club).text
    await club.say("Olga", "/forfeit Kings")
    assert "🥇 Pawns\n🥈 Kings" in await club.say("Olga", "/next")


async def test_a_team_that_went_through_on_seed_and_then_leaves_has_still_won_that_match(club):
    await begin(club, "knockout decider=seed")
    await club.say("Olga", "/result 1 =, 2 =, 3 1-0, 4 0-1")
    await club.say("Olga", "/leave Rooks")
    assert "🥇 Knights\n🥈 Rooks" in await club.say("Olga", "/next")


@pytest.mark.parametrize(
    ("commands", "said"),
    [
        (["/new teams bestof=3"], "one game on each board"),
        (["/new teams accelerated=yes primary=game"], "ranked by match points"),
        (["/new teams", "/add Rooks: Ana", "/add Rook: Ben"], "New team Rook"),
        (["/new teams", "/add Rooks: Ana", "/category Junior: Ana"], "holds teams"),
        (["/new teams boards=none"], "number of boards"),
        (["/new swiss", "/lineup"], "has no teams"),
        (["/new knockout", "/add Rooks: Ana, Ben"], "/set"),
        (["/new teams", "/add Rooks: Ana\nKings: Ben\nCleo", "/begin"], "Without a team: Cleo"),
        (["/new teams", "/add Rooks: Ana", "/bye Ana 2"], "/lineup"),
        (["/new simple", "/add Ana, Ben", "/set format=teams", "/teams"], "Without a team: Ana, Ben"),
        (["/new teams", "/add Rooks: Ana, Ben", "/set format=simple seeding=entry", "/begin"], "1. Ana"),
    ],
)
async def test_what_does_not_fit_teams_is_answered_plainly(club, commands, said):
    answers = [await club.say("Olga", command) for command in commands]
    assert said in answers[-1]


async def test_the_longest_names_in_the_largest_teams_fit_every_message(club):
    await club.say("Olga", "/new teams boards=6 rounds=1 next=manual")
    for team in range(13):
        names = ", ".join(f"@{'w' * 54}{team:02}x{player}" for player in range(9))
        await club.say("Olga", f"/add @{'t' * 56}{team:02}: {names}")
    for command in ("/teams", "/begin", "/result " + ", ".join(f"{n} 1-0" for n in range(1, 37))):
        await club.say("Olga", command)
    assert len([m for m in club.group.bot_messages if m.text.startswith("Round 1")]) == 2
    assert "Board prizes" in await club.say("Olga", "/next")
    assert "Board 6" in await club.say("Olga", "/prizes")


async def test_a_finished_table_names_the_first_and_a_performance_says_what_it_rests_on(club):
    await club.say("Olga", "/new team-roundrobin boards=1 seeding=entry next=manual")
    await club.say("Olga", "/add Rooks: Ana 1900\nKnights: Ben 1500\nPawns: Cleo")
    await club.say("Olga", "/begin")
    for score in ("1-0", "1-0", "0-1"):
        await club.say("Olga", f"/result 1 {score}")
        assert "Leading: " in await club.say("Olga", "/standings")
        await club.say("Olga", "/next")
    assert "\nFirst place: Rooks (4 " in await club.say("Olga", "/standings")
    assert "2 of 2 · performance 2300, from the 1 game against a rated opponent" in await club.say(
        "Olga", "/prizes"
    )


async def test_after_the_start_joining_takes_a_tap_and_makes_no_captain(club):
    await begin(club)
    assert "asks to play for Rooks" in await club.say("Zoe", "/join Rooks 1400")
    question = club.group.last
    assert "Only the captain" in await club.tap("Zoe", question, "Let them in")
    assert "Zoe" not in await club.say("Olga", "/teams")
    await club.tap("Olga", question, "Let them in")
    assert "Rooks: Ana, Ben, Cleo, Zoe\n" in await club.say("Olga", "/teams")
    assert club.rows("SELECT rating FROM entrant WHERE name = 'Zoe'") == [(1400,)]
    assert (await club.say("Zoe", "/result 1 1-0")).refusal is no.NotYourBoard
    assert "Only the captain" in await club.say("Zoe", "/leave Rooks")
    await name_captain(club, "Rooks", "Zoe")
    await club.say("Pia", "/join Rooks")
    assert await club.tap("Zoe", club.group.last, "No") == "Pia doesn't join Rooks."
    await club.say("Pia", "/join Rooks")
    assert "Pia plays for Rooks" in await club.tap("Zoe", club.group.last, "Let them in")


async def test_nobody_leads_a_team_by_joining_it_before_the_start(club):
    await club.say("Olga", "/new teams boards=2")
    await club.say("Olga", "/add Rooks: Guest\nEmpty:")
    await club.say("Zoe", "/join Rooks")
    await club.say("Pia", "/join Empty")
    assert "©" not in await club.say("Olga", "/teams")
    assert "Only the captain" in await club.say("Pia", "/leave Empty")


async def test_a_list_that_keeps_a_matchs_winner_leaves_the_final_alone(club):
    await begin(club, "knockout")
    await club.say("Olga", "/result 1 1-0, 2 =, 3 1-0, 4 =, 5 1-0, 6 =")
    final = club.rows("SELECT id, outcome FROM game WHERE board > 4")
    for state, mended in (("running", "1 =, 2 0-1"), ("finished", "2 =, 3 1-0, 1 1-0")):
        await club.say("Olga", f"/result {mended}")
        assert club.rows("SELECT id, outcome FROM game WHERE board > 4") == final
        assert club.rows("SELECT state FROM event") == [(state,)]
        await club.say("Olga", "/next")
    assert club.rows("SELECT outcome FROM game WHERE board <= 2 ORDER BY board") == [("1-0",), ("½-½",)]


async def test_a_list_that_would_void_a_match_says_that_none_of_it_is_entered(club):
    await begin(club, "knockout")
    await club.say("Olga", "/result 1 1-0, 2 =, 3 1-0, 4 =, 5 1-0, 6 =")
    before = club.rows("SELECT id, outcome FROM game")
    question = await club.say("Olga", "/result 3 1-0, 4 0-1, 1 0-1")
    assert "1½" in question
    assert "The others are not entered either" in question
    assert "The others" not in await club.say("Olga", "/result 1 0-1")
    assert club.rows("SELECT id, outcome FROM game") == before


async def test_a_bracket_that_was_finished_early_reopens_only_for_another_winner(club):
    await begin(club, "knockout")
    await club.say("Olga", "/result 1 1-0, 2 =")
    assert "1 match has no result" in await club.say("Olga", "/finish")
    await club.answer("Olga", "Finish anyway")
    for mended, state in (("2 0-1", "finished"), ("1 0-1, 2 1-0", "running")):
        await club.say("Olga", f"/result {mended}")
        assert club.rows("SELECT state FROM event") == [(state,)]


async def test_teams_that_both_miss_their_decider_get_no_medal(club):
    await begin(club, "knockout")
    await club.say("Olga", "/result 1 =, 2 =, 15 --, 3 --, 4 --")
    await club.say("Olga", "/next")
    assert club.rows("SELECT state FROM event") == [("finished",)]
    assert not club.group.find("🥇")


async def test_a_decider_that_is_corrected_to_a_draw_is_on_a_pad_again(club):
    await begin(club, "knockout", teams=2)
    await club.say("Olga", "/result 1 =, 2 =, 7 1-0")
    await club.say("Olga", "/next")
    await club.say("Olga", "/result 7 =")
    assert club.rows("SELECT board FROM pad_row JOIN game ON game.id = game_id") == [(7,)]


@pytest.mark.parametrize(("command", "is_offered"), [("knockout", False), ("teams rounds=3", True)])
async def test_a_latecomer_is_offered_a_new_team_only_where_one_can_enter(club, command, is_offered):
    await begin(club, command)
    await club.say("Zoe", "/join")
    assert club.group.last.text.endswith("Which team do you join?")
    assert ("➕ New team" in club.group.last.labels) == is_offered
