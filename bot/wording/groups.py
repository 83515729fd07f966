"""A stage's tables, page by page: the one of its whole field, or one for each group."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from bot.app.model.events import State
from bot.app.model.snapshots import Snapshot
from bot.wording.stages import group_title
from bot.wording.table_rows import table
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, bold, lines, listed, named, paragraphs
from core.model import EntrantId
from core.pairing.esports import Fate

ROWS_PER_PAGE = 40
_ROWS_IN_GROUPS = 32
_NAME_WIDTH = 20
_MOST_NAMED = 16
_MOST_PASSED_OVER = 2


class Part(NamedTuple):
    table: Snapshot
    start: int
    rows: int


def pages_of(snapshot: Snapshot, most: int = ROWS_PER_PAGE) -> list[list[Part]]:
    """A group that fits a page isn't split."""
    size = min(most, _ROWS_IN_GROUPS) if snapshot.groups else most
    pages: list[list[Part]] = []
    room = 0
    for each in snapshot.tables:
        for start in range(0, len(each.rows), size):
            part = Part(each, start, min(size, len(each.rows) - start))
            if part.rows > room:
                pages.append([])
                room = size
            pages[-1].append(part)
            room -= part.rows
    return pages


def tables(snapshot: Snapshot, parts: list[Part]) -> Markup:
    rules, fates = snapshot.event.rules, snapshot.fates
    is_cut_dropped = snapshot.event.state is State.FINISHED and not snapshot.event.past_stage
    through = rules.places_through(len(snapshot.tables)) if rules.has_cut and not is_cut_dropped else 0
    return paragraphs(
        *(
            lines(
                bold(group_title(each.group)) if each.group else None,
                table(
                    each,
                    each.rows,
                    start,
                    rows,
                    above_the_cut=_above_the_cut(each, through, fates),
                    with_legend=each is parts[-1].table,
                ),
                passed_over(each),
            )
            for each, start, rows in parts
        ),
        _fates(snapshot, fates),
    )


def passed_over(snapshot: Snapshot) -> Markup | None:
    """They declined, or a correction has lifted them since the cut was made."""
    went_on = snapshot.qualifiers or frozenset()
    if went_on.isdisjoint(snapshot.row_of):
        return None
    above = (row.entrant for row in snapshot.rows[: snapshot.above_the_cut or len(snapshot.rows)])
    names = [named(fit_entrant(entrant.name, _NAME_WIDTH)) for entrant in above if entrant.id not in went_on]
    return _("Not playing on: {names}.", names=listed(names, _MOST_PASSED_OVER)) if names else None


def _above_the_cut(snapshot: Snapshot, through: int, fates: Mapping[EntrantId, Fate]) -> int:
    """Until the cut is made, the line is under the first `through` who could go on."""
    if snapshot.qualifiers is not None or not through:
        return snapshot.above_the_cut
    willing = [(n, row.entrant.id) for n, row in enumerate(snapshot.rows, 1) if not row.entrant.withdrawn]
    going_on = [n for n, entrant in willing if fates.get(entrant) is not Fate.ELIMINATED][:through]
    return going_on[-1] if 0 < len(going_on) < len(willing) else 0


def _fates(snapshot: Snapshot, fates: Mapping[EntrantId, Fate]) -> Markup | None:
    def names(fate: Fate) -> Markup:
        theirs = (row.entrant for row in snapshot.rows if fates.get(row.entrant.id) is fate)
        return listed([named(fit_entrant(entrant.name, _NAME_WIDTH)) for entrant in theirs], _MOST_NAMED)

    through, out = names(Fate.QUALIFIED), names(Fate.ELIMINATED)
    return lines(
        _("✅ Qualified: {names}", names=through) if through else None,
        _("❌ Out: {names}", names=out) if out else None,
    )
