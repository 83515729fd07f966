"""Who is eligible for what, and how a list is divided."""

from collections import Counter
from datetime import date

import pytest

from core.details import BirthDate, Details, Sex
from core.eligibility import conditions_of, vague_age
from core.model import Entrant
from core.sections import Doubt, allot

NEW_YEAR = date(2027, 1, 1)


def player(rating=None, born=None, sex=None, id_=1):
    return Entrant(id_, "P", rating, details=Details(born=born and BirthDate.from_iso(born), sex=sex))


@pytest.mark.parametrize(
    ("name", "who", "answer"),
    [
        ("U12", player(born="2015"), True),
        ("U12", player(born="2015-01-01"), True),
        ("Under 12s", player(born="2014-12-31"), False),
        ("до 12 лет", player(born="2016"), True),
        ("Sub-12", player(), None),
        ("S50", player(born="1976-12-31"), True),
        ("S50", player(born="1977"), False),
        ("Senior 65+", player(born="1976"), False),
        ("Women", player(sex=Sex.FEMALE), True),
        ("Женщины", player(sex=Sex.MALE), False),
        ("Girls U10", player(born="2018"), None),
        ("Girls U10", player(born="2010"), False),
        ("U1600", player(1599), True),
        ("U1600", player(1600), False),
        ("U1600", player(), False),
        ("1600-1799", player(1799), True),
        ("unrated", player(), True),
    ],
)
def test_a_name_says_who_belongs(name, who, answer):
    assert conditions_of(name).met_by(who, NEW_YEAR) is answer


def test_on_another_day_a_birth_year_may_not_be_enough():
    answers = [
        conditions_of("U12").met_by(player(born=b), date(2026, 9, 1)) for b in ("2014", "2014-09", "2014-08")
    ]
    assert answers == [None, True, False]


@pytest.mark.parametrize(
    ("name", "is_asked"), [("Senior", True), ("Junior girls", True), ("Year 5", False), ("Open", False)]
)
def test_other_names_are_filled_by_hand_or_asked_about(name, is_asked):
    assert (conditions_of(name), bool(vague_age(name))) == (None, is_asked)


@pytest.mark.parametrize(
    ("names", "who", "chosen", "section", "doubt"),
    [
        ("Open,U1800,U1400", player(2300), None, "Open", None),
        ("Open,U1800,U1400", player(1400), None, "U1800", None),
        ("U1400,U1800,Open", player(), None, "U1400", None),
        ("Open,U1800,U1400", player(1200), "open", "Open", None),
        ("Open,U1800,U1400", player(2300), "U1800", "U1800", Doubt.INELIGIBLE),
        ("Open,U1800,U1400", player(1500), "U1600", "U1800", None),
        ("U10,U12", player(born="2018"), None, "U10", None),
        ("U10,U12", player(born="2010"), None, "U12", Doubt.INELIGIBLE),
        ("U10,U12", player(), None, "U12", Doubt.UNKNOWN),
        ("U10,U12", player(), "U10", "U10", None),
        ("Open,U12", player(), None, "Open", Doubt.UNKNOWN),
    ],
)
def test_each_goes_to_the_lowest_section_that_they_may_play_in(names, who, chosen, section, doubt):
    (allotment,) = allot(names.split(","), [who], {1: chosen} if chosen else {}, NEW_YEAR)
    assert (allotment.section, allotment.doubt) == (section, doubt)


@pytest.mark.parametrize(
    ("stated", "count", "sizes"),
    [
        ("2", 80, [40, 40]),
        ("3", 20, [8, 6, 6]),
        ("2", 7, [4, 3]),
        ("quads", 12, [4] * 3),
        ("quads", 14, [4, 4, 6]),
    ],
)
def test_a_list_is_cut_by_rating(stated, count, sizes):
    field = [player(1000 + n * 37 % 101, id_=n) for n in range(count)]
    allotments = sorted(allot([stated], field, {}, NEW_YEAR), key=lambda each: -each.entrant.rating)
    assert [each.section for each in allotments] == list(
        Counter(dict(zip("ABC", sizes, strict=False))).elements()
    )
