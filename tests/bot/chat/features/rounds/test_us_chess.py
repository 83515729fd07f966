"""The US Chess Swiss in the chat and on the command line."""

from tests.core.trf_files import row
from tests.support.swiss import pairing, play

FIELD = "Ana 1964, Ben 1931, Cleo 1742, Dev 1700, Eva 1650, Finn 1297, Gus"


async def begin(club, options="", field=FIELD):
    await club.say("Olga", f"/new US Chess colour=white next=manual {options}")
    await club.say("Olga", f"/add {field}")


async def test_an_evening_is_paired_explained_and_checked_from_its_file(club, roundkeeper, tmp_path):
    await begin(club, "rounds=3")
    start = await club.say("Olga", "/begin")
    assert "US Chess Swiss" in start
    assert "Modified Median, Solkoff" in await club.say("Olga", "/rules")
    assert await pairing(club) == "Ana-Dev, Eva-Ben, Cleo-Gus, Finn bye"
    assert "Spared for being unrated (28L2): Gus." in await club.say("Olga", "/why Finn round 1")

    await play(club)
    assert await pairing(club) == "Finn-Ana, Ben-Cleo, Dev-Gus, Eva bye"
    answer = await club.say("Olga", "/why Ana")
    assert "Ana with Cleo (rule 29C1)" in answer
    assert "A transposition (33 points) paired Ana with Finn, to equalise colours (29E5b)." in answer

    await club.say("Olga", "/add Hana 1800")
    await club.restart_bot()
    await play(club)
    await play(club)
    await club.say("Olga", "/export trf")
    (tmp_path / "event.trf").write_bytes(club.group.documents[-1].content)
    assert roundkeeper("check event.trf")[:2] == (0, ["3 of 3 rounds agree"])
    assert roundkeeper("check event.trf --system dutch")[0] == 1


async def test_a_corrected_rating_does_not_change_the_reasons_of_a_past_round(club):
    await begin(club)
    await club.say("Olga", "/begin")
    await club.say("Olga", "/manage")
    menu = club.group.last
    for label in ("Players", "Finn", "Set rating"):
        await club.tap("Olga", menu, label)
    await club.say("Olga", "2200", reply_to=club.group.last)
    assert club.rows("SELECT rating FROM entrant WHERE name = 'Finn'") == [(2200,)]
    assert "one has the bye: Finn" in await club.say("Olga", "/why Finn round 1")


async def test_team_mates_meet_only_as_a_last_resort(club, roundkeeper, tmp_path):
    await begin(club, "teammates=yes rounds=3", "Ana 1900, Ben 1800, Cleo 1700, Dev 1600")
    assert "28N1" in await club.say("Olga", "/apart Ana, Cleo")
    await club.say("Olga", "/begin")
    assert "Team-mates (28N1)" in await club.say("Olga", "/rules")
    assert await pairing(club) == "Ana-Dev, Cleo-Ben"
    assert "Ana, Cleo: they are team-mates." in await club.say("Olga", "/pair Ana, Cleo")
    assert "to part team-mates (28N1)" in await club.say("Olga", "/why Ana")
    await play(club)
    await play(club)
    assert {"Ana", "Cleo"} in map(set, await club.pairs())
    assert "They are team-mates" in await club.say("Olga", "/why Ana")
    await club.say("Olga", "/export trf")
    (tmp_path / "event.trf").write_bytes(club.group.documents[-1].content)
    assert roundkeeper("check event.trf")[:2] == (0, ["3 of 3 rounds agree"])


async def test_acceleration_suits_any_points_and_any_number_of_rounds(club):
    await begin(club, "accelerated=yes points=3-1-0", f"{FIELD}, Hana")
    await club.say("Olga", "/begin")
    assert "Accelerated (28R1)" in await club.say("Olga", "/rules")
    assert await pairing(club) == "Ana-Cleo, Dev-Ben, Eva-Gus, Hana-Finn"
    assert "Rounds: 5" in await club.say("Olga", "/set rounds=5")


def test_pair_takes_a_files_teams_for_team_mates(roundkeeper):
    players = [row(number) for number in range(1, 5)]
    assert roundkeeper("pair event.trf --system uschess", "152 W", *players) == (0, ["2", "1 3", "4 2"], [])
    team = f"013 {'Rooks':32}   1    3"
    assert roundkeeper("pair event.trf --system uschess", "152 W", *players, team)[1] == ["2", "1 4", "3 2"]
    status, _, (error,) = roundkeeper("pair event.trf --system uschess", *players, f"{team}    9")
    assert (status, "line 5" in error) == (2, True)
