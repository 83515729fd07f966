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
from bot.wording.text import _, and_more, plain
from core.model import EntrantId
from core.standings import Row
from core.standings.categories import table_of

MOST_PLACES, MEDALS = 40, 3
_MOST_MEDALLISTS = 6
_HEAD_HEIGHT, _LINE_HEIGHT = 420, 24


def poster(snapshot: Snapshot, _paper: Paper, number: int | None) -> Printout:
    snapshot = as_after(snapshot, number)
    rows, names = snapshot.ranking, wording.everybodys_names(snapshot)
    places = [
        _place(snapshot, row, place, names)
        for row, place in zip(rows[:MOST_PLACES], places_of(rows), strict=False)
    ]
    categories = {
        category: [(r.rank, place, names[r.entrant.id]) for r, place in zip(own, places_of(own), strict=True)]
        for category in snapshot.event.rules.categories
        if (own := table_of(category, snapshot.contenders))
    }
    facts = wording.dotted(
        formats_of(snapshot.event.rules), wording.field_size(snapshot.event.rules, len(rows))
    )
    return poster_of(progress(snapshot), facts, places, len(rows), _medallists(snapshot), categories)


def poster_of(
    title: str,
    facts: str,
    places: Sequence[Mapping[str, object]],
    field: int,
    medals: int,
    categories: Mapping[str, Sequence[tuple[int, str, str]]],
) -> Printout:
    """Of an event or a season. A category's lines are a rank, the place as it is shown, and a name."""
    medals = medals if medals <= _MOST_MEDALLISTS else 0  # Where so many share them, none stands out.
    best = {
        category: [(place, breakable(name)) for rank, place, name in own[:_MOST_MEDALLISTS] if rank <= MEDALS]
        for category, own in categories.items()
    }
    body = {
        "facts": facts,
        "podium": places[:medals],
        "rest": places[medals:],
        "more": plain(and_more(field - len(places)) or "") or None,
        "categories": [{"name": printable(category), "best": own} for category, own in best.items()],
    }
    return Printout("poster", title, body, _HEAD_HEIGHT + len(places) * _LINE_HEIGHT)


def _medallists(snapshot: Snapshot) -> int:
    """Nobody is one before play is over."""
    best = podiums.medallists(snapshot)
    is_over = snapshot.event.state is State.FINISHED and not snapshot.looks_back
    is_the_top = best == list(snapshot.ranking[: len(best)])
    return len(best) if is_over and is_the_top else 0


def _place(snapshot: Snapshot, row: Row, place: str, names: Mapping[EntrantId, str]) -> dict[str, object]:
    is_by_points = not (tables.goes_by_how_far(snapshot) or snapshot.groups)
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
