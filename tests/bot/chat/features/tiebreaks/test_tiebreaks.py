"""Choosing the tie-breaks, and settling what they leave."""

import re

import pytest

from bot.app.model import refusals as no
from bot.chat.features.tiebreaks.views.menu import _families
from bot.wording.tiebreaks import description, tiebreak_name
from core.standings import TIEBREAKS
from core.standings.codes import variants
from tests.support.screens import table_in


def order(club):
    return club.rows("SELECT json_extract(rules, '$.tiebreaks') FROM event")[0][0].replace('"', "")


def test_every_tie_break_has_a_name_a_description_and_a_button():
    codes = [code for base in TIEBREAKS for code in variants(base)]
    assert (
        len({tiebreak_name(code) for code in codes})
        == len({description(code) for code in codes})
        == len(codes)
    )
    assert {code for _name, family in _families() for code in family} >= set(TIEBREAKS) - {"PLAYOFF", "LOTS"}


async def test_presets_and_one_by_one(club):
    await club.say("Olga", "/new swiss")
    await club.say("Olga", "/manage")
    menu = club.group.last
    for label in ("More…", "Places", "Tie-breaks", "Then playoff", "US Chess"):
        await club.tap("Olga", menu, label)
    assert order(club) == "[MMED,SOLK,CUM,OCUM,PLAYOFF]"
    assert "2. Solkoff: the opponents' scores" in menu.text

    for label in ("one by one", "+ Koya", "Remove last", "+ Direct", "Ratings", "+ Performance rating"):
        await club.tap("Olga", menu, label)
    assert order(club) == "[MMED,SOLK,CUM,OCUM,PLAYOFF]"
    assert (await club.tap("Ana", menu, "Use this order")).refusal is no.NotAnOrganiser
    await club.tap("Olga", menu, "Use this order")
    assert order(club) == "[DE,TPR,PLAYOFF]"
    assert "If anybody is unrated" in menu.text
    await club.tap("Olga", menu, "Unrated players")
    await club.tap("Olga", menu, "1200")
    assert "Unrated players count as 1200" in menu.text
    assert club.group.last is menu


async def test_the_longest_order_still_fits_its_buttons(club):
    await club.say("Olga", "/new swiss")
    await club.say("Olga", "/tiebreaks")
    menu = club.group.last
    await club.tap("Olga", menu, "one by one")
    await club.tap("Olga", menu, "Ratings")
    while offered := [label for label in menu.labels if label.startswith("+")]:
        await club.tap("Olga", menu, re.compile(f"^{re.escape(offered[0])}$"))
    await club.tap("Olga", menu, "Use this order")
    assert order(club).count(",") >= 7


async def test_buchholz_in_a_round_robin_gets_a_warning_however_it_is_chosen(club):
    warning = "Buchholz separates nobody in a round robin"
    assert warning in await club.say("Olga", "/new roundrobin tiebreaks=BH")
    assert warning in await club.say("Olga", "/set tiebreaks=sb, bh")
    assert warning in await club.say("Ana", "/rules")
    await club.say("Olga", "/tiebreaks")
    menu = club.group.last
    await club.tap("Olga", menu, "one by one")
    await club.tap("Olga", menu, re.compile(r"\+ Buchholz$"))
    assert warning in await club.tap("Olga", menu, "Use this order")


async def test_a_change_after_the_start_is_announced_in_the_group_and_so_is_its_undoing(club):
    await club.begin("swiss", guests=["Ana", "Ben", "Cleo", "Dev"])
    await club.say("Olga", "/result 1 =, 2 =")
    assert "✅" in await club.tell("Olga", "/set tiebreaks=WIN,BH/C1")
    assert club.group.last.text.splitlines() == [
        "📢 Olga changed the tie-breaks of Club tournament.",
        "Now: most wins, Buchholz Cut-1, then a shared place",
        "Before: Buchholz, Sonneborn-Berger, then a shared place",
        "No place changes.",
    ]
    assert "WIN: most wins" in club.group.find("Standings ·").text
    await club.tell("Olga", "/undo")
    assert "Now: Buchholz, Sonneborn-Berger" in club.group.last.text
    assert "📢" not in await club.say("Olga", "/set time=5+3")


