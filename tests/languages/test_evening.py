"""An evening in each language. The club's fixture holds the bot to Telegram's limits.

LANGUAGE_EVENINGS=all plays one in every kind of format, and taps through the menus as well.
"""

import os
import re

import pytest
from babel.dates import get_day_names, get_month_names

from bot.locales import LANGUAGES, TRANSLATED, catalogue_path
from bot.playground import reading

IS_THOROUGH = os.environ.get("LANGUAGE_EVENINGS") == "all"
FORMATS = ["swiss rounds=2"]
if IS_THOROUGH:
    FORMATS += [
        *("roundrobin", "uschess rounds=2", "double-knockout", "cards rounds=2 cut=2"),
        *("groups groups=2 advance=1 tiebreaks=LOTS", "simple rounds=2 goals=yes", "teams boards=2 rounds=2"),
    ]
# In an alphabet of their own, so that no name passes for a word. The last two are as long as a name can be.
MEMBERS = ["Άννα", "Βίων"]
GUESTS = ["Γαία 1900", "Δίων 1700", "Ζωή", "Ήρα", "Θ" * 64, "Λ" * 64]
LOOKING = "/me /pairings /standings /crosstable /stats /rules /why /player /help /events /time /games /bye"
ORGANISING = "/manage /set /tiebreaks /category /fix /pair /cut /log /export"
# These would end the evening, change its language, or list the world's cities.
NOT_TAPPED = re.compile(r"1:(lang|cancel|finish|undo|close|new|plnew|zones?|handover|remove|out|set|leave):")
MOST_TAPS = 250
WORD = re.compile(r"[a-zà-ÿа-яё]{3,}")
# Commands and what is typed after them, tie-break codes, links, shortened names, and the club's own names.
NOT_PROSE = re.compile(r"/\w+(@\w+)?|\w+=\S+|\b[A-Z]{2,}\b|https:\S+|\w+…\w+|Olga|Chess club")
NEVER_TRANSLATED = {"cut", "letter", "ana"}  # an option, a size of paper, and the name in an example


def shown(club):
    chats = [club.group, *(person.private for person in club.people.values())]
    for message in (message for chat in chats for message in chat.bot_messages):
        yield from (message.text, *message.labels)
    yield from (tap.text for tap in club.telegram.taps)
    for chat in (club.group, club[MEMBERS[0]].private):
        yield from club.telegram.menu(club[MEMBERS[0]], chat).values()


def words_of(language):
    po = catalogue_path(language).read_text(encoding="utf-8")
    translations = " ".join(re.findall(r"^msgstr.*", po, re.MULTILINE))
    dates = " ".join(
        [
            *get_day_names("abbreviated", locale=language).values(),
            *get_month_names("abbreviated", locale=language).values(),
        ]
    )
    return set(WORD.findall(re.sub(r"\{\w+\}|/\w+", " ", f"{translations} {dates}").lower()))


async def press(club, name, message, code):
    return await club.tap(name, message, data=reading.button_for(message, code).data)


async def tap_through(club, seen):
    """Every kind of button that the organiser can reach, each as it first appears."""
    tapped = set()
    for _ in range(MOST_TAPS):
        buttons = ((m, b.data) for m in reversed(club.group.bot_messages) for row in m.buttons for b in row)
        kinds = (
            (m, data, re.sub(r"\d+", "", data)) for m, data in buttons if data and not NOT_TAPPED.match(data)
        )
        if (found := next((each for each in kinds if each[2] not in tapped), None)) is None:
            return
        tapped.add(found[2])
        await club.tap("Olga", found[0], data=found[1])
        seen.update(shown(club))


@pytest.mark.parametrize("rules", FORMATS)
@pytest.mark.parametrize("language", TRANSLATED)
async def test_an_evening_has_no_word_from_outside_the_catalogue(club, language, rules):
    for name in ("Olga", *MEMBERS):
        club[name].language_code = language
    await club.found()
    await club.tell(MEMBERS[0], "/start")
    await club.say("Olga", f"/new {rules} seeding=entry next=manual")
    card = club.group.last
    for name in MEMBERS:
        await press(club, name, card, "join")
    await club.say("Olga", "/add " + ", ".join(GUESTS))
    if "teams" in rules:
        await press(club, "Olga", card, "fair")
    seen = set(shown(club))
    await press(club, "Olga", card, "begin")

    page = reading.current_round(club.group)[0]
    await press(club, "Olga", page.message, "pad")
    await press(club, "Olga", club.group.last, "absent")
    await press(club, MEMBERS[0], page.message, "own")
    seen.update(shown(club))
    for code in ("whyme", "me", "wrong", "manage"):
        if reading.button_for(page.message, code):
            await press(club, MEMBERS[0], page.message, code)
    for command in LOOKING.split():
        club[MEMBERS[0]].say(club.group, command)
    for command in (*ORGANISING.split(), "/plan 12 5+3", "/result 99 1-0"):
        club["Olga"].say(club.group, command)
    await club.settle()
    seen.update(shown(club))

    score = "2:1" if "goals" in rules else "2-0" if "cards" in rules else "1-0"
    for _ in range(20):
        if reading.progress(club.group) == "finished":
            break
        page = reading.current_round(club.group)[0].message
        boards = re.findall(r"^\W*(\d+)\. ", page.text, re.MULTILINE)
        await club.say("Olga", "/result " + ", ".join(f"{board} {score}" for board in boards))
        seen.update(shown(club))
        await club.say("Olga", "/next")
    assert reading.progress(club.group) == "finished"
    seen.update(shown(club))
    if IS_THOROUGH:
        await club.say("Olga", "/undo")
        await tap_through(club, seen)

    known = words_of(language) | {name.lower() for name in LANGUAGES.values()} | NEVER_TRANSLATED
    strangers = {word: text for text in seen for word in WORD.findall(NOT_PROSE.sub(" ", text).lower())}
    assert {word: text[:80] for word, text in strangers.items() if word not in known} == {}
    assert [tap.text for tap in club.telegram.taps if len(tap.text) >= 200] == [], "a pop-up was cut short"
