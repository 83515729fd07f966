"""/plan, typed and by buttons. Nothing is stored: each button carries the whole plan."""

from collections.abc import Sequence
from dataclasses import replace

from bot.app.model.refusals import StaleButton
from bot.app.services import creation
from bot.chat.features.planning.handlers.plan_words import read_plan
from bot.chat.features.planning.plan_codes import read_plan_code
from bot.chat.features.planning.views import buttons as plan_buttons
from bot.chat.features.planning.views import comparison, details
from bot.chat.features.setup.views import wizard
from bot.chat.request import Request
from core import planning
from core.forecast import forecast
from core.options import options_of
from core.plan_request import PlanRequest
from core.time_controls import game_minutes


async def compare_formats(request: Request, players: int = 0, time: str = "") -> None:
    asked, idle = read_plan(request.words or f"{players or ''} {time}")
    await _show(request, asked, idle=idle)


async def show_plan(request: Request, players: int, plan: str) -> None:
    await _show(request, *read_plan_code(players, plan))


async def use_plan(request: Request, players: int, plan: str) -> None:
    """Only a draft, so that a curious tap opens no sign-up."""
    asked, _choosing = read_plan_code(players, plan)
    if asked.format is None:
        raise StaleButton
    asked.rules()  # Refuses a plan that this field can't play.
    options = dict(asked.options)
    if asked.time:
        options["time"] = asked.time
    if asked.round_minutes and "timer" in options_of(asked.format):
        options["timer"] = str(asked.round_minutes)
    event = await creation.draft(request.work, request.place, wizard.default_name(), asked.format)
    event = await creation.change_rules(request.work, event, options)
    await request.say(wizard.options(event, 0, None, everything=False))


async def _show(
    request: Request, asked: PlanRequest, choosing: str | None = None, *, idle: Sequence[str] = ()
) -> None:
    if not asked.players:
        await request.show(comparison.how_many(asked))
        return
    rules = asked.rules()
    minutes = game_minutes(asked.time or planning.USUAL_TIME_CONTROL)
    assert minutes, "both readers refuse any other"
    if asked.format:
        shown = details.detailed(asked, forecast(rules, asked.players), minutes, idle)
    else:
        plans = planning.plan(asked.players, minutes, asked.options, asked.round_minutes)
        shown = comparison.compared(asked, plans, minutes, idle)
    if choosing:
        shown = replace(shown, keyboard=plan_buttons.choices(asked, choosing))
    await request.show(shown)
