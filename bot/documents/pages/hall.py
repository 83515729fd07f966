"""The hall screen: who sits where, and the table."""

from markupsafe import Markup

from bot.app.model.events import State
from bot.app.model.snapshots import Snapshot
from bot.documents.lettering import listed_name_of
from bot.documents.pages.event import MOST_SUGGESTED, EventPages
from bot.documents.pages.templating import render
from bot.documents.printing import standings
from bot.documents.printing.pairings import Draw, is_paired
from bot.documents.qr import qr_svg
from bot.wording import tables
from bot.wording.stages import table_name
from core.names import without_accents

_MOST_PLACES = 500


def parts(pages: EventPages, address: str) -> dict[str, Markup]:
    public, snapshot = pages.public, pages.snapshot
    is_playing = bool(
        snapshot
        and public.event.state is State.RUNNING
        and is_paired(snapshot)
        and any(game.outcome is None for m in Draw.of(snapshot, None).round.matches for game in m.games)
    )
    clock = public.times.clock if public.times and is_playing else None
    entered = [listed_name_of(each, 0) for each in public.entries.placed] if public.entries else []
    return {
        "head": render(
            "hall_head.html",
            name=public.event.name,
            status=pages.status(),
            begins_at=clock and clock.begins_at,
            ends_at=clock and clock.ends_at(public.event.rules),
            qr=Markup(qr_svg(address)),
        ),
        "main": render(
            "hall_main.html",
            entered=sorted(entered, key=without_accents)[:MOST_SUGGESTED],
            seats=[seat for seat in pages.seats if is_playing and (seat.board or seat.against)][
                :MOST_SUGGESTED
            ],
            table=_table(snapshot) if snapshot and (snapshot.has_a_result or not is_playing) else None,
        ),
    }


def _table(snapshot: Snapshot) -> tuple[str, list[tuple[Markup | None, list[tuple[str, str, str]]]]]:
    is_overall = snapshot.bracket or (snapshot.earlier and snapshot.event.state is State.FINISHED)
    found = []
    for table in [snapshot] if is_overall else snapshot.tables:
        rows = (table.ranking if is_overall else table.rows)[:_MOST_PLACES]
        scores = (
            tables.how_far(table, r.entrant.id) if is_overall else standings.shown_points(table, r)
            for r in rows
        )
        lines = zip(standings.places_of(rows), (row.entrant.name for row in rows), scores, strict=True)
        found.append((table_name(table) if table.group else None, list(lines)))
    return standings.progress(snapshot), found
