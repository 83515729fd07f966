"""Russian is read as the same thing in English is."""

import pytest

from bot.chat.features.planning.handlers.plan_words import read_plan
from bot.chat.features.why.handlers.questions import asks_about_the_bye, asks_why
from bot.locales import speaking
from bot.wording.formats import format_name
from core.formats.constraints import read_apart, read_bye
from core.formats.scores import read_results
from core.names import without_accents
from core.options import read_format, with_options
from core.pairing import FORMATS
from core.rules import Rules
from core.times.orders import read_order
from core.times.phrases import read_phrase
from core.vocabulary.ru import is_declined


def meaning(typed):
    order = read_order(typed)
    return order.number, order.every, order.clears, read_phrase(order.when)


@pytest.mark.parametrize(
    ("russian", "english"),
    [
        ("пт 19:00 еженедельно", "fri 19:00 weekly"),
        ("В пятницу в 7 вечера", "fri 7pm"),
        ("во вторник в 19-30", "tue 19:30"),
        ("по средам в 19 часов", "wed 19:00 weekly"),
        ("каждую субботу в 10 утра", "sat 10am weekly"),
        ("завтра в 2 часа дня", "tomorrow 2pm"),
        ("послезавтра 18:00", "overmorrow 18:00"),
        ("сегодня вечером в 8", "tonight 8"),
        ("в следующий понедельник в полдень", "next mon noon"),
        ("12 янв 18:00", "12 jan 18:00"),
        ("12-го марта 2027 г. в 18.00", "12 march 2027 18:00"),
        ("вс, 9 мая, 11:00", "sun 9 may 11:00"),
        ("пт, 12 февр. 2027, 19:00", "fri 12 feb 2027 19:00"),
        ("тур 3 сегодня 20:00", "r3 today 20:00"),
        ("3-й тур чт 19:00", "r3 thu 19:00"),
        ("19:00 каждые 30 мин", "19:00 every 30 min"),
        ("19:00 каждый час", "19:00 hourly"),
        ("вс 11:00 раз в две недели", "sun 11:00 fortnightly"),
        ("через полчаса", "in 30 min"),
        ("через час", "in 60 min"),
        ("через 2 дня", "in 2 days"),
        ("3 убрать", "3 off"),
    ],
)
def test_times(russian, english):
    assert meaning(russian) == meaning(english)


@pytest.mark.parametrize(
    ("read", "russian", "english"),
    [
        (read_results, "тур 2 доска 1 Ничья, 2 1-0", "r2 1 =, 2 1-0"),
        (read_bye, "Анна туры 2 и 3 без очков", "Анна 2, 3 zero"),
        (read_bye, "Анна во 2 туре пол-очка", "Анна 2 half"),
        (read_bye, "с 2 по 4 отмена", "2-4 cancel"),
        (read_apart, "Анна и Ева туры 1-3", "Анна, Ева rounds 1-3"),
        (read_format, "круговик Кубок осени", "roundrobin Кубок осени"),
        (read_plan, "24 игрока, швейцарка 5 туров и топ-8", "24 swiss 5 rounds top 8"),
        (read_plan, "8 олимпийка из 3 партий блиц", "8 knockout bo3 blitz"),
    ],
)
def test_commands(read, russian, english):
    assert read(russian) == read(english)


@pytest.mark.parametrize("code", FORMATS)
def test_a_format_can_be_typed_as_the_bot_names_it(code):
    with speaking("ru"):
        assert read_format(format_name(code)) == (code, "")


def test_values():
    rules = Rules(format="swiss")
    russian = with_options(rules, {"checkin": "Да", "draws": "нет", "colour": "черные"})
    assert russian == with_options(rules, {"checkin": "yes", "draws": "no", "colour": "black"})


def test_questions():
    assert asks_why("Почему я ниже Анны?") == "я ниже Анны"
    assert asks_about_the_bye("почему я без пары?")


@pytest.mark.parametrize(
    ("word", "name", "is_that_name"),
    [
        ("Анны", "Анна", True),
        ("Борисом", "Борис", True),
        ("Андрея", "Андрей", True),
        ("Ильёй", "Илья", True),
        ("Ивановой", "Иванова", True),
        ("Вишневского", "Вишневский", True),
        ("Иванова", "Иван", False),
        ("или", "Илья", False),
    ],
)
def test_a_name_is_known_in_its_other_cases(word, name, is_that_name):
    assert is_declined(without_accents(word), without_accents(name)) is is_that_name
