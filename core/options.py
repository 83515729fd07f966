"""Typed options such as `rounds=5`: reading them, and changing the rules by them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import ValidationError

from core.pairing import FORMATS
from core.refusals import Refusal
from core.rules import Rules

FIXED_AT_THE_START = frozenset({"format", "seeding", "colour", "accelerated", "checkin"})
OPEN_AFTER_THE_FINISH = ("tiebreaks", "unrated", "columns", "categories")
LISTS = ("tiebreaks", "columns", "categories")

_FORMAT_OPTIONS = frozenset().union(*(system.options for system in FORMATS.values()))
_SPELLINGS = {code.replace("-", ""): code for code in FORMATS} | {
    "rr": "roundrobin",
    "drr": "double-roundrobin",
    "simpleswiss": "simple",
    "dutch": "swiss",
    "fideswiss": "swiss",
}
_MOST_WORDS_IN_A_FORMAT = 3
_QUOTES = '"“”„«»'
_OPTION = re.compile(
    rf"""(?<!\S) (?P<option>(?P<list>(?i:tie-?breaks|columns|categories))|[^\W\d][\w-]*) \s*=\s*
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


def options_of(format_code: str) -> tuple[str, ...]:
    foreign = _FORMAT_OPTIONS - FORMATS[format_code].options
    return tuple(option for option in Rules.model_fields if option not in foreign)


def read_format(text: str) -> tuple[str | None, str]:
    """The format that `text` starts with, however it is spaced or capitalised, and the words after it."""
    words = text.split()
    for count in range(min(len(words), _MOST_WORDS_IN_A_FORMAT), 0, -1):
        if code := _SPELLINGS.get(re.sub(r"[-_,:]", "", "".join(words[:count]).lower())):
            return code, " ".join(words[count:])
    return None, " ".join(words)


def read_options(text: str) -> tuple[dict[str, str], str]:
    """The `option=value` pairs in `text`, and the words that are left."""
    options = {
        found["option"].lower().replace("-", ""): found["quoted"] or (found["bare"] or "").rstrip(",;")
        for found in _OPTION.finditer(text)
    }
    return options, " ".join(_OPTION.sub(" ", text).split())


def with_options(rules: Rules, options: Mapping[str, str]) -> Rules:
    """`rules` with all the options applied, or a refusal naming the first that can't be."""
    code = _format_named(options["format"]) if "format" in options else rules.format
    known = options_of(code)
    for option, value in options.items():
        if option in _FORMAT_OPTIONS and option not in known:
            raise OptionOfAnotherFormat(option, code)
        if option not in known:
            raise UnknownOption(option, known)
        if option in LISTS and not value.strip(" ,;"):
            raise BadOptionValue(option, value)
    kept = {option: getattr(rules, option) for option in known}
    if code != rules.format:
        if FORMATS[code].all_play_all != rules.system.all_play_all:
            kept["tiebreaks"] = None  # Buchholz means nothing in a round robin (FIDE C.07, 15.2)
        if rules.seeding is rules.system.seeding:
            del kept["seeding"]  # it was the old format's default, not a choice
    try:
        return Rules.model_validate({**kept, **options, "format": code})
    except ValidationError as error:
        option = str(error.errors()[0]["loc"][0])
        if option == "accelerated" and error.errors()[0]["type"] == "value_error":
            raise PointsDoNotSuitAcceleration from None
        raise BadOptionValue(option, options[option]) from None


def _format_named(text: str) -> str:
    code, left_over = read_format(text)
    if code is None or left_over:
        raise UnknownFormat(text)
    return code
