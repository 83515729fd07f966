"""All the rounds of an all-play-all: an event's, and blank Berger tables for running one on paper."""

from collections.abc import Sequence
from dataclasses import replace

from bot.app.model.refusals import ScheduleTooLong, TooLongToPrint
from bot.app.model.snapshots import Snapshot
from bot.documents.printing import wording
from bot.documents.printing.layout import (
    Block,
    Column,
    Paper,
    Printout,
    Table,
    TableSet,
    body_of,
    require_room,
)
from bot.documents.printing.wording import dotted, figure, name_column
from bot.wording.stages import stages_of, table_name
from bot.wording.text import _, n_, plain
from core.model import Match, Round, Stage
from core.pairing import FORMATS
from core.pairing.berger import Board, berger_table
from core.sections import at_tables_of

BERGER_FIELDS = range(3, 17)

_BERGER_TYPE, _BERGER_LINE = 10.5, 20  # The largest in which 16 players go on one sheet.


def scheduled_stage(snapshot: Snapshot) -> Snapshot | None:
    """The latest that has a schedule."""
    return next((each for each in reversed(stages_of(snapshot)) if each.event.rules.system.schedule), None)


def schedule(snapshot: Snapshot, paper: Paper, _number: int | None) -> Printout:
    try:
        return _schedule(scheduled_stage(snapshot) or snapshot, paper)
    except TooLongToPrint as error:
        raise ScheduleTooLong(error.limit) from None


def _schedule(snapshot: Snapshot, paper: Paper) -> Printout:
    stage, names = snapshot.stage, wording.names_of(snapshot.stage)
    first, second = wording.sides_columns(snapshot)
    board = figure(_("Match") if stage.teams else _("Board"))
    columns = [board, first, Column(plain(_("Result")), "blank"), second]
    require_room(stage.planned_rounds * (len(stage.entrants) // 2) * len(columns))

    def line(match: Match) -> list[str]:
        result = wording.result_text(match, as_chess=snapshot.event.rules.has_colours)
        return [str(match.board), names[match.first], result, names[match.second]]

    def block(round_: Round) -> Block:
        away = [["", names[b.entrant], "", why] for b in round_.byes if (why := wording.absence_text(b.kind))]
        lines = [*map(line, at_tables_of(stage, round_).matches), *away]
        return Block(lines, plain(_("Round {round}", round=round_.number)))

    rounds = [_round(stage, number) for number in range(1, stage.planned_rounds + 1)]
    notes = wording.result_notes(match for round_ in rounds for match in round_.matches)
    title = dotted(_("Schedule"), table_name(snapshot))
    return TableSet(title, [Table(columns, list(map(block, rounds)))], notes).on(paper)


def berger_tables(fields: Sequence[int], paper: Paper, *, double: bool) -> Printout:
    """A sheet for each size of field: a grid to fill in, and who meets whom."""
    tables = [table for n in fields for table in (_blank_grid(n), _numbered_rounds(n, double))]
    title = _("Berger tables, double round robin") if double else _("Berger tables")
    height = _BERGER_LINE * sum(table.height for table in tables)
    return Printout("tables", plain(title), body_of(tables, _BERGER_TYPE), height)


def _round(stage: Stage, number: int) -> Round:
    """As it was played or, if it is still to come, with those of its games that were played early."""
    if number <= len(stage.rounds):
        return stage.rounds[number - 1]
    planned = FORMATS[stage.format].schedule
    assert planned is not None
    round_ = planned(stage, number)
    early = {m.first: m.games for r in stage.early if r.number == number for m in r.matches}
    return replace(
        round_, matches=tuple(replace(m, games=early.get(m.first, m.games)) for m in round_.matches)
    )


def _blank_grid(players: int) -> Table:
    numbers = range(1, players + 1)
    columns = [
        Column("#"),
        name_column(_("Name")),
        *(Column(str(number), "square") for number in numbers),
        figure(_("Pts")),
        figure(_("Place")),
    ]
    lines = [[str(n), "", *(None if n == other else "" for other in numbers), "", ""] for n in numbers]
    title = plain(n_("{n} player", "{n} players", players))
    return Table(columns, [Block(lines)], title, is_a_form=True, starts_a_page=True)


def _numbered_rounds(players: int, double: bool) -> Table:
    def line(number: int, boards: Sequence[Board]) -> list[str]:
        games = [f"{white} – {black}" for white, black in boards if white and black]
        rests = [str(white or black) for white, black in boards if not (white and black)]
        return [str(number), *games, *rests]

    columns = [
        Column(plain(_("Round")), "score"),
        *(figure(wording.board_title(board)) for board in range(1, players // 2 + 1)),
        *[figure(wording.not_playing(1))] * (players % 2),
    ]
    lines = [line(number, boards) for number, boards in enumerate(berger_table(players, double=double), 1)]
    return Table(columns, [Block(lines)], plain(_("White is named first.")))
