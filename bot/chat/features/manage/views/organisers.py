"""Who organises an event."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.chats import Account
from bot.app.model.events import Event, Participant
from bot.app.model.screens import Button, Screen
from bot.chat.features.manage.payloads import (
    AddDeputy,
    HandOver,
    RemoveDeputy,
    ShowMore,
    ShowOrganisers,
    TakeCharge,
    Tools,
)
from bot.chat.features.pairing.views.constraints import pick
from bot.chat.ui.buttons import back, button, close, screen
from bot.wording.text import _, bold, fitted, joined, lines, listed, named, paragraphs, titled

_MOST_SHOWN = 8
_NAME_WIDTH = 14


def menu(event: Event, organisers: Sequence[Account], members: Sequence[Participant], index: int) -> Screen:
    def keys_for(deputy: Account, name: Markup) -> list[Button]:
        return [
            button(_("Remove {name}", name=name), RemoveDeputy(deputy.id), event),
            button(
                _("Hand over to {name}", name=name), HandOver(confirmed=False, account_id=deputy.id), event
            ),
        ]

    deputies = organisers[1 : _MOST_SHOWN + 1]
    names = fitted([deputy.name for deputy in deputies], _NAME_WIDTH)
    return screen(
        paragraphs(
            lines(
                joined(bold(_("Organisers")), named(event.name), by=" · "),
                _("In charge: {name}", name=named(organisers[0].name)) if organisers else None,
                _("Deputies: {names}", names=listed([named(d.name) for d in organisers[1:]], _MOST_SHOWN))
                if deputies
                else None,
                _("The group's admins can always step in."),
            ),
            _("Tap a player to make them a deputy. For anybody else, reply /deputy to a message of theirs."),
        ),
        *map(keys_for, deputies, map(named, names)),
        *pick(
            members,
            index,
            lambda label, player: button(joined("+", label), AddDeputy(player.id), event),
            ShowOrganisers,
            event,
        ),
        [back(ShowMore(Tools.EVENT), event), close(event)],
    )


def confirm_hand_over(event: Event, successor: Account) -> Screen:
    return screen(
        _(
            "Hand {event} over to {name}? Whoever is in charge now steps down.",
            event=titled(event.name),
            name=named(successor.name),
        ),
        [
            back(ShowOrganisers(), event),
            button(
                _("Yes, hand it over"),
                HandOver(confirmed=True, account_id=successor.id),
                event,
                style="danger",
            ),
        ],
    )


def deputy_added(event: Event, name: str) -> Markup:
    return _("{name} is now an organiser of {event}.", name=named(name), event=titled(event.name))


def deputy_removed(event: Event, name: str) -> Markup:
    return _("{name} is no longer an organiser of {event}.", name=named(name), event=titled(event.name))


def in_charge(event: Event, name: str) -> Markup:
    return _("{name} is now in charge of {event}.", name=named(name), event=titled(event.name))


def stranded(event: Event) -> Screen:
    return screen(
        _(
            "The organiser of {event} has left the group. Any of its players, or an admin, can take it over.",
            event=titled(event.name),
        ),
        [button(_("I'll take it over"), TakeCharge(), event, style="primary")],
    )
