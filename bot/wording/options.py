"""Each rule as a button: what it is called, what it says now, and what can be chosen."""

from markupsafe import Markup

from bot.locales.cldr import format_points
from bot.wording import club_options, field_options, keizer, match_options, team_options
from bot.wording.formats import format_name, points_phrase
from bot.wording.moments import duration
from bot.wording.option import Option, as_typed, yes_or_no
from bot.wording.rules import late_points, reporters_name, seeding_name
from bot.wording.table_rows import column_heading
from bot.wording.text import _, joined, n_, named, p_
from core.limits import (
    MAX_CATEGORIES,
    MAX_CATEGORY_LENGTH,
    MAX_ENTRANTS,
    MAX_NAME_LENGTH,
    MAX_POINTS,
    MAX_RATING,
    MAX_ROUNDS,
    MAX_TIEBREAKS,
    MIN_ENTRANTS,
)
from core.names import shorten
from core.pairing import FORMATS
from core.rules import (
    MAX_CHASES,
    MAX_MINUTES,
    MAX_TIME_CONTROL_LENGTH,
    MAX_WAIT,
    MIN_WAIT,
    Advance,
    FirstColour,
    Reporters,
    Rules,
)
from core.seeding import Seeding
from core.standings.columns import MAX_COLUMNS
from core.times.reminders import spans_days
from core.withdrawals import Withdrawal

TYPEABLE = frozenset(
    {
        "name",
        "time",
        "rounds",
        "points",
        "bye",
        "tiebreaks",
        "unrated",
        "wait",
        "timer",
        "remind",
        "cap",
        "byes",
        *match_options.TYPEABLE,
        *team_options.TYPEABLE,
        *keizer.TYPEABLE,
        *club_options.TYPEABLE,
        *field_options.TYPEABLE,
    }
)

_WIDTH = 60


def described(rules: Rules) -> dict[str, Option]:
    automatic = _("automatic")
    columns = ", ".join(column_heading(column, rules.tiebreak_order) for column in rules.table_columns)
    advance = {
        Advance.AUTO: _("by itself"),
        Advance.MANUAL: _("by an organiser"),
        Advance.REVIEW: _("after review"),
    }
    withdrawals = {
        Withdrawal.STAND: _("games stand"),
        Withdrawal.ANNUL: _("games annulled"),
        Withdrawal.FIDE: _("FIDE's 50% rule"),
    }
    colours = {FirstColour.LOTS: _("by lots"), FirstColour.WHITE: _("White"), FirstColour.BLACK: _("Black")}
    return (
        match_options.described(rules)
        | team_options.described(rules)
        | {
            "format": Option(
                _("Format"), format_name(rules.format), {code: format_name(code) for code in FORMATS}
            ),
            "rounds": Option(
                _("Rounds"),
                str(rules.rounds or automatic),
                {"auto": automatic} | as_typed(*map(str, range(3, 11))),
            ),
            "time": Option(
                _("Time"),
                named(rules.time) if rules.time else _("not set"),
                as_typed("3+0", "3+2", "5+0", "5+3", "10+5", "15+10", "25+10", "90+30")
                | {"none": _("not set")},
            ),
            "points": Option(
                _("Match points") if rules.boards else _("Points"),
                "-".join(map(format_points, rules.points)),
                {"1-0.5-0": "1-½-0"} | as_typed("3-1-0", "2-1-0"),
            ),
            "seeding": Option(
                _("Seeding"), seeding_name(rules.seeding), {s: seeding_name(s) for s in Seeding}
            ),
            "colour": Option(
                _("First colour"), colours[rules.colour], {str(c): label for c, label in colours.items()}
            ),
            "accelerated": yes_or_no(_("Accelerated"), rules.accelerated),
            "teammates": yes_or_no(_("Team-mates"), rules.teammates),
            "draws": yes_or_no(_("Draws"), rules.draws),
            "bye": Option(
                _("Bye"),
                points_phrase(rules.scoring.pairing_bye),
                {
                    "win": _("as a win"),
                    **({"draw": _("as a draw")} if rules.boards else as_typed("1") | {"0.5": "½"}),
                    "0": "0",
                },
            ),
            "rest": Option(_("Rest round"), points_phrase(rules.rest), as_typed("0", "1")),
            "tiebreaks": Option(
                _("Tie-breaks"), shorten(", ".join(rules.tiebreak_order), _WIDTH) or _("none"), {}
            ),
            "unrated": Option(
                _("Unrated count as"),
                str(rules.unrated or _("no rating")),
                as_typed("1000", "1200", "1400") | {"none": _("no rating")},
            ),
            "columns": Option(_("Columns"), shorten(columns, _WIDTH) or _("none"), {}),
            "categories": Option(
                _("Categories"), named(shorten(", ".join(rules.categories), _WIDTH)) or _("none"), {}
            ),
            "cap": Option(
                p_("how many may enter", "Places"),
                str(rules.cap or _("no limit")),
                as_typed("8", "12", "16", "20", "24", "32") | {"none": _("no limit")},
            ),
            "checkin": yes_or_no(_("Check-in"), rules.checkin),
            "late": Option(
                _("Late entry"),
                points_phrase(late_points(rules)),
                {"zero": _("nothing"), "half": _("a draw")},
            ),
            "byes": Option(_("Requested byes"), str(rules.byes), as_typed("1", "2", "3") | {"0": _("none")}),
            "lastbye": yes_or_no(_("Bye in last round"), rules.lastbye),
            "withdrawal": Option(
                _("Withdrawal"),
                withdrawals[rules.withdrawal],
                {str(w): label for w, label in withdrawals.items()},
            ),
            "results": Option(
                _("Results"), reporters_name(rules.results), {str(r): reporters_name(r) for r in Reporters}
            ),
            "next": Option(
                _("Next round"), advance[rules.next], {str(way): label for way, label in advance.items()}
            ),
            "wait": Option(
                _("Pause"), _seconds(rules.wait), {str(n): _seconds(n) for n in (15, 45, 120, 300)}
            ),
            "timer": _in_minutes(_("Round timer"), rules.timer, (10, 15, 25, 30, 50, 60, 120, 240)),
            "remind": _in_minutes(_("Reminder"), rules.remind, (15, 60, 180, 1440)),
            "days": yes_or_no(_("Over several days"), spans_days(rules)),
            "publish": _in_minutes(_("Pairings ahead"), rules.publish, (60, 720, 1440, 2880, 4320, 10080)),
            "chase": Option(_("Chase results"), _times(rules.chase), {str(n): _times(n) for n in range(4)}),
        }
        | club_options.described(rules)
        | field_options.described(rules)
        | keizer.described(rules)
    )


