"""The first three places, of the whole field and of each category."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.snapshots import Snapshot
from bot.wording.formats import points_phrase
from bot.wording.text import _, fitted, joined, lines, listed, named, titled
from core.model import Outcome
from core.standings import Row
from core.standings.categories import table_of
from core.standings.ties import LOTS, PLAYOFF, is_settled, ties

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_ON_A_STEP = 5
_MOST_IN_A_CATEGORY = 4
_NAME_WIDTH = 20


def podium(snapshot: Snapshot) -> Markup:
    steps, best = [], medallists(snapshot)
    for rank, medal in MEDALS.items():
        if level := [row for row in best if row.rank == rank]:
            names = listed([titled(row.entrant.name) for row in level], _MOST_ON_A_STEP)
            by_points = level[0].entrant.id in snapshot.row_of and not snapshot.bracket
            points = (
                joined("·", points_phrase(level[0].points), _decider(snapshot, level[0]))
                if by_points
                else None
            )
            steps.append(joined(medal, names, points))
    is_awaited = PLAYOFF in snapshot.event.rules.tiebreak_order and open_tie(snapshot)
    return lines(*steps, _("A playoff is to decide the shared places.") if is_awaited else None)


def medallists(snapshot: Snapshot) -> list[Row]:
    """A place that was reached without a game has no medal."""
    best = (row for row in snapshot.ranking if row.rank in MEDALS and not row.is_out)
    return [row for row in best if snapshot.has_played(row.entrant.id) and not _stayed_away(snapshot, row)]


def _stayed_away(snapshot: Snapshot, row: Row) -> bool:
    """Neither came to their last match of a bracket, which earns a place but no medal."""
    last = snapshot.bracket.path_of(row.entrant.id)[-1:] if snapshot.bracket else []
    return any(heat.match and heat.match.final_outcome is Outcome.DOUBLE_FORFEIT for heat in last)


def open_tie(snapshot: Snapshot) -> list[Row] | None:
    """The highest tie for a medal that nothing has settled."""
    if snapshot.bracket or snapshot.groups:
        return None
    unsettled = (
        tie for tie in ties(snapshot.rows, snapshot.event.rules.tiebreak_order) if not is_settled(tie)
    )
    tie = next(unsettled, None)
    return tie if tie and tie[0].rank in MEDALS else None


def category_podiums(snapshot: Snapshot) -> Markup:
    names = snapshot.event.rules.categories
    rows = snapshot.contenders if names else []
    tables = {category: table_of(category, rows) for category in names}
    return lines(*(joined(titled(name), _medals(rows), by=": ") for name, rows in tables.items() if rows))


def _medals(rows: Sequence[Row]) -> Markup:
    best = [row for row in rows if row.rank in MEDALS]
    names = fitted([row.entrant.name for row in best[:_MOST_IN_A_CATEGORY]], _NAME_WIDTH)
    shown = [joined(MEDALS[row.rank], named(name)) for row, name in zip(best, names, strict=False)]
    return listed(shown, _MOST_IN_A_CATEGORY, count=len(best))


def _decider(snapshot: Snapshot, row: Row) -> Markup | None:
    values = dict(zip(snapshot.event.rules.tiebreak_order, row.tiebreaks, strict=True))
    if values.get(LOTS):
        return _("(by lots)")
    return _("(after a playoff)") if values.get(PLAYOFF) else None
