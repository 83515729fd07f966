"""Whole events, from /new to the TRF file."""

import json
from fractions import Fraction
from itertools import combinations

from tests.core import oracle
from tests.support.club import NAMES
from tests.support.screens import table_in


def stronger(pair):
    return min(pair, key=NAMES.index)


async def points_by_gacrux(club, tmp_path):
    await club.say("Olga", "/export trf")
    path = tmp_path / "event.trf"
    path.write_bytes(club.group.documents[-1].content)
    answer = json.loads(oracle.run_gacrux("tiebreakchecker", path, "-t", "PTS"))
    return {row["cid"]: Fraction(row["tiebreakScore"][0]) for row in answer["tiebreakResult"]["competitors"]}


async def test_seven_players_play_a_round_robin_by_buttons_alone(club, tmp_path):
    await club.tap("Olga", club.group.last, "New event")
    card = club.group.last
    for label in ("Round robin", "Tonight", "Time", "5+3", "Open sign-up"):
        await club.tap("Olga", card, label)
    for name in NAMES[:7]:
        await club.tap(name, card, "Join")
    await club.tap("Olga", card, "Start")
    assert "7 players · 7 rounds · 5+3" in club.group.find("has started").text

    met = set()
    for number in range(1, 8):
        assert club.round.text.startswith(f"Round {number} of 7")
        for pair in await club.pairs():
            met.add(frozenset(pair))
            await club.report(pair[1], f"{stronger(pair)} won")
        await club.wait(45)

    assert met == set(map(frozenset, combinations(NAMES[:7], 2)))
    final = club.group.last
    assert "🥇 Ana · 6 points\n🥈 Ben · 5 points\n🥉 Cleo · 4 points" in final.text
    assert table_in(final) == table_in(club.group.pinned)
    assert table_in(final)["Ben"] == ("2", "5", "6", "5", "0", "1", "10")
    assert sorted((await points_by_gacrux(club, tmp_path)).values()) == list(range(7))


async def test_nine_guests_play_a_simple_swiss_by_typed_commands_alone(club, tmp_path):
    await club.say("Olga", "/new simple seeding=entry Friday cards")
    await club.say("Olga", "/add " + ", ".join(NAMES))
    await club.say("Olga", "/begin")
    assert await club.pairs() == [("Ana", "Eva"), ("Ben", "Finn"), ("Cleo", "Gus"), ("Dev", "Hana")]
    assert "Ivo has the bye (1 point)" in club.round.text

    for _ in range(4):
        await club.say("Olga", "/result 1 1-0, 2 =, 3 0-1, 4 +-")
        await club.say("Olga", "/next")

    assert "Friday cards is over" in club.group.last.text
    table = table_in(club.group.last)
    games = await club.games()
    played = [frozenset((g["first"], g["second"])) for g in games if g["second"] and g["result"] != "+-"]
    assert len(played) == len(set(played)) == 12
    assert len({g["first"] for g in games if not g["second"]}) == 4
    by_number = await points_by_gacrux(club, tmp_path)
    shown = {name: Fraction(row.points.replace("½", ".5")) for name, row in table.items()}
    assert shown == {NAMES[number - 1]: points for number, points in by_number.items()}
    assert not any(word in m.text for m in club.group.bot_messages for word in ("White", "Black", "⚪", "⚫"))


async def test_a_round_of_eight_played_by_buttons_adds_one_message(club):
    await club.begin(members=NAMES[:8], options="")
    before = len(club.group.timeline)
    for pair in await club.pairs():
        await club.report(pair[0], f"{pair[0]} won")
    await club.wait(45)
    assert [message.text[:12] for message in club.group.timeline[before:]] == ["Round 2 of 7"]


async def test_one_person_runs_an_event_of_guests_in_a_private_chat(club):
    club.group = club["Olga"].private
    await club.say("Olga", "/new double round robin seeding=entry points=3-1-0")
    await club.tap("Olga", club.group.last, "Add guests")
    assert "Added 2 guests" in await club.say("Olga", "Ana, Ben")
    await club.say("Olga", "/begin")
    await club.tap("Olga", club.group.last, "Ana")
    await club.tap("Olga", club.round, "Next round")
    assert await club.pairs() == [("Ben", "Ana")]
    await club.say("Olga", "/result 1 1/2")
    await club.wait(45)
    assert "🥇 Ana · 4 points\n🥈 Ben · 1 point" in club.group.last.text


async def test_the_games_file_has_every_round_opened_so_far(club):
    await club.begin(guests=NAMES[:3])
    await club.say("Olga", "/result 1 =")
    await club.say("Olga", "/next")
    assert [tuple(game.values()) for game in await club.games()] == [
        ("1", "1", "1", "Ben", "Cleo", "½-½"),
        ("1", "1", "", "Ana", "", ""),
        ("1", "2", "1", "Ana", "Ben", ""),
        ("1", "2", "", "Cleo", "", ""),
    ]


async def test_a_past_event_is_found_and_exported_from_the_list(club):
    for name in ("Spring cup", "Autumn cup"):
        await club.begin(f"roundrobin {name}", guests=NAMES[:2])
        await club.play_round()
        await club.say("Olga", "/finish")
    assert club.group.pins == [club.group.find("Standings · Autumn cup")]

    await club.say("Ana", "/events")
    menu = club.group.last
    await club.tap("Ana", menu, "Spring cup")
    files = menu.button("Files")
    await club.tap("Ana", menu, "Standings")
    assert list(table_in(menu)) == ["Ana", "Ben"]
    await club.tap("Ana", menu, files)
    await club.tap("Ana", menu, "Games")
    assert club.group.documents[-1].name == "Spring-cup-games.csv"
