"""A list of entrants before it is added: what is unclear in it, and what was read."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from markupsafe import Markup

from bot.app.model.events import Event, Participant
from bot.app.model.files import ListedBye
from bot.app.model.screens import Button, Screen
from bot.chat.features.entries.views import attendance, entering
from bot.chat.features.lists.payloads import AddList, Menu, ShowList
from bot.chat.features.lists.views import list_columns
from bot.chat.features.lists.views.list_columns import Step
from bot.chat.features.refusals import refusal
from bot.chat.ui import birth_dates
from bot.chat.ui.buttons import Page, button, close, grid, screen
from bot.wording.rosters import column_name, rating_text
from bot.wording.text import (
    _,
    and_more,
    discreet,
    echoed,
    first_that_fits,
    joined,
    lines,
    listed,
    n_,
    named,
    paragraphs,
    titled,
)
from core.details import Sex
from core.formats.roster.details import DAY_FIRST
from core.formats.roster.entries import (
    Column,
    Doubt,
    Entry,
    Layout,
    Option,
    Problem,
    Rejected,
    Roster,
    Topic,
    Unread,
)
from core.formats.roster.sections import PLAYING
from core.names import shorten

_PER_PAGE = 12
_MOST_CELLS_NAMED = 4
_MOST_EVENTS = 12
_MOST_UPDATED_NAMED = 6
_LABEL_WIDTH = 30
_UPDATED = "🔄"


def which_event(events: Sequence[Event], dialog_id: int) -> Screen:
    buttons = (button(named(event.name), ShowList(dialog_id), event) for event in events[:_MOST_EVENTS])
    return screen(_("Which event is this list for?"), *grid(buttons, 1))


def question(event: Event, doubt: Doubt, roster: Roster, step: Step) -> Screen:
    may_be_birthdays = any(option.label == Column.BORN for option in doubt.options)
    values = {"line": doubt.line, "example": echoed(birth_dates.any_cell(doubt.example))}
    text = {
        Topic.SHEET: _("Which sheet has the entrants?"),
        Topic.ENCODING: list_columns.which_spelling(),
        Topic.HEADER: _("Is line {line}, {example}, the header or a player?", **values),
        Topic.LINES: _("Is line {line}, {example}, a player, or more about the one above?", **values),
        Topic.SECTION: _("Do those under {example}, on line {line}, play?", **values),
        Topic.NAME: _("Which column has the names of those who play?"),
        Topic.COLUMN: list_columns.what_it_holds(
            doubt.heading, doubt.example, may_be_birthdays=may_be_birthdays
        ),
        Topic.DIVISION: _(
            "Does the column {heading}, which has {example}, mean sections that play apart, or prize"
            " categories within one field?",
            heading=echoed(doubt.heading),
            **values,
        ),
        Topic.RATING: _("Which column has the rating to use?"),
        Topic.DATES: _("Does the date {example} on line {line} begin with the day or the month?", **values),
        Topic.YEAR: _("Which number in {example} on line {line} is the birth year?", **values),
        Topic.SEX: _("Whom does {example} stand for on line {line}?", **values),
    }[doubt.topic]
    buttons = (
        button(_label(doubt.topic, option), ShowList(step.dialog_id, step.answers + letter), event)
        for letter, option in zip(ascii_lowercase, doubt.options, strict=False)
    )
    # The headings of a sheet that the club remembers are only known in the right encoding.
    wrong = _names_look_wrong(event, roster, step) if (roster.encoding or "").startswith("cp") else None
    return screen(
        lines(text, *(_samples(doubt, roster.layout) if doubt.topic is Topic.NAME else ())),
        *grid(buttons, 2),
        [list_columns.change_columns(event, roster.layout, step), wrong],
        [_back(event, step), close(event)],
    )


def _samples(doubt: Doubt, layout: Layout) -> Iterator[Markup]:
    """The first cell under each heading that is offered."""
    labels = {option.label for option in doubt.options}
    for use in (use for use in layout.columns if use.heading in labels):
        yield joined(*(echoed(birth_dates.any_cell(text)) for text in (use.heading, use.example)), by=": ")


def _names_look_wrong(event: Event, roster: Roster, step: Step) -> Button | None:
    label = _("Names look wrong?")
    return list_columns.menu_button(label, event, step, Menu.SPELLINGS) if roster.spellings else None


def preview(event: Event, roster: Roster, known: Sequence[Participant | None], step: Step) -> Screen:
    """`known` has, for each entry, the player who it is if they have entered already."""
    page, count = Page.of(roster.entries, step.page, _PER_PAGE), len(roster.entries)
    heading = n_(
        "I read {n} player for {event}. Nothing is added yet.",
        "I read {n} players for {event}. Nothing is added yet.",
        count,
        event=titled(event.name),
    )
    notes = lines(_known([player for player in known if player]), _about_teams(event, roster.entries))
    versions = (
        paragraphs(
            how_it_was_read(roster, most),
            heading,
            lines(
                *(
                    entry_line(n, e, width, is_known=bool(known[n - 1]))
                    for n, e in enumerate(page.items, page.start + 1)
                )
            ),
            notes,
            left_out(roster),
        )
        for width, most in ((60, 14), (12, 14), (0, 3))
    )
    add = button(_("✅ Add them"), AddList(step.dialog_id, step.answers), event) if count else None
    return screen(
        first_that_fits(versions),
        page.buttons(lambda to: ShowList(step.dialog_id, step.answers, to), event),
        [add],
        [list_columns.change_columns(event, roster.layout, step), _names_look_wrong(event, roster, step)],
        [_back(event, step), close(event)],
    )


def how_it_was_read(roster: Roster, most: int) -> Markup:
    return lines(list_columns.summary(roster.layout, most) or None, _other_sheets(roster, most))


def left_out(roster: Roster) -> Markup:
    replaced = [each for each in roster.rejected if each.problem is Problem.REPLACED]
    others = [each for each in roster.rejected if each.problem is not Problem.REPLACED]
    return paragraphs(_twice(replaced), entering.not_added(others), unread(roster.unread))


def added(event: Event, newcomers: Sequence[Participant], known: int, queue: Sequence[Participant]) -> Markup:
    """`queue` is the event's waiting list."""
    teams = sum(player.is_team for player in newcomers)
    return lines(
        n_("Added {n} team.", "Added {n} teams.", teams) if teams else None,
        entering.guests_added(event, [each for each in newcomers if not each.is_team], ()) or None,
        n_("Updated {n} player.", "Updated {n} players.", known) if known else None,
        attendance.on_the_waiting_list(newcomers, queue),
    )


