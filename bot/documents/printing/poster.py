"""The standings as a picture to pass on: the podium, the places after it, and each category's best."""

from collections.abc import Mapping, Sequence

from bot.app.model.events import State
from bot.app.model.snapshots import Snapshot
from bot.documents.lettering import printable
from bot.documents.printing import wording
from bot.documents.printing.layout import Paper, Printout, breakable
from bot.documents.printing.standings import as_after, places_of, progress
from bot.locales.cldr import format_points
from bot.wording import podiums, tables
from bot.wording.stages import formats_of
from bot.wording.text import _, n_, plain
from core.model import EntrantId
from core.standings import Row
from core.standings.categories import table_of

_MOST_PLACES = 40
_MEDALS, _MOST_MEDALLISTS = 3, 6
_HEAD_HEIGHT, _LINE_HEIGHT = 420, 24


def poster(snapshot: Snapshot, _paper: Paper, number: int | None) -> Printout:
    snapshot = as_after(snapshot, number)
    rows, first_stage = snapshot.ranking, (snapshot.earlier or snapshot).stage
    names = wording.names_of(first_stage) | wording.names_of(snapshot.stage)
    places = [
        _place(snapshot, row, place, names)
        for row, place in zip(rows[:_MOST_PLACES], places_of(rows), strict=False)
    ]
    medals, left_out = _medallists(snapshot), len(rows) - len(places)
    field = (
        n_("{n} team", "{n} teams", len(rows))
        if first_stage.teams
        else n_("{n} player", "{n} players", len(rows))
    )
    body = {
        "facts": wording.dotted(formats_of(snapshot.event.rules), field),
        "podium": places[:medals],
        "rest": places[medals:],
        "more": plain(n_("… {n} more", "… {n} more", left_out)) if left_out else None,
        "categories": [
            {"name": printable(category), "best": _best(best, names)}
            for category in snapshot.event.rules.categories
            if (best := table_of(category, snapshot.contenders))
        ],
    }
    return Printout("poster", progress(snapshot), body, _HEAD_HEIGHT + len(places) * _LINE_HEIGHT)


def _medallists(snapshot: Snapshot) -> int:
    """Nobody is one before play is over, or where so many share the first places that none stands out."""
    best = podiums.medallists(snapshot)
    is_over = snapshot.event.state is State.FINISHED and not snapshot.looks_back
    is_the_top = best == list(snapshot.ranking[: len(best)])
    return len(best) if is_over and is_the_top and len(best) <= _MOST_MEDALLISTS else 0


def _place(snapshot: Snapshot, row: Row, place: str, names: Mapping[EntrantId, str]) -> dict[str, object]:
    is_by_points = not (snapshot.bracket or snapshot.earlier or snapshot.groups)
    record = f"+{row.won} ={row.drawn} –{row.lost}"
    if is_by_points and (byes := snapshot.bye_points(row.entrant.id)):
        record = wording.dotted(record, wording.keyed(_("Bye pts"), format_points(byes)))
    return {
        "rank": row.rank,
        "place": place,
        "name": breakable(wording.with_title(row.entrant, names[row.entrant.id])),
        "detail": record if is_by_points else plain(tables.how_far(snapshot, row.entrant.id)),
        "points": format_points(row.points) if is_by_points else "",
    }


def _best(rows: Sequence[Row], names: Mapping[EntrantId, str]) -> list[tuple[str, str]]:
    best = zip(places_of(rows), rows[:_MOST_MEDALLISTS], strict=False)
    return [(place, breakable(names[row.entrant.id])) for place, row in best if row.rank <= _MEDALS]
