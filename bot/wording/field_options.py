"""The options that sort a field: its sections, its clubs, its ages, and how ties share prizes."""

from markupsafe import Markup

from bot.wording.moments import calendar_day
from bot.wording.option import Option, as_typed
from bot.wording.prizes import fund_lines, split_name
from bot.wording.text import _, joined, lines, n_, named
from core.limits import MAX_CATEGORY_LENGTH, MAX_ROUNDS, MAX_SECTIONS, MAX_SQUAD
from core.names import shorten
from core.prizes.fund import Split
from core.rules import Rules, Tables
from core.sections import QUADS, is_by_rating_order

TYPEABLE = ("sections", "clubscore", "ageday", "apart")

_WIDTH = 60
_USUAL_SECTIONS = ("Open,U1800", "Open,U1600", "Open,U1800,U1400", "U12,U10", "U14,U12,U10,U8")


def rule_lines(rules: Rules) -> Markup | None:
    options = described(rules)
    told = (name for name in ("sections", "apart", "clubscore", "ageday") if getattr(rules, name))
    return (
        lines(
            *(joined(options[name].title, options[name].now, by=": ") for name in told),
            fund_lines(rules.prizes),
        )
        or None
    )


def described(rules: Rules) -> dict[str, Option]:
    tables = {Tables.OWN: _("each section from 1"), Tables.RUNNING: _("running on through the hall")}
    return {
        "sections": Option(
            _("Sections"),
            _sections(rules.sections),
            {v: _sections(tuple(v.split(","))) for v in (*_USUAL_SECTIONS, "2", "3", "4", QUADS)}
            | {"none": _("none")},
        ),
        "tables": Option(_("Table numbers"), tables[rules.tables], {str(k): v for k, v in tables.items()}),
        "apart": Option(
            _("Clubs and schools apart"),
            _apart(rules.clubs_apart_until),
            {"club": _apart(MAX_ROUNDS), **{f"club:{n}": _apart(n) for n in (1, 2, 3, 4)}, "no": _("no")},
        ),
        "clubscore": Option(
            _("Club and school scores"),
            n_("best {n} player", "best {n} players", rules.clubscore) if rules.clubscore else _("no"),
            as_typed("2", "3", "4", "5", "6") | {"no": _("no")},
        ),
        "ageday": Option(
            _("Ages count on"),
            calendar_day(rules.ageday) if rules.ageday else _("1 January"),
            {"auto": _("1 January")},
        ),
        "split": Option(
            _("Ties for prizes"), split_name(rules.split), {str(s): split_name(s) for s in Split}
        ),
    }


def _sections(stated: tuple[str, ...]) -> Markup:
    if stated == (QUADS,):
        return _("quads, by rating")
    if is_by_rating_order(stated):
        return n_("{n} even section, by rating", "{n} even sections, by rating", int(stated[0]))
    return named(shorten(", ".join(stated), _WIDTH)) if stated else _("none")


def _apart(until: int) -> Markup:
    if until in (0, MAX_ROUNDS):
        return _("in all rounds") if until else _("no")
    return _("in round 1") if until == 1 else _("in rounds 1 to {last}", last=until)


def hints() -> dict[str, Markup]:
    return {
        "sections": _(
            "There is one list, and each section is paired and ranked on its own. Everybody goes to the"
            " lowest that they may play in. A list's section column can set them too."
        ),
        "apart": _(
            "Players of one club or school don't meet. A list's club or school column says who they are."
        ),
        "clubscore": _("Ranks the clubs or schools by the points of this many of their best players."),
        "ageday": _("The day on which a player's age decides a section or a category."),
        "split": _(
            "Equal pools the prizes of those who are level on points. Hort pays half of that share and half"
            " of the prize by tie-break."
        ),
    }


def accepted() -> dict[str, Markup]:
    return {
        "sections": _(
            "2 to {most} different names of up to {limit} characters, such as Open,U1800,U1400,"
            " or their number, or quads, or none",
            most=MAX_SECTIONS,
            limit=MAX_CATEGORY_LENGTH,
        ),
        "tables": _("own or running"),
        "apart": _("club, or club:2 for the first two rounds, or no"),
        "clubscore": _("how many players count for a club, from 2 to {most}, or no", most=MAX_SQUAD),
        "ageday": _("a date such as 2026-09-01, or auto"),
        "split": _("equal, hort or tiebreak"),
    }
