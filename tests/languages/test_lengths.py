"""A translation fits wherever its English does."""

import re
from functools import cache

import pytest
from babel.messages.extract import extract_from_file

from bot import locales
from bot.app.model.live import BOARDS_PER_PAGE
from bot.locales import FOLDER, TRANSLATED
from bot.locales.update import KEYWORDS
from bot.playground import reading
from bot.wording.text import plain
from core.limits import MAX_NAME_LENGTH
from tests.bot.chat.features.why.test_pairing_wording import (
    EVERY_REASON,
    gist,
    hostile,
    position,
    saying,
    snapshot_of,
)

POPUP = 200
FEATURES = FOLDER.parent / "chat" / "features"
SHOWN_IN_POPUPS = [
    *FEATURES.glob("*/refusals.py"),
    *(FEATURES / f"{name}.py" for name in ("results/views/entered", "entries/views/signup", "info/views/me")),
]
FIGURES = re.compile(
    r"\{(n|round|other|board|last|limit|least|most|low|high|cap|more|cut|games?|wins|next|stage|years|fewer"
    r"|groups|entrants|players|boards|score|example)\}"
)


@cache
def popups():
    found = (message for path in SHOWN_IN_POPUPS for message in extract_from_file("python", path, KEYWORDS))
    return [message for _line, message, _notes, context in found if context is None]


def longest(message):
    """With four digits for a figure, the longest name for an event, and 30 letters for anything else."""
    forms = (
        [locales.gettext(message)]
        if isinstance(message, str)
        else [locales.ngettext(*message, n) for n in (1, 2, 5)]
    )
    filled = (FIGURES.sub("9999", form).replace("{event}", "x" * MAX_NAME_LENGTH) for form in forms)
    return max(len(plain(re.sub(r"\{\w+\}", "x" * 30, form))) for form in filled)


@pytest.mark.parametrize("language", TRANSLATED)
def test_what_fits_a_popup_in_english_fits_in_translation(language):
    fitting = [message for message in popups() if longest(message) <= POPUP]
    with locales.speaking(language):
        assert {message: longest(message) for message in fitting if longest(message) > POPUP} == {}


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_reason_for_a_pairing_fits_a_popup(language):
    snapshot = snapshot_of(position(7), hostile)
    with locales.speaking(language):
        gists = [plain(gist(snapshot, saying(reason))) for reason in EVERY_REASON]
    assert [text for text in gists if len(text) > POPUP] == []


@pytest.mark.parametrize("language", TRANSLATED)
async def test_the_longest_pages_keep_to_telegrams_limits(club, language):
    """The fixture fails on any that doesn't. Such names take an entity each, and two units a character."""
    boss, *names = (f"www.{'😀' * 26}.com {number}{'!' * 30}"[:MAX_NAME_LENGTH] for number in range(52))
    await club.say("Olga", f"/language {language}")
    await club.say(boss, f"/new simple next=manual timer=30 {boss}")
    for half in (names[:25], names[25:]):
        await club.say(boss, "/add " + "\n".join(half))
    await club.say(boss, "/begin")
    await club.say(boss, "/result " + ", ".join(f"{board} +-" for board in range(1, BOARDS_PER_PAGE + 1)))
    page = reading.current_round(club.group)[0].message
    assert page.text.count("✅") == BOARDS_PER_PAGE
    for command in ("/crosstable", "/fix", "/log", f"/why {names[7]}", "/finish"):
        assert await club.say(boss, command)
