"""The addresses of the pages, and the button that opens the desk."""

from markupsafe import Markup

from bot.app.model.chats import Chat
from bot.app.model.events import Event
from bot.app.model.outbox import Typeset
from bot.app.model.screens import Button, Screen
from bot.chat.features.sharing.payloads import OpenDesk, RevokeClubLink
from bot.chat.ui.buttons import button, close, link, screen
from bot.documents.club import link_picture
from bot.wording.text import _, deep_link, joined, lines, paragraphs, plain, titled

DESK_LINK = "desk-"


def addresses(address: str) -> Markup:
    return paragraphs(
        lines(_("The live page:"), address), lines(_("The hall screen, for a projector:"), f"{address}hall")
    )


def event_code(event: Event, address: str) -> Typeset:
    return link_picture(event.name, plain(_("Pairings and standings, live")), address)


def club_card(club: Chat, address: str, mark: int) -> Screen:
    said = _("🔗 Anybody with this link can see all the club's events, ratings, seasons and careers.")
    return screen(
        paragraphs(said, address),
        [button(_("Revoke the link"), RevokeClubLink(club.id, mark), style="danger"), close()],
    )


def club_code(club: Chat, address: str) -> Typeset:
    return link_picture(
        "" if club.is_private else club.title, plain(_("Events, ratings and seasons")), address
    )


def club_revoked() -> Markup:
    return _("No link to the club's page works now.")


def still_on_the_clubs_page() -> Markup:
    return _("The club's page still shows it; an admin ends that with <code>/share club off</code>.")


def desk_button(event: Event) -> Button:
    return button(_("🖥 Desk"), OpenDesk(), event)


def desk(event: Event, address: str) -> Screen:
    said = _("All boards, attendance and the next round, on one screen.")
    return screen(
        lines(joined("🖥", titled(event.name)), said), [Button(plain(_("Open the desk")), web_app=address)]
    )


def desk_sent() -> Markup:
    return _("The desk is in our private chat.")


def desk_link(event: Event) -> str:
    return deep_link(f"start={DESK_LINK}{event.link_key}")


def desk_is_private(event: Event) -> Screen:
    return screen(_("The desk opens from our private chat."), [link(_("Open the desk"), desk_link(event))])
