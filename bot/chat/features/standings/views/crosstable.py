"""Every result at a glance: a round robin's grid, or a Swiss's wall chart. Lines go by place."""

from collections.abc import Iterable, Sequence
from math import ceil

from markupsafe import Markup

from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.standings.payloads import PickPlayer, ShowCrosstable, ShowTable
from bot.chat.ui.buttons import button, close, pager, screen
from bot.locales.cldr import format_points
from bot.wording.stages import table_name
from bot.wording.table_rows import (
    PHONE_COLUMNS,
    WITHDRAWN,
    held_byes_note,
    points_column,
    right_aligned,
    span,
)
from bot.wording.tables import SIGNS, absence_marks, key_to_marks, result_mark
from bot.wording.text import _, bold, fitted, isolated, joined, lines, monospaced, named, paragraphs, plain
from core.kinds import RoundKind
from core.model import EntrantId
from core.scoring import Result
from core.standings import Row

_ROWS_PER_PAGE = 20
_GRID_COLUMNS = 20
_NARROWEST_NAME = 8
_NAME_WIDTH = 22


def by_opponent(snapshot: Snapshot, down: int, across: int) -> Screen:
    return _page(snapshot, down, across, is_grid=True)


def by_round(snapshot: Snapshot, down: int, across: int) -> Screen:
    return _page(snapshot, down, across, is_grid=False)


def _page(snapshot: Snapshot, down: int, across: int, *, is_grid: bool) -> Screen:
    """`down` is the page of players, and `across` that of opponents or rounds."""
    parts = [(each, start) for each in snapshot.tables for start in range(0, len(each.rows), _ROWS_PER_PAGE)]
    down = min(down, len(parts) - 1)
    snapshot, start = parts[down]
    event, everyone = snapshot.event, snapshot.rows
    count = len(everyone) if is_grid else len(snapshot.stage.rounds)
    per_page = _opponents_per_page(snapshot) if is_grid else _rounds_per_page(snapshot)
    pages_across = ceil(count / per_page)
    across = min(across, pages_across - 1)
    rows = everyone[start : start + _ROWS_PER_PAGE]
    columns = range(across * per_page, min((across + 1) * per_page, count))
    body = (_grid if is_grid else _wall_chart)(snapshot, rows, start, columns)
    earlier, later = (_("‹ Left"), _("Right ›")) if is_grid else (_("‹ Earlier rounds"), _("Later rounds ›"))
    return screen(
        paragraphs(
            joined(
                bold(_("Crosstable")),
                table_name(snapshot),
                named(event.name),
                span(start, len(rows), len(everyone)),
                by=" · ",
            ),
            lines(body, held_byes_note(snapshot)),
        ),
        [
            button(label, ShowCrosstable(down, target), event) if 0 <= target < pages_across else None
            for label, target in ((earlier, across - 1), (later, across + 1))
        ],
        pager(down, len(parts), lambda target: ShowCrosstable(target, across), event),
        [
            button(_("Standings"), ShowTable(), event),
            button(_("Player cards"), PickPlayer(), event),
            close(),
        ],
    )


def _opponents_per_page(snapshot: Snapshot) -> int:
    widest = max(len(format_points(points)) for points in snapshot.event.rules.points)
    meetings = ceil(snapshot.stage.planned_rounds / len(snapshot.rows))
    return max(_GRID_COLUMNS // (widest * meetings + 1), 1)


def _rounds_per_page(snapshot: Snapshot) -> int:
    digits = len(str(len(snapshot.rows)))
    return (PHONE_COLUMNS - digits) // (digits + len("+w "))


def _grid(snapshot: Snapshot, rows: Sequence[Row], start: int, columns: range) -> Markup:
    opponents = [snapshot.rows[column].entrant.id for column in columns]
    games = [_cells(snapshot.history_of[row.entrant.id]) for row in rows]
    cells = [
        ["×" if other == row.entrant.id else met.get(other, "·") for other in opponents]
        for row, met in zip(rows, games, strict=True)
    ]
    width = max(len(cell) for line in cells for cell in line)
    # A heading of more digits than a cell has room for is written downwards.
    digits = len(str(columns.stop))
    numbers = [str(column + 1).rjust(digits) for column in columns]
    heads = (
        [numbers] if digits <= width else [[number[place] for number in numbers] for place in range(digits)]
    )
    *above, head = (" ".join(cell.rjust(width) for cell in line) for line in heads)
    figures = [
        f"{number} {results} {points}"
        for number, results, points in zip(
            right_aligned("#", [str(start + n) for n in range(1, len(rows) + 1)]),
            [head, *(" ".join(cell.rjust(width) for cell in line) for line in cells)],
            points_column(plain(_("Pts")), [row.points for row in rows]),
            strict=True,
        )
    ]
    names = [plain(_("Name")), *_names(rows, max(PHONE_COLUMNS - len(figures[0]) - 1, _NARROWEST_NAME))]
    indent = " " * (len(str(start + len(rows))) + 1)
    shown = "".join(cell for line in cells for cell in line)
    return lines(
        monospaced([*(indent + line for line in above), *map(" ".join, zip(figures, names, strict=True))]),
        joined(
            _("Each line has that player's points against the numbered others."),
            _("Pts include the rest round.")
            if snapshot.event.rules.rest and len(snapshot.rows) % 2
            else None,
            _("+ and - are forfeits.") if "+" in shown or "-" in shown else None,
            _("? has no result yet.") if "?" in shown else None,
            _("· is not played, or annulled.")
            if snapshot.stage.annulled
            else _("· is not played.")
            if "·" in shown
            else None,
        ),
    )


def _cells(history: Sequence[Result]) -> dict[EntrantId, str]:
    cells: dict[EntrantId, str] = {}
    for result in history:
        if result.opponent is not None and result.kind is not RoundKind.ANNULLED:
            mark = format_points(result.points) if result.kind is RoundKind.PLAYED else SIGNS[result.verdict]
            cells[result.opponent] = cells.get(result.opponent, "") + mark
    return cells


def _wall_chart(snapshot: Snapshot, rows: Sequence[Row], start: int, rounds: range) -> Markup:
    """The name has a line of its own, so that a phone shows five rounds and more side by side."""
    line_of = {row.entrant.id: number for number, row in enumerate(snapshot.rows, 1)}
    colours, absences = snapshot.event.rules.has_colours, absence_marks()
    results = [snapshot.history_of[row.entrant.id][rounds.start : rounds.stop] for row in rows]
    cells = [[result_mark(result, line_of, absences, colours=colours) for result in line] for line in results]
    width = max(len(cell) for line in cells for cell in line)
    indent = " " * (len(str(start + len(rows))) + 1)

    def in_columns(cells: Iterable[str]) -> str:
        return (indent + " ".join(cell.ljust(width) for cell in cells)).rstrip()

    text = [in_columns(plain(_("R{round}", round=index + 1)) for index in rounds)]
    for number, (row, name, line) in enumerate(
        zip(rows, _names(rows, _NAME_WIDTH), cells, strict=True), start + 1
    ):
        text += [f"{number:>{len(indent) - 1}} {name} · {format_points(row.points)}", in_columns(line)]
    kinds = {result.kind for line in results for result in line}
    return lines(monospaced(text), key_to_marks(kinds, colours=colours))


def _names(rows: Sequence[Row], width: int) -> list[str]:
    names = fitted([row.entrant.name for row in rows], width)
    return [
        (WITHDRAWN if row.entrant.withdrawn else "") + isolated(name)
        for row, name in zip(rows, names, strict=True)
    ]
