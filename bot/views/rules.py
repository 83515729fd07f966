"""The rules card."""

from fractions import Fraction

from markupsafe import Markup

from bot.model.events import Event
from bot.model.presses import Action
from bot.model.screens import Button, Screen
from bot.model.snapshots import Snapshot
from bot.views.formats import format_line, points_phrase
from bot.views.keys import close, key, screen
from bot.views.signup import numbered_list
from bot.views.text import _, bold, joined, lines, n_, named, paragraphs, titled
from bot.views.tiebreaks.names import order_phrase, unrated_rule, warnings
from bot.views.timing.lines import timing_rules
from core.formats.numbers import format_points
from core.kinds import RoundKind
from core.limits import MIN_ENTRANTS
from core.pairing.rescue import is_risky
from core.rules import Advance, FirstColour, LateEntry, Reporters, Rules
from core.seeding import Seeding
from core.withdrawals import Withdrawal


def card(event: Event, entrants: int, planned_rounds: int | None) -> Screen:
    return screen(_card(event, entrants, planned_rounds), [schedule_key(event), close()])


def start_post(snapshot: Snapshot) -> Screen:
    """The rules, and the pairing numbers as they were drawn."""
    event, stage = snapshot.event, snapshot.stage
    return screen(
        paragraphs(
            _card(event, len(stage.entrants), stage.planned_rounds),
            lines(bold(_("Pairing numbers")), numbered_list(stage.entrants)),
        ),
        [schedule_key(event), key(_("⚙️ Manage"), Action.MANAGE, event)],
    )


def schedule_key(event: Event) -> Button | None:
    known = event.has_started and event.rules.system.schedule is not None
    return key(_("📅 Schedule"), Action.SCHEDULE, event) if known else None


def _card(event: Event, entrants: int, planned_rounds: int | None) -> Markup:
    return lines(
        joined(bold(_("Rules")), titled(event.name), by=" · "), summary(event.rules, entrants, planned_rounds)
    )


def summary(rules: Rules, entrants: int, planned_rounds: int | None) -> Markup:
    return lines(
        format_line(rules.format),
        _rounds(rules, entrants, planned_rounds),
        _("Time control: {time}", time=named(rules.time) if rules.time else _("not set")),
        _points(rules),
        _bye(rules),
        None if rules.system.all_play_all else requested_byes(rules),
        None
        if rules.system.all_play_all
        else _("Late entry: {points} for each round missed", points=points_phrase(late_points(rules))),
        _withdrawal(rules),
        None
        if rules.results is Reporters.PLAYERS
        else _("Results: {who}", who=reporters_name(rules.results)),
        _("Check-in: only those who have checked in start") if rules.checkin else None,
        _("Places: {cap}, then a waiting list", cap=rules.cap) if rules.cap else None,
        _tiebreaks(rules),
        _("Categories: {names}", names=joined(*map(named, rules.categories), by=", "))
        if rules.categories
        else None,
        _("Seeding: {seeding}", seeding=seeding_name(rules.seeding)),
        _first_colour(rules) if "colour" in rules.system.options else None,
        _("Accelerated (Baku): the top half is paired as if on a higher score at first")
        if rules.accelerated
        else None,
        _advance(rules),
        timing_rules(rules),
    )


def seeding_name(seeding: Seeding) -> Markup:
    return {Seeding.LOTS: _("by lots"), Seeding.RATING: _("by rating"), Seeding.ENTRY: _("in entry order")}[
        seeding
    ]


def reporters_name(reporters: Reporters) -> Markup:
    return {
        Reporters.PLAYERS: _("by either player"),
        Reporters.CONFIRMED: _("confirmed by the opponent"),
        Reporters.ORGANISERS: _("by organisers only"),
    }[reporters]


def late_points(rules: Rules) -> Fraction:
    return rules.scoring.points(RoundKind.HALF_BYE if rules.late is LateEntry.HALF else RoundKind.NOT_ENTERED)


def requested_byes(rules: Rules) -> Markup:
    if not rules.byes:
        return _("Requested byes: only for 0 points")
    if rules.lastbye:
        return _("Requested byes with points: up to {limit}", limit=rules.byes)
    return _("Requested byes with points: up to {limit}, not in the last round", limit=rules.byes)


def _rounds(rules: Rules, entrants: int, planned_rounds: int | None) -> Markup:
    rounds = planned_rounds or rules.rounds
    if rounds is None and entrants < MIN_ENTRANTS:
        return _("Rounds: set by the number of players")
    if rounds is None:
        return _("Rounds: {rounds} for the players so far", rounds=rules.rounds_for(entrants))
    opponents_run_out = entrants >= MIN_ENTRANTS and rounds > entrants - 1 + entrants % 2
    if opponents_run_out and not rules.system.all_play_all:
        return _("Rounds: {rounds}, more than there are opponents", rounds=rounds)
    if rules.system.can_run_out and entrants >= MIN_ENTRANTS and is_risky(entrants, rounds):
        return _("Rounds: {rounds}, which may be more than can be paired", rounds=rounds)
    return _("Rounds: {rounds}", rounds=rounds)


def _points(rules: Rules) -> Markup:
    win, draw, loss = map(format_points, rules.points)
    if rules.draws:
        return _("Points: win {win}, draw {draw}, loss {loss}", win=win, draw=draw, loss=loss)
    return _("Points: win {win}, loss {loss}, no draws", win=win, loss=loss)


def _bye(rules: Rules) -> Markup:
    if rules.system.all_play_all:
        return _("Bye (the rest in an odd field): {points}", points=points_phrase(rules.scoring.rest))
    return _("Bye: {points}", points=points_phrase(rules.scoring.pairing_bye))


def _withdrawal(rules: Rules) -> Markup:
    if rules.system.all_play_all:
        return {
            Withdrawal.STAND: _("Withdrawal: games played stand, the others are forfeited"),
            Withdrawal.ANNUL: _("Withdrawal: all of that player's games are annulled"),
            Withdrawal.FIDE: _(
                "Withdrawal: annulled before half the games; after that they stand, and the others"
                " are forfeited"
            ),
        }[rules.withdrawal]
    return _("Withdrawal: games played stand, no further pairings")


def _tiebreaks(rules: Rules) -> Markup:
    return lines(
        _("Tie-breaks: {order}", order=order_phrase(rules.tiebreak_order)),
        unrated_rule(rules),
        warnings(rules),
    )


def _first_colour(rules: Rules) -> Markup:
    return {
        FirstColour.LOTS: _("Top seed's first colour: by lots"),
        FirstColour.WHITE: _("Top seed's first colour: White"),
        FirstColour.BLACK: _("Top seed's first colour: Black"),
    }[rules.colour]


def _advance(rules: Rules) -> Markup:
    if rules.next is Advance.REVIEW:
        return _("Next round: once an organiser has reviewed it")
    if rules.next is Advance.MANUAL:
        return _("Next round: when an organiser opens it")
    return n_(
        "Next round: {n} second after the last result",
        "Next round: {n} seconds after the last result",
        rules.wait,
    )
