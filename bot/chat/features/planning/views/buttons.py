"""The buttons of /plan. Only what the field can play is offered."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.app.model.screens import Button, Keyboard
from bot.chat.features.planning.payloads import ShowPlan, UsePlan
from bot.chat.features.planning.plan_codes import sketch_word
from bot.chat.features.planning.views.figures import round_length
from bot.chat.features.setup.payloads import NewEvent
from bot.chat.ui.buttons import Row, button, grid, keyboard, ticked
from bot.wording.formats import format_name
from bot.wording.text import _, joined
from core.limits import MAX_ENTRANTS, MAX_ROUNDS, MIN_ENTRANTS
from core.options import relevant_options
from core.pairing import FORMATS
from core.plan_request import SHAPING, PlanRequest, sketched, typed_value
from core.planning import USUAL_TIME_CONTROL, short_time_control
from core.rules import FINAL_FORMATS, Rules

_SIZES = (4, 6, 8, 10, 12, 16, 24, 32)
_LARGER_SIZES = (48, 64, 128, 256)
_TIME_CONTROLS = ("3+2", "5+3", "10+5", "15+10")
_OTHER_TIME_CONTROLS = ("1+0", "25+10", "60+30", "90+30")
_ROUND_MINUTES = (15, 30, 50, 90)
_CUTS = (2, 4, 8, 16, 32, 64)
_USUAL_CUT = 8
_BEST_OF = ("1", "2", "3", "5", "7")
_SHORT_LABEL = 8


def sizes(sketch: PlanRequest) -> list[Row]:
    fields = (replace(sketch, players=size) for size in (*_SIZES, *_LARGER_SIZES))
    return grid((_to(str(field.players), field) for field in fields if field.is_possible), 4)


def for_comparison(sketch: PlanRequest, formats: Sequence[str]) -> list[Row]:
    cut = max(size for size in _CUTS if size <= max(min(sketch.players // 2, _USUAL_CUT), MIN_ENTRANTS))
    with_cut = sketched(sketch.players, None, {**sketch.options, "cut": str(cut)})
    named = [_to(format_name(code), sketch.in_format(code)) for code in formats]
    calculator = _to(_("✂️ Top cut"), replace(sketch, format=with_cut.format, options=with_cut.options))
    times = [_to(time, other) for time, other in _timed(sketch, _TIME_CONTROLS) if not _is_now(other, sketch)]
    return [
        *grid([*named, calculator], 2),
        [*times, _to("⏱ …", sketch, "time")],
        [
            _to(_("Players"), sketch, "players"),
            _to(_("Best of"), sketch, "bestof"),
            button(_("New event"), NewEvent()),
        ],
    ]


def for_details(sketch: PlanRequest) -> list[Row]:
    rules, titles = sketch.rules(), _titles()
    buttons = [_to(_("Players"), sketch, "players"), _to(_("⏱ Time"), sketch, "time")]
    for option in (option for option in SHAPING if option in relevant_options(rules)):
        now = _now(rules, option, sketch.players)
        label = joined(titles[option], _label(now), by=": ")
        if now in ("yes", "no"):
            buttons.append(_to(label, sketch.with_option(option, "no" if now == "yes" else "yes")))
        else:
            buttons.append(_to(label, sketch, option))
    use = button(_("Set up this event"), UsePlan(sketch.players, sketch_word(sketch)))
    return [*grid(buttons, 2), [_to(_("‹ All formats"), sketch.in_format(None)), use]]


def choices(sketch: PlanRequest, name: str) -> Keyboard:
    """They take the place of a screen's buttons, so that its figures stay in sight."""
    offered = [
        _to(ticked(label, is_now), other)
        for label, other, is_now in _offers(sketch, name)
        if other.is_possible
    ]
    narrow = all(len(each.label) <= _SHORT_LABEL for each in offered[:4])
    short = [each for each in offered if narrow and len(each.label) <= _SHORT_LABEL]
    return keyboard([*grid(short, 4), *grid(offered[len(short) :], 2), [_to(_("‹ Back"), sketch)]])


def _offers(sketch: PlanRequest, name: str) -> Iterator[tuple[str, PlanRequest, bool]]:
    """Each with its label, and whether it is how things stand."""
    if name == "players":
        near = range(max(sketch.players - 2, MIN_ENTRANTS), min(sketch.players + 2, MAX_ENTRANTS) + 1)
        for size in sorted({*near, *_SIZES, *_LARGER_SIZES}):
            yield str(size), replace(sketch, players=size), size == sketch.players
    elif name == "time":
        timers = [(round_length(n), replace(sketch, time=None, round_minutes=n)) for n in _ROUND_MINUTES]
        for label, other in (*_timed(sketch, (*_TIME_CONTROLS, *_OTHER_TIME_CONTROLS)), *timers):
            yield label, other, _is_now(other, sketch)
    else:
        rules = sketch.rules()
        now = _now(rules, name, sketch.players)
        for value in _values(rules, name, sketch.players):
            yield _label(value), sketch.with_option(name, value), value == now


def _values(rules: Rules, option: str, players: int) -> Sequence[str]:
    def near(number: int) -> list[str]:
        lowest = max(min(number - 3, MAX_ROUNDS - 7), 1)
        return [str(n) for n in range(lowest, lowest + 8)]

    return {
        "rounds": near(rules.rounds_for(players)),
        "groups": sorted({*near(rules.groups_for(players)), "1", "2", "4", "8"}, key=int),
        "wins": near(rules.wins),
        "losses": near(rules.losses),
        "advance": ["none", "1", "2", "3", "4"],
        "cut": ["none", *map(str, _CUTS)],
        "then": list(FINAL_FORMATS),
        "bestof": list(_BEST_OF),
        "cutbestof": ["auto", *_BEST_OF],
        "finalbestof": ["auto", *_BEST_OF],
    }.get(option, [])


def _now(rules: Rules, option: str, players: int) -> str:
    groups = rules.groups_for(players)
    worked_out = {
        "rounds": rules.rounds_for(players),
        "groups": groups,
        "advance": rules.places_through(groups),
    }
    return str(worked_out[option] or "none") if option in worked_out else typed_value(rules, option)


def _label(value: str) -> str:
    words = {"yes": _("yes"), "no": _("no"), "none": _("none"), "auto": _("same")}
    return format_name(value) if value in FORMATS else words.get(value, value)


def _titles() -> dict[str, Markup]:
    return {
        "rounds": _("Rounds"),
        "wins": _("Wins"),
        "losses": _("Losses"),
        "groups": _("Groups"),
        "advance": _("Through"),
        "cut": _("Top cut"),
        "then": _("Then"),
        "bestof": _("Best of"),
        "cutbestof": _("Playoff best of"),
        "finalbestof": _("Final best of"),
        "third": _("Third place"),
        "reset": _("Reset"),
    }


def _timed(sketch: PlanRequest, controls: Sequence[str]) -> list[tuple[str, PlanRequest]]:
    return [(time, replace(sketch, time=time, round_minutes=None)) for time in controls]


def _is_now(other: PlanRequest, sketch: PlanRequest) -> bool:
    return (other.round_minutes or other.time) == (
        sketch.round_minutes or short_time_control(sketch.time or USUAL_TIME_CONTROL)
    )


def _to(label: str, sketch: PlanRequest, choosing: str | None = None) -> Button:
    return button(label, ShowPlan(sketch.players, sketch_word(sketch, choosing)))
