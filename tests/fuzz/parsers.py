"""Each of our parsers, with valid input for the fuzzer to damage."""

from collections.abc import Callable
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from bot.app.model.refusals import UnreadableTrf
from bot.chat.features.planning.handlers.plan_words import read_plan
from bot.chat.routing import routes  # noqa: F401 (it brings every kind of button)
from bot.chat.ui.callbacks import CallbackData
from core.details import Details
from core.formats import constraints, scores, typed_details, typed_info
from core.formats.roster.entries import Choices
from core.formats.roster.files import read_roster_file
from core.formats.roster.reader import read_roster
from core.formats.trf import BadTrf, read_trf
from core.formats.workbooks import SheetText
from core.options import options_of, read_format, read_options, with_options
from core.pairing import FORMATS
from core.rules import Rules
from core.times.moments import read_moment
from core.times.orders import read_order
from core.times.zones import find_zone
from core.tournament_info import NO_INFO
from core.trf_import import plan_import
from tests.core.test_trf_reader import RICH
from tests.core.trf_files import FIVE, TWO_MATCHES, file_of
from tests.support.clocks import EVENING

_MOST_DOUBTS = 4


@dataclass(frozen=True)
class Parser:
    readers: tuple[Callable[[str], object], ...]
    samples: tuple[str, ...]


def _bytes(text):
    """U+0080 to U+00FF stand for themselves, so that a file can be invalid in any encoding."""
    return b"".join(char.encode("latin-1" if char <= "\xff" else "utf-8") for char in text)


def _trf(text):
    try:
        plan_import(read_trf(_bytes(text)), None)
    except BadTrf as fault:
        raise UnreadableTrf("event.trf", fault) from None


def _through_doubts(read, content):
    for choices in (Choices(), Choices(for_teams=True)):
        roster = read(content, choices)
        for _doubt in range(_MOST_DOUBTS):
            if roster.doubt:
                options = roster.doubt.options
                roster = read(content, options[len(str(content)) % len(options)].choices)


def _options(text):
    options, words = read_options(text)
    with_options(Rules(format=read_format(words)[0] or "swiss"), options)


def _info(text):
    for which, typed in typed_info.read_typed(text).items():
        typed_info.with_typed(NO_INFO, which, typed)


def _moment(text):
    for zone in ("America/New_York", "Australia/Lord_Howe"):
        read_moment(text, ZoneInfo(zone), EVENING, needs_time=False)


def _press(text):
    if callback := CallbackData.parse(text):
        assert CallbackData.parse(callback.data) == callback


_LISTS = (
    "1. Ana Ruiz 1950\n2) GM Ben (2500)\n- Cleo, Dev 1400",
    "Name;Rating;FIDE ID;Born;Sex;Club\nRuiz, Ana;1950;12345678;03/04/1990;F;Rooks\nBen;;;1991;M;",
    "ФИО\tРейтинг\tДата рождения\nИванов Иван\t1800\t01.02.2003\n",
    '"name","team","category"\n"Ana ""A""",Rooks,Junior\nBen,Kings,\n',
    "Rooks: Ana 1900, Ben\nKnights:\n Cleo\n Dev",
    "| No | Name | Elo | Rapid |\n|--|--|--|--|\n| 1 | Ana | 1950 | 1800 |",
)
_VALUES = ("3", "3-1-0", "½", "yes", "none", "BH/C1,SB", "10+5", "auto", "Junior,U1600", '"90 min"')

PARSERS = {
    "trf": Parser((_trf,), tuple(f.decode("latin-1") for f in (RICH, file_of(*FIVE), file_of(*TWO_MATCHES)))),
    "lists": Parser((lambda text: _through_doubts(read_roster, text),), _LISTS),
    "sheets": Parser(
        (
            lambda text: _through_doubts(read_roster_file, _bytes(text)),
            lambda text: _through_doubts(read_roster_file, [SheetText("A", text), SheetText("B", text[::2])]),
        ),
        _LISTS,
    ),
    "results": Parser(
        (
            scores.read_results,
            lambda text: scores.read_results(text, matches=True),
            scores.read_score,
            scores.split_at_score,
        ),
        ("1 1-0, 2 =, 3 0-1", "r2 3 ½-½", "s1 r2 4 +-", "1 2-1-1; 2 3:1", "2:2 (4:3)", "Ana 1-0 Ben", "1/2"),
    ),
    "options": Parser(
        (_options, read_plan),
        (
            *(
                f"{code} {option}={_VALUES[n % len(_VALUES)]}"
                for code in FORMATS
                for n, option in enumerate(options_of(code))
            ),
            *(
                f"swiss {pair}"
                for pair in ("points=3-1-0 bye=1.5", "tiebreaks=BH/C1,SB", "rounds=5 cut=4 bestof=3")
            ),
            "12 10+5 3h",
        ),
    ),
    "times": Parser(
        (_moment, read_order, find_zone),
        (
            "tomorrow 19:00",
            "r2 fri 7pm",
            "in 20 min",
            "3/10/2027 18.30",
            "1 Nov 1:30",
            "2026-10-04 02:15",
            "every 2 weeks",
            "завтра в 19:00",
            "mañana a las 7",
            "UTC+2",
            "New York",
        ),
    ),
    "details": Parser(
        (
            constraints.read_bye,
            constraints.read_apart,
            _info,
            lambda text: typed_details.with_typed(Details(), text),
        ),
        (
            "Ana 3-4 half",
            "Ana, Ben r1-3",
            "city=Oslo start=2026-10-01 arbiter=A B",
            "GM NOR 1503014 1990-11-30 m",
        ),
    ),
    "buttons": Parser(
        (_press,), ("1:r:12:345:wn", "1:r:1:2:2-1-0?,3:1w", "1:table:3s1:2:4", "1:see:0:1:abc:table:")
    ),
}
