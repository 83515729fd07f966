"""Following a result through a bracket, reading only the rows that the core asks for."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar, cast

from bot.app.model.events import RoundSummary
from bot.storage.codes import SCORE_COLUMNS, bracket_round_from, game_from
from bot.storage.entrants import ENTRANT_COLUMNS, entrant_from
from bot.storage.sql import Sql, Store
from core.model import Entrant, EntrantId, Match
from core.pairing.knockout import BracketUpdate, Layout

T = TypeVar("T")

_MATCHES = f"""SELECT match.number, first_id, second_id, slot, outcome, postponed, {SCORE_COLUMNS}
    FROM match JOIN game ON match_id = match.id WHERE match.round_id = :round"""


class BracketUpdates(Store):
    async def field_size(self, round_: RoundSummary) -> int:
        return await self._sql.number("SELECT max(number) FROM seat WHERE stage_id = ?", [round_.stage_id])

    async def of(
        self, round_: RoundSummary, layout: Layout, changed: Match, *, colourless: bool
    ) -> BracketUpdate:
        """The core can't wait for a row, so it starts again after each one that it lacked."""
        stored = _OnDemand(self._sql, round_)
        while True:
            try:
                return BracketUpdate(layout, stored, changed, colourless=colourless)
            except _Unread as unread:
                stored.known[unread.key] = await unread.read()


@dataclass(eq=False)
class _Unread(Exception):
    key: Hashable
    read: Callable[[], Awaitable[Any]]


class _OnDemand:
    def __init__(self, sql: Sql, round_: RoundSummary) -> None:
        self.known: dict[Hashable, Any] = {}
        self._sql, self._round = sql, round_

    def match(self, board: int) -> Match | None:
        return next(iter(self._once(self._read_matches, f"{_MATCHES} AND match.number = :key", board)), None)

    def matches_of(self, entrant: EntrantId) -> Sequence[Match]:
        query = f"{_MATCHES} AND first_id = :key UNION ALL {_MATCHES} AND second_id = :key"
        return self._once(self._read_matches, query, entrant)

    def seeded(self, number: int) -> EntrantId:
        query = "SELECT entrant_id FROM seat WHERE stage_id = ? AND number = ?"
        return EntrantId(self._once(self._sql.number, query, (self._round.stage_id, number)))

    def entrant(self, entrant: EntrantId) -> Entrant:
        query = f"SELECT {ENTRANT_COLUMNS} FROM entrant WHERE id = ?"
        return entrant_from(self._once(self._sql.rows, query, (entrant,))[0])

    def _once(self, read: Callable[[str, Any], Awaitable[T]], query: str, key: Hashable) -> T:
        if (query, key) not in self.known:
            raise _Unread((query, key), partial(read, query, key))
        return cast(T, self.known[query, key])

    async def _read_matches(self, query: str, key: int) -> list[Match]:
        rows = await self._sql.rows(query, {"round": self._round.id, "key": key})
        return [
            Match(board, first, second, (game_from(*game),), bracket_round_from(slot))
            for board, first, second, slot, *game in rows
        ]
