"""Unplayed rounds, and a field that changes: late entries, withdrawals, byes and wishes."""

import pytest

from bot.app.model import refusals as no
from tests.core import oracle
from tests.support.club import NAMES
from tests.support.screens import table_in
from tests.support.swiss import RATED, begin, pairing, play

THREE = "rounds=3 next=manual"


async def test_five_players_and_their_byes(club):
    await begin(club, RATED[:5], THREE)
    for expected in (
        "Ana-Cleo, Dev-Ben, Eva bye",
        "Eva-Ana, Ben-Cleo, Dev bye",
        "Ana-Ben, Eva-Dev, Cleo bye",
    ):
        assert await pairing(club) == expected
        resting = expected.split()[-2]
        await club.say("Olga", "/standings")
        assert club.table[resting].points == "0"
        await play(club)
        assert table_in(club.group.pinned)[resting].points == "1"
    table = table_in(club.group.last)
    assert (table["Dev"].tiebreak, table["Cleo"].place, table["Eva"].place) == ("4½", "4=", "4=")


async def test_a_forfeit_gives_no_colour_bars_the_bye_and_is_no_meeting(club):
    await begin(club, RATED[:6], THREE)
    await play(club, "1 1-0, 2 0-1, 3 +-")
    assert await pairing(club) == "Cleo-Ana, Ben-Finn, Dev-Eva"
    assert "Changed by hand" in await club.say("Olga", "/pair Cleo, Finn")
    await club.say("Olga", "/add Gus")
    assert "Cleo has already had a bye, or a win without" in await club.say("Olga", "/pair Gus, Finn")


async def test_a_half_point_bye(club):
    await begin(club, RATED[:6], THREE, members=["Ana"])
    assert await club.say("Ana", "/bye 2") == "✅ Ana misses round 2, for ½ point."
    await play(club)
    assert await pairing(club) == "Ben-Cleo, Dev-Eva, Finn bye"
    assert "Away: Ana" in club.round.text
    assert "You miss this round, for ½ point." in club["Ana"].private.last.text
    await play(club)
    assert await pairing(club) == "Ben-Ana, Finn-Dev, Cleo-Eva"


async def test_byes_have_a_limit_and_an_owner(club):
    await begin(club, RATED, "rounds=5 next=manual byes=1", members=["Ana", "Ben"])
    for name, command, words in [
        ("Ana", "/bye 1", "Round 1 is paired already"),
        ("Ana", "/bye 5", "no bye with points in the last round"),
        ("Ana", "/bye 2-3", "allow 1 bye with points"),
        ("Ana", "/bye 2 full", "Only an organiser gives"),
        ("Ana", "/bye Ben 2", "Only an organiser can"),
        ("Ana", "/bye half", "names no round"),
        ("Zoe", "/bye", "You are not playing"),
    ]:
        assert words in await club.say(name, command), command
    assert club.rows("SELECT * FROM booking") == []

    await club.say("Ana", "/bye")
    menu = club.group.last
    assert "Round 5: ½" not in menu.labels
    for label in ("Round 3: ½", "Round 5: 0", "✓ Round 3: ½", "Round 4: ½"):
        await club.tap("Ana", menu, label)
    await club.say("Olga", "/bye cleo r2 full")
    assert sorted(club.rows("SELECT round_number, kind FROM booking")) == [
        (2, "full-bye"),
        (4, "half-bye"),
        (5, "zero-bye"),
    ]


async def test_byes_are_spread_in_a_simple_swiss(club):
    await club.begin("simple rounds=6", guests=NAMES[:3])
    meetings = []
    for _ in range(6):
        meetings += map(frozenset, await club.pairs())
        await play(club)
    assert [meetings.count(pair) for pair in set(meetings)] == [2, 2, 2]


async def test_a_late_entry_can_score_for_the_rounds_missed_and_play_whoever_has_the_bye(club):
    await begin(club, RATED[:5], f"{THREE} late=half", members=["Dev"])
    await play(club)
    await club.say("Finn", "/join")
    offer = club.group.last
    assert club.table["Finn"].points == "½"
    assert "2. half-point bye +½" in await club.say("Olga", "/player Finn")
    assert (await club.tap("Finn", offer, "Pair them")).refusal is no.NotAnOrganiser
    await club.tap("Olga", offer, "Pair them")
    assert await pairing(club) == "Eva-Ana, Ben-Cleo, Finn-Dev"
    assert (club.table["Finn"].points, club.table["Dev"].points) == ("½", "0")
    assert "Board 3: you have ⚫ Black against Finn" in club["Dev"].private.last.text


