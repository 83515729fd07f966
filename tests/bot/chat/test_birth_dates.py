"""No full birth date goes to a group, and only an organiser's file has birth years and sex."""

import io
import re
from datetime import datetime

import pytest
from openpyxl import load_workbook

from bot.documents.kinds import KINDS
from bot.documents.printing import DOCUMENTS
from core.details import BirthDate, Sex
from core.formats.trf import read_trf
from core.formats.written_dates import with_years_only
from tests.bot.chat.features.lists.test_rosters import send
from tests.support.pdfs import text_of

LIST = b"Name;Elo;Born;Sex\nAna;1500;2014-03-25;f\nBen;1400;2013-11-27;m"
BIRTHDAY = re.compile(r"03.25|25.0?3|11.27|27.11|25 March|March 25|25 марта|20140325|41723")


def said_in(chat):
    return "\n".join(part for message in chat.bot_messages for part in (message.text, *message.labels))


def files_in(chat):
    return [message.document for message in chat.bot_messages if message.document]


def words_in(document):
    if document.name.endswith(".pdf"):
        return text_of(document.content)
    if document.name.endswith(".xlsx"):
        return repr([list(sheet.values) for sheet in load_workbook(io.BytesIO(document.content))])
    return document.content.decode()


def people_in(document):
    entrants = read_trf(document.content).stage.entrants
    return [(p.details.born, p.details.sex) for each in entrants for p in each.players or [each]]


async def begin(club, command="roundrobin", roster=LIST):
    await club.say("Olga", f"/new {command} seeding=entry next=manual")
    await club.tap("Olga", await send(club, roster, caption="/add"), "Add them")
    await club.say("Olga", "/begin")


COMPLETE = [(BirthDate(2014, 3, 25), Sex.FEMALE), (BirthDate(2013, 11, 27), Sex.MALE)]


async def test_a_preview_has_years_in_the_group_and_dates_in_private(club):
    await club.say("Olga", "/new swiss")
    assert "1. Ana 1500 · 2014 · ♀" in (await send(club, LIST, caption="/add")).text
    assert "1. Ana 1500 · 2014-03-25 · ♀" in (await send(club, LIST, club["Olga"].private)).text
    assert not BIRTHDAY.search(said_in(club.group))


@pytest.mark.parametrize(
    ("roster", "shown"),
    [
        ("Name;Elo;Born\n;1500;25.03.2014\nBen;1400;2013", "“1500, …”"),
        ("Name;Elo;Born\n;1500;41723\nBen;1400;2013", "“1500, …”"),
        ("Name;Elo;Born\nAna;1500;25.03.2O14\nBen;1400;2013", "Line 2, “••••••••••”: Birth date"),
        ("Name;Elo;Fed\nAna;1500;25.03.2014\nBen;1400;ESP", "Line 2, “••.••.2014”: Federation"),
        ("Name;Elo;Club\nAna;1500;25 March 2014\nBen;1400;Rooks", "Ana 1500 · ••.••.2014"),
        ("Name;Elo;Remark\n;1500;2014-03-25\nBen;1400;", "“1500, ••.••.2014”"),
        ("Name;Elo\nAna;25.03.2014\nBen;41723\nCleo;1400", "“••.••.2014”: taken as unrated\nLine 3, “•••••”"),
        ("Ana Ruiz;1500;25.03.2014\nBen Ng;1400;27.11.2013", "“••••••••••, …” → Birth date"),
        ("Name;Born\nAna;03/04/2014\nBen;05/06/2013", "Does the date “••.••.2014” on line 2 begin"),
        ("Ana;1500;41723\nBen;1400;41605", "the column that has “•••••”?"),
    ],
)
async def test_what_is_quoted_from_a_list_has_no_birthday(club, roster, shown):
    await club.say("Olga", "/new swiss")
    assert shown in (await send(club, roster.encode(), caption="/add")).text
    assert not BIRTHDAY.search(said_in(club.group))


