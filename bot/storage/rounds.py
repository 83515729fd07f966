"""Writing a round's boards and byes."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.app.model.events import DECIDER, second_has_white
from bot.storage.codes import score_columns, slot_text
from bot.storage.journal import JournalledStore
from bot.storage.sql import AMONG
from core.kinds import RoundKind
from core.model import Bye, EntrantId, Match, Round

_OF_MATCH = "match_id = (SELECT id FROM match WHERE round_id = ? AND number = ?)"


class _Seating(NamedTuple):
    colours: str
    tables_before: int


def _game_columns(match: Match, index: int, seating: _Seating) -> dict[str, object]:
    game = match.games[index]
    outcome, (white, black) = game.outcome, game.players
    if second_has_white(seating.colours, index + 1):
        outcome, white, black = outcome and outcome.opposite, black, white
    return {
        "board": seating.tables_before + match.board_of(index),
        "number": index + 1,
        "outcome": outcome and outcome.value,
        "postponed": game.postponed and not outcome,
        "automatic": bool(outcome),
        "white_id": white,
        "black_id": black,
    }


class Rounds(JournalledStore):
    async def add(self, stage_id: int, round_: Round, at: float, position: bytes | None = None) -> None:
        if round_id := await self._id(stage_id, round_.number):
            await self._open_around_early_games(round_id, round_, at)
            return
        override = round_.override and round_.override.value
        round_id = await self._journal.insert(
            "round",
            stage_id=stage_id,
            number=round_.number,
            opened_at=at,
            departure=override,
            tables_before=round_.tables_before,
        )
        if position is not None:
            await self._sql.run("INSERT INTO position VALUES (?, ?, ?)", [round_id, stage_id, position])
        await self._fill(round_id, round_)

    async def add_part(self, stage_id: int, part: Round, at: float) -> None:
        """Of a round that was played elsewhere, whose results count as entered unless a chair was empty."""
        if not await self._id(stage_id, part.number):
            await self.add(stage_id, replace(part, matches=(), byes=()), at)
        round_id = await self._id(stage_id, part.number)
        last_game = await self._sql.number("SELECT max(id) FROM game")
        await self._fill(round_id, part)
        entered = "UPDATE game SET automatic = 0 WHERE id > ? AND (white_id IS NULL) = (black_id IS NULL)"
        await self._sql.run(entered, [last_game])

    async def _fill(self, round_id: int, round_: Round) -> None:
        seating = await self._seating(round_id)
        await self._sql.run_many(
            "INSERT INTO match (round_id, number, first_id, second_id, slot) VALUES (?, ?, ?, ?, ?)",
            [(round_id, m.board, m.first, m.second, slot_text(m.bracket_round)) for m in round_.matches],
        )
        await self._sql.run_many(
            """INSERT INTO game
                (match_id, round_id, board, number, outcome, postponed, automatic, white_id, black_id)
            SELECT id, round_id, :board, :number, :outcome, :postponed, :automatic, :white_id, :black_id
            FROM match WHERE round_id = :round AND number = :match""",
            [
                {"round": round_id, "match": match.board, **_game_columns(match, index, seating)}
                for match in round_.matches
                for index in range(len(match.games))
            ],
        )
        await self._sql.run_many(
            "INSERT INTO bye (round_id, entrant_id, kind) VALUES (?, ?, ?)",
            [(round_id, bye.entrant, bye.kind.value) for bye in round_.byes],
        )

    async def drop(self, round_id: int) -> None:
        for table in ("game", "match", "bye"):
            await self._journal.delete(table, "round_id = ?", round_id)
        await self._journal.delete("round", "id = ?", round_id)

    async def amend(self, round_id: int, old: Round, new: Round) -> None:
        """A changed board is a new game, so that the old one's buttons enter nothing."""
        for match in set(old.matches) - set(new.matches):
            await self._journal.delete("game", _OF_MATCH, round_id, match.board)
            await self._journal.delete("match", "round_id = ? AND number = ?", round_id, match.board)
        for bye in set(old.byes) - set(new.byes):
            await self._journal.delete("bye", "round_id = ? AND entrant_id = ?", round_id, bye.entrant)
        for match in sorted(set(new.matches) - set(old.matches), key=lambda match: match.board):
            await self._add_match(round_id, match)
        await self._add_byes(round_id, [bye for bye in new.byes if bye not in old.byes])
        await self._journal.update("round", round_id, departure=new.override and new.override.value)

    async def renumber(self, round_id: int, number: int, to: int, *, boards: int) -> None:
        """A match of that many boards moves up, with all that is entered for it."""
        match_id = await self._match_id(round_id, number)
        games = await self._sql.rows("SELECT id, board FROM game WHERE match_id = ?", [match_id])
        await self._journal.update("match", match_id, number=to)
        await self._journal.update_each(
            "game", {id_: {"board": at + (to - number) * boards} for id_, at in games}
        )

    async def reseat(self, round_id: int, match: Match, index: int) -> None:
        """One board of a team match has other players. It is a new game too."""
        match_id = await self._match_id(round_id, match.board)
        await self._journal.delete("game", "match_id = ? AND number = ?", match_id, index + 1)
        columns = _game_columns(match, index, await self._seating(round_id))
        await self._journal.insert("game", match_id=match_id, round_id=round_id, **columns)

    async def keep_deciders(
        self, round_id: int, boards: Mapping[int, int], *, among: Sequence[int] | None
    ) -> list[int]:
        """Of the team matches `among`, or of all, just these are to have one, on these boards.

        Returns the boards that are new.
        """
        query = """SELECT match.number, game.id FROM match JOIN game ON match.id = match_id
            WHERE match.round_id = ? AND game.number = ?"""
        if among is None:
            rows = await self._sql.rows(query, [round_id, DECIDER])
        else:
            rows = await self._sql.rows(
                f"{query} AND match.number {AMONG}", [round_id, DECIDER, json.dumps(among)]
            )
        stored = {row[0]: row[1] for row in rows}
        for number in stored.keys() - boards.keys():
            await self._journal.delete("game", "id = ?", stored[number])
        for number in (new := sorted(boards.keys() - stored.keys())):
            match_id = await self._match_id(round_id, number)
            await self._journal.insert(
                "game", match_id=match_id, round_id=round_id, board=boards[number], number=DECIDER
            )
        return [boards[number] for number in new]

    async def drop_all(self, stage_id: int) -> list[int]:
        """Returns their ids."""
        ids = [row[0] for row in await self._sql.rows("SELECT id FROM round WHERE stage_id = ?", [stage_id])]
        for round_id in ids:
            await self.drop(round_id)
        return ids

    async def add_early(self, stage_id: int, number: int, match: Match) -> None:
        before = await self._sql.number("SELECT max(tables_before) FROM round WHERE stage_id = ?", [stage_id])
        round_id = await self._id(stage_id, number) or await self._journal.insert(
            "round", stage_id=stage_id, number=number, opened_at=0, opened=False, tables_before=before
        )
        (match,) = await self._on_free_boards(round_id, [match])
        games = tuple(replace(game, postponed=True) for game in match.games)
        await self._add_match(round_id, replace(match, games=games))

    async def grant_missed(self, stage_id: int, entrant: EntrantId, kind: RoundKind) -> None:
        """A bye in every round so far, for somebody who enters late."""
        for (round_id,) in await self._sql.rows(
            "SELECT id FROM round WHERE stage_id = ? AND opened", [stage_id]
        ):
            await self._add_byes(round_id, [Bye(entrant, kind)])

    async def _open_around_early_games(self, round_id: int, round_: Round, at: float) -> None:
        """A game that was brought forward and then not played is an ordinary game of its round again."""
        await self._journal.update("round", round_id, opened=True, opened_at=at)
        early = await self._sql.rows(
            """SELECT game.id, game.number, first_id, second_id, outcome
            FROM match JOIN game ON match_id = match.id WHERE match.round_id = ?""",
            [round_id],
        )
        seating = await self._seating(round_id)
        due = {frozenset((match.first, match.second)): match for match in round_.matches}
        stored = {frozenset((first, second)) for _id, _number, first, second, _outcome in early}
        for game_id, number, first, second, outcome in early:
            forfeit = _game_columns(due[frozenset((first, second))], number - 1, seating)["outcome"]
            if outcome is None:
                await self._journal.update(
                    "game",
                    game_id,
                    postponed=False,
                    outcome=forfeit,
                    automatic=bool(forfeit),
                    **(score_columns(None) if forfeit else {}),
                )
        for match in await self._on_free_boards(
            round_id, [m for sides, m in due.items() if sides not in stored]
        ):
            await self._add_match(round_id, match)
        await self._add_byes(round_id, round_.byes)

    async def _on_free_boards(self, round_id: int, matches: Sequence[Match]) -> list[Match]:
        taken = {
            row[0] for row in await self._sql.rows("SELECT number FROM match WHERE round_id = ?", [round_id])
        }
        wanted = taken | {match.board for match in matches}
        free = (board for board in range(1, len(taken) + len(matches) + 1) if board not in wanted)
        return [replace(match, board=next(free)) if match.board in taken else match for match in matches]

    async def _add_match(self, round_id: int, match: Match) -> None:
        match_id = await self._journal.insert(
            "match",
            round_id=round_id,
            number=match.board,
            first_id=match.first,
            second_id=match.second,
            slot=slot_text(match.bracket_round),
        )
        seating = await self._seating(round_id)
        for index in range(len(match.games)):
            columns = _game_columns(match, index, seating)
            await self._journal.insert("game", match_id=match_id, round_id=round_id, **columns)

    async def _seating(self, round_id: int) -> _Seating:
        (row,) = await self._sql.rows(
            "SELECT colours, tables_before FROM stage JOIN round ON stage.id = stage_id WHERE round.id = ?",
            [round_id],
        )
        return _Seating(*row)

    async def _match_id(self, round_id: int, number: int) -> int:
        return await self._sql.number(
            "SELECT id FROM match WHERE round_id = ? AND number = ?", [round_id, number]
        )

    async def _add_byes(self, round_id: int, byes: Sequence[Bye]) -> None:
        for bye in byes:
            await self._journal.insert("bye", round_id=round_id, entrant_id=bye.entrant, kind=bye.kind.value)

    async def _id(self, stage_id: int, number: int) -> int:
        return await self._sql.number(
            "SELECT id FROM round WHERE stage_id = ? AND number = ?", [stage_id, number]
        )
