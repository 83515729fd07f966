"""The names in a bracket's picture, measured as they are drawn on a screen 360 pixels wide."""

import io
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import pytest
from pypdf import PdfReader

from bot.documents.bracket_picture import MAX_PICTURED, bracket_picture
from bot.locales import speaking
from core.model import Outcome, Score
from core.names import among_each_other
from tests.core.brackets import Played

PHONE = 360
SINGLE, DOUBLE = "knockout", "double-knockout"
GIVEN = {
    "en": "Alexander,Alexandra,Christopher,Elizabeth,Maxime,Ben,Margaret,William,Priyanka,Tom,Mohammed",
    "es": "María José,Juan Carlos,Guillermo,Ana,Inmaculada,Alejandro,Alejandra,Luis,Montserrat,Íñigo,Pau",
    "ru": "Александр,Алексей,Владимир,Ян,Константин,Максим,Дмитрий,Вячеслав,Михаил,Пётр,Всеволод",
}
SURNAMES = {
    "en": "Vachier-Lagrave,Montgomery,Featherstonehaugh,Smith,Williamson,Okoro,Ramachandran,O'Sullivan,"
    "Cunningham,Lee,Wojciechowski,Williams",
    "es": "Fernández Rodríguez,Fernández Romero,Fernández,García Márquez,de la Cruz Hernández,Ruiz,"
    "Domínguez Pérez,Vallejo Pons,Etxeberria Goikoetxea,Martínez Alcántara,López,Santos Latasa",
    "ru": "Непомнящий,Константинопольский,Иванов,Преображенский,Рождественский,Шишмарёв,Мамедьяров,Дубов,"
    "Щербаков,Жемчужников,Крамник,Константинов",
}
RESULTS = [
    (Outcome.FIRST_WON, None),
    (Outcome.FIRST_WON, Score(2, 1, 1)),
    (Outcome.SECOND_BY_FORFEIT, None),
]


class Drawn(NamedTuple):
    text: str
    size: float
    """Of its font, in the phone's pixels."""
    breadth: float
    """Of its natural width."""


def people(language, count):
    given, surnames = GIVEN[language].split(","), SURNAMES[language].split(",")
    return [f"{given[n % len(given)]} {surnames[n % len(surnames)]}" for n in range(count)]


def bracket_of(format_, names, results=0):
    played = Played(format_, len(names), third_place=True)
    field = (replace(e, name=name) for e, name in zip(played.stage.entrants, names, strict=True))
    played.stage = replace(played.stage, entrants=tuple(field))
    for number in range(results):
        if played.open:
            played.enter(played.open[0].board, *RESULTS[number % len(RESULTS)])
    return played.bracket


def names_drawn(bracket):
    """With their seeds. A PNG has no text, so this reads the same page typeset as a PDF."""
    pdf = replace(bracket_picture(bracket, ""), pixels_per_point=None).typeset()
    (page,) = PdfReader(io.BytesIO(pdf)).pages
    drawn = []

    def note(text, outer, inner, _font, size):
        across, down = abs(outer[0] * inner[0]), abs(outer[3] * inner[3])
        if text.strip():
            drawn.append(Drawn(text.strip(), size * down * PHONE / page.mediabox.width, across / down))

    page.extract_text(visitor_text=note)
    # Of the numbers on a card, the seeds are the smallest, and each is drawn just before its name.
    smallest = min(each.size for each in drawn if each.text.isdigit())
    found = [(int(each.text), drawn[n + 1]) for n, each in enumerate(drawn) if each.size < smallest + 0.1]
    seats = Counter(seat for heat in bracket.heats for seat in heat.seats if isinstance(seat, int))
    assert Counter(seed for seed, _ in found) == seats
    return found


@pytest.mark.parametrize(
    ("format_", "players", "results", "language"),
    [
        (SINGLE, 2, 1, "ru"),
        (SINGLE, 7, 7, "es"),
        (DOUBLE, 13, 25, "en"),
        (DOUBLE, 20, 15, "ru"),
        (SINGLE, MAX_PICTURED, 0, "en"),
        (SINGLE, MAX_PICTURED, 70, "es"),
        (DOUBLE, MAX_PICTURED, 100, "ru"),
    ],
)
def test_names_can_be_read_and_told_apart(format_, players, results, language):
    with speaking(language):
        found = names_drawn(bracket_of(format_, people(language, players), results))
    assert min(name.size for _, name in found) >= 11
    assert min(name.breadth for _, name in found) >= 0.8
    assert len({name.text for _, name in found}) == len({(seed, name.text) for seed, name in found})


def test_a_name_is_whole_where_it_has_room():
    names = ["Elizabeth Williamson", "Ян Непомнящий", "Maxime Vachier-Lagrave", "Francisco Vallejo Pons"]
    found = [(seed, name.text) for seed, name in names_drawn(bracket_of(SINGLE, names, 2))]
    assert {(1, names[0]), (2, names[1]), (3, "M. Vachier-Lagrave")} <= set(found[:4])
    assert all(text == names[seed - 1] for seed, text in found[-2:])  # Third place has the page's width.


def test_teams_keep_the_words_that_tell_them_apart():
    telling = ["First", "Second", "Москва", "Мытищи"]
    teams = [f"Riverside Chess Club {word} Team" for word in telling[:2]]
    teams += [f"Шахматный клуб Ладья {word}" for word in telling[2:]]
    for seed, name in names_drawn(bracket_of(SINGLE, among_each_other(teams), 4)):
        assert telling[seed - 1] in name.text
        assert name.size >= 11


def test_the_widest_letters_are_no_smaller():
    assert all(name.size >= 11 for _, name in names_drawn(bracket_of(SINGLE, ["W" * 60, "Щ" * 60, "I"], 2)))
