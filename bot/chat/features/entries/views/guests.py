"""The club's regulars, and a guest's way to an account."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.events import Event, Participant, Person
from bot.app.model.screens import Screen
from bot.chat.features.entries.payloads import (
    AddLastGuests,
    AddRegular,
    ClaimEntry,
    ShowRegulars,
    TypeBrought,
    TypeGuests,
)
from bot.chat.ui.buttons import button, close, grid, screen
from bot.chat.ui.payloads import ChooseEvent
from bot.chat.ui.prompts import Prompt
from bot.wording.text import _, deep_link, echoed, fitted, joined, lines, named, plain, titled

REGULARS_PER_PAGE = 18
CLAIM_LINK, ASK_LINK = "claim-", "link-"
"""Deep links' payloads: the first with a token, and the second with an entrant and the event's key."""

_NAME_WIDTH = 14


def regulars(
    event: Event, people: Sequence[Person], index: int, *, has_more: bool, are_own: bool, last_time: int
) -> Screen:
    names = fitted([person.name for person in people], _NAME_WIDTH)
    buttons = (
        button(joined("+", named(name), str(person.rating or "")), AddRegular(person.id, index), event)
        for person, name in zip(people, names, strict=True)
    )
    return screen(
        lines(
            titled(event.name),
            _("Tap those who have played here before, or reply with names.")
            if people
            else _("All the regulars are in."),
        ),
        [
            button(_("+ All {count} guests of last time", count=last_time), AddLastGuests(), event)
            if last_time > 1
            else None
        ],
        *grid(buttons, 2),
        [
            button("‹", ShowRegulars(index - 1), event) if index else None,
            button("›", ShowRegulars(index + 1), event) if has_more else None,
        ],
        [
            button(_("✏️ Somebody new…"), TypeBrought() if are_own else TypeGuests(), event),
            close(),
        ],
    )


def are_these_names(event: Event, text: str, dialog_id: int) -> Screen:
    return screen(
        _("{text} doesn't look like names, so nobody is added.", text=echoed(text)),
        [button(_("They are names: add them"), ChooseEvent(dialog_id), event), close()],
    )


def brought() -> Markup:
    return _("You enter their results, and get their notices once you have started our private chat.")


def claim_link(event: Event, guest: Participant, token: str) -> Screen:
    return screen(
        lines(
            _(
                "Pass this link to {name} alone. Whoever opens it takes over that entry in {event},"
                " with all its results. It works once.",
                name=titled(guest.name),
                event=titled(event.name),
            ),
            deep_link(f"start={CLAIM_LINK}{token}"),
        )
    )


def link_sent() -> Markup:
    return _("The link is in our private chat.")


def ask_for_link_privately(event: Event, guest: Participant) -> str:
    return deep_link(f"start={ASK_LINK}{guest.id}-{event.link_key}")


def is_this_you(event: Event, guest: Participant, token: str) -> Screen:
    return screen(
        _("Are you {name}, a guest in {event}?", name=titled(guest.name), event=titled(event.name)),
        [button(_("Yes, that's me"), ClaimEntry(token), style="success"), close()],
    )


def claimed(event: Event, guest: Participant) -> Markup:
    return _(
        "You now play as {name} in {event}, and every result is yours. /me shows them.",
        name=named(guest.name),
        event=titled(event.name),
    )


def ask_for_guests() -> Prompt:
    return Prompt(
        _("Reply with the guests' names, comma separated or one a line. A rating may follow each."),
        plain(_("Ana 1950, Ben, Cleo")),
    )


def or_a_file(prompt: Prompt) -> Prompt:
    return Prompt(lines(prompt.html, _("A spreadsheet or a text file will do too.")), prompt.placeholder)
