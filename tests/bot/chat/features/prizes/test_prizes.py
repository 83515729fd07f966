"""Prizes, clubs and categories, and who can win nothing."""

import csv
import io

from bot.app.model import refusals as no
from tests.support.pdfs import text_of

LIST = """Name,Rating,Club,Born,Sex,Federation
Ada,2000,Oakfield,1960,F,ENG
Bob,1900,Oakfield,1990,M,ENG
Cy,1800,Elm Road,2016,M,WLS
Di,1500,Elm Road,,F,ENG"""


async def entered(club, options="roundrobin", people=LIST):
    await club.say("Olga", f"/new {options} seeding=entry next=manual Cup")
    await club.say("Olga", f"/add {people}")


async def played(club, *commands):
    """Ada beats all, and Bob, Cy, Di draw with each other."""
    await entered(club)
    for command in (*commands, "/begin"):
        await club.say("Olga", command)
    for _round in range(3):
        scores = (
            "1-0" if white == "Ada" else "0-1" if black == "Ada" else "="
            for white, black in await club.pairs()
        )
        await club.say("Olga", "/result " + ", ".join(f"{n} {score}" for n, score in enumerate(scores, 1)))
        await club.say("Olga", "/next")
    return club.group.find("is over")


async def exported(club, kind):
    await club.say("Olga", f"/export {kind}")
    return list(csv.reader(io.StringIO(club.group.documents[-1].content.decode())))


async def test_the_list_its_reasons_and_its_files(club):
    podium = await played(club, "/prizes €100+cup 60 30", "/prizes U1600: 50")
    assert await exported(club, "prizes") == [
        ["Name", "Prize", "Amount"],
        ["Ada", "place 1: cup", "100.00"],
        ["Bob", "places 2–3, shared", "45.00"],
        ["Cy", "places 2–3, shared", "45.00"],
        ["Di", "U1600 place 1", "50.00"],
    ]
    assert "2 players are level, and share places 2–3: €60 + €30 = €90." in await club.say(
        "Ana", "/why Bob prize"
    )
    assert "Di wins €50" in await club.say("Ana", "/why Di")
    await club.tap("Ana", podium, "Prizes")
    assert "Paid out: €240 of €240" in club.group.last.text
    await club.say("Olga", "/print prizes")
    assert "Amount Signature 1 Ada place 1: cup €100" in text_of(club.group.documents[-1].content)
    assert "has prizes, so it stays" in await club.say("Olga", "/set categories=none")


async def test_an_organiser_overrides_an_amount(club):
    await played(club, "/prizes 100 60")
    assert (await club.say("Ana", "/prizes Bob = 99")).refusal is no.NotAnOrganiser
    await club.say("Olga", "/prizes")
    await club.answer("Olga", "Bob")
    await club.answer("Olga", "Change the amount")
    await club.say("Olga", "25,50", reply_to=club.group.last)
    assert "165.50, which is more than the fund of 160" in await club.say("Olga", "/prizes")
    await club.say("Olga", "/prizes Bob = auto")
    await club.say("Olga", "/prizes Ada = 0")
    assert [row[2] for row in (await exported(club, "prizes"))[1:]] == ["53.34", "53.33", "53.33"]


async def test_the_list_is_provisional_in_the_last_round_and_not_there_before(club):
    await entered(club, "swiss rounds=2")
    await club.say("Olga", "/prizes 10")
    await club.say("Olga", "/begin")
    await club.play_round()
    assert "The winners appear here in the last round." in await club.say("Ana", "/prizes")
    await club.say("Olga", "/next")
    assert (await club.say("Ana", "/prizes")).startswith("Provisional prize list")


async def test_an_expelled_winner_has_no_place_and_wins_nothing(club):
    podium = await played(club, "/prizes 90", "/set clubscore=2")
    await club.ask("Olga", "/expel Ada", "Expel, and the games stand")
    assert "🥇 Bob, Cy, Di · 1 point" in podium.text
    assert "Ada" not in podium.text.split("#")[0] + podium.text.split("expelled: Ada")[1]
    assert [row[2] for row in (await exported(club, "prizes"))[1:]] == ["30.00"] * 3
    assert (await exported(club, "csv"))[-1][0] == ""
    assert "has no place" in await club.say("Ana", "/why Ada")
    await club.say("Olga", "/undo")
    assert "🥇 Ada" in podium.text
    await club.ask("Olga", "/expel Ada", "Expel, and the opponents win")
    assert "🥇 Bob, Cy, Di · 2 points" in podium.text


async def test_somebody_expelled_in_play_loses_the_open_game_and_cannot_come_back(club):
    await club.begin("swiss rounds=3 colour=white Cup", members=["Ana"], guests=["Bob", "Cy", "Di"])
    assert (await club.say("Ben", "/expel Ana")).refusal is no.NotAnOrganiser
    await club.ask("Olga", "/expel Ana", "Expel, and the games stand")
    assert club.results("Cup") == ["-+", None]
    assert "has been expelled" in await club.say("Ana", "/join")
    await club.say("Ana", "/result 1-0")
    assert club.results("Cup") == ["-+", None]


