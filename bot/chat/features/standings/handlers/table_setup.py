"""The table's columns and categories."""

import re
from collections.abc import Iterable

from bot.app.access import require_organiser
from bot.app.model.events import CHANGEABLE, Event, Role
from bot.app.model.refusals import CategoriesAreForTeams, StaleButton
from bot.app.queries import entrants
from bot.app.queries.finding import player_named
from bot.app.services import categories, creation
from bot.chat.features.standings.payloads import CATEGORY_NAME, name_pressed
from bot.chat.features.standings.views import menus
from bot.chat.request import Request
from core.eligibility import vague_age
from core.model import EntrantId
from core.names import clean_name
from core.options import BadOptionValue


async def show_columns(request: Request, event: Event) -> None:
    await require_organiser(request.work, event, *CHANGEABLE)
    await request.show(menus.columns(event))


async def set_column(request: Request, event: Event, is_shown: bool, column: str) -> None:
    others = [each for each in event.rules.table_columns if each != column]
    columns = ",".join([*others, column] if is_shown else others) or "none"
    await show_columns(request, await creation.change_rules(request.work, event, {"columns": columns}))


async def show_categories(request: Request, event: Event) -> None:
    await request.show(menus.categories(event, await entrants.with_categories(request.work, event)))


async def typed_category(request: Request, event: Event) -> None:
    """`/category Junior: Ana, Ben`."""
    if not request.words:
        await show_categories(request, event)
        return
    await add_typed(request, event, request.words)


async def add_typed(request: Request, event: Event, text: str) -> None:
    work = request.work
    await require_organiser(work, event, *CHANGEABLE)
    typed, _gap, names = text.partition(":" if ":" in text or "," not in text else " ")
    name = clean_name(typed)
    if not name or re.search("[,;]", name) or name.casefold() == "none":
        raise BadOptionValue("categories", typed)
    name = next((known for known in event.rules.categories if known.casefold() == name.casefold()), name)
    members = [await player_named(work, event, one) for one in re.split(r"[,;\n]", names) if one.strip()]
    if any(member.role is Role.SQUAD for member in members):
        raise CategoriesAreForTeams
    is_new = name not in event.rules.categories
    event = await categories.set_members(work, event, name, {player.id for player in members}, inside=True)
    if is_new and not members and await ask_about_a_vague_age(request, event, [name]):
        return
    if members and request.menu_id is None:
        await request.confirm(menus.members(event, name, await entrants.with_categories(work, event)))
    else:
        await _show_category(request, event, name, 0)


async def ask_about_a_vague_age(request: Request, event: Event, names: Iterable[str]) -> bool:
    """Of new categories such as Senior, unless nobody's age is known. Says whether it has asked."""
    vague = [name for name in names if vague_age(name)]
    if not vague or not await entrants.may_have_ages(request.work, event):
        return False
    for name in vague:
        await request.show(menus.which_age(event, name))
        request.menu_id = None
    return True


async def set_age(request: Request, event: Event, choice: int, category: str) -> None:
    name = name_pressed(event.rules.categories, category)
    if choice >= len(ages := vague_age(name)):
        raise StaleButton
    renamed = f"{name} {ages[choice]}"
    await _show_category(request, await categories.rename(request.work, event, name, renamed), renamed, 0)


async def ask_for_category(request: Request, event: Event) -> None:
    await require_organiser(request.work, event, *CHANGEABLE)
    await request.ask(event, CATEGORY_NAME, "", menus.ask_for_category())


async def add_suggested(request: Request, event: Event, suggestion: int) -> None:
    suggested = menus.suggested_categories()
    if suggestion >= len(suggested):
        raise StaleButton
    await add_typed(request, event, suggested[suggestion])


async def show_category(request: Request, event: Event, page: int, category: str) -> None:
    await _show_category(request, event, name_pressed(event.rules.categories, category), page)


async def drop_category(request: Request, event: Event, category: str) -> None:
    """Its labels stay, so adding it again brings its players back."""
    dropped = name_pressed(event.rules.categories, category)
    kept = ",".join(name for name in event.rules.categories if name != dropped) or "none"
    await show_categories(request, await creation.change_rules(request.work, event, {"categories": kept}))


async def _show_category(request: Request, event: Event, name: str, page: int) -> None:
    await request.show(menus.category(event, name, await entrants.with_categories(request.work, event), page))


async def put_in(request: Request, event: Event, entrant_id: int, category: str) -> None:
    await _move(request, event, EntrantId(entrant_id), category, inside=True)


async def take_out(request: Request, event: Event, entrant_id: int, category: str) -> None:
    await _move(request, event, EntrantId(entrant_id), category, inside=False)


async def _move(request: Request, event: Event, entrant: EntrantId, category: str, *, inside: bool) -> None:
    work, name = request.work, name_pressed(event.rules.categories, category)
    listed = [one.id for one in menus.choosable(event, name, await entrants.with_categories(work, event))]
    if entrant not in listed:
        raise StaleButton
    event = await categories.set_members(work, event, name, {entrant}, inside=inside)
    await _show_category(request, event, name, listed.index(entrant) // menus.PLAYERS_PER_PAGE)
