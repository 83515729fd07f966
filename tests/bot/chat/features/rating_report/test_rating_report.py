"""Filling in the report for a rating officer."""

from datetime import UTC, date, datetime, timedelta

import pytest

from bot.app.model import refusals as no
from core.details import NO_DETAILS, BirthDate, Details, Sex
from core.formats import typed_details, typed_info
from core.formats.trf import read_trf
from core.formats.typed_info import BadInfoField, InfoField
from core.model import Entrant
from core.tournament_info import NO_INFO, TournamentInfo

FIELD = [Entrant(n, name) for n, name in enumerate(("Ruiz, Ana", "Ana", "Ben Lee", "Ben Young"), 11)]


async def report(club, kind="trf"):
    await club.tell("Olga", f"/export {kind}")
    message = club["Olga"].private.last
    return message, read_trf(message.document.content)


async def test_the_report_says_what_is_missing_until_nothing_is(club):
    await club.begin(guests=["Ana Ruiz", "Ben", "Cleo"])
    today = datetime.fromtimestamp(club.clock.now(), UTC).date()
    await club.play_round()
    await club.say("Olga", "/next")
    await club.wait(7 * 24 * 3600)
    await club.play_round()
    message, _ = await report(club)
    assert message.text.splitlines()[-2:] == [
        "Still missing for a rating officer: Venue · Federation · Chief arbiter · Time control.",
        "Players' details still missing: FIDE id (3) · Federation (3) · Birth date (3) · Sex (3).",
    ]
    await club.say("Ana", "/export trf")
    assert (await club.tap("Ana", club.group.last, "Rating report")).refusal is no.NotAnOrganiser

    await club.say("Olga", "/report place=Bad Homburg federation=ger time=90+30 deputies=Xu, Li; Roy, Ivo")
    card = club.group.last
    await club.tap("Olga", card, "Chief arbiter")
    await club.say("Olga", "<b>Kim</b>", reply_to=club.group.last)
    assert "Chief arbiter: <b>Kim</b>" in card.text

    await club.say("Olga", "/details Ruiz 2212345 ESP 1.5.1990 f WFM\n2: m 2011 4100018\nall GER")
    menu = club.group.last
    await club.tap("Olga", menu, "Cleo")
    await club.tap("Olga", menu, "Female")
    await club.tap("Olga", menu, "WCM")
    await club.tap("Olga", menu, "Type id")
    assert "can't both have" in await club.say("Olga", "4100018", reply_to=club.group.last)
    await club.say("Olga", "2008-02-29 4100026", reply_to=club.group.last)

    message, file = await report(club, "trf16")
    assert message.text.endswith("Nothing that a rating officer needs is missing.")
    assert b"\r\n092 Individual: Round Robin\r\n" in message.document.content
    assert file.info == TournamentInfo(
        place="Bad Homburg",
        federation="GER",
        started=today,
        chief_arbiter="<b>Kim</b>",
        deputies=("Xu, Li", "Roy, Ivo"),
        time_control="90+30",
        round_days=(today, today + timedelta(7)),
    )
    assert [player.details for player in file.stage.entrants] == [
        Details("WFM", "ESP", 2212345, BirthDate(1990, 5, 1), Sex.FEMALE),
        Details(None, "GER", 4100018, BirthDate(2011), Sex.MALE),
        Details("WCM", "GER", 4100026, BirthDate(2008, 2, 29), Sex.FEMALE),
    ]

    assert "the details of Cleo" in await club.say("Olga", "/undo")
    await club.say("Olga", "/report dates=2025-03-01")
    message, file = await report(club)
    assert message.text.endswith("FIDE id (1) · Birth date (1).")
    assert file.info.round_days == (date(2025, 3, 1),) * 2


async def test_typed_round_dates_run_on_through_both_stages(club):
    await club.begin("roundrobin cut=2", guests=["Ana", "Ben"])
    await club.play_round()
    await club.say("Olga", "/next")
    assert "Round dates: Sun 1 Mar (1), Mon 2 Mar (2)" in await club.say(
        "Olga", "/report rounds=1.3.2026 2.3.2026"
    )
    assert (await report(club))[1].info.round_days == (date(2026, 3, 2),)


async def test_a_slip_changes_nothing_and_is_named(club):
    await club.say("Olga", "/new teams boards=1")
    await club.say("Olga", "/add Rooks: Ana Ruiz\nPawns: Ana Lee")
    for command, cause in {
        "/report colour=red": "“colour” is not a part of the report",
        "/report place=Bonn dates=soon": "“soon” in the report. Type the first day",
        "/details Ruiz ESP\nAna 2212345": "“Ana” in line 2 doesn't name just one player",
        "/details Ruiz ESP GER": "“GER” in line 1",
        "/details Ruiz": "Line 1 has no details",
    }.items():
        assert cause in await club.say("Olga", command), command
    assert club.rows("SELECT particulars FROM event UNION SELECT details FROM person") == [("{}",)]


@pytest.mark.parametrize(
    ("line", "player", "details"),
    [
        ("Ana 1990", 12, Details(born=BirthDate(1990))),
        ("ana ruiz, wim, ESP", 11, Details("WIM", "ESP")),
        ("Ruiz, Ana\t2212345\tF", 11, Details(fide_id=2212345, sex=Sex.FEMALE)),
        ("Ben Lee m", 13, Details(sex=Sex.MALE)),
        ("4. 2011/03/00", 14, Details(born=BirthDate(2011, 3))),
    ],
)
def test_a_line_of_details(line, player, details):
    assert typed_details.read_list(line, FIELD) == {player: details}


def test_none_drops_what_was_known():
    known = Details("GM", "ESP", 2212345)
    assert typed_details.with_typed(known, "none") == NO_DETAILS
    assert typed_details.with_typed(known, "- GER") == Details(federation="GER")


@pytest.mark.parametrize(
    "text",
    ["2026-09-12 2026-09-13", "12.9.2026-13.9.2026", "12/09/2026, 13/09/2026", "12 Sep 2026 to 13 Sep 2026"],
)
def test_dates_in_the_usual_spellings(text):
    typed = typed_info.with_typed(NO_INFO, InfoField.DATES, text)
    assert (typed.started, typed.ended) == (date(2026, 9, 12), date(2026, 9, 13))
    assert typed_info.with_typed(typed, InfoField.DATES, "-") == NO_INFO


@pytest.mark.parametrize("text", ["2026-09-13 2026-09-12", "2026-02-30", "12-13.9.2026", "1.1.1926", ""])
def test_dates_that_cannot_be_meant(text):
    with pytest.raises(BadInfoField):
        typed_info.with_typed(NO_INFO, InfoField.DATES, text)


async def test_only_an_organisers_file_has_birthdays(club):
    await club.begin(guests=["Ana", "Ben"])
    assert "03" not in await club.say("Olga", "/details Ana 2014-03-25")
    assert b"2014/03/25" in (await report(club))[0].document.content
    await club.say("Zoe", "/export trf")
    assert b"2014" not in club.group.documents[-1].content
