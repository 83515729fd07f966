"""Refusals about entering, byes and keeping apart."""

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.app.model.screens import Screen
from bot.chat.features.entries.payloads import ShowRoll
from bot.chat.features.rounds.payloads import Begin
from bot.chat.ui.buttons import button, screen
from bot.chat.ui.refusals import sentences, words
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, echoed, echoed_with_dates, is_of_a_keizer, listed, n_, named
from core import byes
from core.formats.bye_dates import NoRoundThatDay
from core.names import shorten

sentences(
    {
        no.ClaimGone: lambda: _(
            "That link has been used, or its guest is gone; ask an organiser for a new one."
        ),
        no.FullByeIsAGift: lambda: (
            _("Only an organiser records club duty, so ask one.")
            if is_of_a_keizer()
            else _("Only an organiser gives a full-point bye; ask one, or take a half-point bye.")
        ),
        byes.NoByesInARoundRobin: lambda: _(
            "A round robin has no byes, since everybody meets everybody; /postpone the game, or play it"
            " early from /games."
        ),
        no.AllMeetInARoundRobin: lambda: _(
            "In a round robin everybody meets everybody by a fixed table; only colours and dates can change."
        ),
        no.TooFewToKeepApart: lambda: _(
            "That takes two players or more, as in <code>/apart Ana, Eva</code>."
        ),
        no.GamesMustStand: lambda: _(
            "In a bracket or a team event, the games that have been played must stand."
        ),
        no.OnlyATeamIsExpelled: lambda: _(
            "In a team event only a team can be expelled; /leave withdraws a player."
        ),
    }
)


@words.register
def _cap_reached(error: no.CapReached) -> Markup:
    return _(
        "All {cap} places are taken; an organiser can add more with <code>/set cap={more}</code>.",
        cap=error.cap,
        more=error.cap + 2,
    )


@words.register
def _not_checked_in(error: no.NotCheckedIn) -> Screen:
    names = listed([named(fit_entrant(player.name, 24)) for player in error.players], 12)
    return screen(
        _("Not checked in: {names}; start without them?", names=names),
        [
            button(_("Check-in list"), ShowRoll(), error.event),
            button(_("Start without them"), Begin(without_the_absent=True), error.event, style="danger"),
        ],
    )


@words.register
def _too_many_brought(error: no.TooManyBrought) -> Markup:
    return _("A member can bring {limit} guests at most; an organiser can /add more.", limit=error.limit)


@words.register
def _already_playing(error: no.AlreadyPlaying) -> Markup:
    return _(
        "You are already in that event as {name}, so the link is still unused; pass it to its guest.",
        name=named(error.name),
    )


@words.register
def _bad_bye(error: no.BadByeRequest) -> Markup:
    return _(
        "{text} names no round; write <code>/bye 3</code>, with half, zero, full or cancel after it.",
        text=echoed(error.text),
    )


@words.register
def _round_not_ahead(error: byes.RoundNotAhead) -> Markup:
    if error.number < error.first:
        return _("Round {round} is paired already, so that can't be changed.", round=error.number)
    return _("There is no round {round}; the last is round {last}.", round=error.number, last=error.last)


@words.register
def _has_withdrawn(error: no.HasWithdrawn) -> Markup:
    return _(
        "{name} has withdrawn, and needs no bye. /join or /add brings them back.", name=named(error.name)
    )


@words.register
def _no_pairing_without(error: no.NoPairingWithout) -> Markup:
    return _(
        "Without {name}, the others can't be paired by the rules. Enter a forfeit instead.",
        name=named(error.name),
    )


@words.register
def _too_many_byes(error: byes.TooManyByes) -> Markup:
    return n_(
        "The rules allow {n} bye with points per player; a zero-point bye is always possible.",
        "The rules allow {n} byes with points per player; a zero-point bye is always possible.",
        error.limit,
    )


@words.register
def _no_last_bye(error: byes.NoByeInTheLastRound) -> Markup:
    return _(
        "The rules allow no bye with points in the last round; <code>/bye {round} zero</code> misses"
        " it for nothing.",
        round=error.number,
    )


@words.register
def _which_guest(error: no.WhichGuest) -> Markup:
    return _(
        "Say for whom, {names}, by putting the name after <code>{command}</code>.",
        names=listed([named(name) for name in error.names], 6),
        command="/" + error.command,
    )


@words.register
def _bye_in_the_new_last_round(error: no.ByeInTheNewLastRound) -> Markup:
    return _(
        "{name} has a bye with points in round {round}, which would be the last; cancel it under"
        " /bye, or allow it with <code>/set lastbye=yes</code>.",
        name=named(shorten(error.name, 24)),
        round=error.number,
    )


@words.register
def _no_round_that_day(error: NoRoundThatDay) -> Markup:
    if error.has_dates:
        return _(
            "No round is on {date}; /bye alone shows the rounds with their dates.",
            date=echoed_with_dates(error.text),
        )
    return _("The rounds have no dates yet, so give the round's number, as in <code>/bye 3</code>.")


@words.register
def _is_expelled(error: no.IsExpelled) -> Markup:
    return _(
        "{name} has been expelled; an organiser can lift that under Manage, Players.", name=named(error.name)
    )
