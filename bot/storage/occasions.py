"""Reading a club's games, for its ratings and careers."""

from collections.abc import Hashable
from datetime import date, datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from bot.app.model.events import DECIDER, Board, Event
from bot.app.model.history import Occasion, StatedRating, Tally
from bot.storage.sql import Store
from core.model import Outcome
from core.ratings import RatedGame

_PLAYED = {outcome.value: outcome for outcome in Outcome if outcome.played}
_SPAN = 30 * 24 * 3600  # of the casual games that are read together
_COUNTS = "state IN ('running', 'finished')"
# A level match counts as drawn, whoever won its decider.
_OUTCOME = "iif(decider IS NULL, outcome, '½-½')"
_IS_PLAYED = f"outcome IN ({', '.join(map(repr, _PLAYED))}) AND game.number <> {DECIDER}"


def day_of(at: float, zone: ZoneInfo) -> date:
    return _day_of_quarter(int(at // 900), zone)


@lru_cache(maxsize=16_384)
def _day_of_quarter(quarter: int, zone: ZoneInfo) -> date:
    """Every zone's midnight falls on a quarter of an hour."""
    return datetime.fromtimestamp(quarter * 900, zone).date()


class Occasions(Store):
    async def versions(self, chat_id: int) -> dict[Hashable, Hashable]:
        """A value that changes with it, by an event's id or by the list and the span of casual games."""
        events = await self._sql.rows(
            f"SELECT id, revision FROM event WHERE chat_id = ? AND {_COUNTS}", [chat_id]
        )
        casual = await self._sql.rows(
            f"""SELECT list, cast(at / {_SPAN} AS INTEGER) AS span,
                count(*), total(id), total(first_id * (id % 997 + 1) + second_id * (id % 991 + 1))
            FROM casual_game WHERE chat_id = ? AND confirmed GROUP BY list, span""",
            [chat_id],
        )
        return {row[0]: row[1] for row in events} | {row[:2]: row[2:] for row in casual}

    async def stated(self, chat_id: int, zone: ZoneInfo) -> list[StatedRating]:
        rows = await self._sql.rows(
            """SELECT person_id, list, is_start, stated_rating.rating, at
            FROM person JOIN stated_rating ON person_id = person.id WHERE chat_id = ?
            ORDER BY at, stated_rating.id""",
            [chat_id],
        )
        return [StatedRating(row[0], row[1], bool(row[2]), row[3], day_of(row[4], zone)) for row in rows]

    async def of_event(self, event: Event, zone: ZoneInfo) -> Occasion:
        entries = await self._sql.rows(
            "SELECT id, person_id, rating FROM entrant WHERE event_id = ? AND person_id", [event.id]
        )
        people, games = {row[0]: row[1] for row in entries}, []
        for number, opened_at, closed_at, round_id in await self._sql.rows(
            """SELECT round.number, opened_at,
                lead(opened_at) OVER (ORDER BY stage.number, round.number), round.id
            FROM round JOIN stage ON stage.id = stage_id WHERE event_id = ?""",
            [event.id],
        ):
            days, stated = event.info.round_days, event.info.ended or event.info.started
            stated = next(iter(days[number - 1 : number]), None) or stated
            for first, second, outcome, at in await self._sql.rows(
                # Before `played_at` was kept, only a result that came in time says when the game was.
                f"""SELECT coalesce(white_id, first_id), coalesce(black_id, second_id), {_OUTCOME},
                    coalesce(played_at, iif(postponed OR reported_at < coalesce(?, 9e99), reported_at, NULL))
                FROM game JOIN match ON match.id = match_id WHERE game.round_id = ? AND {_IS_PLAYED}""",
                [closed_at, round_id],
            ):
                day = (
                    stated
                    if at is None and stated
                    else day_of(min(at or opened_at, event.finished_at or 9e99), zone)
                )
                if first in people and second in people:
                    games.append(RatedGame(day, people[first], people[second], _PLAYED[outcome]))
        games.sort(key=lambda game: game.day)
        began = min([day_of(event.started_at or event.created_at, zone), *(game.day for game in games[:1])])
        entered = {row[1]: row[2] for row in entries if row[2]}
        return Occasion(event.revision, event.id, event.name, event.rules.rated, began, games, entered)

    async def casual(self, chat_id: int, key: tuple[str, int], version: Hashable, zone: ZoneInfo) -> Occasion:
        list_, start = key[0], key[1] * _SPAN
        rows = await self._sql.rows(
            """SELECT at, first_id, second_id, outcome FROM casual_game
            WHERE chat_id = ? AND at >= ? AND at < ? AND list = ? AND confirmed AND first_id <> second_id
            ORDER BY at""",
            [chat_id, start, start + _SPAN, list_],
        )
        games = [RatedGame(day_of(row[0], zone), row[1], row[2], _PLAYED[row[3]]) for row in rows]
        return Occasion(version, 0, "", list_, day_of(start, zone), games)

    async def earlier_meetings(self, board: Board) -> Tally:
        """From the side of its first player. It reads only the events that both have been in."""
        rows = await self._sql.rows(
            f"""WITH two(one, other) AS (SELECT (SELECT person_id FROM entrant WHERE id = :first),
                    (SELECT person_id FROM entrant WHERE id = :second)),
                met(white, black, turned) AS (
                    SELECT iif(value, b.id, a.id), iif(value, a.id, b.id), value FROM two
                    JOIN entrant AS a ON a.person_id = one
                    JOIN entrant AS b ON b.person_id = other AND b.event_id = a.event_id
                    JOIN event ON event.id = a.event_id, json_each('[0, 1]') WHERE +{_COUNTS})
            SELECT {_OUTCOME}, turned FROM met CROSS JOIN match ON first_id = white AND +second_id = black
                CROSS JOIN game ON match_id = match.id WHERE {_IS_PLAYED}
            UNION ALL SELECT {_OUTCOME}, turned FROM met
                CROSS JOIN game ON white_id = white AND +black_id = black WHERE {_IS_PLAYED}
            UNION ALL SELECT outcome, first_id = other FROM two JOIN casual_game
                ON first_id IN (one, other) AND +second_id IN (one, other)
                WHERE first_id <> second_id AND confirmed""",
            {"first": board.first.id, "second": board.second.id},
        )
        return Tally.of(0, (RatedGame(date.min, turned, 1 - turned, _PLAYED[said]) for said, turned in rows))
