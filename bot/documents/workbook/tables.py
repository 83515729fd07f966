"""Standings and crosstables."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from bot.app.model.snapshots import Snapshot
from bot.documents.printing.wording import absence_text
from bot.documents.workbook.columns import Line, sheet
from bot.locales import gettext as _
from bot.locales.cldr import format_points
from bot.wording.stages import stages_of, table_name
from bot.wording.text import plain
from core.formats.spreadsheet import Cell, Worksheet
from core.groups import group_name
from core.kinds import RoundKind
from core.model import Colour, EntrantId
from core.scoring import Result, Verdict
from core.standings import Row


def table_sheets(snapshot: Snapshot) -> Iterator[Worksheet]:
    if snapshot.earlier:
        yield sheet(_("Overall ranking"), map(_who, snapshot.ranking))
    for stage in stages_of(snapshot):
        lines = (
            {**_standing(table, row), **_byes_and_cut(table, row)}
            for table in stage.tables
            for row in table.rows
        )
        yield sheet(_title(_("Standings"), stage), lines)
        for table in () if stage.bracket else stage.tables:
            is_grid = stage.event.rules.system.all_play_all
            yield sheet(_title(_("Crosstable"), table), _grid(table) if is_grid else _wall_chart(table))


def whole_event(snapshot: Snapshot) -> Worksheet:
    """Each stage's standings with the results of its rounds, the latest stage first."""
    lines = (
        {
            _("Stage"): stage.event.rules.stage if snapshot.earlier else None,
            **_standing(table, row),
            **_rounds(table, row),
        }
        for stage in reversed(stages_of(snapshot))
        for table in stage.tables
        for row in table.rows
    )
    return sheet(_("Standings"), lines)


def _title(view: str, table: Snapshot) -> str:
    name = table_name(table)
    return f"{view} · {plain(name)}" if name else view


def _who(row: Row) -> Line:
    return {_("Rank"): row.place, _("Name"): row.entrant.name, _("Rating"): row.entrant.rating}


def _standing(table: Snapshot, row: Row) -> Line:
    return {
        _("Group"): group_name(table.group) if table.group else None,
        _("Rank"): row.place,
        _("No"): row.number,
        **_who(row),
        **_points(table, row),
        **dict(zip(table.event.rules.tiebreak_order, row.tiebreaks, strict=True)),
        _("Played"): row.played,
        _("Won"): row.won,
        _("Drawn"): row.drawn,
        _("Lost"): row.lost,
    }


def _byes_and_cut(table: Snapshot, row: Row) -> Line:
    """The CSV shows both in other ways: it has every round, and both stages."""
    return {
        _("Points from byes"): None if table.bracket else table.bye_points(row.entrant.id) or None,
        _("Made the cut"): _("yes") if row.entrant.id in (table.qualifiers or ()) else None,
    }


def _points(table: Snapshot, row: Row) -> Line:
    if table.bracket:
        return {}
    if table.stage.teams:
        return {_("MP"): row.match_points, _("GP"): row.game_points}
    return {_("Points"): row.points}


def _wall_chart(table: Snapshot) -> Iterator[Line]:
    for row in table.rows:
        numbers = {_("Rank"): row.place, _("No"): row.number}
        yield {**numbers, **_who(row), **_rounds(table, row), **_points(table, row)}


def _rounds(table: Snapshot, row: Row) -> Line:
    return {
        _("R{round}").format(round=number): _round(table, result)
        for number, result in enumerate(table.history_of[row.entrant.id], 1)
    }


def _round(table: Snapshot, result: Result) -> str | None:
    """Such as "3w [½]". The chat's "+3w" would be a formula, and "3-1" a date."""
    if result.kind is RoundKind.ANNULLED:
        return None
    if result.opponent is None and table.stage.keizer:
        return absence_text(result.kind)
    if result.opponent is None:
        is_bye = result.points or result.kind in (RoundKind.PAIRING_BYE, RoundKind.ZERO_BYE)
        return f"{_('bye')} [{format_points(result.points)}]" if is_bye else None
    colour = _("w") if result.colour is Colour.WHITE else _("b")
    side = colour if table.event.rules.has_colours else ""
    return f"{table.row_of[result.opponent].number}{side} [{_mark(result)}]"


def _grid(table: Snapshot) -> Iterator[Line]:
    for row in table.rows:
        met: dict[EntrantId | None, list[Result]] = {}
        for result in table.history_of[row.entrant.id]:
            if result.kind is not RoundKind.ANNULLED:
                met.setdefault(result.opponent, []).append(result)
        against = {
            str(line): "×" if other is row else _meetings(met.get(other.entrant.id, ()))
            for line, other in enumerate(table.rows, 1)
        }
        yield {**_who(row), **against, **_points(table, row)}


def _meetings(results: Sequence[Result]) -> Cell:
    """The points from all of them, so that a line adds up."""
    ended = [result.points for result in results if not result.kind.is_pending]
    return sum(ended, Fraction(0)) if ended else None


def _mark(result: Result) -> str:
    if result.kind.is_forfeit:
        return "+" if result.verdict is Verdict.WON else "-"
    return "?" if result.kind.is_pending else format_points(result.points)
