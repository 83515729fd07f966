"""The form of one language's typed words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

_LETTER = r"[^\W\d_]"
_START = rf"(?<!{_LETTER})(?!(?<=[0-9])[0-9])"  # inside neither a word nor a number
_OFTEN_LEFT_PLAIN = str.maketrans(
    {pair[0]: f"[{pair}]" for pair in ("áa", "ée", "íi", "óo", "úu", "ñn", "ёе")}
)


class Subject(Enum):
    """Each with the reader whose English it must come out in."""

    TIME = auto()  # core.times.phrases and orders
    RESULT = auto()  # core.formats.scores, and what follows /playoff, /pairings and /standings
    VERDICT = auto()  # core.formats.result_sentences; the whole of a verb, or of a word around it
    WISH = auto()  # core.formats.constraints; names stand among these words
    NAMES = auto()  # a list of them, in core.formats.constraints.read_apart
    QUESTION = auto()  # the questions of /why, "why" included; the text has lost its accents, and its й
    PLAN = auto()  # the words after /plan
    FORMAT = auto()  # core.options.read_format; the whole text, its words run together
    VALUE = auto()  # the whole of an option's value, or of a one-word answer
    PLACE = auto()  # a whole place that Babel doesn't know, as a city of the time zone database
    EXPORT = auto()  # what follows /export, /print and /berger
    INFO = auto()  # core.formats.typed_info; only its keys, which `as_keys` finds


_WHOLE = (Subject.VERDICT, Subject.FORMAT, Subject.VALUE, Subject.PLACE)


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """For each subject, regular expressions and what `re.sub` puts in their place, applied in order.

    They match whole words in any case, with or without accents, so keep accented letters out of `[...]`.
    """

    phrases: Mapping[Subject, Mapping[str, str]]

    def in_english(self, subject: Subject, text: str) -> str:
        for phrase, english in self.phrases.get(subject, {}).items():
            text = _compiled(phrase, subject in _WHOLE).sub(english, text)
        return text


def as_keys(phrases: Mapping[str, str]) -> dict[str, str]:
    """Only before `=`, or before a colon at the start of a line, so that values stay as they are."""
    return {rf"(?<!\S)(?:{p})(?= ?=)|(?<![^\n])(?:{p})(?= ?:)": key for p, key in phrases.items()}


@cache
def _compiled(phrase: str, is_whole: bool) -> re.Pattern[str]:
    before, after = (r"\A", r"\Z") if is_whole else (_START, f"(?!{_LETTER})")
    return re.compile(f"{before}(?:{phrase.translate(_OFTEN_LEFT_PLAIN)}){after}", re.IGNORECASE)
