"""The rules that a pairing by hand would break."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from bot.app.model.pairings import Rescue
from bot.wording.text import _, bold, fitted, joined, lines, listed, named
from core.model import EntrantId
from core.pairing.editing import Breach, Rule

_NAME_WIDTH = 20


def warning(breaches: Sequence[Breach], names: Mapping[EntrantId, str]) -> Markup:
    return lines(
        bold(_("That breaks the pairing rules")), *(joined("⚠", _breach(each, names)) for each in breaches)
    )


def way_out(how: Rescue) -> Markup:
    """Of a round that has no legal pairing."""
    if how is Rescue.RELAX_COLOURS:
        return _("Relax the colours")
    return _("Allow the fewest such games") if how is Rescue.CLUBMATES else _("Allow the fewest rematches")


def _breach(breach: Breach, name_of: Mapping[EntrantId, str]) -> Markup:
    names = listed(list(map(named, fitted([name_of[each] for each in breach.entrants], _NAME_WIDTH))), 2)
    return {
        Rule.REMATCH: _("{names}: they have already played each other.", names=names),
        Rule.KEPT_APART: _("{names}: they are to be kept apart.", names=names),
        Rule.TEAM_MATES: _("{names}: they are team-mates.", names=names),
        Rule.SECOND_BYE: _("{names} has already had a bye, or a win without playing.", names=names),
        Rule.THIRD_IN_A_ROW: _("{names} would have one colour three times running.", names=names),
        Rule.COLOUR_IMBALANCE: _(
            "{names} would have one colour three times more than the other.", names=names
        ),
    }[breach.rule]
