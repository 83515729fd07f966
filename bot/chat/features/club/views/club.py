"""A club's file: getting it, loading it, and members taking their entries back."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.chats import Chat
from bot.app.model.events import Participant
from bot.app.model.screens import Screen
from bot.chat.features.club.payloads import ClaimOwnEntries, ExportClub, LoadClub
from bot.chat.ui.buttons import button, close, link, screen
from bot.wording.text import _, bold, deep_link, n_, named, titled

CLUB_LINK = "club-"


def go_private(club: Chat) -> Screen:
    return screen(
        _("An admin can get all the club's data as one file, or load such a file, in a private chat."),
        [link(_("Open it"), deep_link(f"start={CLUB_LINK}{club.id}"))],
    )


def menu(club: Chat) -> Screen:
    return screen(
        _(
            "{club}: all events and players go into one file, which any Roundkeeper can load.",
            club=title(club),
        ),
        [
            button(_("Get the file"), ExportClub(club.id)),
            button(_("Load a file"), LoadClub(club.id)),
        ],
        [close()],
    )


def caption(club: Chat) -> Markup:
    return _("{club}: everything. It holds personal data, so keep it to yourself.", club=title(club))


def send_the_file(club: Chat) -> Screen:
    return screen(
        _(
            "Send me the file now. Its events will be added to {club}, which can't be undone.",
            club=title(club),
        )
    )


def loaded(club: Chat, count: int) -> Screen:
    return screen(
        n_(
            "✅ {n} event is loaded into {club}.",
            "✅ {n} events are loaded into {club}.",
            count,
            club=title(club),
        )
    )


def call_to_members() -> Screen:
    return screen(
        _("The club's events have moved here. If you played in any, tap to take your entries back."),
        [button(_("That's me"), ClaimOwnEntries(), style="success")],
    )


def welcome_back(claimed: Sequence[Participant]) -> Markup:
    return _("The entries of {name} are yours again.", name=named(claimed[0].name))


def title(club: Chat) -> Markup:
    return bold(_("This chat")) if club.is_private else titled(club.title)
