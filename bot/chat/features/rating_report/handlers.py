"""/report and /details, typed and by buttons."""

from dataclasses import replace

from bot.app.model.events import OPEN, Event, State
from bot.app.model.refusals import StaleButton
from bot.app.queries import sections
from bot.app.services import rating_report
from bot.chat.features.rating_report.payloads import INFO_VALUE, PLAYER_DETAILS
from bot.chat.features.rating_report.views import card, players
from bot.chat.request import Request
from core.details import Sex
from core.formats import typed_details
from core.formats.roster.values import TITLES
from core.formats.typed_info import InfoField, read_typed
from core.model import Entrant


async def report(request: Request, event: Event) -> None:
    if event.state is State.DIVIDED:
        await request.show(card.which_section(await sections.of(request.work, event, *OPEN, State.FINISHED)))
        return
    await _show_card(request, await rating_report.state(request.work, event, read_typed(request.words)))


async def ask_for_info(request: Request, event: Event, which: InfoField) -> None:
    await rating_report.require_an_organiser(request.work, event)
    await request.ask(event, INFO_VALUE, which, card.prompt(which))


async def details(request: Request, event: Event, page: int = 0) -> None:
    await _take_list(request, event, request.words, page)


async def show_player(request: Request, event: Event, entrant_id: int, choice: str = "") -> None:
    player = await _player(request, event, entrant_id)
    if choice:
        changed = (
            replace(player.details, sex=Sex(choice))
            if choice in set(Sex)
            else replace(player.details, title=choice if choice in TITLES else None)
        )
        await rating_report.set_details(request.work, event, {player.id: changed})
    await request.show(players.one(event, await rating_report.people(request.work, event), player.id))


async def ask_for_details(request: Request, event: Event, entrant_id: int = 0) -> None:
    await rating_report.require_an_organiser(request.work, event)
    player = await _player(request, event, entrant_id) if entrant_id else None
    await request.ask(event, PLAYER_DETAILS, str(entrant_id), players.prompt(player))


async def take_info(request: Request, event: Event, which: str, text: str) -> None:
    await _show_card(request, await rating_report.state(request.work, event, {InfoField(which): text}))


async def take_details(request: Request, event: Event, subject: str, text: str) -> None:
    work = request.work
    if entrant_id := int(subject):
        player = await _player(request, event, entrant_id)
        details = typed_details.with_typed(player.details, text, this_year=work.year)
        await rating_report.set_details(work, event, {player.id: details})
        await request.show(players.one(event, await rating_report.people(work, event), player.id))
    else:
        await _take_list(request, event, text)


async def _take_list(request: Request, event: Event, text: str, page: int = 0) -> None:
    """Then shows the page of the first whom it changed, where a slip can be seen."""
    work = request.work
    field = await rating_report.people(work, event)
    changed = typed_details.read_list(text, field, this_year=work.year)
    await rating_report.set_details(work, event, changed)
    places = (place for place, player in enumerate(field) if player.id in changed)
    page = next(places, 0) // players.PER_PAGE if changed else page
    await request.show(players.page(event, await rating_report.people(work, event), page))


async def _show_card(request: Request, event: Event) -> None:
    work = request.work
    await request.show(
        card.card(event, await rating_report.known_info(work, event), await rating_report.people(work, event))
    )


async def _player(request: Request, event: Event, entrant_id: int) -> Entrant:
    player = next(
        (each for each in await rating_report.people(request.work, event) if each.id == entrant_id), None
    )
    if player is None:
        raise StaleButton
    return player
