"""What steers the pairing besides results: virtual points (`250`, `XXA`) and bans (`260`, `XXP`)."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from core.formats.trf.players import Row
from core.formats.trf.problems import Field, VirtualPointsTwice
from core.formats.trf.records import Record, Records
from core.formats.trf.teams.squads import read_squads
from core.limits import MAX_ROUNDS
from core.model import EntrantId, KeepApart, VirtualPoints

TEAM_MATES = "team-mates"
_EVERY_ROUND = range(1, MAX_ROUNDS + 1)
_XXA_START, _XXA_WIDTH = 8, 5
_COMMENT = re.compile(rf"{TEAM_MATES} +([0-9]{{1,3}}) +([0-9]{{1,3}})((?: +[0-9]{{1,4}})+)")


class _Grant(NamedTuple):
    line: int
    numbers: range
    rounds: range
    points: Fraction


def read_keep_apart(records: Records, players: Collection[int]) -> Iterator[KeepApart]:
    for record in records.every("260", "XXP"):
        words = record.value.split()
        rounds = _EVERY_ROUND
        if record.text.startswith("260"):
            rounds, words = _span(record, words[:2], Field.ROUND), words[2:]
        yield KeepApart(frozenset(record.player(word, players) for word in words), rounds)


def read_virtual_points(
    records: Records, players: Collection[int], *, match_points: bool = False
) -> tuple[VirtualPoints, ...]:
    grants = [_range_grant(record, match_points=match_points) for record in records.every("250")]
    grants += [grant for record in records.every("XXA") for grant in _player_grants(record, players)]
    _refuse_overlaps(grants)
    groups: dict[tuple[range, Fraction], list[int]] = defaultdict(list)
    for grant in grants:
        if grant.points and grant.rounds:
            groups[grant.rounds, grant.points] += [number for number in grant.numbers if number in players]
    return tuple(
        VirtualPoints(frozenset(map(EntrantId, numbers)), rounds, points)
        for (rounds, points), numbers in groups.items()
    )


def _range_grant(record: Record, *, match_points: bool) -> _Grant:
    """Match points, which only teams have, may stand before the game points."""
    words = record.value.split()
    if len(words) not in (5, 6):
        raise record.bad(Field.POINTS, record.value)
    rounds = _span(record, words[-4:-2], Field.ROUND)
    numbers = _span(record, words[-2:], Field.PAIRING_NUMBER)
    points = record.points(words[0 if match_points else -5])
    return _Grant(record.line, numbers, _EVERY_ROUND[rounds.start - 1 : rounds[-1]], points)


def _player_grants(record: Record, players: Collection[int]) -> Iterator[_Grant]:
    """By columns, since a round without virtual points may be blank."""
    number = record.player(record.text[3:_XXA_START], players)
    columns = range(_XXA_START, len(record.text), _XXA_WIDTH)
    for round_number, at in zip(_EVERY_ROUND, columns, strict=False):
        text = record.text[at : at + _XXA_WIDTH]
        if text.strip(" 0."):
            rounds = range(round_number, round_number + 1)
            yield _Grant(record.line, range(number, number + 1), rounds, record.points(text))


def _span(record: Record, words: list[str], field: Field) -> range:
    """From a first and a last number."""
    ends = [record.number(word, field) for word in words]
    if len(ends) < 2 or ends[0] > ends[1]:
        raise record.bad(field, " ".join(words))
    return range(ends[0], ends[1] + 1)


def _refuse_overlaps(grants: list[_Grant]) -> None:
    taken: dict[int, int] = defaultdict(int)  # By round, with a bit for each pairing number.
    for grant in grants:
        bits = (1 << grant.numbers.stop) - (1 << grant.numbers.start)
        for round_number in grant.rounds:
            if both := taken[round_number] & bits:
                raise VirtualPointsTwice(grant.line, both.bit_length() - 1, round_number)
            taken[round_number] |= bits


def read_team_mates(records: Records, rows: Mapping[int, Row]) -> Iterator[KeepApart]:
    """From the team records, and from our own comments, which also say for which rounds."""
    for squad in read_squads(records, rows).values() if records.last("013", "310") else ():
        yield KeepApart(frozenset(map(EntrantId, squad.players)), _EVERY_ROUND)
    for comment in records.every("###"):
        if found := _COMMENT.fullmatch(comment.value):
            players = frozenset(comment.player(word, rows) for word in found[3].split())
            yield KeepApart(players, range(int(found[1]), int(found[2]) + 1))
