"""Each of our parsers, with valid input for the fuzzer to damage."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from zoneinfo import ZoneInfo

from bot.app.model.refusals import UnreadableTrf
from bot.chat.features.planning.handlers.plan_words import read_plan
from bot.chat.features.planning.plan_codes import read_plan_code
from bot.chat.routing import routes  # noqa: F401 (it brings every kind of button)
from bot.chat.ui.callbacks import CallbackData
from core import sections
from core.details import BirthDate, Details, Sex
from core.eligibility import conditions_of, vague_age
from core.formats import constraints, scores, typed_details, typed_info
from core.formats.bye_dates import with_rounds_for_dates
from core.formats.chatter import is_chatter
from core.formats.result_sentences import read_sentences
from core.formats.roster.entries import Choices
from core.formats.roster.files import read_roster_file
from core.formats.roster.reader import parted_at_a_comma, read_roster
from core.formats.trf import BadTrf, read_trf
from core.formats.workbooks import SheetText
from core.formats.written_dates import with_years_only
from core.model import Entrant
from core.options import options_of, read_format, read_options, with_options
from core.pairing import FORMATS
from core.prizes.fund import Fund
from core.prizes.typed import read_amount, with_typed
from core.rules import Rules
from core.seasons import SeasonRules
from core.times.lists import by_round, read_orders
from core.times.moments import read_moment
from core.times.orders import read_order
from core.times.zones import find_zone
from core.tournament_info import NO_INFO
from core.trf_import import plan_import
from tests.core.test_trf_reader import RICH
from tests.core.trf_files import FIVE, TWO_MATCHES, file_of
from tests.fuzz import web
from tests.support.clocks import EVENING

_MOST_DOUBTS = 4
_DAY = 24 * 3600
_NEW_YEAR = date(2026, 1, 1)
_FIELD = (
    Entrant(1, "Ana", 2300, details=Details(born=BirthDate(2014, 1, 1), sex=Sex.FEMALE)),
    Entrant(2, "Ben", 1500, details=Details(born=BirthDate(1960))),
    Entrant(3, "Cleo", labels=frozenset({"u10"})),
)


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
    _require_storable(with_options(Rules(format=read_format(words)[0] or "swiss"), options))


def _require_storable(rules):
    """What was accepted must come back from the database as it went in."""
    assert type(rules).model_validate_json(rules.model_dump_json()) == rules


def _season(text):
    _require_storable(SeasonRules().with_options(read_options(text)[0]))


def _prizes(text):
    fund = with_typed(Fund(), text, ("Women", "U1600"))
    categories = ",".join(each.category for each in fund.lists if each.category) or "none"
    rules = with_options(Rules(format="swiss"), {"categories": categories})
    _require_storable(rules.model_copy(update={"prizes": fund}))


def _category(text):
    vague_age(text)
    if conditions := conditions_of(text):
        for entrant in _FIELD:
            conditions.met_by(entrant, _NEW_YEAR)


def _sections(text):
    if stated := with_options(Rules(format="swiss"), {"sections": text}).sections:
        allotted = sections.by_section(stated, sections.allot(stated, _FIELD, {2: text[:4]}, _NEW_YEAR))
        assert sum(map(len, allotted.values())) == len(_FIELD)


def _sentences(text):
    for readings in read_sentences(scores.split_off_the_round(text)[1]):
        for sentence in readings:
            for is_first in (True, False):
                sentence.said(is_first=is_first)


def _bye_on_a_date(text):
    starts = {number: EVENING + number * _DAY for number in range(1, 9)}
    constraints.read_bye(with_rounds_for_dates(text, starts, ZoneInfo("Europe/Madrid"), EVENING, {"ana"}))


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
    'Name,Section,School,Byes,K\nAna,U1800,Oakfield,"R1, R3",40\nBen,2,St Mary\'s,1-2,20\nCleo,Open,,1.2,',
    "Player;Division;Club;K factor;Requested byes\nAna Ruiz;Girls U10;Rooks;10;round 2 and 4\nBen;;;;none",
    "Open\nAna 2100\nBen 1900\n\nU1400:\nCleo 1300\nDev",
)
_OPTIONS = (
    "swiss points=3-1-0 bye=1.5",
    "swiss tiebreaks=BH/C1,SB",
    "swiss rounds=5 cut=4 bestof=3",
    'swiss sections="Open, Girls U10,U1400" tables=running apart=club:2 clubscore=4 split=hort',
    "swiss sections=quads categories=U12,S50 ageday=2026-09-01 columns=change,club,federation",
    'roundrobin rated=blitz season="Autumn cup" weight=1.5 repeat=fortnightly ahead=60 seeding=club',
    "keizer top=30 own=no excused=1/3 duty=2/3 bye=0.5 passes=3 gap=2",
)
_BUTTONS = Path(__file__).parents[1] / "releases" / "0.1.0-buttons.txt"
_VALUES = ("3", "3-1-0", "½", "yes", "none", "BH/C1,SB", "10+5", "auto", "Junior,U1600", '"90 min"')

PARSERS = {
    "trf": Parser((_trf,), tuple(f.decode("latin-1") for f in (RICH, file_of(*FIVE), file_of(*TWO_MATCHES)))),
    "lists": Parser(
        (
            lambda text: _through_doubts(read_roster, text),
            lambda text: parted_at_a_comma(text, read_roster(text).entries),
            is_chatter,
        ),
        _LISTS,
    ),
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
            _sentences,
        ),
        (
            *("1 1-0, 2 =, 3 0-1", "r2 3 ½-½", "s1 r2 4 +-", "1 2-1-1; 2 3:1", "2:2 (4:3)", "1/2"),
            *("1 0-0, 2 ½-0, 3 0 - 1/2", "Ana 1-0 Ben", "Ana ½-0 Ben", "I lost 1-2", "Ana drew 0-0"),
            *("r2 Hana beat Gus 2½-1½, Ana and Drew drew", "Ana le ganó a Ben", "тур 2 Иван обыграл Анну"),
        ),
    ),
    "options": Parser(
        (_options, read_plan),
        (
            *(
                f"{code} {option}={_VALUES[n % len(_VALUES)]}"
                for code in FORMATS
                for n, option in enumerate(options_of(code))
            ),
            *_OPTIONS,
            "12 10+5 3h",
        ),
    ),
    "club": Parser(
        (_options, _season, lambda text: _require_storable(SeasonRules().with_options({"points": text}))),
        (*_OPTIONS[3:], "points=10-7-5½-3 best=2", "points=scaled best=all tiebreaks=no", "25, 18, 1/2"),
    ),
    "prizes": Parser(
        (_prizes, read_amount, _category, _sections),
        (
            *("€100+trophy 60 30 medal", "U1600: 40 20; Women: none", "1st $1,000.50\n2nd $500", "50"),
            *("Girls U10 1 000 руб. кубок", "100,60,30", "Junior 🏆/🥈", "Open,U1800,1200-1399,unrated"),
            *("Women U1800", "under-12", "S50, 2000+, sub-8", "quads", "3"),
        ),
    ),
    "times": Parser(
        (_moment, read_order, find_zone, lambda text: by_round(read_orders(text), 1)),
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
            "sat 10:00, 14:00 16:30; sun 10:00, weekly",
            "r1 Sat, Oct 3, 2026, 10:00\nr3 4 oct 9am",
        ),
    ),
    "details": Parser(
        (
            constraints.read_bye,
            _bye_on_a_date,
            constraints.read_apart,
            with_years_only,
            _info,
            lambda text: typed_details.with_typed(Details(), text),
        ),
        (
            "Ana 3-4 half",
            "Ana, Ben r1-3",
            "Ana 23 sep, fri duty",
            "club rounds 1-2",
            "born 25 March 2011 or 25.03.2011",
            "city=Oslo start=2026-10-01 arbiter=A B",
            "GM NOR 1503014 1990-11-30 m",
        ),
    ),
    "buttons": Parser(
        (_press, lambda text: read_plan_code(12, text)),
        (
            *("1:r:12:345:wn", "1:r:1:2:2-1-0?,3:1w", "1:table:3s1:2:4", "1:see:0:1:abc:table:"),
            *(line.split()[0] for line in _BUTTONS.read_text(encoding="utf-8").splitlines()),
            *("1:expel:1:2:f", "1:casualgame:0:3:w:ab12", "1:ratingsum:0:3::739000", ",R5C4,m30T", ",,10+5"),
        ),
    ),
    "web": Parser((web.query, web.desk_request, web.credentials), web.SAMPLES),
}
