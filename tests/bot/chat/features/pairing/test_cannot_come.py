"""Somebody drops out of a round that is paired, or comes and goes at the wrong moment."""

import re

from bot.app.model import refusals as no
from tests.support.club import NAMES

NAME = "Club tournament"


async def second_round(club, guests, members=()):
    await club.begin("swiss rounds=4 colour=white", members=members, guests=guests)
    await club.play_round()
    await club.say("Olga", "/next")


def byes(club):
    return club.rows(
        "SELECT name, kind FROM bye JOIN entrant ON entrant.id = entrant_id WHERE round_id > 1 ORDER BY name"
    )


async def test_one_tap_takes_him_out_and_pairs_again(club):
    await second_round(club, NAMES[:7])
    await club.ask("Olga", "/bye Ben 2", "Take out and pair again")
    assert sorted(name for pair in await club.pairs() for name in pair) == [
        name for name in NAMES[:7] if name != "Ben"
    ]
    assert byes(club) == [("Ben", "half-bye")]
    await club.say("Olga", "/undo")
    assert any("Ben" in pair for pair in await club.pairs())


async def test_results_stay_and_the_boards_close_up(club):
    await second_round(club, NAMES[:8])
    before = await club.pairs()
    await club.say("Olga", "/result 4 0-1")
    absent = before[0][0]
    await club.ask("Olga", f"/bye {absent} 2 zero", "Take out and pair again")
    await club.wait(5)
    assert re.findall(r"^(\d)\. ", club.round.text, re.MULTILINE) == ["1", "2", "3"]
    assert club.results(NAME)[4:][(await club.pairs()).index(before[3])] == "0-1"
    assert sorted(kind for _name, kind in byes(club)) == ["pairing-bye", "zero-bye"]
    assert "has a result" in await club.say("Olga", f"/bye {before[3][0]} 2")
    await club.say("Olga", "/undo")
    await club.wait(5)
    assert (await club.pairs(), club.results(NAME)[4:]) == (before, [None, None, None, "0-1"])


async def test_a_round_that_loses_its_last_page(club):
    await club.begin("swiss", guests=[f"Player {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(52)])
    await club.say("Olga", "/result 2 1-0")
    await club.ask("Olga", "/bye Player Aa 1", "Take out and pair again")
    await club.wait(5)
    shown = "\n".join(m.text for m in club.group.bot_messages if m.text.startswith("Round 1 of"))
    assert re.findall(r"^(\d+)\. ", shown, re.MULTILINE) == [str(n) for n in range(1, 26)]


async def test_a_player_asks_and_the_organiser_forfeits_the_game(club):
    await club.tell("Olga", "/start")
    await second_round(club, NAMES[1:4], ["Ana"])
    assert "an organiser is asked" in await club.say("Ana", "/bye 2")
    question = club["Olga"].private.last
    forged = question.button("Take out").data
    assert (await club.tap("Ana", club.round, data=forged)).refusal is no.NotAnOrganiser
    assert "won by forfeit against Ana" in await club.tap("Olga", question, "Forfeit")
    assert "has a result" in await club.tap("Olga", club.round, data=forged)


async def test_a_team_is_taken_out_as_a_whole(club):
    await club.say("Olga", "/new teams boards=2 seeding=entry rounds=2")
    await club.say(
        "Olga",
        "/add " + "\n".join(f"{team}s: {team} A, {team} B" for team in ("Rook", "King", "Pawn", "Queen")),
    )
    await club.say("Olga", "/begin")
    await club.say("Olga", "/result 4 1-0")
    await club.ask("Olga", "/bye Rooks 1", "Take out and pair again")
    assert club.rows("SELECT board, outcome FROM game ORDER BY board") == [(1, None), (2, "1-0")]


async def test_the_withdrawn_book_no_bye_and_hear_the_truth_in_the_last_round(club):
    await club.begin("simple rounds=2", members=NAMES[:4])
    await club.play_round()
    await club.say("Ana", "/leave")
    for command in ("/bye 2", "/bye"):
        assert "Ana has withdrawn" in await club.say("Ana", command)
    await club.say("Olga", "/next")
    assert "the last round is paired already" in await club.say("Ana", "/join")
