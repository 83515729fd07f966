"""/standings, /crosstable, /stats and /player."""

import re
from functools import partial

from bot.app.model.events import Event
from bot.app.model.refusals import NoSuchTable, StaleButton
from bot.app.model.snapshots import Snapshot
from bot.app.queries.finding import seat_named
from bot.chat.features.members.handlers.careers import with_career
from bot.chat.features.standings.payloads import PickedFor, name_pressed
from bot.chat.features.standings.views import player_card, screens, statistics
from bot.chat.presenters import presenter_of
from bot.chat.request import Request
from bot.chat.ui.reader import is_in_the_club
from bot.wording.stages import stage_name
from bot.wording.text import plain
from core.model import EntrantId
from core.names import clean_name
from core.standings.statistics import statistics as statistics_of
from core.vocabulary import Subject, in_english

_ROUND = re.compile(r"(?:after )?(?:r|round ?)?([0-9]{1,3})")
_PAGE = re.compile(r"p(?:age)? ?([1-9][0-9]{0,3})")


async def standings(request: Request, event: Event, page: int = 0, round_number: int = 0) -> None:
    """Typed, it takes a round, a page or a category."""
    snapshot, typed = request.work.snapshot(event), clean_name(request.words).casefold()
    number = round_number
    category = next((name for name in event.rules.categories if name.casefold() == typed), None)
    if category:
        await request.show(screens.category_page(snapshot, category, 0))
        return
    if snapshot.earlier and typed in (
        "s1",
        "stage 1",
        plain(stage_name(snapshot.earlier.event.rules)).casefold(),
    ):
        snapshot = snapshot.earlier
    elif found := _PAGE.fullmatch(in_english(Subject.RESULT, typed)):
        page = int(found[1]) - 1
    elif typed:
        found = _ROUND.fullmatch(in_english(Subject.RESULT, typed))
        number = int(found[1]) if found else 0
        if snapshot.earlier and (snapshot.bracket or number > snapshot.latest_round):
            snapshot = snapshot.earlier
        if not 1 <= number <= snapshot.latest_round:
            raise NoSuchTable(request.words, snapshot.latest_round, event.rules.categories)
    if 0 < number < snapshot.latest_round:
        snapshot = _after_round(request, snapshot, number)
    await request.show(presenter_of(snapshot.event).table(snapshot, page))


async def post_standings(request: Request, event: Event) -> None:
    """From a message that must stay as it is."""
    await request.say(presenter_of(event).table(request.work.snapshot(event), 0))


async def category_standings(request: Request, event: Event, page: int, category: str) -> None:
    name = name_pressed(event.rules.categories, category)
    await request.show(screens.category_page(request.work.snapshot(event), name, page))


async def show_crosstable(request: Request, event: Event, down: int = 0, across: int = 0) -> None:
    await request.show(presenter_of(event).crosstable(request.work.snapshot(event), down, across))


async def show_statistics(request: Request, event: Event) -> None:
    work = request.work
    snapshot = work.snapshot(event)
    figures = snapshot.final_statistics or work.worked_out(
        ("statistics", event.id), snapshot.stage, partial(statistics_of, snapshot.table)
    )
    await request.show(statistics.page(snapshot, figures))


async def show_card(request: Request, event: Event, entrant_id: int = 0, page: int = 0) -> None:
    snapshot = request.work.snapshot(event)
    if not (entrant_id or request.words):
        await request.show(player_card.whose(snapshot, 0, PickedFor.CARD))
        return
    entrant = EntrantId(entrant_id) or (await seat_named(request.work, event, request.words)).id
    table = snapshot.about(entrant)
    if entrant not in table.row_of:
        raise StaleButton
    card = presenter_of(table.event).card(table, entrant, page)
    await request.show(await with_career(request, event, entrant, card) if is_in_the_club() else card)


async def choose_player(
    request: Request, event: Event, page: int = 0, purpose: PickedFor = PickedFor.CARD
) -> None:
    purpose = purpose if is_in_the_club() else PickedFor.CARD
    await request.show(player_card.whose(request.work.snapshot(event), page, purpose))


def _after_round(request: Request, snapshot: Snapshot, number: int) -> Snapshot:
    key = ("after round", snapshot.event.id, number)
    return request.work.worked_out(key, snapshot.stage, partial(snapshot.after_round, number))
