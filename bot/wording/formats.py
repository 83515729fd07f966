"""What each format is called."""

from fractions import Fraction

from markupsafe import Markup

from bot.locales.cldr import format_points
from bot.wording.text import _, bold, joined, n_, p_
from core.model import Race
from core.rules import Rules


def _formats() -> dict[str, tuple[Markup, Markup]]:
    return {
        "roundrobin": (_("Round robin"), _("everyone plays everyone once")),
        "double-roundrobin": (_("Double round robin"), _("everyone plays everyone twice")),
        "swiss": (_("Swiss"), _("a few rounds of chess, paired by FIDE's Dutch system")),
        "simple": (_("Simple Swiss"), _("a few rounds, equal scores meet, no colours")),
        "uschess": (_("US Chess Swiss"), _("a few rounds of chess, paired by US Chess rules")),
        "knockout": (_("Knockout"), _("one loss and you are out")),
        "double-knockout": (_("Double knockout"), _("two losses and you are out")),
        "groups": (_("Groups and playoff"), _("small round robins, whose best go on")),
        "cards": (_("Card Swiss"), _("best of 3, with equal scores paired by lot")),
        "esports": (_("Esports Swiss"), _("play until enough wins or too many losses")),
        "keizer": (_("Keizer"), _("a season of evenings, pairing whoever comes")),
        "teams": (_("Team Swiss"), _("a few rounds of team matches, paired by FIDE's rules")),
        "team-roundrobin": (_("Team round robin"), _("every team meets every other")),
    }


def format_name(code: str) -> Markup:
    return _formats()[code][0]


def format_line(code: str) -> Markup:
    name, gist = _formats()[code]
    return _("{format}: {gist}", format=name, gist=gist)


def format_bullet(code: str) -> Markup:
    name, gist = _formats()[code]
    return joined("•", _("{format}: {gist}", format=bold(name), gist=gist))


def race_line(race: Race) -> Markup:
    return _("Wins to qualify: {wins} · losses to go out: {losses}", wins=race.wins, losses=race.losses)


def points_phrase(points: Fraction) -> Markup:
    shown = format_points(points)
    if points.denominator == 1:
        return n_("{points} point", "{points} points", int(points), points=shown)
    # Plural rules know only whole numbers, and in Russian a fraction has a form of its own.
    if points < 1:
        return p_("a fraction below 1", "{points} point", points=shown)
    return p_("a fraction above 1", "{points} points", points=shown)


def cut_is_dropped(rules: Rules) -> Markup | None:
    """For whoever is about to finish."""
    return _("The cut would not be made.") if rules.has_cut else None
