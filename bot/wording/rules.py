"""An event's rules in sentences."""

from fractions import Fraction

from markupsafe import Markup

from bot.locales.cldr import format_points
from bot.wording import club_options, field_options, keizer
from bot.wording.formats import format_line, points_phrase, race_line
from bot.wording.match_options import final_rules, match_rules
from bot.wording.stages import plan_line
from bot.wording.team_options import team_rules
from bot.wording.text import _, joined, lines, n_, named
from bot.wording.tiebreaks import order_phrase, unrated_rule, warnings
from bot.wording.times import timing_rules
from core.kinds import RoundKind
from core.limits import MIN_ENTRANTS
from core.pairing.rescue import is_risky
from core.rules import Advance, FirstColour, LateEntry, Reporters, Rules
from core.seeding import Seeding
from core.times.reminders import spans_days
from core.withdrawals import Withdrawal


def summary(rules: Rules, entrants: int, planned_rounds: int | None) -> Markup:
    """Of the whole event. `planned_rounds` are those of the stage that `rules` are for."""
    is_past, rules = rules.stage > 1, rules.in_stage(1)
    options = rules.system.options
    groups = rules.groups_for(entrants) if entrants >= MIN_ENTRANTS and not is_past else rules.groups
    return lines(
        format_line(rules.format),
        _("Groups: {count}, with snake seeding", count=groups or _("automatic"))
        if rules.has_groups
        else None,
        race_line(rules.race) if rules.race else None,
        None
        if is_past or rules.race or rules.keizer or rules.system.layout
        else _rounds(rules, entrants, planned_rounds),
        _("Time control: {time}", time=named(rules.time) if rules.time else _("not set")),
        match_rules(rules),
        team_rules(rules),
        _("Colours: none") if "colours" in options and not rules.has_colours else None,
        plan_line(rules, groups) if rules.has_cut else None,
        final_rules(rules),
        lines(_points(rules), _bye(rules)) if "points" in options else None,
        _("Some results count as in the file that the event came from")
        if rules.inherited.points or rules.inherited.board_points
        else None,
        keizer.rule_lines(rules.keizer) if rules.keizer else None,
        requested_byes(rules) if "byes" in options and not rules.keizer else None,
        _("Late entry: {points} for each round missed", points=points_phrase(late_points(rules)))
        if "late" in options
        else None,
        _withdrawal(rules),
        None
        if rules.results is Reporters.PLAYERS
        else _("Results: {who}", who=reporters_name(rules.results)),
        _check_in(rules) if rules.checkin else None,
        _("Places: {cap}, then a waiting list", cap=rules.cap) if rules.cap else None,
        _tiebreaks(rules) if "tiebreaks" in options else None,
        _("Places: by the round of exit") if rules.system.layout else None,
        _("Categories: {names}", names=joined(*map(named, rules.categories), by=", "))
        if rules.categories
        else None,
        field_options.rule_lines(rules),
        _("Seeding: {seeding}", seeding=seeding_name(rules.seeding)),
        _first_colour(rules) if "colour" in rules.system.options else None,
        _acceleration(rules) if rules.accelerated else None,
        _("Team-mates (28N1): those who are kept apart still meet as a last resort")
        if rules.teammates
        else None,
        _("Next match: as soon as its two are known") if rules.system.layout else _advance(rules),
        timing_rules(rules),
        club_options.rule_lines(rules),
    )


def essentials(rules: Rules, entrants: int, planned_rounds: int | None) -> Markup:
    """As much as a TRF file says."""
    options = rules.system.options
    return lines(
        format_line(rules.format),
        None if rules.system.layout else _rounds(rules, entrants, planned_rounds),
        lines(_points(rules), _bye(rules)) if "points" in options else None,
        _tiebreaks(rules) if "tiebreaks" in options else _("Places: by the round of exit"),
    )


