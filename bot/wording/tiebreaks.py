"""What each tie-break is called, what it measures, and what there is to beware of."""

from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from bot.locales.cldr import decimal, format_points
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, bold, is_of_chess, joined, lines, listed, n_, named
from core.board_results import BoardRule, Comparison
from core.model import Entrant, Pace
from core.rules import Rules
from core.scoring import Points
from core.standings import Code, read_code
from core.standings.advice import Flaw, flaws
from core.standings.tiebreaks import Figure, Shape
from core.standings.ties import LOTS

_NAME_WIDTH = 20


def _tiebreaks() -> dict[str, tuple[Markup, Markup]]:
    return {
        "DE": (_("direct encounter"), _("the games between those who are level")),
        "WIN": (_("most wins"), _("rounds won, with forfeits and full-point byes")),
        "WON": (_("most games won"), _("games won over the board")),
        "BPG": (_("most games with Black"), _("games played with the black pieces")),
        "BWG": (_("most wins with Black"), _("games won with the black pieces")),
        "PS": (_("progressive score"), _("the score after each round, added up")),
        "REP": (_("rounds attended"), _("all rounds but requested byes and forfeit losses")),
        "STD": (_("standard points"), _("the results counted as 1, ½ and 0")),
        "TPN": (_("pairing number"), _("the higher seed goes first")),
        "BH": (_("Buchholz"), _("the opponents' scores, added up")),
        "AOB": (_("opponents' average Buchholz"), _("how strong the opponents' opponents were")),
        "FB": (_("Fore Buchholz"), _("the opponents' scores, as if the latest round were all draws")),
        "SB": (_("Sonneborn-Berger"), _("each opponent's score times the points taken from them")),
        "KS": (_("Koya"), _("the points taken from those who scored half or more")),
        "ARO": (_("opponents' average rating"), _("the mean rating of those played")),
        "TPR": (_("performance rating"), _("the opponents' average rating, adjusted for the score")),
        "PTP": (_("perfect performance"), _("the lowest rating that would expect this score")),
        "APRO": (_("opponents' average performance"), _("the mean performance rating of those played")),
        "APPO": (_("opponents' perfect performance"), _("the mean perfect performance of those played")),
        "RTNG": (_("own rating"), _("the higher rated goes first")),
        "MMED": (
            _("Modified Median"),
            _(
                "the opponents' scores, less the lowest for a player over 50%, the highest for one under,"
                " and both at 50% (two each from round 9)"
            ),
        ),
        "SOLK": (_("Solkoff"), _("the opponents' scores, with unplayed rounds by US Chess rules")),
        "CUM": (_("Cumulative"), _("the score after each round added up, less unplayed points")),
        "OCUM": (_("Cumulative of Opposition"), _("the opponents' Cumulative, added up")),
        "OMW": (
            _("opponents' match wins"),
            _("the mean share of match points that the opponents took, each at least a third"),
        ),
        "GW": (_("game wins"), _("the share of game points taken, at least a third; a bye is a clean win")),
        "OGW": (
            _("opponents' game wins"),
            _("the mean share of game points that the opponents took, each at least a third"),
        ),
        "GD": (_("goal difference"), _("goals scored less goals conceded")),
        "GF": (_("goals scored"), _("the goals of all games, added up")),
        "LOST": (_("fewest losses"), _("rounds lost, forfeits included; fewer goes first")),
        "MPTS": (_("match points"), _("the points for matches won and drawn")),
        "GPTS": (_("game points"), _("the points from all the boards")),
        "MPVGP": (_("secondary score"), _("game points, or match points where game points rank first")),
        "EMMSB": (_("Sonneborn-Berger MP×MP"), _("each opponent's match points times those taken from them")),
        "EMGSB": (
            _("Sonneborn-Berger MP×GP"),
            _("each opponent's match points times the game points taken from them"),
        ),
        "EGMSB": (
            _("Sonneborn-Berger GP×MP"),
            _("each opponent's game points times the match points taken from them"),
        ),
        "EGGSB": (_("Sonneborn-Berger GP×GP"), _("each opponent's game points times those taken from them")),
        "EDE": (
            _("extended direct encounter"),
            _("the matches between those who are level, by one score and then by the other"),
        ),
        "EDEBT": (
            _("encounter with count and top boards"),
            _("extended direct encounter, then board count and top board results in two teams' own match"),
        ),
        "EDEBB": (
            _("encounter with count and bottom boards"),
            _(
                "extended direct encounter, then board count and bottom board elimination"
                " in two teams' own match"
            ),
        ),
        "EDET": (
            _("encounter with top boards"),
            _("extended direct encounter, then top board results in two teams' own match"),
        ),
        "EDEB": (
            _("encounter with bottom boards"),
            _("extended direct encounter, then bottom board elimination in two teams' own match"),
        ),
        "SSSC": (_("score and schedule"), _("the secondary score, plus a share of the opponents' scores")),
        "BC": (_("board count"), _("each board's number times the points scored on it; lower goes first")),
        "TBR": (_("top board results"), _("the points on board 1, then on board 2, and so on")),
        "BBE": (
            _("bottom board elimination"),
            _("the points without the last board, then without the last two, and so on"),
        ),
        "PLAYOFF": (_("playoff"), _("extra games between those still level, which give no points")),
        "LOTS": (_("drawing of lots"), _("chance, once play is over")),
    }


