"""The figures that every screen of /plan words the same way."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.wording.text import _, joined, lines, listed, n_, named
from core.pairing import FORMATS
from core.plan_request import PlanRequest
from core.planning import USUAL_TIME_CONTROL

_MOST_IDLE_OPTIONS = 5


def field_and_time(asked: PlanRequest) -> Markup:
    minutes = asked.round_minutes
    time = round_length(minutes) if minutes else named(asked.time or USUAL_TIME_CONTROL)
    if asked.format and FORMATS[asked.format].for_teams:
        return n_("{n} team at {time}", "{n} teams at {time}", asked.players, time=time)
    return n_("{n} player at {time}", "{n} players at {time}", asked.players, time=time)


def round_length(minutes: int) -> Markup:
    return _("{minutes} min a round", minutes=minutes)


def span(low: int, high: int) -> str:
    return str(high) if low == high else f"{low}–{high}"


def totals(
    rounds: int,
    matches: int,
    *,
    resets: int = 0,
    best_of: int = 1,
    is_exact: bool = True,
    of_teams: bool = False,
) -> Markup:
    count = "~" * (not is_exact) + span(matches - resets, matches)
    return joined(
        n_("{count} round", "{count} rounds", rounds, count=span(rounds - resets, rounds)),
        n_("{count} match", "{count} matches", matches, count=count)
        if best_of > 1 or of_teams
        else n_("{count} game", "{count} games", matches, count=count),
        by=" · ",
    )


def duration(minutes: int) -> Markup:
    if minutes < 55:
        return _("about {minutes} min", minutes=max(round(minutes / 5) * 5, 5))
    hours, half = divmod(round(minutes / 30), 2)
    return _("about {hours} h", hours=str(hours) + "½" * half)


def basis(asked: PlanRequest, game_minutes: int, best_of: int, idle: Sequence[str]) -> Markup:
    """What the figures rest on."""
    if asked.round_minutes:
        times = _("Times allow a short break between rounds.")
    elif best_of > 1:
        times = n_(
            "Times allow {n} minute a game, for matches that go the distance, and a short break.",
            "Times allow {n} minutes a game, for matches that go the distance, and a short break.",
            game_minutes,
        )
    else:
        times = n_(
            "Times allow {n} minute for a round's slowest game, and a short break.",
            "Times allow {n} minutes for a round's slowest game, and a short break.",
            game_minutes,
        )
    left_out = _("Left out of this plan: {options}.", options=listed(idle, _MOST_IDLE_OPTIONS))
    return lines(times, left_out if idle else None)
