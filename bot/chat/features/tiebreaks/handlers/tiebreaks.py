"""Choosing the tie-breaks."""

from collections.abc import Sequence

from bot.app.access import organises, require_organiser
from bot.app.model.events import CHANGEABLE, Event
from bot.app.model.refusals import PlacesGoByExit, StaleButton
from bot.app.services import creation
from bot.chat.features.tiebreaks.views import menu
from bot.chat.request import Request
from bot.wording import tiebreaks
from core.standings.codes import read_order, split_codes
from core.standings.ties import DECIDERS, without_deciders


async def show(request: Request, event: Event) -> None:
    """/tiebreaks: everybody sees the order, and an organiser the buttons too."""
    if event.rules.system.layout:
        raise PlacesGoByExit
    if request.words:
        await _change(request, event, menu.preset_named(event, request.words) or split_codes(request.words))
    elif await organises(request.work, event, before_refusing=False):
        await show_menu(request, event)
    else:
        await request.show(menu.card(event))


async def show_menu(request: Request, event: Event) -> None:
    await require_organiser(request.work, event, *CHANGEABLE)
    await request.show(menu.menu(event))


async def draft(request: Request, event: Event, family: int = 0, codes: tuple[str, ...] = ()) -> None:
    await require_organiser(request.work, event, *CHANGEABLE)
    await request.show(menu.draft(event, read_order(codes), family))


async def set_order(request: Request, event: Event, codes: tuple[str, ...] = ()) -> None:
    deciders = [code for code in event.rules.tiebreak_order if code in DECIDERS]
    await _change(request, event, [*codes, *deciders])


async def set_decider(request: Request, event: Event, decider: str = "") -> None:
    if decider not in ("", *DECIDERS):
        raise StaleButton
    await _change(request, event, [*without_deciders(event.rules.tiebreak_order), *split_codes(decider)])


async def _change(request: Request, event: Event, order: Sequence[str]) -> None:
    changed = await creation.change_rules(request.work, event, {"tiebreaks": ",".join(order) or "none"})
    is_told = request.place == event.place and menu.is_reordered(event, changed)
    if request.is_tap:
        await request.show(menu.menu(changed))
        if warning := tiebreaks.warnings(changed.rules):
            await request.confirm(warning, alert=True)
    elif not is_told:
        await request.show(menu.card(changed))