@pytest.mark.parametrize(
    "line",
    [
        "Ana 2014-03-25",
        "Ana (25.03.2014)",
        "Ana 25 March 2014",
        "Ana 25 марта 2014 г.р.",
        "Ana 25/3/14",
        "Ana 25.03.2014 27.11.2013",
    ],
)
async def test_a_date_beside_a_name_is_no_part_of_it(club, line):
    await club.say("Olga", "/new roundrobin seeding=entry")
    await club.tell("Olga", f"/add {line}\nJan 2 1950")
    await club.say("Olga", "/begin")
    assert club.rows("SELECT name, rating FROM entrant") == [("Ana", None), ("Jan 2", 1950)]
    assert "Ana 2014-03-25" in await club.tell("Olga", "/details")
    await club.say("Olga", "/log")
    assert not BIRTHDAY.search(said_in(club.group))


async def test_details_refusals_and_the_log_have_only_years(club):
    await begin(club)
    assert "Ana 2014 f" in await club.say("Olga", "/details")
    menu = club.group.last
    await club.tap("Olga", menu, "Ana")
    assert "Birth date: 2014\n" in menu.text
    await club.tap("Olga", menu, "Type id")
    assert "give only the year of birth" in club.group.last.text
    assert "“••.••.2013”" in await club.say("Olga", "2014-03-25 2013-11-27", reply_to=club.group.last)
    for command in ("/details Zed 2014-03-25: f", "/leave Zed 25.03.2014", "/player 25 March 2014"):
        assert "••.••.2014" in await club.say("Olga", command), command
    for command in ("/details Ben 2014-03-25", "/report", "/log", "/undo", "/log", "/player Ana"):
        assert await club.say("Olga", command)
    assert not BIRTHDAY.search(said_in(club.group))
    assert "1990-05-01" not in said_in(club.group)


async def test_a_mistyped_birthday_is_hidden_too(club):
    await begin(club)
    assert "“••.••.2O14”" in await club.say("Olga", "/details Ana 25.03.2O14")
    assert "“Cleo ••.••.2014”" in await club.say("Olga", "/add Cleo 25032014")


async def test_an_events_own_date_is_quoted_whole(club):
    await club.say("Olga", "/new swiss")
    assert "“2026-02-30”" in await club.say("Olga", "/report dates=2026-02-30")
    assert "“2026-02-30 19:00”" in await club.say("Olga", "/time 2026-02-30 19:00")


async def test_a_trf_file_with_a_shifted_row_is_refused_without_the_birthday(club):
    row = "001    1      Ana".ljust(91) + "14/03/25"
    club["Olga"].upload(club.group, "event.trf", f"012 Juniors\n{row}\n".encode())
    await club.settle()
    assert "can't take over" in club.group.last.text
    assert "••.••" in club.group.last.text
    assert not BIRTHDAY.search(said_in(club.group))


async def test_the_organisers_complete_files_go_privately_and_the_group_is_told(club):
    await club.tell("Olga", "/start")
    await begin(club)
    await club.play_round()
    await club.say("Olga", "/next")
    await club.say("Olga", "/export trf")
    assert club.group.last.text.endswith(
        "the file holds birth dates, so I sent it to you in our private chat."
    )
    for kind in ("trf16", "xlsx"):
        assert "in our private chat" in await club.say("Olga", f"/export {kind}")
    new, old, workbook = club["Olga"].private.documents
    assert people_in(new) == people_in(old) == COMPLETE
    assert repr(datetime(2014, 3, 25)) in words_in(workbook)
    assert not files_in(club.group)


async def test_every_other_file_is_posted_and_has_no_birth_at_all(club):
    await begin(club, "roundrobin clubscore=2 categories=U12,Women")
    for command in ("/prizes 10", "/result 1 1-0", "/next"):
        await club.say("Olga", command)
    others = [code for code, kind in KINDS.items() if not (kind.holds_details or kind.is_printed)]
    wishes = [*others, *(f"pdf {code}" for code in DOCUMENTS if code != "bracket")]
    for wish in wishes:
        await club.say("Olga", f"/export {wish}")
    assert len(files_in(club.group)) == len(wishes)
    assert not [each.name for each in files_in(club.group) if re.search("2014|2013", words_in(each))]


