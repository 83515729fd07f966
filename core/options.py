"""Typed options such as `rounds=5`: reading them, and changing the rules by them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import ValidationError

from core.eligibility import is_of_an_age
from core.pairing import FORMATS
from core.refusals import Refusal
from core.rules import Primary, Rules
from core.sections import QUADS
from core.vocabulary import Subject, in_english

FIXED_AT_THE_START = frozenset(
    {"format", "seeding", "colour", "accelerated", "checkin", "groups", "wins", "losses", "boards"}
    | {"sections", "tables"}
)
FIXED_AT_THE_CUT = frozenset({"cut", "then", "advance", "rounds"})
OF_THE_CUT = ("cut", "advance", "then", "cutbestof", "finalbestof", "third", "reset", "decider")
OPEN_AFTER_THE_FINISH = (
    "tiebreaks",
    "unrated",
    "columns",
    "categories",
    "ageday",
    "clubscore",
    "split",
    "rated",
    "season",
    "weight",
    "repeat",
    "ahead",
)
LISTS = ("tiebreaks", "columns", "categories", "sections")
OF_THE_WHOLE_LIST = ("sections", "tables", "cap", "repeat", "ahead")
"""No section has these for itself."""

_NO_OPTIONS = ("cuttiebreaks", "inherited", "prizes")
_FORMAT_OPTIONS = frozenset().union(*(system.options for system in FORMATS.values()))
_SPELLINGS = {code.replace("-", ""): code for code in FORMATS} | {
    "rr": "roundrobin",
    "drr": "double-roundrobin",
    "simpleswiss": "simple",
    "dutch": "swiss",
    "fideswiss": "swiss",
    "uscf": "uschess",
    "usswiss": "uschess",
    "uschessswiss": "uschess",
    "ko": "knockout",
    "singleelimination": "knockout",
    "singleknockout": "knockout",
    "doubleelimination": "double-knockout",
    "cardswiss": "cards",
    "esportsswiss": "esports",
    "team": "teams",
    "teamswiss": "teams",
    "teamsroundrobin": "team-roundrobin",
}
_OPTION_SPELLINGS = {
    "bo": "bestof",
    "colors": "colours",
    "thirdplace": "third",
    "topcut": "cut",
    "finalsbestof": "finalbestof",
    "bestoffinal": "finalbestof",
    "playoff": "then",
    "matchpoints": "points",
    "section": "sections",
    "schoolscore": "clubscore",
}
_MOST_WORDS_IN_A_FORMAT = 4
_FREE_TEXT = ("time", "categories", "sections")
_NAMES = ("rated", "season")
_QUOTES = '"“”„«»'
_OPTION = re.compile(
    rf"""(?<!\S) (?P<option>(?P<list>(?i:tie-?breaks|columns|categories|sections))|[^\W\d][\w-]*) \s*=\s*
    (?: [{_QUOTES}] (?P<quoted>[^{_QUOTES}]*) [{_QUOTES}]
      | (?![^\s=]+=) (?P<bare>(?(list)(?:,\s+(?![^\s=]+=)(?=\S)|\S)*|\S*))  # BH, SB stays one value
      |
    )""",
    re.VERBOSE,
)


@dataclass(eq=False)
class UnknownFormat(Refusal):
    word: str


@dataclass(eq=False)
class UnknownOption(Refusal):
    option: str
    known: tuple[str, ...]


@dataclass(eq=False)
class OptionOfAnotherFormat(Refusal):
    option: str
    format: str


@dataclass(eq=False)
class BadOptionValue(Refusal):
    option: str
    value: str


class PointsDoNotSuitAcceleration(Refusal):
    """FIDE C.04.7, 1.1."""


class AccelerationNeedsMatchPoints(Refusal):
    """FIDE C.04.7, 1.4.4."""


class GoalsOrGames(Refusal):
    """A match counts its goals or its games, not both."""


class OneGameABoard(Refusal):
    """Teams play neither best of N nor for goals."""


@dataclass(eq=False)
class CategoryHasPrizes(Refusal):
    category: str


class OnlyForIndividuals(Refusal):
    """Teams have no sections, no clubs and no prize fund."""


@dataclass(eq=False)
class UnevenCut(Refusal):
    cut: int
    groups: int


def options_of(format_code: str) -> tuple[str, ...]:
    foreign = (_FORMAT_OPTIONS - FORMATS[format_code].options) | {*_NO_OPTIONS}
    return tuple(option for option in Rules.model_fields if option not in foreign)


def read_format(text: str) -> tuple[str | None, str]:
    """The format that `text` starts with, however it is spaced or capitalised, and the words after it."""
    words = text.split()
    for count in range(min(len(words), _MOST_WORDS_IN_A_FORMAT), 0, -1):
        spelling = re.sub(r"[-_,:]", "", "".join(words[:count]).lower())
        if code := _SPELLINGS.get(in_english(Subject.FORMAT, spelling)):
            return code, " ".join(words[count:])
    return None, " ".join(words)


def read_options(text: str) -> tuple[dict[str, str], str]:
    """The `option=value` pairs in `text`, and the words that are left."""
    options = {}
    for found in _OPTION.finditer(text):
        option, value = (
            re.sub("[-_]", "", found["option"].lower()),
            found["quoted"] or (found["bare"] or "").rstrip(",;"),
        )
        if option in ("final", "finals"):
            option = "finalbestof" if value.isdigit() else "then"
        options[_OPTION_SPELLINGS.get(option, option)] = value
    return options, " ".join(_OPTION.sub(" ", text).split())


def with_options(rules: Rules, options: Mapping[str, str]) -> Rules:
    """`rules` with all the options applied, or a refusal naming the first that can't be."""
    code = _format_named(options["format"]) if "format" in options else rules.format
    known = options_of(code)
    for option, value in options.items():
        if option in _FORMAT_OPTIONS and option not in known:
            raise OptionOfAnotherFormat(option, code)
        if rules.stage > 1 and option in ("tiebreaks", "timer") and option not in rules.system.options:
            raise OptionOfAnotherFormat(option, rules.system.code)
        if option not in known:
            raise UnknownOption(option, known)
        if option in LISTS and not value.strip(" ,;"):
            raise BadOptionValue(option, value)
    changes: dict[str, object] = {
        rules.tiebreaks_option if o == "tiebreaks" else o: _value(o, v) for o, v in options.items()
    }
    if "then" in options:
        changes["then"] = read_format(options["then"])[0] or options["then"]
    if "advance" in options:
        changes.setdefault("cut", None)
    try:
        changed = type(rules).model_validate({**_kept(rules, code), **changes, "format": code})
    except ValidationError as error:
        option = str(error.errors()[0]["loc"][0]).replace("cuttiebreaks", "tiebreaks")
        if option == "accelerated" and error.errors()[0]["type"] == "value_error":
            raise PointsDoNotSuitAcceleration from None
        raise BadOptionValue(option, options[option]) from None
    _check_together(changed)
    return changed


