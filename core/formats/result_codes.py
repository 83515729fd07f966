"""A result as a short text. It stands in the database and in buttons, so the forms never change."""

import re
from functools import lru_cache

from core.model import MatchResult, Outcome, Score

_ENDINGS = {"": None, "w": Outcome.FIRST_WON, "l": Outcome.SECOND_WON}
_SCORE = re.compile(r"([0-9]{1,5})(?::([0-9]{1,5})|-([0-9]{1,3})-([0-9]{1,3}))([wl?]?)")


def encode_result(result: MatchResult) -> str:
    """`2-1-0` in games and `3:1` in goals; then w or l for a decider, or ? while it is in play."""
    if isinstance(result, Outcome):
        return result.value
    figures = f"{result.first}{':' if result.in_goals else '-'}{result.second}"
    drawn = "" if result.in_goals else f"-{result.drawn}"
    ending = next(code for code, decider in _ENDINGS.items() if decider is result.decider)
    return figures + drawn + (ending if result.is_final else "?")


@lru_cache(maxsize=1024)
def decode_result(text: str) -> MatchResult:
    """Raises `ValueError`."""
    found = _SCORE.fullmatch(text)
    if found is None:
        return Outcome(text)
    first, goals, second, drawn, ending = found.groups()
    return Score(
        int(first), int(goals or second), int(drawn or 0), bool(goals), _ENDINGS.get(ending), ending != "?"
    )
