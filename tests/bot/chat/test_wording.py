"""All wording goes through gettext, and every refusal has some."""

import gettext
import re

import pytest

from bot import locales
from bot.app.model import refusals as no
from bot.app.model.events import LogEntry, LogKind
from bot.app.model.refusals import BreaksRules, Unclear
from bot.chat.features.manage.views.undoing import undone
from bot.chat.features.refusals import refusal
from bot.chat.ui.refusals import words
from bot.wording.text import plain
from core.formats.trf import BadTrf
from core.pairing import NoLegalPairing, RoundNotScheduled, TooFewEntrants
from core.refusals import Refusal
from core.tournament import ResultsMissing
from tests.support.club import NAMES


class Shouting(gettext.NullTranslations):
    """A language in which whatever was translated has no small letters left."""

    def gettext(self, message):
        return re.sub(r"\{\w+\}|<[^>]+>|/[a-z]+|([a-z])", lambda m: m[0].upper() if m[1] else m[0], message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, n):
        return self.gettext(singular if n == 1 else plural)


def test_every_refusal_that_can_reach_a_chat_is_worded():
    checked_by_the_services_first = {BadTrf, BreaksRules, NoLegalPairing, TooFewEntrants, RoundNotScheduled}
    of_the_library_alone = {ResultsMissing}
    unworded = {*Refusal.__subclasses__(), *Unclear.__subclasses__()} - {Unclear} - set(words.registry)
    assert unworded == checked_by_the_services_first | of_the_library_alone


@pytest.mark.parametrize(
    ("why", "phrase"),
    [
        (no.NotAnOrganiser(("Ana", "Ben")), "Only an organiser can do that, so ask Ana, Ben"),
        (no.NotAnAdmin(), "Only an admin of the club's group"),
        (no.StaleButton(), "out of date, so nothing changed"),
        (no.NoEvent(), "no event here yet; create one with /new"),
        (no.CannotRedo(), "can't be redone"),
    ],
)
def test_the_refusals_that_many_features_share(why, phrase):
    assert phrase in plain(refusal(why).html)


async def test_somebody_who_is_not_entered_is_told_how_to_join_while_they_can(club):
    await club.say("Olga", "/new roundrobin")
    assert "not on the list for Club tournament; tap Join" in await club.say("Zoe", "/leave")
    await club.say("Olga", "/add Ana, Ben")
    await club.say("Olga", "/begin")
    assert "You are not playing in Club tournament" in await club.say("Zoe", "/leave")


def test_every_change_is_worded():
    assert len({undone(LogEntry(1, change, "x", None)) for change in LogKind}) == len(LogKind)


async def test_an_evening_shows_no_word_that_a_translator_cannot_reach(club, monkeypatch):
    monkeypatch.setattr(locales, "_catalogue", lambda language: Shouting())
    await club.found()
    boss, ana = "OLGA", NAMES[0].upper()
    await club.tell(ana, "/start")
    for name, command in [
        (boss, "/new"),
        (boss, "/new roundrobin"),
        (ana, "/join"),
        (boss, "/add BEN, CLEO, DEV, EVA, 7"),
        (boss, "/set"),
        (boss, "/begin"),
        (boss, "/result 1 1-0, 2 +-"),
        *((ana, command) for command in ("/me", "/pairings 2", "/help", "/plan 9", "/events", "/next")),
        *((ana, command) for command in ("/why", "/crosstable", "/stats", "/tiebreaks", "/standings")),
        *((boss, command) for command in ("/manage", "/undo", "/finish", "/export trf")),
    ]:
        await club.say(name, command)
    for message in club.group.bot_messages + club[ana].private.bot_messages:
        shown = re.sub(r"/[a-z]+(@\w+)?", "", " ".join([message.text, *message.labels]))
        assert shown == shown.upper()