def relevant_options(rules: Rules) -> list[str]:
    """Those that would change anything as the others stand."""
    first = rules.in_stage(1)
    last = rules.in_stage(2) if first.has_cut else first
    needs_winner = last.match_rules().needs_winner or last.system.layout is not None
    counts_games = not (rules.goals or rules.boards)
    conditions = {
        **{option: option in rules.system.options for option in ("tiebreaks", "timer", "chase")},
        **dict.fromkeys(("late", "byes", "lastbye"), rules.stage == 1),
        "cut": not first.has_groups,
        "advance": first.has_groups,
        "then": first.has_cut,
        "cutbestof": first.has_cut and counts_games,
        "finalbestof": last.system.layout is not None and counts_games,
        "bestof": counts_games,
        "goals": not rules.boards,
        **dict.fromkeys(("sections", "clubscore", "apart"), not rules.boards),
        "tables": bool(rules.sections),
        "split": bool(rules.prizes.cents),
        "ageday": any(map(is_of_an_age, (*rules.categories, *rules.sections))),
        "weight": rules.season != "no",
        "ahead": rules.repeat is not None,
        "third": last.system.layout is not None and "third" in last.system.options,
        "reset": last.system.layout is not None and "reset" in last.system.options,
        "decider": needs_winner and (rules.draws or bool(rules.boards) or last.match_rules().has_scores),
    }
    return [option for option in options_of(rules.format) if conditions.get(option, True)]


def _kept(rules: Rules, code: str) -> dict[str, object]:
    """Under a new format, what was only the old one's default goes."""
    kept = {option: getattr(rules, option) for option in (*options_of(code), *_NO_OPTIONS)}
    if code == rules.format:
        return kept
    del kept["inherited"]
    old = Rules(format=rules.format)
    if (FORMATS[code].all_play_all, FORMATS[code].for_teams) != (
        old.system.all_play_all,
        old.system.for_teams,
    ):
        kept.pop("tiebreaks", None)  # Buchholz means nothing in a round robin (FIDE C.07, 15.2)
    if FORMATS[code].is_keizer != old.system.is_keizer:
        kept.pop("bye", None)  # Points in one, and a share in the other.
    if rules.goals:
        old = old.model_copy(update={"bestof": None})
    if rules.boards:
        old = old.model_copy(update={"boards": None})
    return {option: value for option, value in kept.items() if value != getattr(old, option)}


def _check_together(rules: Rules) -> None:
    if rules.accelerated and rules.primary is Primary.GAME:
        raise AccelerationNeedsMatchPoints
    is_longer = max(rules.bestof, rules.cutbestof or 1, rules.finalbestof or 1) > 1
    if rules.boards and (rules.goals or is_longer):
        raise OneGameABoard
    for category in (each.category for each in rules.prizes.lists):
        if category.casefold() not in map(str.casefold, ("", *rules.categories)):
            raise CategoryHasPrizes(category)
    if rules.boards and (rules.sections or rules.clubscore or rules.apart or rules.prizes):
        raise OnlyForIndividuals
    if rules.goals and is_longer:
        raise GoalsOrGames
    if rules.cut and rules.groups and rules.cut > rules.groups and rules.cut % rules.groups:
        raise UnevenCut(rules.cut, rules.groups)


def _value(option: str, typed: str) -> str:
    english = in_english(Subject.VALUE, typed)
    if option in _NAMES:
        return english if english in ("yes", "no", "none") else typed
    return typed if option in _FREE_TEXT and english not in ("none", QUADS) else english


def _format_named(text: str) -> str:
    code, left_over = read_format(text)
    if code is None or left_over:
        raise UnknownFormat(text)
    return code
