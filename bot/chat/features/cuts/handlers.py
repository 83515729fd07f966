"""/cut: planning the top cut, making it, and making it again."""

from bot.app.access import current_round, organises
from bot.app.model.events import Event
from bot.app.model.refusals import NoCutHere, StaleButton, StrayWords, TieOnTheCutLine
from bot.app.queries import events
from bot.app.services import creation, cuts
from bot.chat.announcing import tell_event
from bot.chat.features.cuts import views
from bot.chat.features.manage.views import menu
from bot.chat.features.refusals import refusal
from bot.chat.features.setup.views import wizard
from bot.chat.offers import TO_MAKE_THE_CUT
from bot.chat.request import Request
from core.options import read_format, read_options
from core.vocabulary import Subject, in_english


async def cut(request: Request, event: Event) -> None:
    """`/cut`, `/cut 8` or `/cut 4 roundrobin bestof=2`. Once play is over, naming a size also makes it."""
    if event.rules.stage > 1 and request.words:
        options = _options(request.words)
        await request.confirm(
            wizard.changed(await creation.change_rules(request.work, event, options), [*options])
        )
    elif event.rules.stage > 1:
        await request.show(views.announcement(request.work.snapshot(event)))
    elif not event.rules.can_be_cut:
        raise NoCutHere
    elif request.words:
        await change_and_make(request, event, _options(request.words))
    else:
        await _show_menu(request, event)


async def change_and_make(request: Request, event: Event, options: dict[str, str]) -> None:
    work = request.work
    is_over = event.has_started and work.current_snapshot(event).play_is_over
    changed = await creation.change_rules(work, event, options)
    if is_over and changed.rules.has_cut:
        await make(request, changed)
    else:
        await request.confirm(wizard.changed(changed, list(options)))


async def choose(request: Request, event: Event, option: str, value: str) -> None:
    await _show_menu(request, await creation.change_rules(request.work, event, {option: value}))


async def make(request: Request, event: Event, stays: bool = False) -> None:
    try:
        await cuts.make_now(request.work, event)
    except TieOnTheCutLine as tie:
        await ask_about_the_tie(request, tie)
        return
    if request.is_tap or request.place != event.place:
        now = await events.latest(request.work, event.id)
        await request.confirm(menu.moved_on(now, await current_round(request.work, event)))
    if not stays:
        await request.close_menu()


async def ask_about_the_tie(request: Request, tie: TieOnTheCutLine) -> None:
    """In the event's own chat, so that everybody sees how it is settled."""
    await tell_event(request.work, tie.event, lambda: refusal(tie), offer=TO_MAKE_THE_CUT)
    if request.place == tie.event.place:
        await request.close_menu()
    else:
        await request.show(refusal(tie))


async def make_again(request: Request, event: Event, stage_id: int, voids_results: bool = False) -> None:
    await cuts.make_again(request.work, event, stage_id, with_results=voids_results)
    await request.confirm(views.being_made_again())


async def who_declines(request: Request, event: Event, page: int = 0) -> None:
    if event.rules.stage == 1:
        raise StaleButton
    await request.show(views.who_declines(request.work.snapshot(event), page))


async def _show_menu(request: Request, event: Event) -> None:
    work = request.work
    snapshot = work.snapshot(event) if event.has_started else None
    await request.show(
        views.menu(event, snapshot, is_organiser=await organises(work, event, before_refusing=False))
    )


def _options(typed: str) -> dict[str, str]:
    options, words = read_options(typed)
    english = in_english(Subject.PLAN, in_english(Subject.VALUE, words))
    size, _space, rest = english.lower().removeprefix("top").strip().partition(" ")
    if size.isdigit() or size in ("none", "no"):
        options["cut"], words = size, rest
    final, stray = read_format(words)
    if stray:
        raise StrayWords(stray)
    if "bestof" in options:
        options["cutbestof"] = options.pop("bestof")
    return options | ({"then": final} if final else {})
