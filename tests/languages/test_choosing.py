"""Who gets which language, and what follows it."""

import pytest

from bot.locales import language_for, speaking
from bot.locales.cldr import format_points
from core.formats.numbers import parse_points
from tests.support.club import NAMES


@pytest.mark.parametrize(
    ("code", "language"), [("es-419", "es"), ("ru_RU.UTF-8", "ru"), ("est", "en"), ("C", "en"), ("", "en")]
)
def test_a_code_names_a_language(code, language):
    assert language_for(code) == language


def test_decimals_follow_the_language():
    with speaking("es"):
        assert format_points(parse_points("1.3")) == "1,3"


async def test_a_person_follows_their_telegram_until_they_choose(club):
    ana = club["Ana"]
    ana.language_code = "es-MX"
    assert "Soy Roundkeeper" in await club.tell("Ana", "/start")
    assert club.telegram.menu(ana, ana.private)["new"] == "Crear un torneo"
    ana.language_code = "ru"
    assert "Русский" in await club.tell("Ana", "/language")
    assert await club.tap("Ana", ana.private.last, "English") == "🌐 Your language: English."
    assert "No event is open" in await club.tell("Ana", "/help")
    assert club.telegram.menu(ana, ana.private)["new"] == "Create an event"
    assert "choose one of English, Español, Русский" in await club.tell("Ana", "/language klingon")


async def test_a_group_starts_in_the_language_of_whoever_adds_the_bot_and_keeps_it(club):
    club["Olga"].language_code = "es"
    group = await club.found(kind="group")
    assert "Soy Roundkeeper" in group.last.text
    assert "ningún torneo abierto" in await club.say("Ana", "/help")
    assert "manage" in club.telegram.menu(club["Olga"], group)
    assert club.telegram.menu(club["Ana"], group)["new"] == "Crear un torneo"
    assert "hora de Ciudad de México" in await club.say("Olga", "/timezone Ciudad de Mexico")
    assert "hora de Moscú" in await club.say("Olga", "/timezone Москва")
    assert "hora de Berlín" in await club.say("Olga", "/timezone Alemania")


async def test_an_organiser_changes_the_group_and_notices_stay_in_each_persons_own(club):
    club["Ana"].language_code = "es"
    await club.tell("Ana", "/start")
    await club.say("Ben", "/new roundrobin next=manual")
    await club.say("Ana", "/join")
    await club.say("Ben", "/add " + ", ".join(NAMES[2:5]))
    await club.say("Ben", "/begin")
    round_, notice = club.round, club["Ana"].private.last
    assert "llevas" in notice.text
    assert "Only an admin or an organiser" in await club.say("Ana", "/language es")
    await club.say("Ana", "/language")
    assert "Only an admin or an organiser" in await club.tap("Ana", club.group.last, "Español")
    assert "Idioma de este grupo: Español" in await club.say("Ben", "/language spanish")
    assert round_.text.startswith("Ronda 1 de 3")
    await club.tell("Ana", "/language inglés")
    assert "you have" in notice.text


def test_the_command_line_follows_the_locale_unless_its_setting_says_otherwise(roundkeeper, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es_ES:en")
    assert "White is first." in roundkeeper("schedule 4")[1]
    monkeypatch.delenv("ROUNDKEEPER_LANGUAGE")
    assert "Las blancas van primero." in roundkeeper("schedule 4")[1]


async def test_a_button_under_a_file_answers_in_a_new_message(club):
    await club.begin(guests=NAMES[:2])
    await club.say("Olga", "/language es")
    await club.say("Olga", "/export trf")
    await club.tap("Olga", club.group.last, "Informe para Elo")
    assert club.group.last.text.startswith("Informe para Elo")
