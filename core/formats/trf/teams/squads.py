"""The teams and their players, from the `310` records or else from TRF16's `013`."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from core.formats.numbers import parse_points
from core.formats.trf.players import Row, layouts
from core.formats.trf.problems import Field, NoTeams, PlayerListedTwice, RepeatedNumber, TooManyTeams
from core.formats.trf.records import Record, Records, whole_number
from core.formats.trf.text import tidy
from core.limits import MAX_TEAMS
from core.model import EntrantId

_NUMBER, _NAME, _STRENGTH = slice(3, 8), slice(8, 40), slice(47, 53)
_MATCH_POINTS, _GAME_POINTS, _PLAYERS_START = slice(54, 60), slice(61, 67), 73
_OLD_NAME = slice(4, 36)
_NUMBERS_IN_PLACE = re.compile(r"(?:[ 0-9]{3}[0-9](?: |$))+")


class Squad(NamedTuple):
    line: int
    name: str
    players: tuple[int, ...]
    """By their numbers in the file, in board order."""
    strength: int | None = None
    match_points: Fraction | None = None
    game_points: Fraction | None = None


def read_squads(records: Records, rows: Mapping[int, Row]) -> dict[EntrantId, Squad]:
    """By pairing number. TRF16 gives teams none, so there the order of the lines counts."""
    squads: dict[EntrantId, Squad] = {}
    for record in records.every("310"):
        number = EntrantId(record.number(record.text[_NUMBER], Field.PAIRING_NUMBER))
        if number in squads:
            raise RepeatedNumber(record.line, number, squads[number].line)
        squads[number] = _squad(record, rows)
    for place, record in enumerate(() if squads else records.every("013"), 1):
        squads[EntrantId(place)] = _old_squad(record, rows)
    if not squads:
        raise NoTeams
    if max(squads) > MAX_TEAMS:
        raise TooManyTeams(squads[max(squads)].line, MAX_TEAMS)
    _refuse_shared_players(squads.values())
    return dict(sorted(squads.items()))


def _squad(record: Record, rows: Mapping[int, Row]) -> Squad:
    text = _aligned(record.text, _NAME, _PLAYERS_START)
    return Squad(
        record.line,
        tidy(text[_NAME]),
        _players(record, text, _PLAYERS_START, rows),
        whole_number(text[_STRENGTH]) or None,
        parse_points(text[_MATCH_POINTS]),
        parse_points(text[_GAME_POINTS]),
    )


def _old_squad(record: Record, rows: Mapping[int, Row]) -> Squad:
    text = _aligned(record.text, _OLD_NAME, _OLD_NAME.stop)
    return Squad(record.line, tidy(text[_OLD_NAME]), _players(record, text, _OLD_NAME.stop, rows))


def _aligned(text: str, name: slice, players_start: int) -> str:
    """Of several that fit, the last: a name measured in bytes can swallow a player's number unnoticed."""
    fitting = [each for each in layouts(text, name) if _NUMBERS_IN_PLACE.fullmatch(each, players_start)]
    return fitting[-1] if fitting else text


def _players(record: Record, text: str, start: int, rows: Mapping[int, Row]) -> tuple[int, ...]:
    return tuple(record.player(word, rows) for word in text[start:].split() if word.strip("0"))


def _refuse_shared_players(squads: Iterable[Squad]) -> None:
    lines: dict[int, int] = {}
    for squad in squads:
        for player in squad.players:
            if player in lines:
                raise PlayerListedTwice(squad.line, player, lines[player])
            lines[player] = squad.line
