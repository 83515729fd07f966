"""What the rounds of a bracket are called."""

from markupsafe import Markup

from bot.app.model.snapshots import Snapshot
from bot.wording.text import _
from core.model import BracketRound, EntrantId, Section
from core.pairing.knockout import Bracket, Vacancy


def round_name(round_: BracketRound) -> Markup:
    """The name for one match of the round."""
    is_last = round_.number == round_.count
    match round_.section:
        case Section.MAIN:
            return _main_round_name(_places_in(round_))
        case Section.THIRD_PLACE:
            return _("Third place")
        case Section.WINNERS:
            return _("Winners' final") if is_last else _("Winners' round {number}", number=round_.number)
        case Section.LOSERS:
            return _("Losers' final") if is_last else _("Losers' round {number}", number=round_.number)
        case Section.GRAND_FINAL:
            return _("Grand final")
        case Section.RESET:
            return _("Grand final reset")


def section_title(round_: BracketRound) -> Markup:
    """The heading over all of the round's matches."""
    if round_.section is Section.MAIN:
        match _places_in(round_):
            case 4:
                return _("Semi-finals")
            case 8:
                return _("Quarter-finals")
    return round_name(round_)


def _main_round_name(places: int) -> Markup:
    match places:
        case 2:
            return _("Final")
        case 4:
            return _("Semi-final")
        case 8:
            return _("Quarter-final")
    # Some languages count these by their matches, or have a word for each.
    usual = {16: _("Round of 16"), 32: _("Round of 32"), 64: _("Round of 64"), 128: _("Round of 128")}
    return usual.get(places) or _("Round of {number}", number=places)


def _places_in(round_: BracketRound) -> int:
    """Byes count: thirteen entrants begin with a round of 16."""
    return 2 << (round_.count - round_.number)


def bracket_of(snapshot: Snapshot) -> Bracket:
    assert snapshot.bracket is not None
    return snapshot.bracket


def ending(snapshot: Snapshot, entrant: EntrantId) -> Markup:
    """How far they got, in a few words."""
    heat = bracket_of(snapshot).path_of(entrant)[-1]
    name = round_name(heat.slot.round)
    if heat.winner is Vacancy.UNDECIDED:
        return _("reached: {round}", round=name)
    if heat.slot.round.section is Section.THIRD_PLACE:
        return _("won the match for third") if heat.winner == entrant else _("lost the match for third")
    if heat.slot.round.is_final and heat.loser == entrant:
        return _("runner-up")
    return _("won: {round}", round=name) if heat.winner == entrant else _("out: {round}", round=name)
