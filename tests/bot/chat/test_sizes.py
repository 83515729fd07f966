"""How much is on a phone's screen, in each language and with long names."""

import re

import pytest

from bot.app.model.screens import Button
from bot.chat.ui.fitting import broken_to_fit
from bot.playground import reading
from tests.support.club import NAMES

FIELDS = {
    "en": ("Christopher, Christina, Alexandra, Alexander", "Featherstone Fitzgerald Okonkwo Wu Nguyen"),
    "es": ("María Fernanda, María José, Juan Sebastián, Juan", "Rodríguez Rodrigo Etxeberria Gil Paz"),
    "ru": ("Михайлов, Михайленко, Константинопольский, Ли", "Александр Алексей Анастасия Ян Пётр"),
}


async def press(club, name, message, code):
    return await club.tap(name, message, data=reading.button_for(message, code).data)


def cut_labels(message):
    rows = [tuple(Button(button.text) for button in row) for row in message.buttons]
    return [[button.label for button in row] for row in rows if broken_to_fit(row) != [row]]


@pytest.mark.parametrize("options", ["swiss", "swiss days=yes", "knockout", "simple bestof=5"])
@pytest.mark.parametrize("language", FIELDS)
async def test_an_evening_of_twenty_fits_a_phone(club, language, options):
    names = [
        f"{first} {second}"
        for first in FIELDS[language][0].split(", ")
        for second in FIELDS[language][1].split()
    ]
    await club.say("Olga", f"/language {language}")
    await club.say("Olga", f"/new {options} next=manual")
    await club.say(names[0], "/join")
    await club.say("Olga", "/add " + "\n".join(names[1:]))
    menus = []

    async def look_at_the_menus():
        await club.say("Olga", "/manage")
        menus.append(club.group.last)
        assert len(club.group.last.labels) <= 8
        for name in ("Olga", names[0], "Zoe"):
            assert 0 < len((await club.say(name, "/help")).splitlines()) <= 10

    await look_at_the_menus()
    assert len((await club.say("Olga", "/begin")).splitlines()) <= 30
    assert not club.group.pinned.spans("pre")
    round_ = reading.current_round(club.group)[0].message
    assert len(round_.buttons) == 3
    assert cut_labels(round_) == []

    await press(club, "Olga", round_, reading.PAD)
    sides = [label for label in club.group.last.labels[:-2] if "½" not in label]
    assert len(set(sides)) == len(sides) == 2 * len(reading.current_round(club.group)[0].open_boards)

    await club.say("Olga", "/result 1 " + ("3-0" if "bestof" in options else "1-0"))
    await look_at_the_menus()
    await club.say("Olga", "/finish")
    await club.tap("Olga", club.group.last, reading.button_for(club.group.last, "finish"))
    final = club.group.find("🏁")
    assert len(final.buttons) == 2
    assert cut_labels(final) == []
    await look_at_the_menus()
    assert not re.search("TRF|FIDE", " ".join(label for m in (final, *menus) for label in m.labels))


async def test_the_command_menus_are_short(club):
    await club.tell("Ana", "/start")
    sizes = [len(club.telegram.menu(club[name], club.group)) for name in ("Ana", "Olga")]
    assert 0 < sizes[0] <= 8 < sizes[1] <= 12
    assert len(club.telegram.menu(club["Ana"], club["Ana"].private)) <= 12


async def test_answers_are_short(club):
    await club.say("Olga", "/new swiss")
    assert await club.say("Olga", "/add Tom, Mia") == "Added 2 guests: Tom, Mia."
    assert (await club.say("Olga", "/set round=3")).endswith("did you mean rounds, remind, unrated?")
    assert "/standings" in await club.say("Olga", "/standigs@roundkeeper_bot")
    await club.say("Olga", "/add " + ", ".join(NAMES[:4]))
    await club.say("Olga", "/begin")
    assert await club.say("Olga", "/result 1 1-0, 2 =, 3 0-1") == "✅ 3 results: 1: 1-0, 2: ½-½, 3: 0-1."


@pytest.mark.parametrize(("language", "chess"), [("en", "[Bb]oard"), ("es", "[Tt]ablero"), ("ru", "[Дд]оск")])
async def test_table_tennis_meets_no_chess(club, language, chess):
    await club.begin("roundrobin colours=no bestof=5", members=NAMES[:2], guests=NAMES[2:4])
    await club.say("Olga", f"/language {language}")
    seen = [await club.say("Olga", "/result 1 3-1")]
    seen += [await club.say("Ana", f"/{command}") for command in ("me", "rules", "why", "standings", "help")]
    seen += [await club.say("Olga", f"/{command}") for command in ("result", "fix", "log", "export", "next")]
    seen += [label for message in club.group.bot_messages for label in message.labels]
    assert [text for text in seen if re.search(f"{chess}|TRF|FIDE|Sonneborn|Зоннеборн", text)] == []


async def test_a_files_name_is_in_the_chats_language(club):
    await club.begin("swiss Copa", guests=NAMES[:2])
    await club.say("Olga", "/language es")
    await club.say("Olga", "/export games")
    assert club.group.documents[-1].name == "Copa-partidas.csv"