def tiebreak_name(code: str | Code) -> Markup:
    code = read_code(code) if isinstance(code, str) else code
    how = code.how
    cut = _("Median-{n}", n=how.highest) if how.highest else _("Cut-{n}", n=how.lowest)
    return joined(
        (None if is_of_chess() else _everyday_name(code)) or _tiebreaks()[code.base][0],
        cut if how.lowest else None,
        _("({points})", points=points_name(how.points)) if how.points else None,
        _("(limit {change})", change=_signed(Fraction(how.limit, 2))) if how.limit else None,
        _("(Fore)") if how.fore else None,
        _("(with forfeits)") if how.forfeits else None,
        _("(reversed)") if how.reverse else None,
    )


def _everyday_name(code: Code) -> Markup | None:
    """For those that are named after a chess player."""
    return {"SB": _("quality of wins"), "BH": _("opponents' scores")}.get(code.base)


def explained_name(code: str) -> Markup:
    gloss = _everyday_name(read_code(code)) if is_of_chess() and read_code(code).base == "SB" else None
    return joined(tiebreak_name(code), gloss and Markup("({})").format(gloss))


def tiebreak_title(code: str | Code) -> Markup:
    """The name where it begins a line or a button."""
    name = tiebreak_name(code)
    return name[:1].upper() + name[1:]


def description(code: str | Code) -> Markup:
    code = read_code(code) if isinstance(code, str) else code
    how = code.how
    return joined(
        _tiebreaks()[code.base][1],
        _cut(code) if how.lowest else None,
        _("by {points}", points=points_name(how.points)) if how.points else None,
        _("that limit moved by {change}", change=_signed(Fraction(how.limit, 2))) if how.limit else None,
        _("as if the latest round were all draws") if how.fore else None,
        _("with forfeits as games") if how.forfeits else None,
        _("but in reverse") if how.reverse else None,
        by=", ",
    )


def _cut(code: Code) -> Markup:
    count = code.how.lowest
    if code.how.highest:
        return n_("without the lowest and the highest", "without the {n} lowest and the {n} highest", count)
    if code.base == "PS":
        return n_("without the first round", "without the first {n} rounds", count)
    if code.base.endswith("SB"):
        return n_("without the weakest opponent", "without the {n} weakest opponents", count)
    return n_("without the lowest", "without the {n} lowest", count)


def _signed(points: Fraction) -> str:
    return f"{'+' if points > 0 else ''}{format_points(points)}"


def described(code: str) -> Markup:
    return joined(bold(tiebreak_title(code)), description(code), by=": ")