async def test_a_newcomer_takes_a_round_robins_vacant_number(club):
    await club.begin(guests=NAMES[:3])
    await club.play_round()
    await club.say("Olga", "/next")
    assert "just one vacant number" in await club.say("Olga", "/add Dev, Eva")
    assert "vacant number; /games" in await club.say("Dev", "/join")
    assert await pairing(club) == "Ana-Ben, Dev-Cleo"
    await club.say("Dev", "/games")
    await club.tap("Dev", club.group.last, "Dev")
    for _ in range(2):
        await club.play_round()
        await club.say("Olga", "/next")
    assert {row.played for row in table_in(club.group.last).values()} == {"3"}


@pytest.mark.parametrize("leaving", [NAMES[:4], NAMES[1:4]])
async def test_when_everyone_leaves_the_finish_is_offered(club, leaving):
    await begin(club, RATED[:4], "rounds=3")
    await club.play_round()
    for name in leaving:
        await club.say("Olga", f"/leave {name}")
    await club.wait(100)
    await club.tap("Olga", club.round, "Finish now")
    assert "after round 1 of 3" in club.group.last.text


async def test_a_withdrawal_asks_about_the_open_game_and_stays_in_the_tie_breaks(club):
    await begin(club, RATED[:6], THREE, members=["Dev"])
    await play(club)
    assert "is still open" in await club.say("Dev", "/leave")
    await club.tap("Dev", club.group.find("Round 2, board"), "Dev absent")
    await play(club, "1 1-0, 3 1-0" if "Dev" in (await club.pairs())[1] else "1 1-0, 2 1-0")
    assert "Dev" not in await pairing(club)
    assert "✗Dev" in club.table
    await club.say("Olga", "/why Ana")
    await club.tap("Olga", club.group.last, "All sums")
    assert "R1 beat Dev: ½" in club.group.last.text


@pytest.mark.parametrize(
    ("rule", "games", "annulled"),
    [("fide", 2, True), ("fide", 3, False), ("annul", 4, True), ("stand", 1, False)],
)
async def test_a_round_robins_leaver(club, roundkeeper, tmp_path, rule, games, annulled):
    await club.begin(f"roundrobin withdrawal={rule}", guests=NAMES[:6])
    for number in range(1, 6):
        boards = [n for n, pair in enumerate(await club.pairs(), 1) if number <= games or "Ana" not in pair]
        await club.say("Olga", "/result " + ", ".join(f"{board} =" for board in boards))
        if number == games:
            await club.say("Olga", "/leave Ana")
        await club.say("Olga", "/next")
    table = table_in(club.group.last)
    assert sorted(row.played for row in table.values()) == (["0", *"44444"] if annulled else [*"555555"])
    assert sum(row.won == "1" for row in table.values()) == (0 if annulled else 5 - games)
    await club.say("Olga", "/export trf")
    (tmp_path / "event.trf").write_bytes(club.group.documents[-1].content)
    status, lines, warnings = roundkeeper("standings event.trf --format csv")
    assert (status, warnings) == (0, [])
    assert [line.split(",")[0] for line in lines[1:]] == [row.place.rstrip("=") for row in table.values()]


async def test_a_no_show_is_asked_and_a_second_withdraws_them_until_it_is_corrected(club):
    await begin(club, RATED[:8], "rounds=4 next=manual", members=["Hana"])
    await play(club, "1 1-0, 2 0-1, 3 1-0, 4 -+")
    question = club["Hana"].private.find("Still in?")
    assert "is in for the next round" in await club.tap("Hana", question, "stays in")
    board, (white, _black) = next((n, pair) for n, pair in enumerate(await club.pairs(), 1) if "Hana" in pair)
    assert "after two forfeits in a row: Hana" in await club.say(
        "Olga", f"/result {board} {'-+' if white == 'Hana' else '+-'}"
    )
    assert "✗Hana" in club.table
    await club.say("Olga", f"/result {board} =")
    assert "Hana" in club.table