def _in_minutes(title: Markup, now: int | None, offered: tuple[int, ...]) -> Option:
    def label(minutes: int | None) -> Markup:
        return duration(minutes) if minutes else _("off")

    return Option(title, label(now), {str(minutes or "none"): label(minutes) for minutes in (None, *offered)})


def _times(count: int) -> Markup:
    return n_("{n} time", "{n} times", count) if count else _("never")


def _seconds(seconds: int) -> Markup:
    return n_("{n} s", "{n} s", seconds)


def accepted(option: str) -> Markup:
    """What an option takes, to follow "takes" or "Send"."""
    points = _("points from 0 to {most}, such as 1 or 0.5", most=MAX_POINTS)
    minutes = _("a number of minutes up to {most}, or none", most=MAX_MINUTES)
    return {
        **match_options.accepted(),
        **team_options.accepted(),
        "name": _("a name of up to {limit} characters", limit=MAX_NAME_LENGTH),
        "format": joined(*FORMATS, by=", "),
        "rounds": _("a number of rounds from 1 to {most}, or auto", most=MAX_ROUNDS),
        "time": _("a time control of up to {limit} characters, such as 5+3", limit=MAX_TIME_CONTROL_LENGTH),
        "points": _("the points for a win, a draw and a loss, falling, such as 3-1-0 or 1-0.5-0"),
        "seeding": _("lots, rating, club or entry"),
        "colour": _("lots, white or black"),
        "accelerated": _("yes or no"),
        "teammates": _("yes or no"),
        "draws": _("yes or no"),
        "bye": points,
        "rest": points,
        "tiebreaks": _("up to {most} codes in the order wanted, such as BH/C1,BH,SB", most=MAX_TIEBREAKS),
        "unrated": _("the rating up to {most} that unrated players count with, or none", most=MAX_RATING),
        "columns": _(
            "up to {most} of played, won, drawn, lost, rating, performance, change, number and the"
            " event's own tie-breaks, and for paper also federation and club",
            most=MAX_COLUMNS,
        ),
        "categories": _(
            "up to {most} names of up to {limit} characters, such as Junior,Women,U1600",
            most=MAX_CATEGORIES,
            limit=MAX_CATEGORY_LENGTH,
        ),
        "cap": _("a number of places from {least} to {most}, or none", least=MIN_ENTRANTS, most=MAX_ENTRANTS),
        "checkin": _("yes or no"),
        "late": _("0 or half, for each round missed"),
        "byes": _("how many byes with points a player may book, from 0 to {most}", most=MAX_ROUNDS),
        "lastbye": _("yes or no"),
        "withdrawal": _("stand, annul or fide"),
        "results": _("players, confirmed or organisers"),
        "next": _("auto, manual or review"),
        "wait": _("a number of seconds from {least} to {most}", least=MIN_WAIT, most=MAX_WAIT),
        "timer": minutes,
        "remind": minutes,
        "publish": minutes,
        "days": _("yes or no"),
        "chase": _("how often to chase a missing result, from 0 to {most}", most=MAX_CHASES),
        **club_options.accepted(),
        **field_options.accepted(),
        **keizer.accepted(),
    }[option]