async def test_an_expelled_champion_leaves_the_title_to_the_finalist(club):
    await club.begin("knockout Cup", guests=["Ada", "Bob"])
    await club.say("Olga", "/result 1 1-0")
    await club.say("Olga", "/next")
    await club.ask("Olga", "/expel Ada", "Expel, and the games stand")
    assert "🥇 Bob" in (podium := club.group.find("is over").text)
    assert "Ada · expelled" in podium


async def test_no_medal_without_a_game(club):
    await club.begin("swiss rounds=1 Cup", guests=["Ada", "Bob", "Cy"])
    await club.say("Olga", "/result 1 =")
    await club.say("Olga", "/next")
    assert "Cy" not in (head := club.group.find("is over").text.split("#")[0])
    assert "🥈 Ada, Bob" in head


async def test_clubs_are_ranked_live_explained_and_exported(club):
    podium = await played(club, "/set clubscore=4")
    for message in (podium, club.group.find("Standings ·")):
        assert "1. Oakfield · 4\n2. Elm Road · 2" in message.text
    assert "1. Oakfield · 4 (3 + 1)" in await club.say("Ana", "/clubs")
    await club.answer("Ana", "Oakfield")
    assert club.group.last.text == "1. Oakfield · 4\nAda · 3\nBob · 1"
    assert [row[:3] for row in await exported(club, "clubs")] == [
        ["Rank", "Club", "Points"],
        ["1", "Oakfield", "4"],
        ["2", "Elm Road", "2"],
    ]


async def test_categories_fill_themselves_and_say_whom_they_cannot_place(club):
    podium = await played(club, "/set categories=U12,Women")
    assert "U12: 🥇 Cy\nWomen: 🥇 Ada, 🥈 Di" in podium.text
    assert "U12: 1 player; not known for Di" in await club.say("Olga", "/category")
    await club.ask("Olga", "/category Senior", "60+")
    assert "Senior 60+: 🥇 Ada" in podium.text
    await club.say("Ana", "/export poster")  # A member's file is made without birth dates.
    assert "U12 1 Cy" in text_of(club.group.documents[-1].content)
    await club.say("Olga", "/set ageday=2030-01-01")
    assert "U12:" not in podium.text


async def test_rating_change_on_the_card_and_as_a_column_with_federation_and_club_on_paper(club):
    await played(club, "/set columns=change,federation,club")
    assert "as an estimate: +13.6 (scored 3, expected 2.32, K 20)" in await club.say("Ana", "/player Ada")
    assert "K 40" in await club.say("Ana", "/player Cy")
    await club.say("Ana", "/print standings")
    assert "Cy 1800 WLS Elm Road 3 0 2 1 -18.0" in text_of(club.group.documents[-1].content)


async def clubmates(club):
    return [pair for pair in await club.pairs() if pair[0][0] == pair[1][0]]


SCHOOLS = "Name,School\n" + "\n".join(
    f"{name},{school}"
    for name, school in zip(
        ["Oa", "Ob", "Ea", "Eb", "Oc", "Od", "Ec", "Ed"],
        (["Oakfield Primary"] * 2 + ["Elm"] * 2) * 2,
        strict=True,
    )
)


async def test_clubs_are_kept_apart_for_the_first_rounds_and_the_report_says_so(club):
    await entered(club, "swiss rounds=3 apart=club:1", SCHOOLS)
    await club.say("Olga", "/begin")
    assert (len(await club.pairs()), await clubmates(club)) == (4, [])
    await club.say("Olga", "/set apart=no")
    await club.say("Olga", "/export trf")
    assert club.group.documents[-1].content.count(b"\n260   1   1") == 2


async def test_one_school_is_kept_apart_by_its_name(club):
    await entered(club, "swiss rounds=3", SCHOOLS)
    assert "one of Oakfield Primary, Elm" in await club.say("Olga", "/apart Ash")
    assert "Oa, Ob, Oc, Od don't meet" in await club.say("Olga", "/apart oakfield")


async def test_a_school_that_is_too_large_costs_one_tap_and_no_rematch(club):
    await entered(club, "swiss rounds=3 apart=club", SCHOOLS + "\nOe,Oakfield Primary\nOf,Oakfield Primary")
    met = set()
    for command in ("/begin", "/next", "/next"):
        await club.ask("Olga", command, "Allow the fewest such games")
        assert len(await clubmates(club)) == 1
        met |= set(map(frozenset, await club.pairs()))
        await club.play_round()
    assert len(met) == 15


async def test_a_dead_end_in_one_section_holds_up_no_other(club):
    people = "Name,Rating,Club\nAda,2000,Oak\nBob,1900,Oak\nCy,1500,Oak\nDi,1400,Elm"
    await entered(club, "swiss rounds=1 apart=club sections=Open,U1800", people)
    await club.say("Olga", "/begin")
    assert (club.state("Cup · Open"), club.state("Cup · U1800")) == ("signup", "running")
    await club.answer("Olga", "Allow the fewest such games")
    assert club.state("Cup · Open") == "running"
