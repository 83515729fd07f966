"""Rows of the standings in fixed-width columns, with the legend for them."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from bot.app.model.snapshots import Snapshot
from bot.locales.cldr import decimal, format_points
from bot.wording.team_names import fit_entrant
from bot.wording.text import (
    _,
    fitted,
    is_of_a_keizer,
    isolated,
    joined,
    lines,
    listed,
    monospaced,
    named,
    p_,
    plain,
)
from bot.wording.tiebreaks import points_name, tiebreak_name, unrated_note, value_text
from core.names import shorten
from core.scoring import ZERO, Points
from core.standings import Row, read_code
from core.standings.columns import GOAL_COLUMNS, ONLY_ON_PAPER, Column
from core.standings.statistics import performance_of
from core.standings.table import values_of

PHONE_COLUMNS = 34
WITHDRAWN = "✗"
TEAM_SCORES = ("MPVGP", "MPTS", "GPTS")

_NARROWEST_NAME = 8
_MOST_CHARACTERS = 3000
_COUNTS = (Column.PLAYED, Column.WON, Column.DRAWN, Column.LOST)


def column_name(column: Column, order: Sequence[str]) -> Markup:
    if column.tiebreak is not None:
        return tiebreak_name(order[column.tiebreak])
    return {
        Column.PLAYED: _("played"),
        Column.WON: p_("a column of games", "won"),
        Column.DRAWN: p_("a column of games", "drawn"),
        Column.LOST: p_("a column of games", "lost"),
        Column.GOAL_DIFFERENCE: _("goal difference"),
        Column.GOALS: _("goals scored"),
        Column.RATING: _("rating"),
        Column.PERFORMANCE: _("performance"),
        Column.CHANGE: _("FIDE rating change, an estimate"),
        Column.NUMBER: _("pairing number"),
        Column.FEDERATION: _("federation, on paper"),
        Column.CLUB: _("club, on paper"),
    }[column]


def table(
    snapshot: Snapshot,
    everyone: Sequence[Row],
    start: int,
    count: int,
    *,
    moves: bool = True,
    above_the_cut: int = 0,
    with_legend: bool = True,
) -> Markup:
    """Numbers first and the name last, since no font keeps emoji or CJK in a column."""
    rules, rows = snapshot.event.rules, everyone[start : start + count]
    sharing = Counter(row.rank for row in everyone)
    places = right_aligned("# ", [place_mark(row, sharing, " ") for row in rows])
    points = points_column(points_heading(snapshot.table.kind), [row.points for row in rows])
    figures = [place + score for place, score in zip(places, points, strict=True)]
    second, columns = _second_score(snapshot), [c for c in rules.table_columns if c not in ONLY_ON_PAPER]
    if second:
        values = [(row.game_points if second is Points.GAME else row.match_points) or ZERO for row in rows]
        cells = points_column(points_heading(second), values)
        figures = [f"{left} {cell}" for left, cell in zip(figures, cells, strict=True)]
        columns = [column for column in columns if not _repeats_a_score(column, rules.tiebreak_order)]
    gap = "  "
    for column in columns:
        gap = gap if column in _COUNTS else "  "
        figures = [
            left + gap + cell for left, cell in zip(figures, cells_of(snapshot, column, rows), strict=True)
        ]
        gap = " "
    marks = [_move(snapshot, row) if moves else "" for row in rows]
    room = PHONE_COLUMNS - len(figures[0]) - 1 - max(map(len, marks), default=0)
    longest = max(_MOST_CHARACTERS // len(figures) - len(figures[0]) - 10, _NARROWEST_NAME)
    names = [
        (WITHDRAWN if row.entrant.withdrawn else "") + isolated(shorten(name, longest)) + mark
        for row, name, mark in zip(
            rows, fitted([row.entrant.name for row in rows], max(room, _NARROWEST_NAME)), marks, strict=True
        )
    ]
    movement = snapshot.movement if any(marks) else None
    expelled = [named(fit_entrant(row.entrant.name, 20)) for row in rows if row.entrant.expelled]
    annulled = [named(fit_entrant(row.entrant.name, 20)) for row in rows if row.annulled]
    legend = joined(
        second and _("{code}: {tiebreak}", code=points_heading(second), tiebreak=points_name(second)),
        *(_legend(column, rules.tiebreak_order) for column in columns if column not in _COUNTS),
        _("▲▼: places since round {round}", round=movement.since_round) if movement else None,
        withdrawn_legend(rows),
        _("expelled: {names}", names=listed(expelled, 3)) if expelled else None,
        _("games annulled: {names}", names=listed(annulled, 3)) if annulled else None,
        span(start, len(rows), len(everyone)),
        by=" · ",
    )
    text = [f"{left} {name}" for left, name in zip(figures, [plain(_("Name")), *names], strict=True)]
    if start < above_the_cut <= start + len(rows):
        text.insert(above_the_cut - start + 1, plain(_(" cut ")).center(len(text[0]), "-"))
    if not with_legend:
        return monospaced(text)
    return lines(monospaced(text), legend or None, unrated_note(rules, snapshot.stage.entrants))


def held_byes_note(snapshot: Snapshot) -> Markup | None:
    return _("This round's byes count from its first result.") if snapshot.holds_byes else None


def points_heading(kind: Points | None) -> str:
    return plain({Points.MATCH: _("MP"), Points.GAME: _("GP"), None: _("Pts")}[kind])


def _second_score(snapshot: Snapshot) -> Points | None:
    return snapshot.table.kind and snapshot.table.secondary.kind


def _repeats_a_score(column: Column, order: Sequence[str]) -> bool:
    return column.tiebreak is not None and order[column.tiebreak] in TEAM_SCORES


def withdrawn_legend(rows: Sequence[Row]) -> Markup | None:
    return _("{mark}: withdrawn", mark=WITHDRAWN) if any(row.entrant.withdrawn for row in rows) else None


def span(start: int, shown: int, total: int) -> Markup | None:
    return (
        _("{low}–{high} of {total}", low=start + 1, high=start + shown, total=total)
        if shown < total
        else None
    )


def right_aligned(heading: str, cells: Sequence[str]) -> list[str]:
    width = max(map(len, [heading, *cells]))
    return [cell.rjust(width) for cell in (heading, *cells)]


def points_column(heading: str, values: Sequence[Fraction]) -> list[str]:
    if is_of_a_keizer():
        return right_aligned(heading, [decimal(f"{float(value):.2f}") for value in values])
    return _lined_up(heading, [format_points(value) for value in values])


def _lined_up(heading: str, cells: list[str]) -> list[str]:
    """Whole numbers line up, whether or not a ½ follows."""
    if any(not cell.isascii() for cell in cells):
        cells = [f"{cell} " if cell.isascii() else cell for cell in cells]
    return right_aligned(heading, cells)


def tiebreak_heading(code: str) -> str:
    heading = {"PLAYOFF": plain(_("PO")), "LOTS": plain(_("Lot"))}.get(code, code)
    return heading + "%" * read_code(code).in_per_cent


def column_heading(column: Column, order: Sequence[str]) -> str:
    if column.tiebreak is not None:
        return tiebreak_heading(order[column.tiebreak])
    headings = {
        Column.PLAYED: _("P"),
        Column.WON: _("W"),
        Column.DRAWN: _("D"),
        Column.LOST: _("L"),
        Column.GOAL_DIFFERENCE: _("GD"),
        Column.GOALS: _("GF"),
        Column.RATING: _("Rtg"),
        Column.PERFORMANCE: _("Perf"),
        Column.CHANGE: "±",
        Column.NUMBER: _("No"),
        Column.FEDERATION: _("Fed"),
        Column.CLUB: _("Club"),
    }
    return plain(headings[column])


def _legend(column: Column, order: Sequence[str]) -> Markup:
    return _("{code}: {tiebreak}", code=column_heading(column, order), tiebreak=column_name(column, order))


def cells_of(snapshot: Snapshot, column: Column, rows: Sequence[Row]) -> list[str]:
    order = snapshot.event.rules.tiebreak_order
    if (index := column.tiebreak) is not None:
        cells = [value_text(order[index], row.tiebreaks[index], briefly=True) for row in rows]
    elif column in GOAL_COLUMNS:
        code = read_code(column.upper())
        values = values_of([row.entrant.id for row in rows], code, snapshot.table)
        cells = [value_text(code, value) for value in values.values()]
    elif column is Column.RATING:
        cells = [str(row.entrant.rating or "-") for row in rows]
    elif column is Column.PERFORMANCE:
        found = (performance_of(row.entrant.id, snapshot.table) for row in rows)
        cells = [str(performance.rating) if performance else "-" for performance in found]
    elif column is Column.CHANGE:
        changes = (snapshot.rating_change(row.entrant.id) for row in rows)
        cells = [signed(each.change) if each else "-" for each in changes]
    else:
        cells = [str(getattr(row, column)) for row in rows]
    return _lined_up(column_heading(column, order), cells)


def signed(change: Fraction) -> str:
    return decimal(f"{float(change):+.1f}")


def place_mark(row: Row, sharing: Counter[int], alone: str = "") -> str:
    """`sharing` counts the rows of each rank."""
    return (
        "–" + alone.strip(".")
        if row.place is None
        else f"{row.rank}{'=' if sharing[row.rank] > 1 else alone}"
    )


def _move(snapshot: Snapshot, row: Row) -> str:
    gained = snapshot.movement.places_gained[row.entrant.id] if snapshot.movement else 0
    return f" {'▲' if gained > 0 else '▼'}{abs(gained)}" if gained else ""
