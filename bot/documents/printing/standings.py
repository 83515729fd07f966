"""The standings: each table with all its tie-breaks and, where there is more to it, everybody's place."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from bot.app.model.events import State
from bot.app.model.refusals import NoSuchRound
from bot.app.model.snapshots import Snapshot
from bot.documents.lettering import printable
from bot.documents.printing import wording
from bot.documents.printing.layout import (
    Block,
    Cell,
    Column,
    Linked,
    Paper,
    Printout,
    Table,
    TableSet,
    without_empty_figures,
)
from bot.documents.printing.wording import dotted, figure, keyed, name_column
from bot.locales.cldr import decimal, format_points
from bot.wording import table_rows as on_screen
from bot.wording import tables as wording_tables
from bot.wording.groups import passed_over
from bot.wording.stages import stages_of, table_name
from bot.wording.table_rows import points_heading
from bot.wording.tables import ranking_rule
from bot.wording.text import _, plain
from bot.wording.tiebreaks import points_name, tiebreak_name, value_text
from core.model import EntrantId
from core.scoring import ZERO, Points
from core.standings import Row
from core.standings.board_prizes import BoardRow
from core.standings.columns import ONLY_ON_PAPER
from core.standings.columns import Column as Figure

Cells = Mapping[Column, Sequence[str]]
"""A part of a table, a column at a time."""

_FIGURES = (Figure.PLAYED, Figure.WON, Figure.DRAWN, Figure.LOST)
_PRIZES_FOR_A_BOARD = 3


def standings(snapshot: Snapshot, paper: Paper, number: int | None) -> Printout:
    return table_set(as_after(snapshot, number)).on(paper)


def table_set(snapshot: Snapshot) -> TableSet:
    overall = [_places(snapshot)] if wording_tables.goes_by_how_far(snapshot) else []
    parts = tables_in(snapshot)
    tables = [
        table_of(part, who(part), _affiliations(part), _figures(part), _byes(part), scores(part))
        for part in parts
    ]
    notes = dotted(
        *dict.fromkeys(
            keyed(on_screen.column_heading(column, ()), on_screen.column_name(column, ()))
            for part in parts
            for column in _figures_shown(part)
        ),
        keyed(_("Bye pts"), _("points from rounds without a game")) if any(map(_byes, parts)) else None,
        *key_to_scores(parts),
    )
    prizes = _board_prizes(snapshot)
    rule = [plain(ranking_rule(snapshot.first_stage))] if prizes else []
    return TableSet(progress(snapshot), [*overall, *tables, *prizes], [notes, *cut_notes(parts), *rule])


def as_after(snapshot: Snapshot, number: int | None) -> Snapshot:
    if (
        number is None
        or number == len(snapshot.stage.rounds)
        or snapshot.bracket
        or not snapshot.stage.rounds
    ):
        return snapshot
    if not 1 <= number < len(snapshot.stage.rounds):
        raise NoSuchRound(str(number), len(snapshot.stage.rounds))
    return snapshot.after_round(number)


def progress(snapshot: Snapshot) -> str:
    is_final = snapshot.event.state is State.FINISHED and not snapshot.looks_back
    if wording_tables.goes_by_how_far(snapshot):
        return plain(_("Final standings") if is_final else _("Provisional, by how far each has come"))
    if not snapshot.stage.rounds:
        return plain(_("Standings"))
    return dotted(None if is_final else _("Standings"), wording_tables.progress(snapshot))


def tables_in(snapshot: Snapshot) -> list[Snapshot]:
    """Every group of every stage that is not a bracket, the latest stage first."""
    return [table for stage in reversed(stages_of(snapshot)) if not stage.bracket for table in stage.tables]


def table_of(snapshot: Snapshot, *parts: Cells) -> Table:
    columns = [column for part in parts for column in part]
    lines = list(zip(*(cells for part in parts for cells in part.values()), strict=True))
    return Table(columns, parted_at_the_cut(snapshot, lines), plain(table_name(snapshot) or ""))


def parted_at_the_cut(snapshot: Snapshot, lines: Sequence[Sequence[Cell]]) -> list[Block]:
    if not (above := snapshot.above_the_cut):
        return [Block(lines)]
    return [Block(lines[:above]), Block(lines[above:], plain(_("Below the cut")))]


def cut_notes(tables: Sequence[Snapshot]) -> list[str]:
    note = " ".join(plain(each) for each in map(passed_over, tables) if each)
    return [note] if note else []


def places_of(rows: Sequence[Row]) -> list[str]:
    sharing = Counter(row.rank for row in rows)
    return [on_screen.place_mark(row, sharing) for row in rows]


def who(snapshot: Snapshot) -> Cells:
    rows, names = snapshot.rows, wording.names_of(snapshot.stage)
    cells = {
        figure(_("Place")): places_of(rows),
        wording.entrants_column(snapshot.stage): [_listed(row, names) for row in rows],
    }
    if any(row.entrant.rating for row in rows):
        cells[figure(_("Rtg"))] = [str(row.entrant.rating or "") for row in rows]
    return cells


def scores(snapshot: Snapshot) -> Cells:
    """The points, and every tie-break."""
    rows, kind = snapshot.rows, snapshot.table.kind
    cells = {Column(points_heading(kind), "score"): [shown_points(snapshot, row) for row in rows]}
    if second := kind and snapshot.table.secondary.kind:
        values = ((row.game_points if second is Points.GAME else row.match_points) or ZERO for row in rows)
        cells[Column(points_heading(second))] = list(map(format_points, values))
    for index, code in _tiebreaks(snapshot):
        cells[Column(on_screen.tiebreak_heading(code))] = [
            value_text(code, row.tiebreaks[index], briefly=True) for row in rows
        ]
    return cells


def shown_points(snapshot: Snapshot, row: Row) -> str:
    return decimal(f"{float(row.points):.2f}") if snapshot.stage.keizer else format_points(row.points)


def key_to_scores(tables: Sequence[Snapshot]) -> list[str]:
    of_teams = any(table.stage.teams for table in tables)
    codes = dict.fromkeys(code for table in tables for _index, code in _tiebreaks(table))
    return [
        *(keyed(points_heading(kind), points_name(kind)) for kind in Points if of_teams),
        *key_to_codes(codes),
    ]


def key_to_codes(codes: Iterable[str]) -> list[str]:
    return [keyed(on_screen.tiebreak_heading(code), tiebreak_name(code)) for code in codes]


def _tiebreaks(snapshot: Snapshot) -> list[tuple[int, str]]:
    """With each one's place in the order. A team's second score has a column already."""
    order = snapshot.event.rules.tiebreak_order
    return [(index, code) for index, code in enumerate(order) if code not in on_screen.TEAM_SCORES]


def _listed(row: Row, names: Mapping[EntrantId, str]) -> str:
    name = wording.with_title(row.entrant, names[row.entrant.id])
    if row.entrant.expelled:
        return Linked.to(row.entrant.id, plain(_("{name} (expelled)", name=name)))
    return Linked.to(
        row.entrant.id, plain(_("{name} (withdrawn)", name=name)) if row.entrant.withdrawn else name
    )


def _affiliations(snapshot: Snapshot) -> Cells:
    """Those that the organiser chose or, if they chose no columns, the clubs where those matter."""
    rules, details = snapshot.event.rules, [row.entrant.details for row in snapshot.rows]
    chosen = (
        [Figure.CLUB] if rules.columns is None and (rules.clubscore or rules.apart) else rules.table_columns
    )
    cells = {
        Figure.FEDERATION: (figure(_("Fed")), [printable(each.federation or "") for each in details]),
        Figure.CLUB: (name_column(_("Club")), [each.club or "" for each in details]),
    }
    return dict(cells[column] for column in cells if column in chosen and any(cells[column][1]))


def _figures_shown(snapshot: Snapshot) -> list[Figure]:
    """Those that the organiser chose for the chat, but for what is printed anyway."""
    rules = snapshot.event.rules
    chosen = {*_FIGURES, *rules.table_columns} - {Figure.RATING, *ONLY_ON_PAPER}
    return [
        column
        for column in Figure
        if column in chosen and column.tiebreak is None and column.upper() not in rules.tiebreak_order
    ]


def _figures(snapshot: Snapshot) -> Cells:
    return {
        figure(heading): list(map(str.strip, cells))
        for heading, *cells in (
            on_screen.cells_of(snapshot, column, snapshot.rows) for column in _figures_shown(snapshot)
        )
    }


def _byes(snapshot: Snapshot) -> Cells:
    """Without them, the games won and drawn don't add up to the points."""
    points = [snapshot.bye_points(row.entrant.id) for row in snapshot.rows]
    return (
        {figure(_("Bye pts")): [format_points(each) if each else "" for each in points]}
        if any(points)
        else {}
    )


