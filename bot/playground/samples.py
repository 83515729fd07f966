"""Two made-up entry lists, as a school and a weekend open would have them."""

import csv
import io
import random
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

_GIRLS = ("Amara", "Bea", "Chloe", "Divya", "Elsa", "Freya", "Hana", "Isla")
_BOYS = ("Arjun", "Caleb", "Dylan", "Emil", "Felix", "Idris", "Jonas", "Kofi", "Leo", "Mateo")
_SURNAMES = (
    "Abbott",
    "Baker",
    "Costa",
    "Dunn",
    "Evans",
    "Farah",
    "Gill",
    "Haas",
    "Ito",
    "Jones",
    "Khan",
    "Lund",
)
_SCHOOLS = ("Oakfield", "St Anne's", "Hillside", "Riverbank", "Park Lane")
_CLUBS = ("Riverside", "Old Town", "Northgate", "Harbour", "University", "")


class Sample(NamedTuple):
    command: str
    file_name: str
    content: bytes


def school(year: int) -> Sample:
    """Sixty children from five schools, in two age groups."""
    dice = random.Random(60)
    rows = [
        (
            name,
            dice.choice(_SCHOOLS),
            f"{year - age}-{dice.randint(1, 12):02}-15",
            sex,
            "U10" if age <= 10 else "U12",
        )
        for number, (name, sex) in enumerate(_people(dice, 60))
        for age in [9 + number % 4]
    ]
    return Sample(
        "/new swiss rounds=5 Schools Cup", "schools.csv", _csv("Name,School,Born,Sex,Age group", rows)
    )


def weekend_open(year: int) -> Sample:
    """Eighty rated players in two sections. Some play up, and some ask for byes."""
    dice, rows = random.Random(80), []
    for number, (name, sex) in enumerate(_people(dice, 80)):
        rating = 2350 - 12 * number - dice.randint(0, 11)
        section = "Open" if rating >= 1800 or number % 10 == 0 else "U1800"
        byes = {3: "1", 9: "3", 14: "2, 3"}.get(number % 25, "")
        born = year - dice.randint(12, 70)
        rows.append((name, rating, 90_000_000 + number, "ENG", born, sex, dice.choice(_CLUBS), section, byes))
    header = "Name,Rating,FIDE ID,Federation,Born,Sex,Club,Section,Byes"
    return Sample("/new swiss rounds=5 Winter Congress", "congress.csv", _csv(header, rows))


SAMPLES = {"school": school, "open": weekend_open}


def _people(dice: random.Random, count: int) -> list[tuple[str, str]]:
    everybody = [
        (f"{first} {last}", "F" if first in _GIRLS else "M")
        for first, last in product(_GIRLS + _BOYS, _SURNAMES)
    ]
    return dice.sample(everybody, count)


def _csv(header: str, rows: Sequence[Sequence[object]]) -> bytes:
    csv.writer(text := io.StringIO()).writerows([header.split(","), *rows])
    return text.getvalue().encode()
