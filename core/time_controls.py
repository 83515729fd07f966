"""A time control, as people type it."""

import re
from fractions import Fraction
from math import ceil

_MOVES = 60  # The FIDE Laws, appendices A.1 and B.1, measure a time control over this many.
_STANDARD_MINUTES = 60

_NAMED_CONTROLS = {"bullet": "2+1", "blitz": "3+2", "rapid": "15+10", "classical": "90+30"}
_CONTROL = re.compile(
    r"""(?:g/?\s?)?
    (?P<base>\d{1,3}(?:[.,]\d{1,2})?) \s? (?: (?P<hours>h|hrs?|hours?) | m | mins? | minutes? | ['′’] )?
    (?: \s?[+|]\s? (?P<increment>\d{1,3}) \s? (?: s | secs? | seconds? | ["″”] | '' )? )?""",
    re.VERBOSE,
)


def game_minutes(time_control: str) -> int | None:
    """How long a round's slowest game lasts: both clocks run down over 60 moves. None if unreadable."""
    control = _read(time_control)
    if not control:
        return None
    base = Fraction(control["base"].replace(",", ".")) * (60 if control["hours"] else 1)
    increments = Fraction(int(control["increment"] or 0) * _MOVES, 60)
    return ceil(2 * (base + increments)) or None


def is_fast(time_control: str) -> bool:
    """Rapid or blitz, by one player's minutes. False if unreadable."""
    return 0 < (game_minutes(time_control) or 0) < 2 * _STANDARD_MINUTES


def short_time_control(time_control: str) -> str | None:
    """The same control in at most 11 ASCII characters, which a button can carry. None if unreadable."""
    control = _read(time_control)
    if not control or not game_minutes(time_control):
        return None
    whole, _point, part = control["base"].replace(",", ".").partition(".")
    base = f"{int(whole)}.{int(part):0{len(part)}}" if part else str(int(whole))
    increment = f"+{int(control['increment'])}" if control["increment"] else ""
    return base + "h" * bool(control["hours"]) + increment


def _read(time_control: str) -> re.Match[str] | None:
    words = time_control.casefold().split()
    figures = " ".join(word for word in words if word not in _NAMED_CONTROLS)
    if words and not figures:
        figures = _NAMED_CONTROLS[words[0]]
    return _CONTROL.fullmatch(figures)