def _places(snapshot: Snapshot) -> Table:
    rows, names = snapshot.ranking, wording.everybodys_names(snapshot)
    lines = [
        [place, _listed(row, names), plain(wording_tables.how_far(snapshot, row.entrant.id))]
        for place, row in zip(places_of(rows), rows, strict=True)
    ]
    columns = [Column(plain(_("Place")), "score"), wording.entrants_column(snapshot.stage), name_column("")]
    return Table(columns, [Block(lines)], plain(_("Overall ranking")) if snapshot.earlier else "")


def _board_prizes(snapshot: Snapshot) -> list[Table]:
    blocks = [
        Block(lines, plain(_("Board {board}", board=board)))
        for board, rows in snapshot.first_stage.board_prizes.items()
        if (lines := [_prize(row) for row in rows if row.rank and row.rank <= _PRIZES_FOR_A_BOARD])
    ]
    people = [figure(_("Place")), name_column(_("Name")), name_column(_("Team"))]
    columns = [*people, Column("%", "score"), figure(_("Pts")), figure(_("P")), figure(_("Perf"))]
    return [without_empty_figures(Table(columns, blocks, plain(_("Board prizes"))))] if blocks else []


def _prize(row: BoardRow) -> list[str]:
    """With all that the order goes by."""
    percentage = decimal(f"{float(row.percentage or 0):.1f}")
    figures = [percentage, format_points(row.points), str(row.games), str(row.performance or "")]
    return [str(row.rank), row.player.name, row.team.name, *figures]
