"""What each format is called."""

from fractions import Fraction

from markupsafe import Markup

from bot.views.text import _, n_
from core.formats.numbers import format_points


def _formats() -> dict[str, tuple[Markup, Markup]]:
    return {
        "roundrobin": (_("Round robin"), _("everyone plays everyone once")),
        "double-roundrobin": (_("Double round robin"), _("everyone plays everyone twice")),
        "swiss": (_("Swiss"), _("a few rounds of chess, paired by FIDE's Dutch system")),
        "simple": (_("Simple Swiss"), _("a few rounds, equal scores meet, no colours")),
    }


def format_name(code: str) -> Markup:
    return _formats()[code][0]


def format_line(code: str) -> Markup:
    name, gist = _formats()[code]
    return _("{format}: {gist}", format=name, gist=gist)


def points_phrase(points: Fraction) -> Markup:
    # A fraction takes the plural of the whole number above it: "½ point", "1½ points".
    return n_("{points} point", "{points} points", -int(-points // 1), points=format_points(points))
