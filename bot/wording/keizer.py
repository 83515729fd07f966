"""A Keizer's absences, rules and options."""

from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from bot.locales.cldr import format_points
from bot.wording.formats import points_phrase
from bot.wording.option import Option, as_typed, yes_or_no
from bot.wording.text import _, is_of_a_keizer, joined, lines, n_
from core.keizer import share_for
from core.kinds import RoundKind
from core.model import Keizer
from core.rules import Rules
from core.rules.choices import MAX_GAP, MAX_PASSES, MAX_TOP_VALUE
from core.scoring import Result

TYPEABLE = ("top", "excused", "duty", "passes", "gap")

_SHARES = ("0", "1/3", "1/2", "2/3", "1")


def share(value: Fraction) -> str:
    thirds = {Fraction(1, 3): "⅓", Fraction(2, 3): "⅔"}
    return thirds.get(value) or (format_points(value) if 100 % value.denominator == 0 else str(value))


def worth(rules: Rules, kind: RoundKind, history: Sequence[Result] | None = None) -> Markup:
    """Of a round without an opponent, in any format. `history` ends with that round, where it is known."""
    keizer = rules.keizer
    if not (keizer and (part := share_for(kind, keizer))):
        return points_phrase(rules.scoring.points(kind))
    paid = _("{share} × own value", share=share(part))
    if kind is not RoundKind.HALF_BYE:
        return paid
    if history is None:
        return joined(paid, paid_absences(rules))
    return paid if sum(each.kind is kind for each in history) <= keizer.paid else points_phrase(Fraction())


def paid_absences(rules: Rules) -> Markup:
    return _("(excused absences past number {count} score nothing)", count=rules.byes)


def absences() -> dict[RoundKind, Markup]:
    """In place of the names of the requested byes. Empty unless a Keizer is spoken of."""
    names = {
        RoundKind.HALF_BYE: _("excused"),
        RoundKind.FULL_BYE: _("club duty"),
        RoundKind.ZERO_BYE: _("absent"),
    }
    return names if is_of_a_keizer() else {}


def rule_lines(keizer: Keizer) -> Markup:
    return lines(
        _(
            "Values: first place is worth {top}, and each next place 1 less",
            top=keizer.top or _("1½ × the players"),
        ),
        _("Score: your own value, and each result × the opponent's value")
        if keizer.own
        else _("Score: each result × the opponent's value"),
        _(
            "Of your own value: {excused} if excused ({paid} at most), {duty} for club duty,"
            " {bye} for the bye",
            excused=share(keizer.excused),
            paid=keizer.paid,
            duty=share(keizer.duty),
            bye=share(keizer.bye),
        ),
        n_("No rematch within {n} round", "No rematch within {n} rounds", keizer.gap) if keizer.gap else None,
        _("Counted again until the order stands, {passes} times at most", passes=keizer.passes)
        if keizer.passes > 1
        else None,
    )


def described(rules: Rules) -> dict[str, Option]:
    automatic, keizer = _("automatic"), rules.keizer or Keizer()

    def of_a_share(title: Markup, now: Fraction) -> Option:
        return Option(title, share(now), {value: share(Fraction(value)) for value in _SHARES})

    own = {
        "bye": of_a_share(_("Bye"), keizer.bye),
        "byes": Option(_("Paid absences"), str(keizer.paid), as_typed("0", "2", "5", "8")),
    }
    return (own if rules.keizer else {}) | {
        "top": Option(
            _("Top value"),
            str(keizer.top or automatic),
            {"auto": automatic} | as_typed("30", "50", "60", "100"),
        ),
        "own": yes_or_no(_("Own value"), keizer.own),
        "excused": of_a_share(_("Excused"), keizer.excused),
        "duty": of_a_share(_("Club duty"), keizer.duty),
        "passes": Option(_("Passes"), str(keizer.passes), as_typed("1", "2", "5", "20")),
        "gap": Option(_("Rematch gap"), str(keizer.gap), as_typed("0", "1", "2", "3", "4", "6")),
    }


def accepted() -> dict[str, Markup]:
    a_share = _("a share from 0 to 1, such as 1/3 or 35%")
    return {
        "top": _("a value from 2 to {most}, or auto", most=MAX_TOP_VALUE),
        "own": _("yes or no"),
        "excused": a_share,
        "duty": a_share,
        "passes": _("a number from {least} to {most}", least=1, most=MAX_PASSES),
        "gap": _("a number from {least} to {most}", least=0, most=MAX_GAP),
    } | ({"bye": a_share} if is_of_a_keizer() else {})
