"""A list of entrants before it is added: what is unclear in it, and what was read."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from markupsafe import Markup

from bot.model.events import Event, Player
from bot.model.presses import Action
from bot.model.screens import Button, Screen
from bot.views import attendance, birth_dates, entering
from bot.views.keys import Page, close, grid, key, screen
from bot.views.roster_words import column_name
from bot.views.text import (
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
from core.formats.list_details import DAY_FIRST
from core.formats.list_entries import Column, Doubt, Entry, Roster, Topic, Unread
from core.names import shorten

_PER_PAGE = 12
_MOST_CELLS_NAMED = 4
_MOST_EVENTS = 12
_MOST_UPDATED_NAMED = 6
_LABEL_WIDTH = 30
_UPDATED = "🔄"


class Step(NamedTuple):
    """How far an organiser has come with a list. The buttons carry all of it."""

    dialog_id: int
    answers: str = ""
    """A letter for each doubt so far: a for its first option."""
    page: int = 0


def which_event(events: Sequence[Event], dialog_id: int) -> Screen:
    keys = (key(named(event.name), Action.LIST, event, dialog_id) for event in events[:_MOST_EVENTS])
    return screen(_("Which event is this list for?"), *grid(keys, 1))


def question(event: Event, doubt: Doubt, step: Step) -> Screen:
    may_be_birthdays = any(option.label == Column.BORN for option in doubt.options)
    example = birth_dates.cell(doubt.example) if may_be_birthdays else doubt.example
    values = {"line": doubt.line, "example": echoed(example)}
    text = {
        Topic.SHEET: _("Which sheet has the entrants?"),
        Topic.ENCODING: _("Which of these spells line {line} properly?", **values),
        Topic.COLUMN: _("What is in the column that has {example} on line {line}?", **values),
        Topic.RATING: _("Which column has the rating to use?"),
        Topic.DATES: _("Does the date {example} on line {line} begin with the day or the month?", **values),
        Topic.YEAR: _("Which number in {example} on line {line} is the birth year?", **values),
        Topic.SEX: _("Whom does {example} stand for on line {line}?", **values),
    }[doubt.topic]
    keys = (
        key(_label(doubt.topic, option.label), Action.LIST, event, step.dialog_id, step.answers + letter)
        for letter, option in zip(ascii_lowercase, doubt.options, strict=False)
    )
    return screen(text, *grid(keys, 2), [_back(event, step), close(event)])


def preview(event: Event, roster: Roster, known: Sequence[Player | None], step: Step) -> Screen:
    """`known` has, for each entry, the player who it is if they have entered already."""
    page, count = Page.of(roster.entries, step.page, _PER_PAGE), len(roster.entries)
    heading = n_(
        "I read {n} player for {event}. Nothing is added yet.",
        "I read {n} players for {event}. Nothing is added yet.",
        count,
        event=titled(event.name),
    )
    notes = lines(_known([player for player in known if player]), _about_teams(event, roster.entries))
    left_out = lines(entering.not_added(roster.rejected) or None, unread(roster.unread) or None)
    versions = (
        paragraphs(
            heading,
            lines(
                *(
                    _row(n, e, width, is_known=bool(known[n - 1]))
                    for n, e in enumerate(page.items, page.start + 1)
                )
            ),
            notes,
            left_out,
        )
        for width in (60, 12)
    )
    add = key(_("✅ Add them"), Action.ADD_LIST, event, step.dialog_id, step.answers) if count else None
    return screen(
        first_that_fits(versions),
        page.keys(lambda label, to: key(label, Action.LIST, event, step.dialog_id, f"{step.answers}{to}")),
        [add],
        [_back(event, step), close(event)],
    )


def added(event: Event, newcomers: Sequence[Player], known: int, queue: Sequence[Player]) -> Markup:
    """`queue` is the event's waiting list."""
    new = {player.id for player in newcomers}
    waiting = [player for player in queue if player.id in new]
    teams = sum(player.is_team for player in newcomers)
    return lines(
        n_("Added {n} team.", "Added {n} teams.", teams) if teams else None,
        entering.guests_added(event, [each for each in newcomers if not each.is_team], ()) or None,
        n_("Updated {n} player.", "Updated {n} players.", known) if known else None,
        attendance.on_the_waiting_list(waiting, queue.index(waiting[0]) + 1) if waiting else None,
    )


def unread(cells: Sequence[Unread]) -> Markup:
    rows = (
        _(
            "Line {line}, {text}: {why}",
            line=cell.line,
            text=echoed(birth_dates.cell(cell.text) if cell.column is Column.BORN else cell.text),
            why=column_name(cell.column),
        )
        for cell in cells[:_MOST_CELLS_NAMED]
    )
    heading = _("These cells don't fit their columns, and are left out:") if cells else None
    return lines(heading, *rows, and_more(len(cells) - _MOST_CELLS_NAMED))


def _row(number: int, entry: Entry, width: int, *, is_known: bool) -> Markup:
    details = entry.details
    who = joined(details.title, named(discreet(entry.name)), (entry.rating and str(entry.rating)) or None)
    born = birth_dates.shown(details.born)
    facts = (details.federation, details.fide_id, born, details.sex and _sex(details.sex))
    texts = (shorten(discreet(text), width) for text in (details.club, ", ".join(entry.categories)) if text)
    # As one piece, since a message can have only so many.
    rest = " · ".join([*(str(fact) for fact in facts if fact), *texts])
    team = named(shorten(discreet(entry.team), width)) if entry.team else None
    return joined(
        f"{number}.",
        _UPDATED if is_known else None,
        joined(joined(team, who, by=": "), rest and named(rest), by=" · "),
    )


def _sex(sex: Sex) -> str:
    return "♀" if sex is Sex.FEMALE else "♂"


def _known(players: Sequence[Player]) -> Markup | None:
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


def _label(topic: Topic, label: str) -> str:
    match topic:
        case Topic.COLUMN:
            return named(column_name(Column(label)))
        case Topic.DATES:
            return _("The day") if label == DAY_FIRST else _("The month")
        case Topic.SEX:
            return _("Women") if label == Sex.FEMALE else _("Men")
    return named(shorten(discreet(label), _LABEL_WIDTH) or "…")


def _back(event: Event, step: Step) -> Button | None:
    return key(_("‹ Back"), Action.LIST, event, step.dialog_id, step.answers[:-1]) if step.answers else None
