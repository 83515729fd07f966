"""A report as a short text. It stands in the database and in buttons, so the forms never change."""

import re
from functools import lru_cache

from core.model import MatchResult, Outcome, Score

_ENDINGS = {"": None, "w": Outcome.FIRST_WON, "l": Outcome.SECOND_WON}
_SCORE = re.compile(r"([0-9]{1,5})(?::([0-9]{1,5})|-([0-9]{1,3})-([0-9]{1,3}))([wl?]?)")


def encode_report(report: MatchResult) -> str:
    """`2-1-0` in games and `3:1` in goals; then w or l for a decider, or ? while it is in play."""
    if isinstance(report, Outcome):
        return report.value
    figures = f"{report.first}{':' if report.in_goals else '-'}{report.second}"
    drawn = "" if report.in_goals else f"-{report.drawn}"
    ending = next(code for code, decider in _ENDINGS.items() if decider is report.decider)
    return figures + drawn + (ending if report.is_final else "?")


@lru_cache(maxsize=1024)
def decode_report(text: str) -> MatchResult:
    """Raises `ValueError`."""
    found = _SCORE.fullmatch(text)
    if found is None:
        return Outcome(text)
    first, goals, second, drawn, ending = found.groups()
    return Score(
        int(first), int(goals or second), int(drawn or 0), bool(goals), _ENDINGS.get(ending), ending != "?"
    )
