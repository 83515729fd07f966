"""Following a result through a bracket, reading only the rows that the core asks for."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar, cast

from bot.app.model.events import RoundSummary
from bot.storage.entrants import ENTRANT_COLUMNS, entrant_from
from bot.storage.sql import Sql, Store
from bot.storage.stages import GAMES, matches_from
from core.model import Entrant, EntrantId, Match, Outcome
from core.pairing.knockout import Appearance, Stored

T = TypeVar("T")

_MATCH = f"{GAMES} WHERE round.id = ? AND match.number = ? ORDER BY game.number"
_FORFEITS = ", ".join(repr(outcome.value) for outcome in Outcome if not outcome.played)
_APPEARANCES = " UNION ALL ".join(
    f"""SELECT number, first_id = ?2,
        EXISTS (SELECT 1 FROM game WHERE match_id = match.id AND outcome IN ({_FORFEITS}))
    FROM match WHERE round_id = ?1 AND {side} = ?2"""
    for side in ("first_id", "second_id")
)


class BracketUpdates(Store):
    async def field_size(self, round_: RoundSummary) -> int:
        return await self._sql.number("SELECT max(number) FROM seat WHERE stage_id = ?", [round_.stage_id])

    async def worked_out(self, round_: RoundSummary, job: Callable[[Stored], T]) -> T:
        """The core can't wait for a row, so `job` starts again after each one that it lacked."""
        ((colours,),) = await self._sql.rows("SELECT colours FROM stage WHERE id = ?", [round_.stage_id])
        stored = _OnDemand(self._sql, round_, colours)
        while True:
            try:
                return job(stored)
            except _Unread as unread:
                stored.known[unread.key] = await unread.read()


@dataclass(eq=False)
class _Unread(Exception):
    key: Hashable
    read: Callable[[], Awaitable[Any]]


class _OnDemand:
    def __init__(self, sql: Sql, round_: RoundSummary, colours: str) -> None:
        self.known: dict[Hashable, Any] = {}
        self._sql, self._round, self._colours = sql, round_, colours

    def match(self, board: int) -> Match | None:
        return self._once(self._read_match, _MATCH, board)

    def appearances_of(self, entrant: EntrantId) -> Sequence[Appearance]:
        return list(
            map(Appearance._make, self._once(self._sql.rows, _APPEARANCES, (self._round.id, entrant)))
        )

    def seeded(self, number: int) -> EntrantId:
        query = "SELECT entrant_id FROM seat WHERE stage_id = ? AND number = ?"
        return EntrantId(self._once(self._sql.number, query, (self._round.stage_id, number)))

    def seed_of(self, entrant: EntrantId) -> int:
        query = "SELECT number FROM seat WHERE stage_id = ? AND entrant_id = ?"
        return self._once(self._sql.number, query, (self._round.stage_id, entrant))

    def entrant(self, entrant: EntrantId) -> Entrant:
        query = f"""SELECT {ENTRANT_COLUMNS} FROM entrant WHERE id = ? OR team_id = ?
            ORDER BY team_id NOTNULL, position"""
        own, *squad = map(entrant_from, self._once(self._sql.rows, query, (entrant, entrant)))
        return replace(own, players=tuple(squad))

    def _once(self, read: Callable[[str, Any], Awaitable[T]], query: str, key: Hashable) -> T:
        if (query, key) not in self.known:
            raise _Unread((query, key), partial(read, query, key))
        return cast(T, self.known[query, key])

    async def _read_match(self, query: str, board: int) -> Match | None:
        rows = await self._sql.rows(query, [self._round.id, board])
        return next((match for _round, match in matches_from(rows, self._colours)), None)