def byes_booked(byes: Sequence[ListedBye]) -> Markup:
    refused, booked = [bye for bye in byes if bye.refusal], sum(not bye.refusal for bye in byes)
    rows = (
        _(
            "No bye for {name} in round {round}: {why}",
            name=named(shorten(name, _LABEL_WIDTH)),
            round=number,
            why=Markup(refusal(why).html),
        )
        for name, number, why in refused[:_MOST_CELLS_NAMED]
        if why
    )
    return lines(
        n_("Booked {n} half-point bye.", "Booked {n} half-point byes.", booked) if booked else None,
        *rows,
        and_more(len(refused) - _MOST_CELLS_NAMED),
    )


def unread(cells: Sequence[Unread]) -> Markup:
    ratings = [cell for cell in cells if cell.column is Column.RATING]
    remarks = [cell for cell in cells if cell.column is Column.IGNORED]
    others = [cell for cell in cells if cell.column not in (Column.RATING, Column.IGNORED)]
    texts = [echoed(birth_dates.any_cell(cell.text)) for cell in remarks]
    return paragraphs(
        _cells(_("These ratings are not plain numbers:"), ratings),
        _cells(_("These cells don't fit their columns, and are left out:"), others),
        _("Left out, after a name: {texts}", texts=listed(texts, _MOST_CELLS_NAMED)) if texts else None,
    )


