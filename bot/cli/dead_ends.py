"""The words for a round that can't be paired."""

from collections.abc import Iterator, Mapping

from bot.locales import gettext as _
from bot.locales import ngettext
from core.model import EntrantId, Stage
from core.pairing import Cause, NoLegalPairing, RoundNotScheduled, Stuck, TooFewEntrants

_MOST_LISTED = 12


def dead_end_lines(refusal: NoLegalPairing | RoundNotScheduled | TooFewEntrants, stage: Stage) -> list[str]:
    """Why, in a clause; then any details, indented."""
    match refusal:
        case TooFewEntrants() if stage.teams:
            return [_("fewer than two teams are there to be paired.")]
        case TooFewEntrants():
            return [_("fewer than two players are there to be paired.")]
        case RoundNotScheduled():
            return [_("the Berger table ends with round {last}.").format(last=refusal.last)]
    if stage.teams:
        why = _("no legal pairing exists, as some of these teams are always left over.")
    else:
        why = _("no legal pairing exists, as some of these players are always left over.")
    return [why, *_who(refusal, stage)]


def _who(refusal: NoLegalPairing, stage: Stage) -> Iterator[str]:
    names = {entrant.id: entrant.name for entrant in stage.entrants}
    for stuck in refusal.stuck[:_MOST_LISTED]:
        yield "  " + _predicament(stuck, names)
    if more := len(refusal.stuck[_MOST_LISTED:]):
        if stage.teams:
            text = ngettext("and {count} more team.", "and {count} more teams.", more)
        else:
            text = ngettext("and {count} more player.", "and {count} more players.", more)
        yield "  " + text.format(count=more)


def _predicament(stuck: Stuck, names: Mapping[EntrantId, str]) -> str:
    player = f"{stuck.entrant} ({names[stuck.entrant]})" if names[stuck.entrant] else stuck.entrant
    opponents = [str(opponent) for opponent in sorted(stuck.possible_opponents)]
    if len(opponents) > _MOST_LISTED:
        opponents[_MOST_LISTED:] = ["..."]
    text = _("{player} can only meet {opponents}") if opponents else _("{player} can meet nobody")
    causes = {
        Cause.MET: _("no rematches"),
        Cause.KEPT_APART: _("forbidden pairs"),
        Cause.COLOURS: _("the colour rules"),
        Cause.BYE_BARRED: _("no bye after a bye or an unplayed win"),
    }
    why = "; ".join(words for cause, words in causes.items() if cause in stuck.causes)
    return text.format(player=player, opponents=", ".join(opponents)) + (f": {why}." if why else ".")