def points_name(points: Points) -> Markup:
    return tiebreak_name("MPTS" if points is Points.MATCH else "GPTS")


def comparison_name(comparison: Comparison) -> Markup:
    """What a step of board count, top board results or bottom board elimination adds up."""
    boards = comparison.boards
    if comparison.rule is BoardRule.BOARD_COUNT:
        return _("Board count, lower first")
    if len(boards) == 1:
        return _("Board {number}", number=boards[0])
    return _("Boards {top} to {bottom}", top=boards[0], bottom=boards[-1])


def pace_name(pace: Pace) -> Markup:
    return {Pace.RAPID: _("Rapid"), Pace.BLITZ: _("Blitz"), Pace.ARMAGEDDON: _("Armageddon")}[pace]


def value_text(code: str | Code, value: Fraction | None, *, briefly: bool = False) -> str:
    """A mean has two decimals at most, as FIDE's checker shows it. `briefly` is for a narrow column."""
    code = read_code(code) if isinstance(code, str) else code
    rule = code.rule
    if value is None:
        return "-"
    if code.in_per_cent:
        return decimal(
            f"{float(value):.1f}" if briefly else f"{float(value):.2f}".rstrip("0").rstrip(".") + "%"
        )
    if code.base == "GD":
        return _signed(value)
    is_a_mean = isinstance(rule, Figure) and (rule.shape is Shape.MEAN or (briefly and code.base == "SSSC"))
    return decimal(f"{float(value):.2f}".rstrip("0").rstrip(".")) if is_a_mean else format_points(value)


def order_phrase(order: Sequence[str], *, explained: bool = False) -> Markup:
    if not order:
        return _("none, equal points share a place")
    names = joined(*map(explained_name if explained else tiebreak_name, order), by=", ")
    return names if LOTS in order else _("{order}, then a shared place", order=names)


def warnings(rules: Rules) -> Markup | None:
    """One for each kind of flaw, naming the first tie-break that has it."""
    found = flaws(rules.tiebreak_order, rules.system, colourless=not rules.has_colours)
    first = {flaw: code for code, flaw in reversed(list(found))}
    return lines(*(_warning(flaw, tiebreak_name(code)) for flaw, code in first.items())) or None


def _warning(flaw: Flaw, name: Markup) -> Markup:
    if flaw is Flaw.NO_COLOURS:
        return _("⚠ {tiebreak} means nothing in a format without colours.", tiebreak=name)
    if flaw is Flaw.NO_TEAMS:
        return _("⚠ {tiebreak} is meant for teams, and this event has none.", tiebreak=name)
    if flaw is Flaw.NOT_FOR_TEAMS:
        return _("⚠ {tiebreak} means nothing in a team event.", tiebreak=name)
    return _(
        "⚠ {tiebreak} separates nobody in a round robin, where all meet the same field.",
        tiebreak=name,
    )


def needs_ratings(rules: Rules) -> bool:
    return any(read_code(code).needs_ratings for code in rules.tiebreak_order)


def unrated_rule(rules: Rules) -> Markup | None:
    if not needs_ratings(rules):
        return None
    if rules.unrated:
        return _("Unrated players count as {rating} in tie-breaks.", rating=rules.unrated)
    return _("If anybody is unrated, the tie-breaks that use ratings are dropped.")


def unrated_note(rules: Rules, entrants: Sequence[Entrant]) -> Markup | None:
    """How the unrated of this field are treated, if it has any and it matters."""
    unrated = [entrant for entrant in entrants if not entrant.rating] if needs_ratings(rules) else []
    if not unrated or rules.unrated:
        return unrated_rule(rules) if unrated else None
    return n_(
        "The tie-breaks that use ratings are dropped, because {names} has no rating.",
        "The tie-breaks that use ratings are dropped, because {names} have no rating.",
        len(unrated),
        names=listed([named(fit_entrant(entrant.name, _NAME_WIDTH)) for entrant in unrated], 2),
    )
