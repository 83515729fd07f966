"""Requests as people type them: `Ana 2, 3 zero` for byes, and `Ana, Eva rounds 1-3` for keeping apart."""

import re
from dataclasses import dataclass

from core.kinds import RoundKind
from core.limits import MAX_ROUNDS
from core.vocabulary import Subject, in_english

_KINDS = {
    RoundKind.HALF_BYE: r"half(?:[- ]point)?|excused|½|1/2|0[.,]5",
    RoundKind.ZERO_BYE: r"zero(?:[- ]point)?|0",
    RoundKind.FULL_BYE: r"full(?:[- ]point)?|(?:club )?duty",
    None: r"cancel|none|remove",
}
_ROUNDS = r"(?:rounds? ?|r)?[1-9][0-9]{0,2}(?: ?(?:[-–]|to) ?r?[1-9][0-9]{0,2})?"
# Bounded, since a search tries it again from every word.
_LIST_OF_ROUNDS = rf"(?<!\S)(?:in )?{_ROUNDS}(?:(?:, ?| and | ){_ROUNDS}){{0,{MAX_ROUNDS - 1}}}"
_SPAN = re.compile(r"([0-9]+)(?: ?(?:[-–]|to) ?r?([0-9]+))?")


@dataclass(frozen=True, slots=True)
class ByeRequest:
    name: str
    rounds: tuple[int, ...]
    kind: RoundKind | None
    """None cancels."""
    says_which_kind: bool


def read_bye(text: str) -> ByeRequest:
    """A half-point bye unless it says otherwise. The rounds stand last, or else first."""
    text = in_english(Subject.WISH, " ".join(text.split()))
    kind: RoundKind | None = RoundKind.HALF_BYE
    says_which = False
    for meant, spelling in _KINDS.items():
        rest, count = re.subn(
            rf"(?<!\S)(?:{spelling})(?: bye)?(?!\S)", "", text, count=1, flags=re.IGNORECASE
        )
        if count:
            text, kind, says_which = " ".join(rest.split()), meant, True
            break
    found = re.search(rf"(?<!\S)(?:in )?(?=r(?:ounds?)? ?[0-9]){_LIST_OF_ROUNDS}$", text, re.IGNORECASE)
    found = found or re.search(rf"{_LIST_OF_ROUNDS}$|^{_LIST_OF_ROUNDS}(?!\S)", text, re.IGNORECASE)
    if found is None:
        return ByeRequest(text, (), kind, says_which)
    numbers = {number for span in _SPAN.finditer(found[0]) for number in _span(span)}
    name = (text[: found.start()] + text[found.end() :]).strip(" ,:").removeprefix("for ")
    return ByeRequest(name, tuple(sorted(numbers)), kind, says_which)


def read_apart(text: str) -> tuple[list[str], range | None]:
    """The names, and the rounds if it gives any."""
    text = in_english(Subject.WISH, " ".join(text.split()))
    found = re.search(rf",? (?:in )?(?=r(?:ounds?)? ?[0-9]|[0-9]+ ?[-–]){_ROUNDS}$", text, re.IGNORECASE)
    span = _SPAN.search(found[0]) if found else None
    names = re.split(r" ?[,;] ?| and ", in_english(Subject.NAMES, text[: found.start()] if found else text))
    return [name for name in (names if len(names) > 1 else names[0].split()) if name], span and _span(span)


def _span(found: re.Match[str]) -> range:
    low, high = sorted((int(found[1]), int(found[2] or found[1])))
    return range(low, max(min(high, MAX_ROUNDS), low) + 1)
