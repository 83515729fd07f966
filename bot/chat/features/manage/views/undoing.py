"""Asking which change to take back, and telling of an undo."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.chats import Account
from bot.app.model.events import Event, LogEntry
from bot.app.model.screens import Button, Screen
from bot.app.model.undoing import Undoable, Undone
from bot.chat.features.manage.payloads import Redo, Undo
from bot.chat.ui.buttons import button, close, screen
from bot.wording.log import author, change
from bot.wording.text import _, addressed, joined, lines, n_, named, titled
from core.names import shorten

_MOST_EVENTS = 8


def which_change(options: Sequence[Undoable]) -> Screen:
    rows: list[Markup] = []
    buttons: list[Button] = []
    if for_good := next((option.for_good for option in options if option.for_good), None):
        rows.append(_("I can't take back {change}.", change=change(for_good)))
    rows.append(_("Take back this instead?") if for_good else _("What shall I take back?"))
    for option in options[:_MOST_EVENTS]:
        event, own = option.event, option.own
        name = event.name if options[1:] or option.days_old else None
        ago = n_("({n} day ago)", "({n} days ago)", option.days_old) if option.days_old else None
        for entry in (own, option.last) if own and option.own_stands_alone else (option.last,):
            number = f"{len(buttons) + 1}."
            rows.append(joined(number, joined(name and titled(name), change(entry), by=": "), ago))
            buttons.append(
                button(joined(number, _label(option, entry, name)), Undo(entry.id, stays=True), event)
            )
        if own and not option.own_stands_alone:
            rows.append(
                _(
                    "Your own last change can only go after those that followed it: {change}.",
                    change=change(own),
                )
            )
    return screen(lines(*rows), *([each] for each in buttons), [close()])


def _label(option: Undoable, entry: LogEntry, event_name: str | None) -> Markup:
    if option.own is None:
        return named(event_name) if event_name else _("Take it back")
    whose = _("Mine") if entry == option.own else named(shorten(entry.by, 24)) if entry.by else _("The last")
    return joined(event_name and named(event_name), whose, by=" · ")


def undone(entry: LogEntry) -> Markup:
    return _("↩️ Took back {change}.", change=change(entry))


def with_redo(event: Event, done: Undone, to_mention: Sequence[Account]) -> Screen:
    return screen(addressed(to_mention, undone(done.entry)), [redo_button(event, done.undo_id, stays=True)])


def redo_button(event: Event, undo_id: int, *, stays: bool = False) -> Button:
    return button(_("↪️ Redo"), Redo(undo_id, stays), event)


def redone(entry: LogEntry) -> Markup:
    return _("↪️ Put back {change}.", change=change(entry))


def lost_to_an_undo(
    event: Event, entry: LogEntry, by: Account | None, to_mention: Sequence[Account]
) -> Screen:
    facts = {"event": titled(event.name), "change": change(entry)}
    return screen(
        addressed(to_mention, _("↩️ {name} took back {change}, in {event}.", name=author(by), **facts))
    )


def put_back_by(event: Event, entry: LogEntry, by: Account | None, to_mention: Sequence[Account]) -> Screen:
    facts = {"event": titled(event.name), "change": change(entry)}
    return screen(
        addressed(to_mention, _("↪️ {name} put back {change}, in {event}.", name=author(by), **facts))
    )


def no_longer_so() -> Screen:
    return screen(_("↩️ This was taken back."))
