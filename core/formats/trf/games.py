"""The games of one round, each of which two rows must tell alike."""

from collections.abc import Mapping

from core.formats.trf.players import Row
from core.formats.trf.problems import BadField, Field, GameWithoutColours, RowsDisagree, UnknownPlayer
from core.model import Game, Match, Outcome

_GAMES = {
    "10": (Game(Outcome.FIRST_WON),),
    "==": (Game(Outcome.DRAW),),
    "01": (Game(Outcome.SECOND_WON),),
    "00": (Game(Outcome.BOTH_LOST),),
    "=0": (Game(Outcome.HALF_TO_FIRST),),
    "0=": (Game(Outcome.HALF_TO_SECOND),),
    "+-": (Game(Outcome.FIRST_BY_FORFEIT),),
    "-+": (Game(Outcome.SECOND_BY_FORFEIT),),
    "--": (Game(Outcome.DOUBLE_FORFEIT),),
    "  ": (Game(),),
}
_FORFEITS = "+-"


def read_matches(rows: Mapping[int, Row], index: int) -> tuple[Match, ...]:
    """A file has no board numbers, so the boards go in the order of `rows`."""
    matches: list[Match] = []
    seated: set[int] = set()
    for number, row in rows.items():
        if index < len(row.opponents) and row.opponents[index] and number not in seated:
            other = _opponent(row, rows, index)
            seated.add(other.entrant.id)
            matches.append(_match(len(matches) + 1, row, other, index))
    return tuple(matches)


def lacks_colours(match: Match, rows: Mapping[int, Row], index: int) -> bool:
    return rows[match.first].colours[index] == rows[match.second].colours[index]


def _opponent(row: Row, rows: Mapping[int, Row], index: int) -> Row:
    other = rows.get(row.opponents[index])
    if other is None:
        raise UnknownPlayer(row.line, row.opponents[index])
    if other is row:
        raise BadField(row.line, Field.GAME, row.claim(index).text)
    if index >= len(other.opponents) or other.opponents[index] != row.entrant.id:
        raise RowsDisagree(index + 1, row.claim(index), other.claim(index))
    return other


def _match(board: int, row: Row, other: Row, index: int) -> Match:
    colours = row.colours[index] + other.colours[index]
    white, black = (other, row) if colours in ("bw", "b-", "-w") else (row, other)
    games = _GAMES.get(white.results[index] + black.results[index])
    if games is None or colours in ("ww", "bb"):
        raise RowsDisagree(index + 1, row.claim(index), other.claim(index))
    if colours == "--" and row.results[index] not in _FORFEITS:
        raise GameWithoutColours(row.line, index + 1)
    return Match(board, white.entrant.id, black.entrant.id, games)
