"""Formats compared for a field."""

from markupsafe import Markup

from bot.model.presses import Action
from bot.model.screens import Screen
from bot.views.formats import format_name
from bot.views.keys import grid, key, screen
from bot.views.text import _, bold, joined, lines, n_, named, paragraphs
from core.pairing import FORMATS
from core.planning import FormatPlan

_SIZES = (4, 6, 8, 10, 12, 16, 24, 32)
_TIME_CONTROLS = ("3+2", "5+3", "10+5", "15+10")


def how_many() -> Screen:
    return screen(
        _("How many players? For any other number, type it: <code>/plan 13</code>"),
        *grid((key(str(size), Action.PLAN, number=size) for size in _SIZES), 4),
    )


def compared(players: int, time_control: str, game_minutes: int, plans: tuple[FormatPlan, ...]) -> Screen:
    heading = n_("{n} player at {time}", "{n} players at {time}", players, time=named(time_control))
    basis = n_(
        "Times allow {n} minute for a round's slowest game, and a short break.",
        "Times allow {n} minutes for a round's slowest game, and a short break.",
        game_minutes,
    )
    advised = next(plan for plan in plans if plan.advised)
    return screen(
        paragraphs(joined("📐", heading), *map(_plan, plans), lines(_advice(advised), basis)),
        [
            key(time, Action.PLAN, number=players, word=time)
            for time in _TIME_CONTROLS
            if time != time_control
        ],
        [key(_("New event"), Action.NEW)],
    )


def _plan(plan: FormatPlan) -> Markup:
    figures = joined(
        n_("{n} round", "{n} rounds", plan.rounds),
        n_("{n} game", "{n} games", plan.games),
        _duration(plan.minutes),
        by=" · ",
    )
    return lines(joined("✅" if plan.advised else None, bold(format_name(plan.format))), figures)


def _duration(minutes: int) -> Markup:
    if minutes < 55:
        return _("about {minutes} min", minutes=max(round(minutes / 5) * 5, 5))
    hours, half = divmod(round(minutes / 30), 2)
    return _("about {hours} h", hours=str(hours) + "½" * half)


def _advice(plan: FormatPlan) -> Markup:
    if FORMATS[plan.format].all_play_all:
        return _(
            "Advice: {format}, the fairest for this field. Short of time? Play a Swiss.",
            format=format_name(plan.format),
        )
    return _(
        "Advice: {format}. The field is too large for everyone to meet.", format=format_name(plan.format)
    )
