"""Refusals about pairing: a round with no legal pairing, and changes to one that has."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.app.model.events import Event
from bot.app.model.pairings import Rescue, ways_out
from bot.app.model.screens import Button, Screen
from bot.chat.features.rounds.payloads import Finish, RescueRound
from bot.chat.ui.buttons import button, screen
from bot.chat.ui.refusals import sentences, words
from bot.wording.breaches import way_out
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, and_more, echoed, joined, lines, listed, named, paragraphs, titled
from core.model import EntrantId
from core.pairing import editing
from core.pairing.dead_end import Cause, Stuck, circles

sentences(
    {
        no.PairingChanged: lambda: _(
            "The pairing has changed since you saw it, so nothing was done; /log shows why."
        ),
        editing.NotInPairing: lambda: _(
            "That player has no place in this round to swap; use “Pair two” to give them a game."
        ),
        no.NoSuchRescue: lambda: _(
            "The event has changed, and that is no longer needed or possible; /next shows how things stand."
        ),
        no.TwoPlayersNeeded: lambda: _(
            "That takes two players, in the order of play, as in <code>/pair Ana, Ben</code>;"
            " /pair alone has buttons."
        ),
    }
)

_MOST_CIRCLES = 6
_MOST_NAMES = 6
_NAME_WIDTH = 24


@words.register
def _dead_end(error: no.DeadEnd) -> Screen:
    event, number = error.event, error.round_number
    facts = {"round": number, "event": titled(event.name)}
    ways = ways_out(error)
    rows = [[_way_out_button(event, number, how)] for how in ways]
    finish = button(_("🏁 Finish now"), Finish(in_round=number - 1), event) if event.has_started else None
    if Rescue.CLUBMATES in ways:
        text = paragraphs(
            _("In round {round} of {event}, not all who are kept apart can be.", **facts),
            _("I can pair it with the fewest games between them. The round is then marked as not official."),
        )
        return screen(text, *rows, [finish])
    text = paragraphs(
        _("Round {round} of {event} has no legal pairing.", **facts),
        _why_stuck(error),
        _(
            "Finish now, change the field with /add or /leave, or go on with a pairing that is"
            " marked as not official."
        ),
    )
    return screen(text, [finish], *rows)


def _way_out_button(event: Event, number: int, how: Rescue) -> Button:
    is_advised = how is Rescue.CLUBMATES
    return button(way_out(how), RescueRound(number, how), event, style="primary" if is_advised else None)


def _why_stuck(error: no.DeadEnd) -> Markup:
    found = circles(error.stuck)
    if len(found) > 1 and all(
        not stuck.possible_opponents and stuck.causes <= {Cause.MET, Cause.BYE_BARRED}
        for stuck in error.stuck
    ):
        everyone = _names((stuck.entrant for stuck in error.stuck), error.names)
        return _("{names} have already played all the others.", names=everyone)
    return lines(
        *(joined("•", _circle(circle, error.names)) for circle in found[:_MOST_CIRCLES]),
        and_more(len(found) - _MOST_CIRCLES),
    )


def _circle(circle: Sequence[Stuck], names: Mapping[EntrantId, str]) -> Markup:
    inside = [stuck.entrant for stuck in circle]
    outside = sorted({other for stuck in circle for other in stuck.possible_opponents}.difference(inside))
    facts = {"names": _names(inside, names), "others": _names(outside, names), "why": _causes(circle)}
    if len(inside) == 1:
        return (
            _("{names} can only meet {others} ({why})", **facts)
            if outside
            else _("{names} can meet nobody ({why})", **facts)
        )
    if outside:
        return _("{names} are an odd number, and can only meet each other or {others} ({why})", **facts)
    return _("{names} are an odd number, and can only meet each other ({why})", **facts)


def _causes(circle: Sequence[Stuck]) -> Markup:
    phrases = {
        Cause.MET: _("no rematches"),
        Cause.KEPT_APART: _("kept apart"),
        Cause.COLOURS: _("same colour due"),
    }
    found = [phrase for cause, phrase in phrases.items() if any(cause in stuck.causes for stuck in circle)]
    if all(Cause.BYE_BARRED in stuck.causes for stuck in circle):
        found.append(_("no bye after an earlier bye or forfeit win"))
    return joined(*found, by=", ")


def _names(entrants: Iterable[EntrantId], names: Mapping[EntrantId, str]) -> Markup:
    return listed([named(fit_entrant(names[entrant], _NAME_WIDTH)) for entrant in entrants], _MOST_NAMES)


@words.register
def _round_has_results(error: no.RoundHasResults) -> Markup:
    return _(
        "Round {round} already has a result, so it can't be paired again; /pair changes the open boards.",
        round=error.number,
    )


@words.register
def _board_has_result(error: editing.BoardHasResult) -> Markup:
    return _("Board {board} already has a result, so it stays; clear that first.", board=error.board)


@words.register
def _no_such_club(error: no.NoSuchClub) -> Markup:
    return _(
        "{name} doesn't name one club here; give two or more players, or one of {clubs}.",
        name=echoed(error.typed),
        clubs=listed([named(name) for name in error.known], _MOST_NAMES),
    )
