"""Formats compared for a field."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.screens import Screen
from bot.chat.features.planning.views import buttons as plan_buttons
from bot.chat.features.planning.views.figures import basis, duration, field_and_time, span, totals
from bot.chat.ui.buttons import screen
from bot.wording.formats import format_name
from bot.wording.text import _, bold, folded, joined, lines, paragraphs
from core.pairing import FORMATS
from core.plan_request import PlanRequest
from core.planning import FormatPlan

# Each is a variety of a format that is shown, so it is folded away unless it is the advice.
_VARIETIES = frozenset({"double-roundrobin", "simple", "uschess", "cards", "esports"})


def how_many(asked: PlanRequest) -> Screen:
    return screen(
        _("How many players? For any other number, type it: <code>/plan 13</code>"),
        *plan_buttons.sizes(asked),
    )


def compared(
    asked: PlanRequest, plans: Sequence[FormatPlan], game_minutes: int, idle: Sequence[str]
) -> Screen:
    best_of = int(asked.options.get("bestof", 1))
    heading = joined(field_and_time(asked), _("best of {n}", n=best_of) if best_of > 1 else None, by=", ")
    shown = [plan for plan in plans if plan.advised or plan.format not in _VARIETIES]
    others = [_plan(plan) for plan in plans if plan not in shown]
    small_print = lines(
        _("“Each” is what one player gets: everyone is sure of the lower figure."),
        basis(asked, game_minutes, best_of, idle),
    )
    return screen(
        paragraphs(
            joined("📐", heading),
            *map(_plan, shown),
            _advice(next(plan for plan in plans if plan.advised), plans),
            folded(paragraphs(*others, small_print)),
        ),
        *plan_buttons.for_comparison(
            asked, [plan.format for plan in sorted(plans, key=shown.__contains__, reverse=True)]
        ),
    )


def _plan(plan: FormatPlan) -> Markup:
    counts, each = totals(plan.rounds, plan.games), None
    if found := plan.forecast:
        is_exact = all(stage.is_exact for stage in found.stages)
        counts = totals(
            plan.rounds, plan.games, resets=found.resets, best_of=found.best_of, is_exact=is_exact
        )
        each = _("{count} each", count=span(*found.each))
    return lines(
        joined("✅" if plan.advised else None, bold(format_name(plan.format))),
        joined(counts, duration(plan.minutes), each, by=" · "),
    )


def _advice(plan: FormatPlan, plans: Sequence[FormatPlan]) -> Markup:
    name = format_name(plan.format)
    if not FORMATS[plan.format].all_play_all:
        return _(
            "Advice: {format}. The field is too large for everyone to meet. For a final, add a top cut.",
            format=name,
        )
    if any(FORMATS[other.format].by_score and other.rounds < plan.rounds for other in plans):
        return _("Advice: {format}, the fairest for this field. Short of time? Play a Swiss.", format=name)
    return _("Advice: {format}, the fairest for this field.", format=name)
