"""Sending a TRF file, and going on with its event."""

import csv
import io
import json
import os
from pathlib import Path

import pytest

from bot.app.model import refusals as no
from core.formats.trf import read_trf
from core.kinds import RoundKind
from core.model import Bye
from tests.core.trf_files import FIVE, file_of, row, team

REAL = sorted(Path(os.environ.get("KNOWN_ANSWERS", "none"), "real-trf").glob("*.trf"))
HALF_WAY = (
    "012 Spring open",
    "XXR 5",
    "XXC black1",
    "XXS WW=3 BW=3 WD=1 BD=1 PAB=3 ZPB=0.5",
    "XXP 1 2",
    *(f"XXA {number:4}  3.0  3.0  3.0" for number in (1, 2, 3, 4)),
    row(1, "3 b 1", "2 w  ", name="Zed, Ana", rating="2000", title="WFM"),
    row(2, "4 w 1", "1 b  ", name="Young, Ben", rating="1900"),
    row(3, "1 w 0", "5 b =", name="Xu, Cleo"),
    row(4, "2 b 0", "8 w 1", "0000 - H", name="West, Dev", rating="1700"),
    row(5, "7 b +", "3 w =", "", "0000 - H", name="Vo, Eva"),
    row(6, "8 w 0", "9 b 1", name="Ung, Finn"),
    row(7, "5 w -", "0000 - Z", name="Tan, Gus"),
    row(8, "6 b 1", "4 b 0", name="Sol, Hana"),
    row(9, "0000 - U", "6 w 0", name="Roy, Ivo"),
)


async def send(club, content, name="event.trf", **how):
    club["Olga"].upload(club.group, name, content, **how)
    await club.settle()
    return club.group.last


async def take_over(club, content, button="Take it over"):
    await club.tap("Olga", await send(club, content), button)


async def exported(club, kind="trf"):
    await club.say("Olga", f"/export {kind}")
    assert club.group.last.document
    return club.group.last.document.content


async def boards_of(club, number):
    games = csv.DictReader(io.StringIO((await exported(club, "games")).decode("utf-8-sig")))
    return [(game["first"], game["second"]) for game in games if game["round"] == str(number)]


def by_the_command(roundkeeper, content, command):
    Path("event.trf").write_bytes(content)
    status, out, errors = roundkeeper(f"{command} event.trf")
    assert status == 0, errors
    return out


def named_pairs(roundkeeper, content):
    names = {str(entrant.id): entrant.name for entrant in read_trf(content).stage.entrants} | {"0": ""}
    lines = by_the_command(roundkeeper, content, "pair")[1:]
    return [tuple(names[number] for number in line.split()) for line in lines]


def table(roundkeeper, content, options=""):
    return json.loads("".join(by_the_command(roundkeeper, content, f"standings --format json {options}")))


async def test_a_swiss_goes_on_as_the_commands_say(club, roundkeeper):
    content = file_of(*HALF_WAY, end="\r")
    offer = await send(club, content)
    assert offer.text.splitlines()[:9] == [
        "Spring open",
        "Swiss · 9 players",
        "Zed, Ana; Young, Ben; Xu, Cleo; West, Dev; Vo, Eva and 4 more",
        "Rounds paired: 2 of 5",
        "Points: win 3, draw 1, loss 0",
        "Games without a result: 1",
        "Byes booked: 2",
        "Groups kept apart: 1",
        "Accelerated, as in the file",
    ]
    assert "unless you withdraw them: Tan, Gus" in offer.text
    assert club.rows("SELECT * FROM event") == []
    assert (await club.tap("Ana", offer, "Take it over")).refusal is no.NotYourQuestion

    await club.tap("Olga", offer, "Take it over")
    assert table(roundkeeper, await exported(club)) == table(roundkeeper, content)
    assert read_trf(await exported(club)).later_byes == {4: (Bye(5, RoundKind.HALF_BYE),)}
    assert club.table["Zed, Ana"].points == "3"
    assert "Xu, Cleo" in await club.say("Olga", "/why Zed round 1")

    await club.say("Olga", "/result 1 =")
    await club.wait(60)
    assert await boards_of(club, 3) == [*named_pairs(roundkeeper, content), ("West, Dev", "")]
    assert club.rows("SELECT round_number, kind FROM booking") == [(3, "half-bye"), (4, "half-bye")]


