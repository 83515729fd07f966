"""/prizes."""

from bot.app.access import entrant_pressed, require_organiser
from bot.app.model.events import CHANGEABLE, Event, Participant, State
from bot.app.model.refusals import NoPrizes, StaleButton
from bot.app.queries import entrants, sections
from bot.app.queries.finding import player_named
from bot.app.services import prizes
from bot.chat.features.prizes.payloads import PRIZE_AMOUNT, PRIZE_LIST
from bot.chat.features.prizes.views import prizes as views
from bot.chat.features.standings.handlers.table_setup import ask_about_a_vague_age
from bot.chat.features.standings.payloads import name_pressed
from bot.chat.features.teams.handlers.play import show_prizes
from bot.chat.request import Request
from bot.wording.prizes import is_due
from core.model import EntrantId
from core.prizes.typed import read_amount
from core.vocabulary import Subject, in_english


async def typed(request: Request, event: Event) -> None:
    """`/prizes 100 60 30`, `/prizes U1600: 40 20`, or for one player `/prizes Ana = 50`."""
    name, equals, amount = request.words.partition("=")
    if not request.words:
        await (show_prizes if event.rules.boards else show)(request, event)
    elif equals and not event.rules.boards:
        await require_organiser(request.work, event, State.RUNNING, State.FINISHED)
        await _set_amount(request, event, await player_named(request.work, event, name), amount)
    else:
        await take_list(request, event, "", request.words)


async def show(request: Request, event: Event, page: int = 0) -> None:
    snapshot = request.work.snapshot(event) if event.has_started and event.rules.prizes else None
    await request.show(views.winners(snapshot, page) if snapshot and is_due(snapshot) else views.fund(event))


async def edit(request: Request, event: Event) -> None:
    await require_organiser(request.work, event, *CHANGEABLE)
    planned = await sections.of(request.work, event, State.PLANNED) if event.rules.sections else []
    await request.show(views.which_section(event, planned) if planned else views.to_edit(event))


async def ask(request: Request, event: Event, category: str = "") -> None:
    await require_organiser(request.work, event, *CHANGEABLE)
    name = category and name_pressed(event.rules.categories, category)
    await request.ask(event, PRIZE_LIST, name, views.ask_for_list(name))


async def take_list(request: Request, event: Event, category: str, text: str) -> None:
    known = event.rules.categories
    event = await prizes.set_fund(request.work, event, f"{category}: {text}" if category else text)
    new = [name for name in event.rules.categories if name not in known]
    field = await entrants.with_categories(request.work, event) if new else []
    await request.show(views.to_edit(event, new, field))
    request.menu_id = None
    await ask_about_a_vague_age(request, event, new)


async def explain(request: Request, event: Event, entrant_id: int) -> None:
    if not event.rules.prizes:
        raise NoPrizes
    snapshot = request.work.snapshot(event)
    if entrant_id not in snapshot.first_stage.row_of:
        raise StaleButton
    await request.show(views.explanation(snapshot, EntrantId(entrant_id)))


async def ask_for_amount(request: Request, event: Event, entrant_id: int) -> None:
    await require_organiser(request.work, event, State.RUNNING, State.FINISHED)
    player = await entrant_pressed(request.work, event, entrant_id)
    await request.ask(event, PRIZE_AMOUNT, str(player.id), views.ask_for_amount(player))


async def take_amount(request: Request, event: Event, subject: str, text: str) -> None:
    await _set_amount(request, event, await entrant_pressed(request.work, event, int(subject)), text)


async def reset_amount(request: Request, event: Event, entrant_id: int) -> None:
    await take_amount(request, event, str(entrant_id), "auto")


async def _set_amount(request: Request, event: Event, player: Participant, text: str) -> None:
    if not event.rules.prizes:
        raise NoPrizes
    cents = None if in_english(Subject.VALUE, text.strip().lower()) == "auto" else read_amount(text)
    await prizes.set_amount(request.work, event, player, cents)
    await request.show(views.amount_set(event, player, cents))
