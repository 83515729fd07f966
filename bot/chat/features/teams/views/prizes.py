"""How the teams' players have done: the board prizes, and each team's own players."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from bot.app.model.events import Event
from bot.app.model.screens import Button, Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.standings.payloads import ShowTable
from bot.chat.features.teams.payloads import ShowPrizes
from bot.chat.ui.buttons import button, close, grid, screen, ticked
from bot.locales.cldr import format_points
from bot.wording.tables import ranking_rule
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, and_more, bold, joined, lines, listed, n_, named, paragraphs
from core.model import EntrantId
from core.names import shorten
from core.standings.board_prizes import BoardRow, rated_games

_MOST_ROWS = 25
_MOST_BOARDS_IN_A_SUMMARY = 8
_NAME_WIDTH = 20


def prizes_button(event: Event) -> Button | None:
    return button(_("🏅 Board prizes"), ShowPrizes(), event) if event.rules.boards else None


def page(snapshot: Snapshot, board: int) -> Screen:
    """With 0, the best of every board."""
    event, tables = snapshot.event, snapshot.board_prizes
    rows, rated = tables.get(board, ()), rated_games(snapshot.table.stage)
    body = lines(
        *(
            joined(f"{row.rank}." if row.rank else "–", _player(row), _record(row, rated))
            for row in rows[:_MOST_ROWS]
        ),
        and_more(len(rows) - _MOST_ROWS),
    )
    return screen(
        paragraphs(
            joined(bold(_title(event, board) if rows else _("Board prizes")), named(event.name), by=" · "),
            body or _winners(snapshot, tables, len(tables)) or _("Nobody has played enough games yet."),
            ranking_rule(snapshot),
        ),
        *grid((button(ticked(_title(event, n), n == board), ShowPrizes(n), event) for n in tables), 3),
        [button(_("Standings"), ShowTable(), event), close()],
    )


def summary(snapshot: Snapshot) -> Markup | None:
    winners = _winners(snapshot, snapshot.board_prizes, _MOST_BOARDS_IN_A_SUMMARY)
    return lines(bold(_("Board prizes")), winners) if winners else None


def players_of(snapshot: Snapshot, team: EntrantId) -> Markup:
    own = [(n, row) for n, rows in snapshot.board_prizes.items() for row in rows if row.team.id == team]
    rated = rated_games(snapshot.table.stage) if own else {}
    return lines(
        bold(_("Players")) if own else None,
        *(
            joined(f"{n}.", named(shorten(row.player.name, _NAME_WIDTH)), _record(row, rated))
            for n, row in own[:_MOST_ROWS]
        ),
    )


def _winners(snapshot: Snapshot, tables: Mapping[int, Sequence[BoardRow]], most: int) -> Markup:
    event, rated = snapshot.event, rated_games(snapshot.table.stage) if tables else {}
    best = {board: [row for row in rows if row.rank == 1 and row.points] for board, rows in tables.items()}
    return lines(
        *(
            joined(
                _title(event, board),
                joined(listed(list(map(_player, rows)), 2 if most < 12 else 1), _record(rows[0], rated)),
                by=": ",
            )
            for board, rows in list(best.items())[: min(most, _MOST_ROWS)]
            if rows
        )
    )


def _title(event: Event, board: int) -> Markup:
    reserve = board - (event.rules.boards or 0)
    return _("Reserve {number}", number=reserve) if reserve > 0 else _("Board {board}", board=board)


def _player(row: BoardRow) -> Markup:
    return joined(
        named(shorten(row.player.name, _NAME_WIDTH)),
        Markup("({})").format(named(fit_entrant(row.team.name, _NAME_WIDTH))),
    )


def _record(row: BoardRow, rated: Mapping[EntrantId, int]) -> Markup:
    if not row.games:
        return joined("·", _("no games"))
    return joined(
        "·",
        _("{points} of {games}", points=format_points(row.points), games=row.games),
        _performance(row, rated[row.player.id]) if row.performance else None,
    )


def _performance(row: BoardRow, rated: int) -> Markup:
    if rated == row.games:
        return _("· performance {rating}", rating=row.performance)
    return n_(
        "· performance {rating}, from the {n} game against a rated opponent",
        "· performance {rating}, from the {n} games against rated opponents",
        rated,
        rating=row.performance,
    )
