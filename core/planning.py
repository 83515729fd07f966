"""How long each format takes for a field, and which one suits it."""

import re
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from core.limits import MIN_ENTRANTS
from core.pairing import FORMATS, Format

_LARGEST_ROUND_ROBIN = 16
_EVENING_MINUTES = 4 * 60
_FEWEST_WORTHWHILE_ROUNDS = 4
_CHANGEOVER_MINUTES = 5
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
    minutes: int
    advised: bool


def plan(players: int, game_minutes: int) -> tuple[FormatPlan, ...]:
    """Every format that can hold the field, with exactly one advised. Empty if none can."""
    formats = [format_ for format_ in FORMATS.values() if MIN_ENTRANTS <= players <= format_.max_entrants]
    if not formats:
        return ()
    advised = _advise(formats, players, game_minutes)
    plans = []
    for format_ in formats:
        rounds = format_.default_rounds(players)
        games = rounds * (players // 2)
        plans.append(
            FormatPlan(format_.code, rounds, games, _minutes(rounds, game_minutes), format_ is advised)
        )
    return tuple(plans)


def game_minutes(time_control: str) -> int | None:
    """How long a round's slowest game lasts: both clocks run down over 60 moves. None if unreadable."""
    words = time_control.casefold().split()
    figures = " ".join(word for word in words if word not in _NAMED_CONTROLS)
    if words and not figures:
        figures = _NAMED_CONTROLS[words[0]]
    control = _CONTROL.fullmatch(figures)
    if not control:
        return None
    base = Fraction(control["base"].replace(",", ".")) * (60 if control["hours"] else 1)
    increments = Fraction(int(control["increment"] or 0) * _MOVES, 60)
    return ceil(2 * (base + increments)) or None


def _minutes(rounds: int, game_minutes: int) -> int:
    return rounds * game_minutes + (rounds - 1) * _CHANGEOVER_MINUTES


def _advise(formats: list[Format], players: int, game_minutes: int) -> Format:
    """All play all is the fairest, so a Swiss is for the fields that are too large for it."""
    swiss = next(format_ for format_ in formats if not format_.all_play_all)
    if players > _LARGEST_ROUND_ROBIN:
        return swiss
    round_robins = [format_ for format_ in formats if format_.all_play_all]
    single, *_, double = sorted(round_robins, key=lambda format_: format_.default_rounds(players))
    too_short = single.default_rounds(players) < _FEWEST_WORTHWHILE_ROUNDS
    if too_short and _minutes(double.default_rounds(players), game_minutes) <= _EVENING_MINUTES:
        return double
    return single
