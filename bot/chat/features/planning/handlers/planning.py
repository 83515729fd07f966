"""/plan, typed and by buttons. Nothing is stored: each button carries the whole plan."""

from dataclasses import replace

from bot.app.model.refusals import StaleButton
from bot.app.services import creation
from bot.chat.features.planning import views
from bot.chat.features.planning.handlers.plan_words import read_plan
from bot.chat.features.planning.plan_codes import read_sketch
from bot.chat.features.planning.views import buttons as plan_buttons
from bot.chat.features.planning.views import details as plan_details
from bot.chat.features.setup.views import wizard
from bot.chat.request import Request
from core import planning
from core.forecast import forecast
from core.options import options_of
from core.plan_request import PlanRequest


async def compare_formats(request: Request, players: int = 0, time: str = "") -> None:
    sketch, idle = read_plan(request.words or f"{players or ''} {time}")
    await _show(request, sketch, idle=tuple(idle))


async def show_sketch(request: Request, players: int, plan: str) -> None:
    await _show(request, *read_sketch(players, plan))


async def use_sketch(request: Request, players: int, plan: str) -> None:
    """Only a draft, so that a curious tap opens no sign-up."""
    sketch, _choosing = read_sketch(players, plan)
    if sketch.format is None:
        raise StaleButton
    sketch.rules()
    options = dict(sketch.options)
    if sketch.time:
        options["time"] = sketch.time
    if sketch.round_minutes and "timer" in options_of(sketch.format):
        options["timer"] = str(sketch.round_minutes)
    event = await creation.draft(request.work, request.place, wizard.default_name(), sketch.format)
    event = await creation.change_rules(request.work, event, options)
    await request.say(wizard.options(event, 0, None, everything=False))


async def _show(
    request: Request, sketch: PlanRequest, choosing: str | None = None, *, idle: tuple[str, ...] = ()
) -> None:
    if not sketch.players:
        await request.show(views.how_many(sketch))
        return
    rules = sketch.rules()
    time = sketch.time or planning.USUAL_TIME_CONTROL
    minutes = planning.game_minutes(time)
    assert minutes, "both readers refuse any other"
    if sketch.format:
        shown = plan_details.detailed(sketch, forecast(rules, sketch.players), minutes, idle)
    else:
        plans = planning.plan(sketch.players, minutes, sketch.options, sketch.round_minutes)
        shown = views.compared(sketch.players, time, minutes, plans, sketch, idle)
    if choosing:
        shown = replace(shown, keyboard=plan_buttons.choices(sketch, choosing))
    await request.show(shown)
