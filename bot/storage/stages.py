"""Stages: the core's values, in and out. `rounds` writes their rounds."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.app.model.events import DECIDER, RoundSummary, second_has_white
from bot.storage.codes import SCORE_COLUMNS, bracket_round_from, game_from
from bot.storage.constraints import PairingConstraints
from bot.storage.entrants import ENTRANT_COLUMNS, entrant_from
from bot.storage.journal import JournalledStore
from core.kinds import RoundKind
from core.model import (
    Bye,
    Entrant,
    EntrantId,
    Game,
    Match,
    Outcome,
    Pace,
    PairingOverride,
    PlayoffGame,
    Round,
    Stage,
    TeamPlay,
)
from core.teams import with_decider

_ROUNDS = """SELECT round.id, stage_id, round.number, planned_rounds, stage.number, format = 'keizer',
        tables_before
    FROM round JOIN stage ON stage.id = stage_id"""
_STAGE = """SELECT id FROM stage WHERE event_id = :event AND number = ifnull(:stage, number)
    ORDER BY number DESC LIMIT 1"""
GAMES = f"""SELECT round.number, match.number, first_id, second_id, slot,
        game.number, white_id, black_id, outcome, postponed, {SCORE_COLUMNS}
    FROM round JOIN match ON match.round_id = round.id JOIN game ON match_id = match.id"""


def _game(row: sqlite3.Row, colours: str) -> Game:
    """From the side of the match's first, whose `colours` those are."""
    number, white, black = row[5:8]
    game = game_from(*row[8:])
    if second_has_white(colours, number):
        return replace(game, outcome=game.outcome and game.outcome.opposite, players=(black, white))
    return replace(game, players=(white, black)) if white or black else game


def matches_from(games: Iterable[sqlite3.Row], colours: str) -> Iterator[tuple[int, Match]]:
    """From `GAMES` in the order of matches and boards. Each comes with its round's number."""
    for (number, board, first, second, slot), rows in groupby(games, key=lambda row: row[:5]):
        *played, last = rows
        is_decided = last[5] == DECIDER
        boards = tuple([_game(row, colours) for row in (played if is_decided else (*played, last))])
        match = Match(board, first, second, boards, bracket_round_from(slot))
        yield number, with_decider(match, _game(last, colours).outcome) if is_decided else match


