"""The rules about teams: as buttons, and on the rules card."""

from markupsafe import Markup

from bot.wording.option import Option, as_typed, yes_or_no
from bot.wording.text import _, lines, n_
from core.limits import MAX_BOARDS
from core.model import Colour, Preference, TeamPlay
from core.rules import Primary, Rules

TYPEABLE = ("boards",)


def described(rules: Rules) -> dict[str, Option]:
    no_teams = {} if rules.system.for_teams else {"none": _("no teams")}
    return {
        "boards": Option(
            _("Boards per team"),
            str(rules.boards or _("no teams")),
            as_typed("2", "3", "4", "5", "6", "8") | no_teams,
        ),
        "primary": Option(
            _("Rank by"), _primaries()[rules.primary], {str(p): s for p, s in _primaries().items()}
        ),
        "secondary": yes_or_no(_("Colours by both scores"), rules.secondary),
        "preference": Option(
            _("Colour preference"),
            _preferences()[rules.preference],
            {str(p): s for p, s in _preferences().items()},
        ),
    }


def accepted() -> dict[str, Markup]:
    return {
        "boards": _("the number of boards in a team match, from 1 to {most}", most=MAX_BOARDS),
        "primary": _("match or game"),
        "secondary": _("yes or no"),
        "preference": _("a, b or none"),
    }


def hints() -> dict[str, Markup]:
    return {
        "boards": _("How many players of each team play in a match. Any others are reserves."),
        "primary": _("Match points are for winning the match, and game points for each board."),
        "secondary": _("Whether the other score also counts when colours are given."),
        "preference": _(
            "With type A a team wants a colour only when it is two behind or has had the other twice running."
            " With type B it also has a mild wish to alternate."
        ),
    }


def team_rules(rules: Rules) -> Markup | None:
    if not rules.boards:
        return None
    options = rules.system.options
    return lines(
        n_("Teams: {n} board", "Teams: {n} boards", rules.boards),
        _board_colours(rules) if rules.has_colours else None,
        _("Ranked by: {points}", points=_primaries()[rules.primary]) if "primary" in options else None,
        _("Colour preference: {type}", type=_preferences()[rules.preference])
        if "preference" in options
        else None,
        None if rules.secondary else _("Colours go by the first score alone"),
    )


def _board_colours(rules: Rules) -> Markup:
    play = rules.team_play or TeamPlay()
    if play.colours == TeamPlay().colours:
        return _("The first-named team has White on the odd boards")
    white = (str(index + 1) for index in range(play.boards) if play.colour_on(index) is Colour.WHITE)
    return _("The first-named team has White on these boards: {boards}", boards=", ".join(white))


def _primaries() -> dict[Primary, Markup]:
    return {Primary.MATCH: _("match points"), Primary.GAME: _("game points")}


def _preferences() -> dict[Preference, Markup]:
    return {Preference.TYPE_A: _("type A"), Preference.TYPE_B: _("type B"), Preference.NONE: _("none")}
