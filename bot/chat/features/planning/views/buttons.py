"""The buttons of /plan. Only what the field can play is offered."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.app.model.screens import Button, Keyboard
from bot.chat.features.planning.payloads import ShowPlan, UsePlan
from bot.chat.features.planning.plan_codes import plan_code
from bot.chat.features.planning.views.figures import round_length
from bot.chat.features.setup.payloads import NewEvent
from bot.chat.ui.buttons import Row, button, grid, keyboard, ticked
from bot.wording.formats import format_name
from bot.wording.text import _, joined
from core.limits import MAX_ENTRANTS, MAX_ROUNDS, MIN_ENTRANTS
from core.options import relevant_options
from core.pairing import FORMATS
from core.plan_request import SHAPING, PlanRequest, plan_request, typed_value
from core.planning import USUAL_TIME_CONTROL
from core.rules import FINAL_FORMATS, Rules
from core.time_controls import short_time_control

_SIZES = (4, 6, 8, 10, 12, 16, 24, 32)
_LARGER_SIZES = (48, 64, 128, 256)
_TIME_CONTROLS = ("3+2", "5+3", "10+5", "15+10")
_OTHER_TIME_CONTROLS = ("1+0", "25+10", "60+30", "90+30")
_ROUND_MINUTES = (15, 30, 50, 90)
_CUTS = (2, 4, 8, 16, 32, 64)
_USUAL_CUT = 8
_BEST_OF = ("1", "2", "3", "5", "7")
_SHORT_LABEL = 8


def sizes(asked: PlanRequest) -> list[Row]:
    fields = (replace(asked, players=size) for size in (*_SIZES, *_LARGER_SIZES))
    return grid((_to(str(field.players), field) for field in fields if field.is_possible), 4)


def for_comparison(asked: PlanRequest, formats: Sequence[str]) -> list[Row]:
    cut = max(size for size in _CUTS if size <= max(min(asked.players // 2, _USUAL_CUT), MIN_ENTRANTS))
    with_cut = plan_request(asked.players, None, {**asked.options, "cut": str(cut)})
    named = [_to(format_name(code), asked.in_format(code)) for code in formats]
    calculator = _to(_("✂️ Top cut"), replace(asked, format=with_cut.format, options=with_cut.options))
    times = [_to(time, other) for time, other in _timed(asked, _TIME_CONTROLS) if not _is_now(other, asked)]
    return [
        *grid([*named, calculator], 2),
        [*times, _to("⏱ …", asked, "time")],
        [
            _to(_("Players"), asked, "players"),
            _to(_("Best of"), asked, "bestof"),
            button(_("New event"), NewEvent()),
        ],
    ]


def for_details(asked: PlanRequest) -> list[Row]:
    rules, titles = asked.rules(), _titles()
    buttons = [_to(_("Players"), asked, "players"), _to(_("⏱ Time"), asked, "time")]
    for option in (option for option in SHAPING if option in relevant_options(rules)):
        now = _now(rules, option, asked.players)
        label = joined(titles[option], _label(now), by=": ")
        if now in ("yes", "no"):
            buttons.append(_to(label, asked.with_option(option, "no" if now == "yes" else "yes")))
        else:
            buttons.append(_to(label, asked, option))
    use = button(_("Set up this event"), UsePlan(asked.players, plan_code(asked)))
    return [*grid(buttons, 2), [_to(_("‹ All formats"), asked.in_format(None)), use]]


def choices(asked: PlanRequest, name: str) -> Keyboard:
    """They take the place of a screen's buttons, so that its figures stay in sight."""
    offered = [
        _to(ticked(label, is_now), other)
        for label, other, is_now in _offers(asked, name)
        if other.is_possible
    ]
    narrow = all(len(each.label) <= _SHORT_LABEL for each in offered[:4])
    short = [each for each in offered if narrow and len(each.label) <= _SHORT_LABEL]
    return keyboard([*grid(short, 4), *grid(offered[len(short) :], 2), [_to(_("‹ Back"), asked)]])


def _offers(asked: PlanRequest, name: str) -> Iterator[tuple[str, PlanRequest, bool]]:
    """Each with its label, and whether it is how things stand."""
    if name == "players":
        near = range(max(asked.players - 2, MIN_ENTRANTS), min(asked.players + 2, MAX_ENTRANTS) + 1)
        for size in sorted({*near, *_SIZES, *_LARGER_SIZES}):
            yield str(size), replace(asked, players=size), size == asked.players
    elif name == "time":
        timers = [(round_length(n), replace(asked, time=None, round_minutes=n)) for n in _ROUND_MINUTES]
        for label, other in (*_timed(asked, (*_TIME_CONTROLS, *_OTHER_TIME_CONTROLS)), *timers):
            yield label, other, _is_now(other, asked)
    else:
        rules = asked.rules()
        now = _now(rules, name, asked.players)
        for value in _values(rules, name, asked.players):
            yield _label(value), asked.with_option(name, value), value == now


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


def _timed(asked: PlanRequest, controls: Sequence[str]) -> list[tuple[str, PlanRequest]]:
    return [(time, replace(asked, time=time, round_minutes=None)) for time in controls]


def _is_now(other: PlanRequest, asked: PlanRequest) -> bool:
    return (other.round_minutes or other.time) == (
        asked.round_minutes or short_time_control(asked.time or USUAL_TIME_CONTROL)
    )


def _to(label: str, asked: PlanRequest, choosing: str | None = None) -> Button:
    return button(label, ShowPlan(asked.players, plan_code(asked, choosing)))
