"""Every result: a round robin's grid, or a Swiss's wall chart. Lines go by place."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.app.model.snapshots import Snapshot
from bot.documents.printing.layout import Cell, Column, Paper, Printout, Table, TableSet, require_room
from bot.documents.printing.standings import (
    as_after,
    cut_notes,
    key_to_scores,
    parted_at_the_cut,
    scores,
    tables_in,
    who,
)
from bot.documents.printing.wording import dotted, figure, keyed
from bot.locales.cldr import format_points
from bot.wording import tables
from bot.wording.stages import table_name
from bot.wording.text import _, plain
from core.kinds import RoundKind
from core.model import EntrantId
from core.scoring import Result, Verdict, histories

# Past this, a grid would be mostly empty squares on many sheets, and a wall chart says the same.
_LARGEST_GRID = 60


def crosstable(snapshot: Snapshot, paper: Paper, number: int | None) -> Printout:
    snapshot = as_after(snapshot, number)
    require_room(sum(len(part.rows) * len(part.stage.rounds) for part in tables_in(snapshot)))
    return table_set(snapshot).on(paper)


def table_set(snapshot: Snapshot) -> TableSet:
    parts = tables_in(snapshot)
    marks = dict.fromkeys(mark for part in parts for mark in _key_to_results(part))
    has_rounds = snapshot.stage.rounds and not snapshot.earlier
    title = dotted(_("Crosstable"), tables.progress(snapshot) if has_rounds else None)
    return TableSet(
        title,
        list(map(_table, parts)),
        [dotted(*marks), dotted(*key_to_scores(parts)), *cut_notes(parts)],
    )


def _is_a_grid(snapshot: Snapshot) -> bool:
    return snapshot.event.rules.system.all_play_all and len(snapshot.rows) <= _LARGEST_GRID


def _table(snapshot: Snapshot) -> Table:
    """Opponents go by their line, since a place can be shared."""
    (place, places), *people = who(snapshot).items()
    numbers = [str(number) for number in range(1, len(snapshot.rows) + 1)]
    before = [(Column("#"), numbers), *people]
    after = [*scores(snapshot).items(), *([(place, places)] if places != numbers else [])]
    columns, results = _grid(snapshot) if _is_a_grid(snapshot) else _wall_chart(snapshot)
    lines = [
        [*(cells[index] for _column, cells in before), *line, *(cells[index] for _column, cells in after)]
        for index, line in enumerate(results)
    ]
    table = Table(
        [*dict(before), *columns, *dict(after)],
        parted_at_the_cut(snapshot, lines),
        plain(table_name(snapshot) or ""),
    )
    return replace(table, run=range(len(before), len(before) + len(columns)))


def _grid(snapshot: Snapshot) -> tuple[list[Column], list[list[Cell]]]:
    everyone = [row.entrant.id for row in snapshot.rows]
    met = _meetings(snapshot)
    lines = [
        [None if one == other else "\u00a0".join(met[one, other]) for other in everyone] for one in everyone
    ]
    return [Column(str(number), "square") for number in range(1, len(everyone) + 1)], lines


def _meetings(snapshot: Snapshot) -> Mapping[tuple[EntrantId, EntrantId], list[str]]:
    met = defaultdict(list)
    for entrant, history in _histories(snapshot).items():
        for result in history:
            if result.opponent is not None and result.verdict:
                by_forfeit = "+" if result.verdict is Verdict.WON else "–"
                is_counted = result.kind is RoundKind.PLAYED
                met[entrant, result.opponent].append(
                    format_points(result.points) if is_counted else by_forfeit
                )
    return met


def _histories(snapshot: Snapshot) -> Mapping[EntrantId, Sequence[Result]]:
    """A team's are in game points, which say more of a match."""
    scoring = snapshot.event.rules.scoring
    if not snapshot.stage.teams:
        return snapshot.history_of
    return histories(snapshot.table.stage, replace(scoring, by_games=True))


def _wall_chart(snapshot: Snapshot) -> tuple[list[Column], list[list[Cell]]]:
    line_of = {row.entrant.id: number for number, row in enumerate(snapshot.rows, 1)}
    absences, colours = tables.absence_marks(), snapshot.event.rules.has_colours
    history_of, of_teams = _histories(snapshot), snapshot.stage.teams is not None

    def cell(result: Result) -> Cell:
        text = tables.result_mark(result, line_of, absences, colours=colours).replace("-", "–")
        return f"{text} ({format_points(result.points)})" if of_teams and result.verdict else text

    lines = [list(map(cell, history_of[row.entrant.id])) for row in snapshot.rows]
    return [figure(_("R{round}", round=number)) for number in range(1, len(lines[0]) + 1)], lines


def _key_to_results(snapshot: Snapshot) -> list[str]:
    kinds = {result.kind for history in snapshot.history_of.values() for result in history}
    has_forfeits = any(kind.is_forfeit for kind in kinds)
    of_teams = [_("A match shows the team's game points")] if snapshot.stage.teams else []
    if _is_a_grid(snapshot):
        forfeits = [keyed("+", _("won by forfeit")), keyed("–", _("forfeited"))]
        return [*of_teams, *(forfeits if has_forfeits else [])]
    marks = tables.key_to_marks(kinds, colours=snapshot.event.rules.has_colours)
    return [marks, *of_teams] if kinds else []
