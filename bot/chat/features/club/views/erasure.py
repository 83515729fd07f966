"""Asking before a person is erased."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.chats import Chat
from bot.app.model.people import Guest
from bot.app.model.screens import Screen
from bot.chat.features.club.payloads import ForgetGuest, ForgetMe
from bot.chat.ui.buttons import button, close, link, screen
from bot.wording.text import _, and_more, deep_link, in_chat, joined, lines, named, paragraphs, plain, titled
from core.names import shorten

FORGET_LINK = "forget"

_MOST_OFFERED = 10
_NAME_ON_A_KEY = 24


def alias(club: Chat) -> str:
    with in_chat(club):
        return plain(_("Anonymous"))


def how() -> Screen:
    return screen(
        _(
            "Members remove their own name and account in a private chat."
            " For a guest, an admin sends /forget and the name."
        ),
        [link(_("Open it"), deep_link(f"start={FORGET_LINK}"))],
    )


def confirm_self() -> Screen:
    return screen(
        paragraphs(
            _("Remove your name, details and account from every club here? Your results stay, as Anonymous."),
            _(
                "Events that you created in this private chat are deleted."
                " To drop out of one in a group, send /leave first."
            ),
            _what_stays(),
            _("This can't be undone."),
        ),
        [close(), button(_("Yes, remove me"), ForgetMe(), style="danger")],
    )


def which_guest(guests: Sequence[Guest]) -> Screen:
    def label(guest: Guest) -> Markup:
        return joined(
            *(shorten(text or "", _NAME_ON_A_KEY) for text in (guest.name, guest.last_event)), by=" · "
        )

    return screen(
        lines(_("Which guest?"), and_more(len(guests) - _MOST_OFFERED)),
        *([button(label(guest), ForgetGuest(guest.person_id))] for guest in guests[:_MOST_OFFERED]),
        [close()],
    )


def confirm_guest(guest: Guest) -> Screen:
    return screen(
        paragraphs(
            joined(titled(guest.name), guest.last_event and named(guest.last_event), by=" · "),
            _(
                "Remove this guest's name and details from all the club's events?"
                " The results stay, as Anonymous."
            ),
            _what_stays(),
            _("This can't be undone."),
        ),
        [
            close(),
            button(_("Yes, remove them"), ForgetGuest(guest.person_id, confirmed=True), style="danger"),
        ],
    )


def _what_stays() -> Markup:
    return _(
        "Pinned tables and rounds are redrawn. The name stays in my other earlier messages, such as replies"
        " to /standings and /teams, and in files already sent; an admin can delete those. It also stays in"
        " an event's title and in backups."
    )


def guest_erased() -> Markup:
    return joined(_("The guest's name and details are removed."), _earlier_messages_stay())


def self_erased() -> Markup:
    return joined(
        _("Your name and account are removed. If you write to me again, we start afresh."),
        _earlier_messages_stay(),
    )


def _earlier_messages_stay() -> Markup:
    return _("Earlier replies and files still show the name.")
