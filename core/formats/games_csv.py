"""Every game of an event as CSV, safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence

from core.formats.scores import as_typed
from core.kinds import RoundKind
from core.model import Colour, EntrantId, Match, Stage, TeamPlay

_HEADER = ("stage", "round", "board", "first", "second", "result")
_ABSENT = frozenset({RoundKind.WITHDRAWN, RoundKind.NOT_ENTERED, RoundKind.EMPTY_SLOT})
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠")


def write_games(stages: Sequence[Stage]) -> str:
    """A row for each game and bye of every round opened so far. Stages are numbered from 1.

    A draw stays ½-½, because spreadsheets read 1/2 as a date.
    """
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADER)
    for number, stage in enumerate(stages, 1):
        writer.writerows((number, *row) for row in _rows(stage))
    return text.getvalue()


def _rows(stage: Stage) -> Iterator[tuple[int, int | None, str, str, str]]:
    names = {entrant.id: as_text(entrant.name) for entrant in stage.entrants}
    players = {player.id: as_text(player.name) for team in stage.entrants for player in team.players}
    for round_ in stage.rounds:
        for match in round_.at_its_tables.matches:
            rows = _boards(match, stage.teams, players) if stage.teams else _games(match, names)
            yield from ((round_.number, *row) for row in rows)
        for bye in round_.byes:
            if bye.kind not in _ABSENT:
                yield round_.number, None, names[bye.entrant], "", ""


def _games(match: Match, names: Mapping[EntrantId, str]) -> Iterator[tuple[int, str, str, str]]:
    for game in match.games:
        result = as_typed(game.score or game.outcome) if game.outcome else ""
        yield match.board, names[match.first], names[match.second], result


def _boards(
    match: Match, play: TeamPlay, names: Mapping[EntrantId, str]
) -> Iterator[tuple[int, str, str, str]]:
    """Numbered straight through the round, with White first. An empty chair has no name."""
    for index, game in enumerate(match.games):
        seen = game if play.colour_on(index) is Colour.WHITE else game.turned
        white, black = ("" if player is None else names.get(player, "?") for player in seen.players)
        result = as_typed(seen.outcome) if seen.outcome else ""
        yield match.board_of(index), white, black, result


def as_text(name: str) -> str:
    """An apostrophe in front keeps a spreadsheet from running the name as a formula."""
    return f"'{name}" if name.startswith(_FORMULA_STARTS) else name
