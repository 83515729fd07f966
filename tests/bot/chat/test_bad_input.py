"""Each gets one sentence with the cause and the next step, and changes nothing."""

import re

from bot.app.model import refusals as no
from tests.support.club import NAMES

TABLES = ("entrant", "game", "round", "log")


def state(club):
    events = club.rows("SELECT * FROM event WHERE state <> 'draft'")
    return [events, *(club.rows(f"SELECT * FROM {table}") for table in TABLES)]


async def assert_refused(club, cases):
    before = state(club)
    for command, cause in cases.items():
        answer = await club.say("Olga", command)
        assert cause in answer, command
        assert re.fullmatch(r"[^\n]*[;:][^\n]*[.?]", answer), answer
        assert ". " not in answer, answer
        assert state(club) == before, command


async def test_with_no_event(club):
    commands = "join leave me pairings standings rules result set add begin next finish undo manage export"
    await assert_refused(
        club,
        {f"/{command}": "no event here yet" for command in commands.split()}
        | {
            "/new banana": "“banana” is not a format",
            "/new banana rounds=3": "“banana” is not a format",
            "/new simple speed=11": "“speed” is not an option",
            "/new swiss colour=red": "lots, white or black",
            "/new swiss points=3-1-0 accelerated=yes": "a win worth two draws",
            "/new simple rounds=0": "from 1 to 200",
            "/new simple rounds=201": "from 1 to 200",
            "/new simple rounds=": "from 1 to 200",
            "/new roundrobin rounds=3": "doesn't apply",
            "/new simple points=1-2-3": "won't do for points",
            "/new simple tiebreaks=XYZ": "not a tie-break that I know; the nearest: BH (Buchholz)",
            "/new simple " + "n" * 61: "1 to 60 visible characters",
            "/plan 1": "from 2 to 20000",
            "/plan " + "9" * 3000: "from 2 to 20000",
            "/plan 12 soon": "not a time control",
            "/nonsense@roundkeeper_bot": "didn't understand",
        },
    )


async def test_during_the_sign_up(club):
    await club.say("Olga", "/new roundrobin")
    await club.say("Olga", "/add Ana")
    await assert_refused(
        club,
        {
            f"/{command}": "hasn't started yet"
            for command in ("next", "result 1 1-0", "pairings", "export trf")
        }
        | {
            "/begin": "at least 2 players",
            "/join strong": "is not a rating",
            "/leave": "not on the list",
            "/leave Zed": "Nobody on the list",
            "/set fast": "is not an option",
            "/set format=banana": "is not a format",
            "/deputy Ana": "needs an account",
            "/add "
            + ",".join(f"{a}{b}{c}" for a in "abcdefghij" for b in "abcdefghij" for c in "abcdefghij"): (
                "1000 players at most"
            ),
        },
    )


async def test_during_play(club):
    await club.begin(guests=NAMES[:4])
    await assert_refused(
        club,
        {
            "/result 3 1-0": "has no board 3",
            "/result 0 1-0": "has no board 0",
            "/result 1 1-0, 9 =": "has no board 9",
            "/result 1 banana": "“banana” is not the score",
            "/result 1 1-0, 2 2-1": "“2-1” is not the score",
            "/result 1, 2 1-0": "has no score",
            "/result 3": "has no board 3",
            "/result r1": "names no result",
            "/result ,": "names no result",
            "/result 1-0": "has no board",
            "/result 1 1-0, 1 0-1": "two different scores",
            "/result r4 1 1-0": "no round “4”",
            "/pairings 4": "no round “4”",
            "/standings 2": "from 1 to 1",
            "/begin": "already started",
            "/undo Juniors": "doesn't name one event",
            "/add Eva": "no vacant number",
            "/set seeding=lots": "can't change once play has started",
            "/export docx": "png, trf",
            "/next": "boards 1, 2 have no result",
        },
    )


async def test_forged_buttons_change_nothing(club):
    await club.begin(members=NAMES[:2])
    real = club.round.button("I won").data
    ours, before = club.round, state(club)
    for data in (
        "",
        "x",
        "2:r:1:1:wn",
        "1:r:1:999:wn",
        "1:r:999:1:wn",
        "1:r:1:1:qq",
        "1:r:1:" + "9" * 40,
        "1:é:1",
    ):
        assert (await club.tap("Ana", ours, data=data)).refusal is no.StaleButton, data

    elsewhere = await club.found()
    assert (await club.tap("Olga", elsewhere.last, data=real)).refusal is no.StaleButton
    await club.tell("Stranger", "/start")
    assert (
        await club.tap("Stranger", club["Stranger"].private.last, data="1:table:1")
    ).refusal is no.StaleButton
    assert state(club) == before