async def level_at_the_finish(club, guests, options="", format_="simple"):
    await club.begin(f"{format_} rounds=1 {options}", guests=guests)
    await club.play_round("=")
    await club.say("Olga", "/next")
    return club.group.last


@pytest.mark.parametrize(("format_", "drew"), [("swiss", "drew with Black"), ("simple", "drew")])
async def test_a_playoff_by_buttons_decides_the_place_and_no_points(club, format_, drew):
    final = await level_at_the_finish(club, ["Ana", "Ben"], "tiebreaks=SB,playoff", format_)
    assert "A playoff is to decide" in final.text
    assert (await club.tap("Zoe", final, "Playoff")).refusal is no.NotAnOrganiser
    await club.tap("Olga", final, "Playoff")
    desk = club.group.last
    await club.tap("Olga", desk, "Rapid")
    draw = desk.button("Draw")
    await club.tap("Olga", desk, draw)
    assert "nothing was recorded" in await club.tap("Olga", desk, data=draw.data)
    await club.tap("Olga", desk, "Armageddon")
    await club.tap("Olga", desk, "Draw")
    assert club.group.last.text.splitlines()[1:] == [
        "Rapid: Ana and Ben drew",
        f"Armageddon: Ana {drew}, and so beat Ben",
        "✅ 1. Ana, 2. Ben",
    ]
    assert "🥇 Ana · ½ point (after a playoff)\n🥈 Ben · ½ point" in final.text
    assert "Ana is ahead of Ben after a playoff" in await club.say("Olga", "/why Ben")
    assert "the playoff game Ben ½-½ Ana" in await club.say("Olga", "/undo")
    assert "🥇 Ana, Ben" in final.text


async def test_a_typed_playoff_and_lots_reach_the_report(club, roundkeeper, tmp_path):
    final = await level_at_the_finish(club, ["Ana", "Ben", "Cleo", "Dev", "Eva"])
    assert "are not level" in await club.say("Olga", "/playoff Eva 1-0 Ana")
    assert "is not a playoff game" in await club.say("Olga", "/playoff Ana beat Ben")
    assert "still to play: Ben, Cleo." in await club.say("Olga", "/playoff rapid ana 0-1 dev")
    assert "So far: 2. Ben, 2. Dev, 4. Ana" in await club.say("Olga", "/playoff Ben 1-0 Cleo rapid")
    await club.say("Olga", "/playoff")
    desk = club.group.last
    await club.tap("Olga", desk, "Draw lots")
    await club.tap("Olga", desk, "Yes, draw lots")
    assert "Lots were drawn" in club.group.last.text
    places = {name: row.place for name, row in table_in(final).items()}
    assert ({places["Ben"], places["Dev"]}, sorted(places.values())) == (
        {"2", "3"},
        ["1", "2", "3", "4", "5"],
    )

    await club.say("Olga", "/export trf")
    (tmp_path / "event.trf").write_bytes(club.group.documents[-1].content)
    rows = [line.split(",") for line in roundkeeper("standings event.trf --format csv")[1][1:]]
    assert {row[2]: row[0] for row in rows} == places


async def test_lots_and_playoffs_wait_until_play_is_over(club):
    await club.begin("simple rounds=2 tiebreaks=lots", guests=["Ana", "Ben"])
    await club.play_round("=")
    assert [row.place for row in club.table.values()] == ["1=", "1="]
    assert "once the last round's results are in" in await club.say("Olga", "/playoff Ana 1-0 Ben")
    await club.finish_early()
    assert "(by lots)" in club.group.last.text


async def test_a_change_after_the_finish_says_whose_place_it_changes(club):
    await level_at_the_finish(club, ["Ana", "Ben"])
    assert "Places: Ana 1 → 2" in await club.say("Olga", "/tiebreaks TPN/R")
    assert "Now: Modified Median, Solkoff" in await club.say("Olga", "/tiebreaks us chess")
    assert (await club.say("Olga", "/set tiebreaks=ARO unrated=1400")).count("count as 1400") == 1
