"""Sheets of random columns are read right, asked about or refused, and never silently wrong."""

import csv
import io
from collections import Counter
from dataclasses import dataclass
from random import Random

from core.formats.roster.entries import Choices
from core.formats.roster.files import read_roster_file
from core.formats.workbooks import BadRoster, read_sheets
from tests.support.workbooks import xlsx

SHEETS, ONCE_WRONG = 400, [8674]
GIVEN = "Ida Tom Eva Leo Inés Omar Mei Raj Zoë Nils Ruth Ivo Anne-Lise Kofi Sara Hugo Noor Yuki".split()  # noqa: SIM905
FAMILY = "Berg Vega Holm Sanz Núñez Aziz Chen Iyer O'Hara Weiß Cole Novak Adeyemi Roux Kaya Sato".split()  # noqa: SIM905
# For each kind of column, the headings that the reader knows and those that it doesn't.
HEADINGS = {
    "name": (["Name", "Player", "ФИО", "Student's full name"], ["Deltaker", "Who is playing?"]),
    "first": (["First name", "Given name"], ["Fornavn", "Etunimi"]),
    "last": (["Surname", "Фамилия"], ["Etternavn", "Sukunimi"]),
    "rating": (["Rating", "Elo", "Rtg", "Рейтинг"], ["Grade", "Lichess", "Styrke"]),
    "parent": (["Parent's name", "Your name"], ["Foresatt", "Contact"]),
    "number": (["No.", "#"], ["Lfd"]),
    "time": (["Timestamp"], ["Tidspunkt"]),
    "mail": (["Email"], ["Epost"]),
    "phone": (["Phone"], ["Mobil"]),
    "born": (["Born", "DOB"], ["Født"]),
    "year": (["Birth year"], ["Årgang"]),
    "federation": (["Fed"], ["Land"]),
    "club": (["Club"], ["Klubb"]),
    "sex": (["Sex"], ["Kjønn"]),
    "paid": (["Notes"], ["Betalt"]),
    "form": (["Class"], ["Grade"]),
}


@dataclass
class Sheet:
    document: object
    people: list
    may_be_turned: bool
    """Nothing says which of two columns is the surname."""
    shown: str


def cells_of(chance, number, first, last, rating):
    return {
        "name": f"{first} {last}",
        "first": first,
        "last": last,
        "rating": str(rating or chance.choice(["", "0", "-"])),
        "parent": f"{GIVEN[-number]}a {last}",
        "number": str(number),
        "time": f"2026-10-{number + 10} 9:{number + 10}:00",
        "mail": f"user{number}@example.org",
        "phone": f"+47 555 01{number:02}",
        "born": f"{chance.randint(13, 28)}.03.{chance.randint(1960, 2018)}",
        "year": str(chance.randint(1960, 2018)),
        "federation": chance.choice(["NOR", "ESP", "IND"]),
        "club": chance.choice(["Rooks CC", "Bergen SK"]),
        "sex": chance.choice("mf"),
        "paid": chance.choice(["yes", "no"]),
        "form": str(chance.randint(1, 9)),
    }


def saved(chance, rows):
    layout = chance.choice([",", ";", "\t", "|", "aligned", "markdown", "workbook"])
    if layout == "workbook":
        return read_sheets(xlsx(List=rows))
    if layout in ("aligned", "markdown"):
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        line, gap = ("{}", "   ") if layout == "aligned" else ("| {} |", " | ")
        text = "\n".join(line.format(gap.join(map(str.ljust, row, widths))) for row in rows)
    else:
        stream = io.StringIO()
        csv.writer(
            stream, delimiter=layout, quoting=chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
        ).writerows(rows)
        text = stream.getvalue()
    return text.encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))


def random_sheet(seed):
    chance = Random(seed)
    count = chance.randint(3, 12)
    kinds = [*chance.sample(list(HEADINGS)[4:], chance.randint(0, 5)), *["rating"] * (chance.random() < 0.85)]
    chance.shuffle(kinds)
    at = chance.randint(0, len(kinds))
    kinds[at:at] = chance.choice([["name"], ["name"], ["first", "last"], ["last", "first"]])
    names = zip(chance.sample(GIVEN, count), chance.sample(FAMILY, count), strict=True)
    ratings = [
        chance.randint(600, 1900),
        *(chance.choice([None, *[chance.randint(600, 2400)] * 4]) for _ in range(count)),
    ]
    chance.shuffle(ratings := ratings[:count])
    people = [
        (*name, rating if "rating" in kinds else None) for name, rating in zip(names, ratings, strict=True)
    ]
    rows = [[cells_of(chance, n, *person)[kind] for kind in kinds] for n, person in enumerate(people, 1)]
    # A header is told by one known heading, or else by words over numbers.
    headings = [chance.choice(chance.choice([*HEADINGS[kind], HEADINGS[kind][0], [""]])) for kind in kinds]
    can_be_told = any(
        heading in HEADINGS[kind][0]
        if kind in ("name", "first", "last", "club")
        else heading and kind == "rating"
        for kind, heading in zip(kinds, headings, strict=True)
    )
    has_header = len(kinds) > 1 and can_be_told and chance.random() < 0.8
    if has_header:
        title = [["Autumn Open 2026", *[""] * (len(kinds) - 1)]] * (chance.random() < 0.2)
        rows = [*title, headings, *rows]
    people = [(f"{first} {last}", rating) for first, last, rating in people]
    return Sheet(
        saved(chance, rows),
        people,
        not (has_header and any(headings[at : at + 2])),
        "\n".join(map("|".join, rows)),
    )


def is_right(sheet, roster):
    read = [(entry.name, entry.rating) for entry in roster.entries]
    turned = [(" ".join(name.split()[::-1]), rating) for name, rating in read]
    return read == sheet.people or (sheet.may_be_turned and turned == sheet.people)


def test_a_random_sheet_is_never_silently_wrong():
    outcomes, wrong = Counter(), []
    for seed in (*range(SHEETS), *ONCE_WRONG):
        sheet = random_sheet(seed)
        try:
            roster = read_roster_file(sheet.document, Choices())
        except BadRoster:
            outcomes["refused"] += 1
            continue
        outcomes["asked" if roster.doubt else "read"] += 1
        if not (roster.doubt or is_right(sheet, roster)):
            wrong.append(f"seed {seed}\n{sheet.shown}\n{[(e.name, e.rating) for e in roster.entries]}")
    assert not wrong, f"{len(wrong)} are wrong:\n" + "\n\n".join(wrong[:12])
    assert outcomes["read"] > SHEETS / 3, "asking about everything would pass too"
    assert outcomes["refused"] < SHEETS / 100
