"""How long each format takes for a field, and which one suits it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from core.forecast import Forecast, forecast
from core.limits import MIN_ENTRANTS
from core.options import with_options
from core.pairing import FORMATS
from core.rules import Rules

USUAL_TIME_CONTROL = "5+3"

_LARGEST_ROUND_ROBIN = 16
_EVENING_MINUTES = 4 * 60
_FEWEST_WORTHWHILE_ROUNDS = 4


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


def _advise(players: int, minutes: Mapping[str, int]) -> str:
    """All play all is the fairest, so a Swiss is for the fields that are too large for it."""
    formats = [FORMATS[code] for code in minutes]
    if players > _LARGEST_ROUND_ROBIN:
        return next(format_.code for format_ in formats if format_.by_score)
    round_robins = [format_ for format_ in formats if format_.all_play_all and not format_.in_groups]
    single, *_, double = sorted(round_robins, key=lambda format_: format_.default_rounds(players))
    too_short = single.default_rounds(players) < _FEWEST_WORTHWHILE_ROUNDS
    return double.code if too_short and minutes[double.code] <= _EVENING_MINUTES else single.code