def seeding_name(seeding: Seeding) -> Markup:
    return {
        Seeding.LOTS: _("by lots"),
        Seeding.RATING: _("by rating"),
        Seeding.ENTRY: _("in entry order"),
        Seeding.CLUB: _("by club rating"),
    }[seeding]


def reporters_name(reporters: Reporters) -> Markup:
    return {
        Reporters.PLAYERS: _("by either player"),
        Reporters.CONFIRMED: _("confirmed by the opponent"),
        Reporters.ORGANISERS: _("by organisers only"),
    }[reporters]


def late_points(rules: Rules) -> Fraction:
    return rules.scoring.points(RoundKind.HALF_BYE if rules.late is LateEntry.HALF else RoundKind.NOT_ENTERED)


def requested_byes(rules: Rules) -> Markup:
    if rules.keizer:
        return _(
            "Paid absences: up to {limit}, each for {points}",
            limit=rules.byes,
            points=keizer.worth(rules, RoundKind.HALF_BYE, ()),
        )
    if not rules.byes:
        return _("Requested byes: only for 0 points")
    if rules.lastbye:
        return _("Requested byes with points: up to {limit}", limit=rules.byes)
    return _("Requested byes with points: up to {limit}, not in the last round", limit=rules.byes)


def _check_in(rules: Rules) -> Markup:
    if rules.checks_in_each_round:
        return _("Check-in: each round pairs only those who have checked in")
    return _("Check-in: only those who have checked in start")


def _rounds(rules: Rules, entrants: int, planned_rounds: int | None) -> Markup:
    rounds = planned_rounds or rules.rounds
    if rounds is None and entrants < MIN_ENTRANTS:
        return _("Rounds: set by the number of players")
    if rounds is None:
        return _("Rounds: {rounds} for the players so far", rounds=rules.rounds_for(entrants))
    opponents_run_out = entrants >= MIN_ENTRANTS and rounds > entrants - 1 + entrants % 2
    if opponents_run_out and rules.system.by_score:
        return _("Rounds: {rounds}, more than there are opponents", rounds=rounds)
    if rules.system.can_run_out and entrants >= MIN_ENTRANTS and is_risky(entrants, rounds):
        return _("Rounds: {rounds}, which may be more than can be paired", rounds=rounds)
    return _("Rounds: {rounds}", rounds=rounds)


def _points(rules: Rules) -> Markup:
    win, draw, loss = map(format_points, rules.points)
    if rules.boards:
        return _("Match points: win {win}, draw {draw}, loss {loss}", win=win, draw=draw, loss=loss)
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
    if rules.system.layout:
        return _("Withdrawal: every match to come is forfeited")
    return _("Withdrawal: games played stand, no further pairings")


def _tiebreaks(rules: Rules) -> Markup:
    return lines(
        _("Tie-breaks: {order}", order=order_phrase(rules.tiebreak_order, explained=True)),
        unrated_rule(rules),
        warnings(rules),
    )


def _first_colour(rules: Rules) -> Markup:
    return {
        FirstColour.LOTS: _("Top seed's first colour: by lots"),
        FirstColour.WHITE: _("Top seed's first colour: White"),
        FirstColour.BLACK: _("Top seed's first colour: Black"),
    }[rules.colour]


def _acceleration(rules: Rules) -> Markup:
    if rules.has_baku:
        return _("Accelerated (Baku): the top half is paired as if on a higher score at first")
    return _("Accelerated (28R1): the top half is paired as if a win ahead in rounds 1 and 2")


def _advance(rules: Rules) -> Markup:
    if rules.next is Advance.REVIEW:
        return _("Next round: once an organiser has reviewed it")
    if rules.next is Advance.AUTO and spans_days(rules):
        return _("Next round: by its date, or else when an organiser opens it")
    if rules.next is Advance.MANUAL:
        return _("Next round: when an organiser opens it")
    return n_(
        "Next round: {n} second after the last result",
        "Next round: {n} seconds after the last result",
        rules.wait,
    )