async def test_a_finished_round_waits_for_the_organiser_and_undo_cancels(club):
    offer = await send(club, file_of(*FIVE), "Club night.txt", caption="/new")
    assert "doesn't say how many rounds" in offer.text
    await club.tap("Olga", offer, "3")
    await club.wait(600)
    assert await club.progress() == (1, 3)
    assert "Club night is now run here" in offer.text
    assert "taking the event over from Club night.txt" in await club.say("Olga", "/undo")
    assert club.rows("SELECT state FROM event") == [("cancelled",)]


async def test_a_finished_event_can_be_corrected(club):
    await take_over(club, file_of(*FIVE), "Round 1 is the last")
    assert club.rows("SELECT state FROM event") == [("finished",)]
    await club.say("Olga", "/result r1 1 0-1")
    assert read_trf(await exported(club)).stage.rounds[0].matches[0].outcome.value == "0-1"
    await club.say("Olga", "/undo")
    await club.say("Olga", "/undo")
    assert club.rows("SELECT state FROM event") == [("running",)]


async def test_a_start_list_opens_for_entries_and_keeps_its_numbers(club, roundkeeper):
    players = (row(number, rating=str(1500 + 10 * number)) for number in range(1, 10))
    content = file_of("142 5", "152 B", "250       1.0   1   2    1    4", "240 Z   1    9", *players)
    await take_over(club, content)
    await club.say("Olga", "/begin")
    assert await boards_of(club, 1) == [*named_pairs(roundkeeper, content), ("Player 9", "")]


async def test_teams_keep_their_boards_colours(club, roundkeeper):
    games = ["5 w 1", "6 b  ", "7 b 0", "8 w =", "1 b 0", "2 w  ", "3 w 1", "4 b ="]
    rows = (row(number, game) for number, game in enumerate([*games, *[""] * 4], 1))
    teams = (team(1, 1, 2, 3, 4), team(2, 5, 6, 7, 8), team(3, 9, 10, 11, 12))
    await take_over(club, file_of("192 FIDE_TEAM", "142 3", "352 WBBW", "320  1.0  2.0   3", *rows, *teams))
    assert await boards_of(club, 1) == [
        *((f"Player {white}", f"Player {black}") for white, black in ((1, 5), (6, 2), (7, 3), (4, 8))),
        ("Team 3", ""),
    ]
    await club.say("Olga", "/result 2 0-1")
    await club.say("Olga", "/next")
    await club.say("Olga", "/result 3 1-0")
    report = read_trf(await exported(club))
    first, second = (round_.matches[0] for round_ in report.stage.rounds)
    assert [game.outcome.value for game in first.games] == ["1-0", "1-0", "0-1", "½-½"]
    assert (second.games[2].outcome.value, report.warnings) == ("0-1", ())


async def test_rows_that_disagree_are_refused_with_both_claims(club):
    refusal = await send(club, file_of("012 Open", row(1, "2 w 1"), row(2, "1 b 1")), "open.trf")
    assert refusal.text == (
        "I can't take over open.trf. Mend it, and send it again.\n"
        'Line 2: two rows disagree about round 1: player 1 has "2 w 1" on line 2,'
        ' but player 2 has "1 b 1" on line 3.'
    )
    assert not refusal.labels
    await club.say("Olga", "/language es")
    refusal = await send(club, file_of(row(1, "2 w 1"), row(2, "1 b 1")))
    assert "dos filas se contradicen sobre la ronda 1" in refusal.text


@pytest.mark.parametrize("path", REAL, ids=lambda path: path.name)
async def test_other_programs_files_keep_their_table_and_details(club, roundkeeper, path):
    content = path.read_bytes()
    offer = await send(club, content)
    await club.tap("Olga", offer, offer.labels[0])
    # A file with birth dates doesn't go to the group.
    await club.tell("Olga", "/start")
    await club.tell("Olga", "/export trf")
    files = (club["Olga"].private.last.document.content, content)
    ours, theirs = (table(roundkeeper, each, "--tiebreaks BH,SB") for each in files)
    assert ours == theirs
    ours, theirs = (
        [(p.name, p.rating, p.details) for e in read_trf(each).stage.entrants for p in e.players or [e]]
        for each in files
    )
    assert ours == theirs


async def test_an_event_goes_on_after_a_round_of_byes(club):
    rows = (row(n, game, "0000 - H") for n, game in enumerate(("3 w 1", "4 b 1", "1 b 0", "2 w 0"), 1))
    await take_over(club, file_of("XXR 4", *rows))
    await club.say("Olga", "/next")
    stage = read_trf(await exported(club)).stage
    assert [len(round_.matches) for round_ in stage.rounds] == [2, 0, 2]
