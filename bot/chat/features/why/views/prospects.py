"""What somebody needs in the last round."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.snapshots import Snapshot
from bot.wording.formats import race_line
from bot.wording.places.sums import name_of
from bot.wording.text import _, bold, joined, lines
from core.model import EntrantId
from core.scoring import Verdict
from core.standings import read_code
from core.standings.outlook import Prospect
from core.standings.ties import without_deciders


def section(snapshot: Snapshot, entrant: EntrantId, prospects: Sequence[Prospect]) -> Markup:
    heading = bold(_("What {name} can still reach", name=name_of(snapshot, entrant)))
    if not prospects:
        return lines(heading, _not_now(snapshot))
    order = snapshot.event.rules.tiebreak_order
    return lines(
        heading,
        *map(_prospect, prospects),
        _("Exact, over every way in which the other games can be played out.")
        if all(prospect.is_exact for prospect in prospects)
        else _(
            "≈ Safe bounds: there are too many open games to try every outcome, so the true range may be"
            " narrower, but never wider. Forfeits are left out."
        )
        if not (snapshot.stage.teams or any(read_code(code).needs_scores for code in order))
        else _("≈ Safe bounds: the tie-breaks depend on the scores of the open matches too."),
        _("A shared place counts as that place.")
        if without_deciders(order) == order
        else _("A playoff or lots may go either way."),
    )


def gist(prospects: Sequence[Prospect]) -> Markup:
    """For a pop-up."""
    is_exact = all(prospect.is_exact for prospect in prospects)
    return lines(*map(_prospect, prospects), None if is_exact else _("≈ Safe bounds, not exact."))


def _not_now(snapshot: Snapshot) -> Markup:
    if snapshot.play_is_over:
        return _("Play is over, so no game can change the place.")
    if snapshot.event.rules.race:
        return race_line(snapshot.event.rules.race)
    return _(
        "I can work that out once the last round, round {round}, is paired.",
        round=snapshot.stage.planned_rounds,
    )


def _prospect(prospect: Prospect) -> Markup:
    result = {
        Verdict.WON: _("With a win"),
        Verdict.DRAWN: _("With a draw"),
        Verdict.LOST: _("With a loss"),
        None: _("With no game left"),
    }[prospect.verdict]
    places = _("place {best} to {worst}", best=prospect.best, worst=prospect.worst)
    if prospect.best == prospect.worst:
        places = _("place {place} for certain", place=prospect.best)
    return joined(result, joined(None if prospect.is_exact else "≈", places), by=": ")
