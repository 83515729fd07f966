"""The options that place an event in its club: its rating list, its seasons, and whether it repeats."""

from markupsafe import Markup

from bot.locales.cldr import format_points
from bot.wording.moments import duration, interval
from bot.wording.option import Option, as_typed
from bot.wording.text import _, lines, named
from core.limits import MAX_CATEGORY_LENGTH
from core.rules import MAIN_LIST, UNRATED, Repeat, Rules
from core.rules.choices import MAX_AHEAD, MAX_WEIGHT
from core.times.timetable import DAILY

TYPEABLE = ("rated", "season", "weight", "ahead")


def rule_lines(rules: Rules) -> Markup | None:
    """Only what is not as usual."""
    options = described(rules)
    usual = Rules(format=rules.format)
    told = (
        name
        for name in ("rated", "season", "weight", "repeat")
        if getattr(rules, name) != getattr(usual, name)
    )
    return lines(*(Markup("{}: {}").format(options[name].title, options[name].now) for name in told)) or None


def described(rules: Rules) -> dict[str, Option]:
    answers = {MAIN_LIST: _("yes"), UNRATED: _("no")}
    repeats = {"no": _("no"), **{str(each): interval(each.days * DAILY) for each in Repeat}}
    return {
        "rated": Option(
            _("Club rating"),
            answers.get(rules.rated, named(rules.rated)),
            answers | as_typed("blitz", "rapid"),
        ),
        "season": Option(_("Season"), answers.get(rules.season, named(rules.season)), answers),
        "weight": Option(
            _("Weight in the season"),
            format_points(rules.weight),
            {"0.5": "½", "1": "1", "1.5": "1½", "2": "2", "3": "3"},
        ),
        "repeat": Option(_("Repeats"), repeats[rules.repeat or "no"], repeats),
        "ahead": Option(
            _("Sign-up ahead"),
            duration(rules.ahead),
            {str(n): duration(n) for n in (60, 360, 1440, 2880, 4320, MAX_AHEAD)},
        ),
    }


def hints() -> dict[str, Markup]:
    return {
        "rated": _("Whether its games count for the club's ratings, or for a list of their own."),
        "season": _("Whether it counts in the seasons that are open when it ends. Other… names just one."),
        "repeat": _("The next sign-up opens by itself, with the same rules and the date in its name."),
    }


def accepted() -> dict[str, Markup]:
    return {
        "rated": _("yes, no, or a list's name of up to {limit} characters", limit=MAX_CATEGORY_LENGTH),
        "season": _("yes, no, or a season's name"),
        "weight": _("a number above 0 and up to {most}, such as 1.5", most=MAX_WEIGHT),
        "repeat": _("weekly, fortnightly or no"),
        "ahead": _("a number of minutes up to {most}", most=MAX_AHEAD),
    }
