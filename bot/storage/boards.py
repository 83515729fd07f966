"""Single games, read and written by index, so that a tap costs the same in any field."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from bot.app.model.events import DECIDER, Board, Fixture, Participant
from bot.app.model.teams import by_match, whole
from bot.storage.codes import SCORE_COLUMNS, bracket_round_from, game_from, score_columns
from bot.storage.entrants import PLAYER_WIDTH, player_columns, player_from
from bot.storage.journal import JournalledStore
from bot.storage.sql import AMONG, Parameters
from core.formats.result_codes import decode_result, encode_result
from core.reporting import Record

_REVERSED = f"""game.number <> {DECIDER}
    AND substr(stage.colours, (game.number - 1) % length(stage.colours) + 1, 1) = 'b'"""
BOARDS = f"""SELECT {player_columns("one", "one_person")}, {player_columns("two", "two_person")},
        {player_columns("home", "nobody")}, {player_columns("away", "nobody")},
        match.number AS match_number, game.number AS game_number,
        game.id AS game_id, game.round_id, round.number AS round_number, board,
        outcome, reported_by, agreed, objected_by, claim, settled, postponed, agreed_for,
        asked_by, asked_for, automatic, {SCORE_COLUMNS}, reported_at, slot, stage.number AS stage_number,
        stage.colours, tables_before,
        CASE reported_by WHEN one_person.account_id THEN one.name WHEN two_person.account_id THEN two.name
            ELSE (SELECT name FROM account WHERE id = reported_by) END AS reporter,
        CASE objected_by WHEN one_person.account_id THEN one.name WHEN two_person.account_id THEN two.name
            ELSE (SELECT name FROM account WHERE id = objected_by) END AS objector
    FROM game
    JOIN match ON match.id = game.match_id
    JOIN round ON round.id = game.round_id
    JOIN stage ON stage.id = round.stage_id
    JOIN entrant AS one ON one.id = coalesce(white_id, iif({_REVERSED}, second_id, first_id))
    JOIN entrant AS two ON two.id = coalesce(black_id, iif({_REVERSED}, first_id, second_id))
    LEFT JOIN entrant AS home ON home.id = first_id AND home.role = 'team'
    LEFT JOIN entrant AS away ON away.id = second_id AND away.role = 'team'
    LEFT JOIN person AS nobody ON nobody.id = home.person_id
    LEFT JOIN person AS one_person ON one_person.id = one.person_id
    LEFT JOIN person AS two_person ON two_person.id = two.person_id"""
_OF_THE_SIDES = 4 * PLAYER_WIDTH
UNDECIDED = "(outcome IS NULL OR objected_by IS NOT NULL)"
WAITED_FOR = f"{UNDECIDED} AND NOT postponed"
_HOLDING = f"FROM game WHERE round_id = ? AND {WAITED_FOR}"
_OF_LATEST_STAGE = """game.round_id IN (SELECT id FROM round WHERE stage_id = (
    SELECT id FROM stage WHERE event_id = ? ORDER BY number DESC LIMIT 1))"""
_RESCHEDULED = f"{_OF_LATEST_STAGE} AND (postponed OR called)"


def board_from(row: sqlite3.Row) -> Board:
    # A row would look for each name among all its columns.
    named = dict(zip(row.keys()[_OF_THE_SIDES:], row[_OF_THE_SIDES:], strict=True))
    game = game_from(
        named["outcome"], 0, named["first_score"], named["second_score"], named["drawn"], named["decider"]
    )
    record = Record(
        game.outcome,
        named["reported_by"],
        bool(named["agreed"]),
        named["objected_by"],
        named["claim"] and decode_result(named["claim"]),
        bool(named["settled"]),
        game.score,
    )
    first, second = _side(row, 0), _side(row, 1)
    fixture = None
    if row[2 * PLAYER_WIDTH] is not None:
        fixture = Fixture(
            named["match_number"], _side(row, 2), _side(row, 3), named["game_number"], named["colours"]
        )
        if fixture.game != DECIDER:
            first, second = map(_in_the_chair, (first, second), fixture.by_colour)
    return Board(
        named["game_id"],
        named["round_id"],
        named["round_number"],
        named["board"],
        first,
        second,
        record,
        named["reporter"],
        named["objector"],
        bool(named["postponed"]),
        named["agreed_for"],
        named["asked_by"],
        named["asked_for"],
        bool(named["automatic"]),
        named["stage_number"],
        bracket_round_from(named["slot"]),
        named["reported_at"],
        fixture,
        named["tables_before"],
    )


def _side(row: sqlite3.Row, index: int) -> Participant:
    return _kept_player(row[index * PLAYER_WIDTH : (index + 1) * PLAYER_WIDTH])


_kept_player = lru_cache(maxsize=4096)(player_from)  # Each result reads its board twice, and then its page.


def _in_the_chair(player: Participant, team: Participant) -> Participant:
    """An empty chair is as good as somebody who has withdrawn, and so is everybody of a team that has."""
    if player.is_team:
        return replace(player, withdrawn=True)
    return replace(player, withdrawn=True) if team.withdrawn else player


class Boards(JournalledStore):
    async def _where(self, which: str, parameters: Parameters) -> list[Board]:
        return [board_from(row) for row in await self._sql.rows(f"{BOARDS} WHERE {which}", parameters)]

    async def find(self, event_id: int, game_id: int) -> Board | None:
        row = await self._sql.row(f"{BOARDS} WHERE game.id = ? AND one.event_id = ?", [game_id, event_id])
        return board_from(row) if row else None

    async def numbered(self, round_id: int, number: int) -> Board | None:
        return next(iter(await self.among(round_id, range(number, number + 1))), None)

    async def among(self, round_id: int, numbers: range) -> list[Board]:
        return await self._where(
            "game.round_id = ? AND board >= ? AND board < ? ORDER BY board",
            [round_id, numbers.start, numbers.stop],
        )

    async def in_matches(self, round_id: int, numbers: range) -> list[Board]:
        """Match by match."""
        return await self._where(
            """match.round_id = ? AND match.number >= ? AND match.number < ?
            ORDER BY match.number, game.number""",
            [round_id, numbers.start, numbers.stop],
        )

    async def of_match(self, round_id: int, number: int) -> list[Board]:
        return await self.in_matches(round_id, range(number, number + 1))

    async def whole_match(self, round_id: int, number: int) -> Board | None:
        boards = await self.of_match(round_id, number)
        return whole(boards) if boards else None

    async def latest_of(self, round_id: int, entrant_id: int) -> list[Board]:
        """Their board or, for a team, every board of its match. In a bracket, that is their latest."""
        return next(iter(by_match(await self.all_of(round_id, entrant_id))), [])

    async def in_latest_match(self, round_id: int, player: Participant) -> Board | None:
        """Their own board or, if they sit out their team's match, its top one."""
        boards = await self.latest_of(round_id, player.seat_id)
        return next((b for b in boards if player.id in (b.first.id, b.second.id)), next(iter(boards), None))

    async def of_entrant(self, round_id: int, entrant_id: int) -> Board | None:
        """In a bracket, their latest."""
        return next(iter(await self.all_of(round_id, entrant_id)), None)

    async def all_of(self, round_id: int, entrant_id: int) -> list[Board]:
        """The latest match first. Only a bracket has more than one."""
        return await self._where(
            """game.id IN (
                SELECT id FROM game WHERE match_id IN (
                    SELECT id FROM match WHERE first_id = :entrant AND round_id = :round
                    UNION ALL SELECT id FROM match WHERE second_id = :entrant AND round_id = :round)
                UNION ALL SELECT id FROM game WHERE white_id = :entrant AND round_id = :round
                UNION ALL SELECT id FROM game WHERE black_id = :entrant AND round_id = :round)
            ORDER BY match.number DESC, game.number""",
            {"round": round_id, "entrant": entrant_id},
        )

    async def in_stage(self, stage_id: int, entrant_id: int) -> list[Board]:
        """All of one player's, also in rounds that haven't opened."""
        rounds = await self._sql.rows("SELECT id FROM round WHERE stage_id = ? ORDER BY number", [stage_id])
        return [board for (round_id,) in rounds for board in await self.all_of(round_id, entrant_id)]

    async def count(self, round_id: int) -> int:
        return await self._sql.number("SELECT max(board) FROM game WHERE round_id = ?", [round_id])

    async def count_matches(self, round_id: int) -> int:
        return await self._sql.number("SELECT max(number) FROM match WHERE round_id = ?", [round_id])

    async def all_in(self, round_id: int) -> bool:
        """Every board has a result or is postponed, and none is disputed."""
        return not await self._sql.number(f"SELECT 1 {_HOLDING} LIMIT 1", [round_id])

    async def holding(self, round_id: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The boards that the round waits for: those with no result, and the disputed ones."""
        rows = await self._sql.rows(f"SELECT board, outcome {_HOLDING} ORDER BY board", [round_id])
        return (
            tuple(board for board, outcome in rows if outcome is None),
            tuple(board for board, outcome in rows if outcome is not None),
        )

    async def waited_for(self, round_id: int) -> list[Board]:
        return await self._where(f"game.id IN (SELECT id {_HOLDING}) ORDER BY board", [round_id])

    async def agreed_dates(self, event_id: int) -> dict[int, float]:
        """By the ids of the postponed games that are still to be played."""
        query = f"SELECT id, agreed_for FROM game WHERE {_RESCHEDULED} AND outcome IS NULL AND agreed_for"
        return {row[0]: row[1] for row in await self._sql.rows(query, [event_id])}

    async def postponed(self, event_id: int) -> list[Board]:
        """Those of any round that have no result yet, or a disputed one."""
        return await self._rescheduled(event_id, f"postponed AND {UNDECIDED}")

    async def called(self, event_id: int) -> list[Board]:
        return await self._rescheduled(event_id, "called")

    async def _rescheduled(self, event_id: int, which: str) -> list[Board]:
        # Every result asks, and there are seldom any.
        if not await self._sql.number(f"SELECT 1 FROM game WHERE {_RESCHEDULED} LIMIT 1", [event_id]):
            return []
        return await self._where(f"{_RESCHEDULED} AND {which} ORDER BY round.number, board", [event_id])

    async def in_round(self, event_id: int, round_number: int, entrant_id: int) -> Board | None:
        """Also in a round that hasn't opened. For a team, it is the whole match."""
        boards = await self.all_in_round(event_id, round_number, entrant_id)
        return whole(boards) if boards else None

    async def all_in_round(self, event_id: int, round_number: int, entrant_id: int) -> list[Board]:
        round_id = await self._sql.number(
            """SELECT id FROM round WHERE stage_id = (
                SELECT id FROM stage WHERE event_id = ? ORDER BY number DESC LIMIT 1) AND number = ?""",
            [event_id, round_number],
        )
        return await self.latest_of(round_id, entrant_id)

    async def any_entered(self, round_id: int) -> bool:
        """Forfeits that were filled in for the withdrawn don't count."""
        which = """SELECT 1 FROM game
            WHERE round_id = ? AND coalesce(outcome, claim, first_score) IS NOT NULL AND NOT automatic"""
        return bool(await self._sql.number(f"{which} LIMIT 1", [round_id]))

    async def first_played_at(self, games: Sequence[int]) -> float | None:
        query = f"SELECT min(played_at) FROM game WHERE id {AMONG}"
        ((moment,),) = await self._sql.rows(query, [json.dumps(games)])
        return None if moment is None else float(moment)

    async def save(
        self,
        game_id: int,
        record: Record,
        *,
        automatic: bool = False,
        at: float | None = None,
        is_first: bool = False,
    ) -> None:
        """`is_first`: it had no result, so it counts as played `at` that time."""
        await self._journal.update(
            "game",
            game_id,
            outcome=record.outcome and record.outcome.value,
            reported_by=record.reported_by,
            agreed=record.agreed,
            objected_by=record.objected_by,
            claim=record.claim and encode_result(record.claim),
            settled=record.settled,
            automatic=automatic,
            **score_columns(record.score),
            **({"reported_at": at} if at else {}),
            **({"played_at": at} if is_first else {}),
        )

    async def postpone(self, game_id: int, agreed_for: float | None = None) -> None:
        await self.set_request(game_id, None, None)
        await self._journal.update("game", game_id, postponed=True, agreed_for=agreed_for)

    async def set_request(self, game_id: int, asked_by: int | None, asked_for: float | None) -> None:
        """A proposal changes nothing yet, so no undo brings one back."""
        query = "UPDATE game SET asked_by = ?, asked_for = ? WHERE id = ?"
        await self._sql.run(query, [asked_by, asked_for, game_id])

    async def set_called(self, games: Iterable[int], called: bool) -> None:
        await self._journal.update_each("game", {game_id: {"called": called} for game_id in games})