class Stages(JournalledStore):
    """Where no `stage` is named, the event's latest is meant."""

    async def current_round(self, event_id: int, stage: int | None = None) -> RoundSummary | None:
        row = await self._sql.row(
            f"{_ROUNDS} WHERE stage_id = ({_STAGE}) AND opened ORDER BY round.number DESC LIMIT 1",
            {"event": event_id, "stage": stage},
        )
        return RoundSummary(*row) if row else None

    async def round_numbered(
        self, event_id: int, number: int, stage: int | None = None
    ) -> RoundSummary | None:
        row = await self._sql.row(
            f"{_ROUNDS} WHERE stage_id = ({_STAGE}) AND opened AND round.number = :number",
            {"event": event_id, "stage": stage, "number": number},
        )
        return RoundSummary(*row) if row else None

    async def find_round(self, event_id: int, round_id: int) -> RoundSummary | None:
        row = await self._sql.row(f"{_ROUNDS} WHERE round.id = ? AND event_id = ?", [round_id, event_id])
        return RoundSummary(*row) if row else None

    async def left_over(self, round_: RoundSummary) -> list[EntrantId]:
        """Whoever has the pairing bye, and then those who entered after the round was paired."""
        rows = await self._sql.rows(
            """SELECT seat.entrant_id FROM seat
            LEFT JOIN bye ON bye.entrant_id = seat.entrant_id AND round_id = :round
            WHERE stage_id = :stage AND (kind = 'pairing-bye' OR (kind IS NULL AND NOT EXISTS (
                SELECT 1 FROM match WHERE first_id = seat.entrant_id AND round_id = :round
                UNION ALL SELECT 1 FROM match WHERE second_id = seat.entrant_id AND round_id = :round)))
            ORDER BY kind IS NULL LIMIT 3""",
            {"round": round_.id, "stage": round_.stage_id},
        )
        return [row[0] for row in rows]

    async def has_early_games(self, stage_id: int) -> bool:
        return bool(
            await self._sql.number("SELECT 1 FROM round WHERE stage_id = ? AND NOT opened", [stage_id])
        )

    async def bye_of(self, round_id: int, entrant_id: int) -> RoundKind | None:
        row = await self._sql.row(
            "SELECT kind FROM bye WHERE entrant_id = ? AND round_id = ?", [entrant_id, round_id]
        )
        return RoundKind(row["kind"]) if row else None

    async def seat_number(self, stage_id: int, entrant_id: int) -> int:
        """0 for somebody who isn't in the stage."""
        which = "SELECT number FROM seat WHERE entrant_id = ? AND stage_id = ?"
        return await self._sql.number(which, [entrant_id, stage_id])

    async def load(self, event_id: int, number: int | None = None) -> Stage | None:
        stage = await self._sql.row(
            f"SELECT * FROM stage WHERE id = ({_STAGE})", {"event": event_id, "stage": number}
        )
        if stage is None:
            return None
        field, (rounds, early) = (
            await self.field(stage["id"]),
            await self._rounds(stage["id"], stage["colours"]),
        )
        constraints = PairingConstraints(self._sql, self._journal)
        return Stage(
            stage["format"],
            field,
            stage["planned_rounds"],
            rounds,
            virtual_points=await constraints.virtual_points(event_id),
            keep_apart=tuple((await constraints.apart(event_id)).values()),
            booked_byes=await constraints.byes_in(event_id, len(rounds) + 1),
            playoff=await self._playoff(stage["id"]),
            early=early,
        )

    async def position(self, event_id: int, round_number: int, stage: int | None) -> bytes | None:
        row = await self._sql.row(
            f"""SELECT encoded FROM position JOIN round ON round.id = round_id
            WHERE round.stage_id = ({_STAGE}) AND number = :number""",
            {"event": event_id, "stage": stage, "number": round_number},
        )
        return row["encoded"] if row else None

    async def field(self, stage_id: int) -> tuple[Entrant, ...]:
        rows = await self._sql.rows(
            f"""SELECT {ENTRANT_COLUMNS}, pool
            FROM seat JOIN entrant ON entrant.id = entrant_id WHERE stage_id = ? ORDER BY number""",
            [stage_id],
        )
        squads: defaultdict[int, list[Entrant]] = defaultdict(list)
        for *columns, team_id in await self._sql.rows(
            f"""SELECT {ENTRANT_COLUMNS}, team_id FROM entrant
            WHERE event_id = (SELECT event_id FROM stage WHERE id = ?) AND team_id IS NOT NULL
            ORDER BY position""",
            [stage_id],
        ):
            squads[team_id].append(entrant_from(columns))
        field = map(entrant_from, rows)
        return tuple(replace(e, players=tuple(squads[e.id])) for e in field) if squads else tuple(field)

    async def _playoff(self, stage_id: int) -> tuple[PlayoffGame, ...]:
        rows = await self._sql.rows(
            "SELECT pace, first_id, second_id, outcome FROM playoff_game WHERE stage_id = ? ORDER BY id",
            [stage_id],
        )
        return tuple(PlayoffGame(Pace(pace), a, b, Outcome(outcome)) for pace, a, b, outcome in rows)

    async def _rounds(self, stage_id: int, colours: str) -> tuple[tuple[Round, ...], tuple[Round, ...]]:
        """Those that have opened, and the later ones."""
        games = await self._sql.rows(
            f"{GAMES} WHERE stage_id = ? ORDER BY round.number, match.number, game.number", [stage_id]
        )
        matches: defaultdict[int, list[Match]] = defaultdict(list)
        for number, match in matches_from(games, colours):
            matches[number].append(match)
        byes: defaultdict[int, list[Bye]] = defaultdict(list)
        for number, entrant_id, kind in await self._sql.rows(
            """SELECT number, entrant_id, kind FROM round JOIN bye ON round_id = round.id
            WHERE stage_id = ? ORDER BY bye.id""",
            [stage_id],
        ):
            byes[number].append(Bye(entrant_id, RoundKind(kind)))
        rounds: dict[bool, list[Round]] = {True: [], False: []}
        for number, opened, override, tables_before in await self._sql.rows(
            "SELECT number, opened, departure, tables_before FROM round WHERE stage_id = ? ORDER BY number",
            [stage_id],
        ):
            rounds[opened].append(
                Round(
                    number,
                    tuple(matches[number]),
                    tuple(byes[number]),
                    override and PairingOverride(override),
                    tables_before,
                )
            )
        return tuple(rounds[True]), tuple(rounds[False])

    async def add(self, event_id: int, stage: Stage) -> int:
        number = await self._sql.number("SELECT count(*) + 1 FROM stage WHERE event_id = ?", [event_id])
        stage_id = await self._journal.insert(
            "stage",
            event_id=event_id,
            number=number,
            format=stage.format,
            planned_rounds=stage.planned_rounds,
            colours="".join(colour.value for colour in (stage.teams or TeamPlay()).colours),
        )
        await self._sql.run_many(
            "INSERT INTO seat (stage_id, entrant_id, number, pool) VALUES (?, ?, ?, ?)",
            [(stage_id, e.id, number, e.group) for number, e in enumerate(stage.entrants, 1)],
        )
        return stage_id

    async def drop(self, stage_id: int) -> None:
        """Once its rounds are gone."""
        for table in ("seat", "playoff_game"):
            await self._journal.delete(table, "stage_id = ?", stage_id)
        await self._journal.delete("stage", "id = ?", stage_id)

    async def reseat(self, stage_id: int, order: Sequence[EntrantId]) -> None:
        """Number the field anew, seating those who have no seat yet."""
        rows = await self._sql.rows("SELECT entrant_id, id, number FROM seat WHERE stage_id = ?", [stage_id])
        seats = {row["entrant_id"]: row for row in rows}
        moved = {}
        for number, entrant_id in enumerate(order, 1):
            if entrant_id not in seats:
                await self._journal.insert("seat", stage_id=stage_id, entrant_id=entrant_id, number=number)
            elif seats[entrant_id]["number"] != number:
                moved[seats[entrant_id]["id"]] = {"number": number}
        await self._journal.update_each("seat", moved)

    async def set_planned_rounds(self, stage_id: int, rounds: int) -> None:
        await self._journal.update("stage", stage_id, planned_rounds=rounds)

    async def set_format(self, stage_id: int, format_: str, rounds: int) -> None:
        await self._journal.update("stage", stage_id, format=format_, planned_rounds=rounds)

    async def add_playoff_game(self, event_id: int, game: PlayoffGame) -> None:
        await self._journal.insert(
            "playoff_game",
            stage_id=await self._sql.number(_STAGE, {"event": event_id, "stage": None}),
            pace=game.pace.value,
            first_id=game.first,
            second_id=game.second,
            outcome=game.outcome.value,
        )
