"""Who is here: check-in, the waiting list, and those who didn't come."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.events import Event, Participant
from bot.app.model.screens import Screen
from bot.chat.features.entries.payloads import CheckIn, MarkPresent, ShowRoll, StayIn, Withdraw
from bot.chat.features.games.payloads import CallGames
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.rounds.payloads import Begin, NextRound
from bot.chat.ui.buttons import Page, back, button, close, grid, screen, ticked
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, bold, called, fitted, joined, lines, listed, named, titled

PLAYERS_PER_PAGE = 24

_NAME_WIDTH = 14
_MOST_ASKED = 6


def roll(event: Event, players: Sequence[Participant], index: int) -> Screen:
    """Before the start it is the check-in, and in a round robin it is tonight's list."""
    part = Page.of(players, index, PLAYERS_PER_PAGE)
    shown = part.items
    buttons = (
        button(ticked(named(name), player.present), MarkPresent(player.id, not player.present), event)
        for player, name in zip(shown, fitted([player.name for player in shown], _NAME_WIDTH), strict=True)
    )
    here = sum(player.present for player in players)
    title = _("Who is here?") if event.has_started else _("Check-in")
    hint = _("Tick them, and I'll find the most games that they can play.")
    onward = button(_("▶️ Pair those who are here"), CallGames(), event, style="primary")
    own = None
    if event.rules.checks_in_each_round and event.has_started:
        hint = check_in_hint()
        own = button(_("I'm here"), CheckIn(), event, style="success")
        onward = button(_("▶️ Next round"), NextRound(), event)
    elif not event.has_started:
        hint = _("Members tap “I'm here” on the sign-up card. Only those ticked start.")
        onward = button(_("▶️ Start"), Begin(), event)
    return screen(
        lines(
            joined(
                bold(title), named(event.name), _("{here} of {all}", here=here, all=len(players)), by=" · "
            ),
            hint,
        ),
        [own],
        *grid(buttons, 3 if len(shown) > 12 else 2),
        part.buttons(ShowRoll, event),
        [
            button(_("Everybody"), MarkPresent(0, is_here=True), event),
            button(_("Nobody"), MarkPresent(0, is_here=False), event),
        ],
        [onward],
        [back(Manage(), event), close(event)],
    )


def check_in_hint() -> Markup:
    return _("Tap “I'm here” to play. The next round pairs only those who are ticked.")


def here_for(players: Sequence[Participant], round_number: int | None) -> Markup:
    if round_number is None:
        return _(
            "This round is paired already. If you have no game, an organiser can give you one as soon as"
            " somebody else is free."
        )
    return joined(checked_in(players), _("Round {round}", round=round_number), by=" · ")


def checked_in(players: Sequence[Participant]) -> Markup:
    return _("Checked in: {names}.", names=_names(players))


def on_the_waiting_list(newcomers: Sequence[Participant], queue: Sequence[Participant]) -> Markup | None:
    """`queue` is the event's waiting list."""
    new = {player.id for player in newcomers}
    if not (waiting := [player for player in queue if player.id in new]):
        return None
    return _(
        "The event is full. On the waiting list: {names}, with {ahead} ahead.",
        ahead=queue.index(waiting[0]),
        names=_names(waiting),
    )


def moved_up(event: Event, players: Sequence[Participant]) -> Screen:
    return screen(
        _(
            "🎟 A place in {event} has come free. Now in: {names}.",
            event=titled(event.name),
            names=_called(players),
        )
    )


def moved_down(event: Event, players: Sequence[Participant]) -> Screen:
    return screen(
        _(
            "{event} is full again. Back on the waiting list: {names}.",
            event=titled(event.name),
            names=_called(players),
        )
    )


def reinstated(event: Event, players: Sequence[Participant]) -> Screen:
    return screen(
        _(
            "A forfeit was corrected. Back in {event}: {names}.",
            event=titled(event.name),
            names=_called(players),
        )
    )


def left_out(event: Event, players: Sequence[Participant]) -> Screen:
    return screen(
        _("{event} has started without {names}.", event=titled(event.name), names=_names(players, 20))
    )


def still_in(event: Event, number: int, players: Sequence[Participant]) -> Screen:
    shown = players[:_MOST_ASKED]
    names = _on_buttons(shown)
    return screen(
        lines(
            _(
                "{names} lost round {round} of {event} by forfeit.",
                names=_called(players),
                round=number,
                event=titled(event.name),
            ),
            _("Still in? A second forfeit in a row is a withdrawal."),
            _("For the others, see Players under /manage.") if len(players) > len(shown) else None,
        ),
        *(
            [
                button(_("{name} stays in", name=name), StayIn(player.id, len(shown)), event),
                button(_("Withdraw {name}", name=name), Withdraw(player.id, len(shown)), event),
            ]
            for player, name in zip(shown, names, strict=True)
        ),
    )


def dropped(event: Event, players: Sequence[Participant]) -> Screen:
    shown = players[:_MOST_ASKED]
    names = _on_buttons(shown)
    return screen(
        _(
            "Withdrawn from {event} after two forfeits in a row: {names}.",
            names=_called(players),
            event=titled(event.name),
        ),
        *(
            [button(_("Bring {name} back", name=name), StayIn(player.id, len(shown)), event)]
            for player, name in zip(shown, names, strict=True)
        ),
    )


def stays_in(player: Participant) -> Markup:
    return _("{name} is in for the next round.", name=named(player.name))


def _on_buttons(players: Sequence[Participant]) -> list[Markup]:
    """A team stays whole, since its namesakes may not be among these."""
    forms = zip(players, fitted([player.name for player in players], _NAME_WIDTH), strict=True)
    return [named(player.name if player.is_team else form) for player, form in forms]


def _names(players: Sequence[Participant], most: int = 8) -> Markup:
    return listed([named(fit_entrant(player.name, 2 * _NAME_WIDTH)) for player in players], most)


def _called(players: Sequence[Participant]) -> Markup:
    return listed(
        [called(p.representative_id, fit_entrant(p.name, 2 * _NAME_WIDTH)) for p in players], _MOST_ASKED
    )