async def test_keeping_apart_and_a_fixed_board(club):
    await club.say("Olga", f"/new swiss colour=white {THREE}")
    await club.say("Olga", "/add " + ", ".join(RATED[:8]))
    await club.say("Olga", "/manage")
    menu = club.group.last
    for label in ("More…", "Players", "Keep apart", "+ Keep", "Ana", "Eva", "In all rounds"):
        await club.tap("Olga", menu, label)
    assert "Ana, Eva don't meet from round 1 on" in menu.text
    await club.say("Olga", "/begin")
    assert await pairing(club) == "Ana-Finn, Eva-Ben, Cleo-Gus, Hana-Dev"

    await club.say("Olga", "/manage")
    menu = club.group.last
    for label in ("Players", "Hana", "Fixed board"):
        await club.tap("Olga", menu, label)
    await club.say("Olga", "1", reply_to=club.group.last)
    await play(club)
    assert "Hana" in (await club.pairs())[0]


async def test_an_eventful_swiss_passes_fides_checker(club, tmp_path):
    guests = [
        f"{name} {surname} {2000 - 40 * n - 7 * len(surname)}"
        for n, name in enumerate(NAMES)
        for surname in ("Ko", "Lang")
    ]
    await club.say("Olga", "/new swiss rounds=6 next=manual late=half")
    await club.say("Olga", "/add " + ", ".join(guests))
    steps = [
        [
            "/bye Ana Ko 1",
            "/bye Ben Ko 3 zero",
            "/apart Cleo Ko, Cleo Lang, Dev Ko rounds 1-4",
            "/begin",
            "/add Late 1888",
        ],
        ["/leave Eva Ko", "/bye Finn Ko 4 full", "/apart Ana Ko, Ana Lang"],
        ["/add Later 2100, Latest"],
        ["/add Eva Ko"],
        ["/leave Gus Lang"],
        [],
    ]
    for number, commands in enumerate(steps):
        for command in commands:
            await club.say("Olga", command)
        scores = ("1-0", "=", "0-1", "1-0", "+-", "0-1", "=", "--", "1-0", "-+", "0-1")
        await play(
            club,
            ", ".join(f"{b + 1} {scores[(b + 3 * number) % 11]}" for b in range(len(await club.pairs()))),
        )
    await club.say("Olga", "/export trf")
    path = tmp_path / "event.trf"
    path.write_bytes(club.group.documents[-1].content)
    assert "Check: True" in oracle.run_gacrux("pairingchecker", path, "-c", "-m", "dutch", "-dT")


async def test_correcting_a_no_show_previews_their_return(club):
    await begin(club, RATED[:6], "rounds=4 next=manual")
    await play(club, "1 1-0, 2 0-1, 3 +-")
    await play(club, "1 1-0, 2 +-, 3 1-0")
    told = await club.say("Olga", "/result r1 3 1-0")
    assert "Back in the event: Finn.\nRound 3 would be paired differently on 2 boards." in told
    assert "Finn and Eva have no game in round 3" in told
    log = await club.say("Olga", "/log")
    assert "the withdrawal of Finn for two forfeits" in log
    assert "Cleo 1-0 Finn (← +-)" in log


async def test_coming_back_to_a_round_robin_reopens_this_rounds_game(club):
    await club.begin(guests=NAMES[:4])
    await club.play_round()
    await club.say("Olga", "/leave Ana, Cleo")
    await club.say("Olga", "/next")
    assert club.round.text.count("after a withdrawal") == 2
    await club.say("Olga", "/add Ana")
    assert club.round.text.count("forfeit") == 1


async def test_a_leavers_open_game_does_not_block_the_next_round(club):
    await begin(club, RATED[:6], f"{THREE} results=organisers", members=["Dev"])
    await club.tell("Olga", "/start")
    await club.say("Dev", "/leave")
    assert "Dev absent" in club["Olga"].private.last.labels
    assert "Ana won by forfeit against Dev" in await play(club, "2 0-1, 3 1-0")
    assert club.round.text.startswith("Round 2")


async def test_dropping_a_round_is_no_way_to_a_bye_in_the_last(club):
    await begin(club, RATED, "rounds=5", members=["Dev"])
    await club.say("Dev", "/bye 4")
    assert "Dev has a bye with points in round 4" in await club.say("Olga", "/set rounds=4")
    await club.say("Dev", "/bye cancel")
    assert "Rounds: 4" in await club.say("Olga", "/set rounds=4")
