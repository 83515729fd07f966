"""The table's columns, history and categories; the crosstable, the cards and the statistics."""

import re

from bot.app.model import refusals as no

SIX = ["Ana 1950", "Ben 1900", "Cleo 1850", "Dev 1500", "Eva 1450", "Finn"]


def lines_of(message):
    return message.spans("pre")[0].splitlines()


async def two_rounds(club, options=""):
    """Ana-Dev 0-1, Eva-Ben 0-1, Cleo-Finn 1-0 · Ben-Cleo 0-1, Dev-Eva ½, Finn-Ana forfeited."""
    await club.begin(f"swiss rounds=3 colour=white {options}", guests=SIX)
    await club.say("Olga", "/result 1 0-1, 2 0-1, 3 1-0")
    await club.say("Olga", "/next")
    await club.say("Olga", "/result 1 0-1, 2 =, 3 -+")


async def test_the_organiser_picks_the_columns(club):
    await two_rounds(club, "columns=rating,SB")
    table = club.group.find("Standings ·")
    assert lines_of(table)[0].split() == ["#", "Pts", "SB", "Rtg", "Name"]
    await club.say("Olga", "/set")
    menu = club.group.last
    for label in ("Columns", "✓ rating", "performance", "won"):
        await club.tap("Olga", menu, label)
    assert lines_of(table)[0].split() == ["#", "Pts", "W", "SB", "Perf", "Name"]
    assert lines_of(table)[1].split() == ["1", "2", "2", "1", "2700", "Cleo"]
    assert "up to 7 of played" in await club.say("Olga", "/set columns=shoe")


async def test_earlier_rounds_and_who_rose_and_fell(club):
    await two_rounds(club)
    table = club.group.find("Standings ·")
    assert re.findall(r"\w+ [▲▼]\d", table.text) == ["Dev ▼1", "Ben ▼2", "Eva ▼1", "Finn ▼2"]
    await club.say("Olga", "/next")
    assert "places since round 1" in table.text
    await club.say("Olga", "/result 2 =, 3 0-1")
    assert "places since round 2" in table.text

    await club.say("Ana", "/standings 1")
    page = club.group.last
    assert "After round 1 of 3" in page.text
    assert [line.split()[1] for line in lines_of(page)[1:]] == ["1", "1", "1", "0", "0", "0"]
    await club.tap("Ana", page, "Round 2")
    assert "After round 2 of 3" in page.text
    assert "give a round from 1 to 3" in await club.say("Ana", "/standings 4")


async def test_the_wall_chart_tells_absent_from_late(club):
    await two_rounds(club)
    await club.say("Olga", "/add Gus")
    await club.tap("Ana", club.group.find("Standings ·"), "More…")
    await club.tap("Ana", club.group.last, "Crosstable")
    chart = club.group.last
    assert lines_of(chart)[:3] == ["  R1  R2", "1 Cleo · 2", "  +6w +3b"]
    assert lines_of(chart)[-4:] == ["6 Finn · 0", "  -1b -4f", "7 Gus · 0", "  n/e n/e"]
    assert "f: by forfeit · n/e: not yet entered" in chart.text

    await club.tap("Ana", chart, "Player cards")
    await club.tap("Ana", chart, "Cleo")
    assert "1. ⚪ Finn · won\n2. ⚫ Ben (1900) · won" in chart.text
    assert "Performance rating: 2700 (+850), from the 1 game against a rated opponent" in chart.text


async def test_a_round_robins_grid(club):
    await club.begin("double-roundrobin", guests=["Ana", "Ben", "Cleo"])
    for score in ("1-0", "=", "+-", "0-1"):
        await club.play_round(score)
        await club.say("Olga", "/next")
    await club.say("Ana", "/crosstable")
    assert lines_of(club.group.last) == [
        "#  1  2  3 Pts Name",
        "1  × -? 11  2  Ben",
        "2 +?  ×  ½  1½ Ana",
        "3 00  ½  ×   ½ Cleo",
    ]


async def test_categories_and_statistics_at_the_finish(club):
    await two_rounds(club, "categories=U1600")
    assert "Finn, Eva" not in await club.say("Olga", "/category Women: ana, Eva")
    await club.say("Olga", "/category")
    menu = club.group.last
    await club.tap("Olga", menu, "U1600")
    assert menu.labels[0] == "Finn"
    assert (await club.tap("Ana", menu, "Finn")).refusal is no.NotAnOrganiser
    for label in ("Finn", "Back", "+ Junior", "Ben", "Dev", "✓ Dev"):
        await club.tap("Olga", menu, label)
    await club.finish_early()
    final = club.group.last.text
    assert "U1600: 🥇 Dev, 🥈 Eva, 🥉 Finn\nWomen: 🥇 Ana, 🥈 Eva\nJunior: 🥇 Ben" in final
    statistics = [
        "5 games · White won 1 (20%), Black won 3 (60%) · drawn 1 (20%) · plus 1 forfeit",
        "Biggest upset: Dev beat Ana in round 1, rated 450 lower",
        "Longest streak: Cleo, 2 wins in a row",
    ]
    assert final.splitlines()[-3:] == statistics == (await club.say("Ana", "/stats")).splitlines()[-3:]
    await club.say("Ana", "/standings women")
    assert [line.split()[-1] for line in lines_of(club.group.last)] == ["Name", "Ana", "Eva"]


async def test_a_member_keeps_their_category_from_one_event_to_the_next(club):
    await club.say("Olga", "/new simple")
    await club.say("Ana", "/join")
    await club.say("Olga", "/category Junior: Ana")
    await club.say("Olga", "/new simple categories=junior Next week")
    await club.say("Ana", "/join")
    assert "Next week · 1 player" in await club.say(
        "Olga", "/category junior", reply_to=club.group.find("🏆 Next")
    )
