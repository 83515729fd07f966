"""How long each format takes for a field, and which one suits it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil

from core.forecast import Forecast, forecast
from core.limits import MIN_ENTRANTS
from core.options import with_options
from core.pairing import FORMATS
from core.rules import Rules

USUAL_TIME_CONTROL = "5+3"

_LARGEST_ROUND_ROBIN = 16
_EVENING_MINUTES = 4 * 60
_FEWEST_WORTHWHILE_ROUNDS = 4
_MOVES = 60  # The FIDE Laws, appendices A.1 and B.1, measure a time control over this many.

_NAMED_CONTROLS = {"bullet": "2+1", "blitz": "3+2", "rapid": "15+10", "classical": "90+30"}
_CONTROL = re.compile(
    r"""(?:g/?\s?)?
    (?P<base>\d{1,3}(?:[.,]\d{1,2})?) \s? (?: (?P<hours>h|hrs?|hours?) | m | mins? | minutes? | ['′’] )?
    (?: \s?[+|]\s? (?P<increment>\d{1,3}) \s? (?: s | secs? | seconds? | ["″”] | '' )? )?""",
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class FormatPlan:
    format: str
    """A key of `FORMATS`."""
    rounds: int
    games: int
    """Matches, where they are the best of several games. A reset is counted, here and in `rounds`."""
    minutes: int
    advised: bool
    forecast: Forecast | None = field(default=None, compare=False, repr=False)
    """What the figures were taken from."""


def plan(
    players: int,
    game_minutes: int,
    options: Mapping[str, str] | None = None,
    round_minutes: int | None = None,
) -> tuple[FormatPlan, ...]:
    """Every format of a known length for single players that can hold the field, with exactly one advised.

    Empty if none can. The `options` must be ones that every format has.
    """
    forecasts = {
        code: forecast(with_options(Rules(format=code), options or {}), players)
        for code, format_ in FORMATS.items()
        if MIN_ENTRANTS <= players <= format_.max_entrants and not (format_.for_teams or format_.is_keizer)
    }
    if not forecasts:
        return ()
    minutes = {code: found.minutes(game_minutes, round_minutes) for code, found in forecasts.items()}
    advised = _advise(players, minutes)
    return tuple(
        FormatPlan(code, found.rounds, found.matches, minutes[code], code == advised, found)
        for code, found in forecasts.items()
    )


def game_minutes(time_control: str) -> int | None:
    """How long a round's slowest game lasts: both clocks run down over 60 moves. None if unreadable."""
    control = _read(time_control)
    if not control:
        return None
    base = Fraction(control["base"].replace(",", ".")) * (60 if control["hours"] else 1)
    increments = Fraction(int(control["increment"] or 0) * _MOVES, 60)
    return ceil(2 * (base + increments)) or None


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


def _advise(players: int, minutes: Mapping[str, int]) -> str:
    """All play all is the fairest, so a Swiss is for the fields that are too large for it."""
    formats = [FORMATS[code] for code in minutes]
    if players > _LARGEST_ROUND_ROBIN:
        return next(format_.code for format_ in formats if format_.by_score)
    round_robins = [format_ for format_ in formats if format_.all_play_all and not format_.in_groups]
    single, *_, double = sorted(round_robins, key=lambda format_: format_.default_rounds(players))
    too_short = single.default_rounds(players) < _FEWEST_WORTHWHILE_ROUNDS
    return double.code if too_short and minutes[double.code] <= _EVENING_MINUTES else single.code
