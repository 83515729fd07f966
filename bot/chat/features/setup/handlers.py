"""/new and /set, typed and by buttons."""

import re
from difflib import get_close_matches

from bot.app.access import require_organiser
from bot.app.model.events import CHANGEABLE, Event, State
from bot.app.model.live import LiveKind, Subject
from bot.app.model.refusals import StaleButton, StrayWords
from bot.app.queries import events as event_queries
from bot.app.services import creation
from bot.chat import posting
from bot.chat.features.cuts import handlers as cuts
from bot.chat.features.prizes.handlers import prizes
from bot.chat.features.sections import handlers as sections
from bot.chat.features.setup.payloads import OPTION_VALUE
from bot.chat.features.setup.views import wizard
from bot.chat.features.standings.handlers import table_setup
from bot.chat.features.tiebreaks.handlers import tiebreaks
from bot.chat.features.tiebreaks.views.menu import is_reordered
from bot.chat.features.times.payloads import START_TIME
from bot.chat.features.times.views import menus
from bot.chat.request import Request
from bot.wording.options import TYPEABLE
from core.options import LISTS, UnknownFormat, options_of, read_format, read_options
from core.pairing import FORMATS
from core.times.reminders import spans_days

_MENUS = {
    "tiebreaks": tiebreaks.show_menu,
    "columns": table_setup.show_columns,
    "categories": table_setup.show_categories,
}


async def new(request: Request) -> None:
    work = request.work
    options, words = read_options(request.words)
    code, name = read_format(words)
    unknown = None
    if code is None and "format" not in options and name:
        unknown, _space, rest = name.partition(" ")
        if options:
            raise UnknownFormat(unknown)
        name = rest if get_close_matches(unknown.lower(), FORMATS, cutoff=0.75) else name
    event = await creation.draft(work, request.place, name.strip('"“”') or wizard.default_name(), code)
    event = await creation.change_rules(work, event, options)
    if code or "format" in options:
        await creation.open_signup(work, event)
        if caution := wizard.caution(event, options):
            await request.confirm(caution)
        await table_setup.ask_about_a_vague_age(request, event, event.rules.categories)
    else:
        last = await event_queries.created_before(work, event)
        await request.say(wizard.formats(event, last, unknown_format=unknown))


async def formats(request: Request, event: Event, less_usual: bool = False) -> None:
    last = await event_queries.created_before(request.work, event)
    await request.show(wizard.formats(event, last, less_usual=less_usual))


async def same_as_last(request: Request, event: Event, source_id: int = 0) -> None:
    with_name = event.name == wizard.default_name()
    await open_signup(request, await creation.copy_rules(request.work, event, source_id, with_name=with_name))


async def run_again(request: Request, event: Event) -> None:
    """Only a draft, so that a curious tap opens no sign-up."""
    draft = await creation.draft_like(request.work, event, request.place)
    request.turn_to(draft)
    await show_options(request, draft)


async def open_signup(request: Request, event: Event) -> None:
    await creation.open_signup(request.work, event)
    if request.menu_id is not None and request.chat.id == event.place.chat_id:  # The wizard becomes the card.
        await posting.adopt(request.work, event, Subject(LiveKind.SIGNUP), event.place, request.menu_id)
    if spans_days(event.rules):
        await request.ask(event, START_TIME, "1", menus.for_time(1))


async def set_typed(request: Request, event: Event) -> None:
    if not request.words:
        await show_options(request, event)
        return
    options, left_over = read_options(request.words)
    if left_over:
        # The words of a name, a time control or a list need no quotes, where they end the command.
        last = next(reversed(options), None)
        if last not in ("name", "time", *LISTS) or not re.sub(r"\s+", " ", request.words).endswith(left_over):
            raise StrayWords(left_over)
        options[last] += f" {left_over}"
    if event.state is State.FINISHED and event.rules.can_be_cut and {"cut", "advance"} & options.keys():
        await cuts.change_and_make(request, event, options)
        return
    changed = await creation.change_rules(request.work, event, options)
    is_announced = request.place == event.place and is_reordered(event, changed)
    announced = ("tiebreaks", "unrated") if is_announced else ()
    if unannounced := [option for option in options if option not in announced]:
        await request.confirm(wizard.changed(changed, unannounced))
    new = [name for name in changed.rules.categories if name not in event.rules.categories]
    await table_setup.ask_about_a_vague_age(request, changed, new)


async def show_options(request: Request, event: Event, everything: bool = False) -> None:
    entrants, planned = await event_queries.size_for_the_options(request.work, event)
    await request.show(wizard.options(event, entrants, planned, everything=everything))


async def show_choices(request: Request, event: Event, option: str) -> None:
    await require_organiser(request.work, event, *CHANGEABLE)
    if option not in options_of(event.rules.format):
        raise StaleButton
    if option in _MENUS:
        await _MENUS[option](request, event)
    else:
        await request.show(wizard.choices(event, option))


async def set_one(request: Request, event: Event, option: str, value: str) -> None:
    before, event = event, await creation.change_rules(request.work, event, {option: value.strip()})
    if event.rules != before.rules and (caution := wizard.caution(event, [option])):
        await request.confirm(caution, alert=True)
    if option == "format" and event.state is State.DRAFT and not spans_days(event.rules):
        await request.show(wizard.how_long(event))
    elif option in ("sections", "tables") and event.rules.sections and event.state is State.SIGNUP:
        await sections.show_all(request, event)
    elif option == "split":
        await prizes.edit(request, event)
    else:
        await show_options(request, event, everything=wizard.shows_everything(option))


async def ask_for_value(request: Request, event: Event, option: str) -> None:
    await require_organiser(request.work, event, *CHANGEABLE)
    if option not in TYPEABLE:
        raise StaleButton
    await request.ask(event, OPTION_VALUE, option, wizard.ask_for_option(option))
