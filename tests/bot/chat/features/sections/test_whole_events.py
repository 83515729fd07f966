"""A school's event and a weekend open, each from one upload and then by buttons."""

import csv
import io
import random
import re
from collections import Counter
from datetime import UTC, datetime
from fractions import Fraction

import pytest

from bot.playground import reading, samples
from tests.core.oracle import run_gacrux
from tests.support.pdfs import pages_of, text_of


async def set_up(club, sample):
    sample = sample(datetime.fromtimestamp(club.clock.now(), UTC).year)
    club["Olga"].upload(club.group, sample.file_name, sample.content, caption=sample.command)
    await club.settle()
    card, question = club.group.bot_messages[-2:]
    assert "mean sections that play apart, or prize categories" in question.text
    await taps(club, question, "Sections", "Add them")
    return card, {row["Name"]: row for row in rows_of(sample.content)}, question.text


async def taps(club, message, *labels, name="Olga"):
    for label in labels:
        await club.tap(name, message, label)
    return message


async def menu(club, card, *labels):
    await club.tap("Olga", card, "Manage")
    return await taps(club, club.group.last, *labels)


async def reply(club, text):
    await club.say("Olga", text, reply_to=club.group.last)


async def play(club, rounds, organisers):
    """Each section's results go in on its pad, and the next round opens by itself."""
    dice = random.Random(1)
    for _round in range(rounds):
        for pages, name in zip(reading.current_rounds(club.group), organisers, strict=True):
            before = club.group.last.id
            await club.tap(name, pages[-1].message, "Results")
            for pad in [m for m in club.group.bot_messages if m.id > before and reading.is_a_pad(m)]:
                for outcomes in reading.outcomes_by_game(pad).values():
                    club[name].tap(pad, dice.choice(outcomes))
            await club.settle()
        await club.wait(60)


async def file_from(club, message, label):
    await club.tap("Olga", message, label)
    return club.group.documents[-1]


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode())))


def games_in(club, section):
    return club.rows(
        """SELECT one.name, two.name, round.number, board FROM game JOIN match ON match.id = match_id
        JOIN round ON round.id = game.round_id JOIN entrant AS one ON one.id = first_id
        JOIN entrant AS two ON two.id = second_id JOIN event ON event.id = one.event_id WHERE section = ?""",
        section,
    )


async def checked_reports(club, tmp_path):
    await club.tell("Olga", "/start")
    await club.tell("Olga", "/export trf")
    reports = club["Olga"].private.documents[-2:]
    for report in reports:
        (path := tmp_path / "section.trf").write_bytes(report.content)
        assert run_gacrux("pairingchecker", path, "-c", "-m", "dutch", "-dT").strip().endswith("Check: True")
    return reports


@pytest.mark.long
async def test_a_school_event_from_one_spreadsheet_to_certificates(club, tmp_path):
    card, children, told = await set_up(club, samples.school)
    assert "Sections: U12 30, U10 30" in told
    await menu(club, card, "More…", "Players", "Keep apart", "Clubs and schools apart", "in all rounds")
    await menu(club, card, "More…", "Places", "Clubs and schools", "4")
    await menu(club, card, "Sections", "Table numbers", "running on")
    await club.say("Olga", "/deputy", reply_to=club["Tom"].say(club.group, "I can take the little ones"))
    await club.tap("Olga", card, "Start")
    await play(club, 5, ["Olga", "Tom"])

    assert [club.state(f"Schools Cup · {name}") for name in ("U12", "U10")] == ["finished"] * 2
    for section, tables in (("U12", range(1, 16)), ("U10", range(16, 31))):
        games = games_in(club, section)
        assert len(games) == 75
        assert {board for *_, board in games} == set(tables)
        for white, black, *_ in games:
            assert children[white]["Age group"] == children[black]["Age group"] == section
            assert children[white]["School"] != children[black]["School"]

    await club.tap("Olga", card, "Sections")
    files = await taps(club, club.group.last, "Files")
    certificates = pages_of((await file_from(club, files, "Certificates")).content)
    assert Counter(name for page in certificates for name in children if name in page) == Counter(
        list(children)
    )
    assert all(re.search(r"Place \d+ of 30 · \S+ points? from 5 rounds", page) for page in certificates)
    assert text_of((await file_from(club, files, "Clubs and schools")).content).count("Who counts") == 2

    await club.say("Olga", "/export U10 csv")
    points = {row["Name"]: Fraction(row["Points"]) for row in rows_of(club.group.documents[-1].content[3:])}
    await club.say("Olga", "/export U10 clubs")
    schools = rows_of(club.group.documents[-1].content)
    assert len(schools) == 5
    for school in schools:
        own = sorted(score for name, score in points.items() if children[name]["School"] == school["Club"])
        assert Fraction(school["Points"]) == sum(own[-4:])
    await checked_reports(club, tmp_path)


@pytest.mark.long
async def test_a_weekend_open_from_one_list_to_prizes_and_rating_reports(club, tmp_path):
    card, players, told = await set_up(club, samples.weekend_open)
    assert "Booked 13 half-point byes." in told
    await menu(club, card, "Sections", "Open", "Change rules", "Accelerated", "yes")
    await menu(club, card, "More…", "Places", "Prizes", "Open", "Prizes for places")
    await reply(club, "£500+trophy 300 150 75")
    fund = await menu(club, card, "More…", "Places", "Prizes", "U1800", "Categories", "+ Senior", "50+")
    assert "Senior 50+" in fund.text
    await menu(club, card, "More…", "Places", "Prizes", "U1800", "Prizes for places")
    await reply(club, "£200 100")
    await menu(club, card, "More…", "Places", "Prizes", "U1800", "Senior 50+")
    await reply(club, "40")
    await club.tap("Olga", card, "Start")
    await play(club, 5, ["Olga", "Olga"])

    for section in ("Open", "U1800"):
        for *names, number, _board in games_in(club, section):
            assert all(
                players[n]["Section"] == section and str(number) not in players[n]["Byes"] for n in names
            )
    await club.tap("Olga", card, "Sections")
    files = await taps(club, club.group.last, "Files")
    sheets = pages_of((await file_from(club, files, "Prize list")).content)
    assert ["Signature" in sheet for sheet in sheets] == [True, True]
    await club.tap("Olga", files, "Prizes (CSV)")
    paid = [
        sum(Fraction(row["Amount"]) for row in rows_of(file.content)) for file in club.group.documents[-2:]
    ]
    assert paid == [1025, 340]
    first, second = (report.content.decode() for report in await checked_reports(club, tmp_path))
    assert ("\n250 " in first, "\n250 " in second) == (True, False)
    assert first.count("\n001 ") + second.count("\n001 ") == 80
