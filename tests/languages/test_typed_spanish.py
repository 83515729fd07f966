"""Spanish is read as the same thing in English is."""

import pytest

from bot.chat.features.planning.handlers.plan_words import read_plan
from bot.chat.features.why.handlers.questions import asks_about_the_bye, asks_why
from core.formats.constraints import read_apart, read_bye
from core.formats.scores import read_results
from core.options import read_format, with_options
from core.rules import Rules
from core.times.orders import read_order
from core.times.phrases import read_phrase
from core.vocabulary import Subject, in_english


def meaning(typed):
    order = read_order(typed)
    return order.number, order.every, order.clears, read_phrase(order.when)


@pytest.mark.parametrize(
    ("spanish", "english"),
    [
        ("vie 19:30", "fri 19:30"),
        ("El Viernes a las 7 y media de la tarde", "fri 7:30pm"),
        ("miercoles 19h semanal", "wed 19:00 weekly"),
        ("todos los sábados a las 10 de la mañana", "sat 10am weekly"),
        ("mañana a las 9 de la mañana", "tomorrow 9am"),
        ("pasado mañana 18:00 hs", "overmorrow 18:00"),
        ("esta noche a las 8", "tonight 8"),
        ("el próximo lunes al mediodía", "next mon noon"),
        ("el lunes que viene 7 p. m.", "next mon 7pm"),
        ("12 de enero de 2027 a las 18 horas", "12 jan 2027 18:00"),
        ("12 ene 18:00", "12 jan 18:00"),
        ("mar 19:30", "tue 19:30"),
        ("19:30 martes", "tue 19:30"),
        ("3 martes 19:30", "r3 tue 19:30"),
        ("mar 12 ene, 18:00", "tue 12 jan 18:00"),
        ("12 mar 18:00", "12 march 18:00"),
        ("mar 9 mar 18:00", "tue 9 march 18:00"),
        ("mar 12 18:00", "12 march 18:00"),
        ("ronda 3 hoy 20:00", "r3 today 20:00"),
        ("19:00 cada 30 minutos", "19:00 every 30 min"),
        ("dom 11:00 cada dos semanas", "sun 11:00 fortnightly"),
        ("dentro de media hora", "in 30 min"),
        ("en una hora", "in 60 min"),
        ("3 quitar", "3 off"),
    ],
)
def test_times(spanish, english):
    assert meaning(spanish) == meaning(english)


@pytest.mark.parametrize(
    "english", ["12 mar 18:00", "mar 12 at 7pm", "3rd of mar 7pm", "7pm mar 12 daily", "in a day"]
)
def test_english_times_are_left_alone(english):
    assert in_english(Subject.TIME, english) == english


@pytest.mark.parametrize(
    ("read", "spanish", "english"),
    [
        (read_results, "ronda 2 mesa 1 Tablas, 2 1-0", "r2 1 =, 2 1-0"),
        (read_bye, "Ana rondas 2 y 3 cero", "Ana 2, 3 zero"),
        (read_bye, "Ana en la ronda 2 medio punto", "Ana 2 half"),
        (read_bye, "2 a 4 anular", "2-4 cancel"),
        (read_apart, "Ana y Eva rondas 1-3", "Ana, Eva rounds 1-3"),
        (read_format, "todos contra todos Copa de Otoño", "roundrobin Copa de Otoño"),
        (read_format, "Doble eliminación", "double-knockout"),
        (read_format, "suizo por equipos", "teams"),
        (read_plan, "24 jugadores, suizo de 5 rondas y top 8", "24 swiss 5 rounds top 8"),
        (read_plan, "8 eliminatoria al mejor de 3", "8 knockout bo3"),
    ],
)
def test_commands(read, spanish, english):
    assert read(spanish) == read(english)


def test_values_are_translated_but_a_categorys_name_is_not():
    rules = Rules(format="swiss")
    spanish = with_options(rules, {"checkin": "Sí", "bye": "tablas", "categories": "Elo"})
    assert spanish == with_options(rules, {"checkin": "yes", "bye": "draw", "categories": "Elo"})
    assert spanish.categories == ("Elo",)


def test_questions():
    assert asks_why("¿Por qué voy detrás de Ana?") == "voy detrás de Ana"
    assert asks_why("Porfirio") is None
    assert asks_about_the_bye("¿por qué descansé?")


def test_a_surname_keeps_its_y():
    assert read_bye("Ramón y Cajal 2").name == "Ramón y Cajal"
    assert read_apart("Ramón y Cajal, Ana")[0] == ["Ramón y Cajal", "Ana"]