async def test_a_file_with_only_years_is_posted(club):
    await begin(club, roster=b"Name;Born;Sex\nAna;2014;f\nBen;2013;m")
    await club.say("Olga", "/export trf")
    assert people_in(files_in(club.group)[-1]) == [(BirthDate(2014), Sex.FEMALE), (BirthDate(2013), Sex.MALE)]


@pytest.mark.parametrize("how", ["has never written", "has blocked the bot", "is anonymous"])
async def test_an_organiser_who_cannot_be_written_to_gets_a_link(club, how):
    await begin(club)
    if how == "has blocked the bot":
        await club.tell("Olga", "/start")
        club["Olga"].block()
    told = await club.say("Olga", "/export trf16", anonymous=how == "is anonymous")
    assert told.endswith("so an organiser gets it in a private chat.")
    for name in ("Zoe", "Olga"):
        club[name].follow(club.group.last.button("Get it privately").url)
        await club.settle()
    assert "Only an organiser" in club["Zoe"].private.last.text
    assert not club["Zoe"].private.documents + files_in(club.group)
    (file,) = club["Olga"].private.documents
    assert file.name.endswith("trf16.trf")
    assert people_in(file) == COMPLETE


async def test_a_tap_opens_the_private_chat_of_an_organiser_who_has_none(club):
    await begin(club)
    await club.say("Olga", "/export")
    tap = club["Olga"].tap(club.group.last, "Workbook")
    await club.settle()
    club["Olga"].follow(tap.url)
    await club.settle()
    assert repr(datetime(2014, 3, 25)) in words_in(club["Olga"].private.documents[-1])


async def test_birthdays_entered_while_a_file_waits_keep_it_from_the_group(club):
    await club.begin(guests=["Ana", "Ben"])
    club.telegram.expect_error("not enough rights")
    club.group.mute_bot()
    await club.say("Olga", "/standings")
    await club.say("Olga", "/export trf")
    assert club.rows("""SELECT 1 FROM outbox WHERE instr(errand, '"for_organiser":true')""")
    await club.tell("Olga", "/details Ana 2014-03-25")
    club.group.unmute_bot()
    await club.say("Olga", "/standings")
    assert not files_in(club.group)
    assert club.group.find("holds birth dates").button("Get it privately").url


@pytest.mark.parametrize(
    ("command", "roster"),
    [
        ("roundrobin cut=2", LIST),
        ("teams boards=1 cut=2 rounds=1", b"Team;Name;Born;Sex\nA;Ana;2014-03-25;f\nB;Ben;2013-11-27;m"),
    ],
)
async def test_through_both_stages_and_in_teams_only_an_organiser_gets_birth_and_sex(club, command, roster):
    await club.tell("Olga", "/start")
    await begin(club, command, roster)
    await club.play_round()
    await club.say("Olga", "/next")
    posted = len(files_in(club.group))
    for name in ("Olga", "Zoe"):
        for kind in ("trf", "xlsx"):
            await club.say(name, f"/export {kind}")
    *reports, workbook = files_in(club.group)[posted:]
    assert [people_in(report) for report in reports] == [[(None, None)] * 2] * 2
    assert not re.search("2014|2013|Birth date|Sex", words_in(workbook))
    assert club.group.find("TRF format").text.endswith("Birth dates and sex are only in an organiser's copy.")
    assert [set(people_in(report)) for report in club["Olga"].private.documents[:2]] == [set(COMPLETE)] * 2


@pytest.mark.parametrize(
    "date",
    [
        *("2014-03-25", "2014/3/25", "25.03.2014", "3/25/2014", "25 03 2014", "20140325", "2014 Mar 25"),
        *("25-Mar-2014", "March 25th, 2014", "25 de marzo de 2014", "25 мая 2014", "31.02.2014"),
        *("25032014", "03252014"),
    ],
)
def test_a_date_is_found_in_any_spelling(date):
    assert with_years_only(f"Ana, {date}; 1500") == "Ana, ••.••.2014; 1500"


@pytest.mark.parametrize("text", ["1 1-0, 2 0-1", "2-1-0", "Ana 2011 1950", "Marta 12 1950", "Omar 2 1950"])
def test_scores_names_and_ratings_are_no_dates(text):
    assert with_years_only(text) == text