def _cells(heading: Markup, cells: Sequence[Unread]) -> Markup | None:
    rows = (
        _(
            "Line {line}, {text}: {why}",
            line=cell.line,
            text=echoed(list_columns.cell_shown(cell.text, may_be_birthdays=cell.column is Column.BORN)),
            why=rating_text(cell) if cell.column is Column.RATING else column_name(cell.column),
        )
        for cell in cells[:_MOST_CELLS_NAMED]
    )
    return lines(heading, *rows, and_more(len(cells) - _MOST_CELLS_NAMED)) if cells else None


def _other_sheets(roster: Roster, most: int) -> Markup | None:
    names = listed([echoed(name) for name in roster.other_sheets], most)
    return _("Sheets left out: {names}", names=names) if roster.other_sheets else None


def _twice(replaced: Sequence[Rejected]) -> Markup | None:
    names = [named(shorten(name, _LABEL_WIDTH)) for name in dict.fromkeys(each.text for each in replaced)]
    text = _(
        "Listed more than once, so the last row counts: {names}. A namesake needs “(2)” after the name.",
        names=listed(names, _MOST_UPDATED_NAMED),
    )
    return text if names else None


def entry_line(number: int, entry: Entry, width: int, *, is_known: bool) -> Markup:
    details = entry.details
    who = joined(details.title, named(discreet(entry.name)), (entry.rating and str(entry.rating)) or None)
    born = birth_dates.shown(details.born)
    facts = (
        details.federation,
        details.fide_id,
        born,
        details.sex and _sex(details.sex),
        details.k and f"K{details.k}",
    )
    texts = (
        shorten(discreet(text), width)
        for text in (
            details.club,
            entry.section,
            ", ".join(entry.categories),
            entry.byes and "☕ " + ", ".join(map(str, entry.byes)),
        )
        if text
    )
    # As one piece, since a message can have only so many.
    rest = " · ".join([*(str(fact) for fact in facts if fact), *texts])
    team = named(shorten(discreet(entry.team), width)) if entry.team and width else None
    return joined(
        f"{number}.",
        _UPDATED if is_known else None,
        joined(joined(team, who, by=": "), named(rest) if rest and width else None, by=" · "),
    )


def _sex(sex: Sex) -> str:
    return "♀" if sex is Sex.FEMALE else "♂"


def _known(players: Sequence[Participant]) -> Markup | None:
    text = n_(
        "{n} of them has entered already, and is only updated: {names}.",
        "{n} of them have entered already, and are only updated: {names}.",
        len(players),
        names=listed([named(shorten(p.name, _LABEL_WIDTH)) for p in players], _MOST_UPDATED_NAMED),
    )
    return joined(_UPDATED, text) if players else None


def _about_teams(event: Event, entries: Sequence[Entry]) -> Markup | None:
    if event.rules.boards or not any(entry.team for entry in entries):
        return None
    return _("This is not a team event, so the teams are left out.")


def _label(topic: Topic, option: Option) -> str:
    label, choices = option
    match topic:
        case Topic.ENCODING:
            return list_columns.spelling(label, choices.encoding)
        case Topic.HEADER:
            return _("The header") if choices.header else _("A player")
        case Topic.LINES:
            return _("More about the one above") if choices.several_lines else _("A player")
        case Topic.SECTION:
            return _("Add them too") if label == PLAYING else _("Leave them out")
        case Topic.NAME if label is Column.MEMBER:
            return _("All of them")
        case Topic.COLUMN:
            return named(column_name(Column(label)))
        case Topic.DIVISION:
            return _("Sections") if label == Column.SECTION else _("Prize categories")
        case Topic.DATES:
            return _("The day") if label == DAY_FIRST else _("The month")
        case Topic.SEX:
            return _("Women") if label == Sex.FEMALE else _("Men")
    return named(shorten(birth_dates.any_cell(label), _LABEL_WIDTH) or "…")


def _back(event: Event, step: Step) -> Button | None:
    return button(_("‹ Back"), ShowList(step.dialog_id, step.answers[:-1]), event) if step.answers else None
