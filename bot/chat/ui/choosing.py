"""The questions "which event?" and "which person?", and saying which event an answer is about."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from bot.app.model.events import Event, RoundSummary
from bot.app.model.pending import SOMEBODY_ELSE, Pending
from bot.app.model.refusals import NoSuchPlayer, WhichPerson
from bot.app.model.screens import Screen
from bot.chat.features.info.views.events import status
from bot.chat.features.people import views
from bot.chat.features.refusals import refusal
from bot.chat.ui.buttons import button, close, grid, screen
from bot.chat.ui.payloads import ChooseEvent, ChoosePerson, RepeatInEvent
from bot.wording.text import LONGEST_POPUP, _, echoed, joined, lines, named, numbered_if_alike, titled
from core.names import shorten

_NAME_IN_A_POPUP = 30


@dataclass(frozen=True, slots=True)
class Option:
    event: Event
    round: RoundSummary | None
    words: str
    """What the command would be given there."""
    club: str = ""
    """Where the options are of several."""


def which_event(
    options: Sequence[Option], pending: Pending, dialog_id: int, whole: Event | None = None
) -> Screen:
    """The names stand whole in the text too, since a phone cuts a long button short.

    With `whole`, the options are its sections, and the command may be for all of them.
    """
    words_differ = len({option.words for option in options}) > 1
    numbers = numbered_if_alike([option.event.name for option in options])
    rows, buttons = [], []
    for option, number in zip(options, numbers, strict=True):
        event, skipped = option.event, len(pending.words) - len(option.words)
        taken_as = echoed(f"/{pending.command} {option.words}".strip()) if words_differ else None
        rows.append(
            joined(
                joined(number, titled(event.name)),
                named(option.club),
                status(event, option.round),
                taken_as,
                by=" · ",
            )
        )
        buttons.append([button(joined(number, event.name), ChooseEvent(dialog_id, skipped), event)])
    every = button(_("All sections"), ChooseEvent(dialog_id, skipped), whole) if whole else None
    return screen(lines(_("Which event is that for?"), *rows), *buttons, [every, close()])


def other_events(events: Sequence[Event], dialog_id: int) -> Screen:
    numbers = numbered_if_alike([event.name for event in events])
    buttons = (
        [button(joined("↪", number, event.name), RepeatInEvent(dialog_id), event)]
        for event, number in zip(events, numbers, strict=True)
    )
    return screen(_("The same for another event:"), *buttons)


def which_player(event: Event, unclear: NoSuchPlayer, dialog_id: int) -> Screen:
    buttons = (
        button(named(player.name), ChoosePerson(dialog_id, player.id), event) for player in unclear.candidates
    )
    return screen(Markup(refusal(unclear).html), *grid(buttons, 2), [close()])


def which_person(event: Event, unclear: WhichPerson, dialog_id: int) -> Screen:
    numbered = list(enumerate(unclear.candidates, 1))
    return screen(
        lines(
            Markup(refusal(unclear).html),
            *(joined(f"{number}.", views.described(person)) for number, person in numbered),
            _("If they are one person, an admin can /merge them."),
        ),
        *(
            [button(joined(f"{n}.", views.brief(person)), ChoosePerson(dialog_id, person.id), event)]
            for n, person in numbered
        ),
        [button(_("Somebody else"), ChoosePerson(dialog_id, SOMEBODY_ELSE), event), close()],
    )


def headed(name: str, html: str) -> str:
    """With the event's name in front, unless it says that already."""
    if titled(name) in html or f"· {named(name)}" in html or html.startswith(named(name)):
        return html
    return str(
        lines(titled(name), Markup(html)) if "\n" in html else joined(titled(name), Markup(html), by=" · ")
    )


def headed_popup(name: str, text: str) -> str:
    """The name gives way to the text, where a pop-up has no room for both."""
    room = min(LONGEST_POPUP - len(text) - len(" · "), _NAME_IN_A_POPUP)
    return text if name in text or room < 4 else f"{shorten(name, room)} · {text}"
