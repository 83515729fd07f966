"""A club's time zone, its rounds' times, and what has been said about them."""

from collections.abc import Iterable
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter

from bot.app.model.events import Event, RoundSummary
from bot.app.model.rating_report import Calendar
from bot.app.model.times import Purpose, RoundTimes
from bot.storage.events import family_of
from bot.storage.journal import JournalledStore
from core.times.reminders import Given, Reminder, RoundClock, lead_of
from core.times.timetable import Start, Timetable
from core.times.zones import UTC

_STARTS = TypeAdapter(tuple[Start, ...])


class Times(JournalledStore):
    async def zone(self, chat_id: int) -> ZoneInfo:
        """UTC if the club has set none."""
        return await self.chosen_zone(chat_id) or UTC

    async def chosen_zone(self, chat_id: int) -> ZoneInfo | None:
        """None too for a chat so new that only the writer knows it."""
        ((name,),) = await self._sql.rows("SELECT max(zone) FROM chat WHERE id = ?", [chat_id])
        return ZoneInfo(name) if name else None

    async def set_zone(self, chat_id: int, zone: ZoneInfo) -> None:
        await self._journal.update("chat", chat_id, zone=zone.key)

    async def of_round(self, event: Event, round_: RoundSummary | None) -> RoundTimes:
        """One query by primary keys, since it runs after every result."""
        (row,) = await self._sql.rows(
            """SELECT zone, starts, opened_at, timer_restarted_at, timer_extra, due_at
            FROM event
            JOIN chat ON chat.id = event.chat_id
            LEFT JOIN round ON round.id = :round
            LEFT JOIN timer ON timer.event_id = event.id AND purpose = :cue
            WHERE event.id = :event""",
            {"event": event.id, "round": round_ and round_.id, "cue": Purpose.REMINDER},
        )
        zone = ZoneInfo(row["zone"]) if row["zone"] else UTC
        timetable = Timetable(zone, _STARTS.validate_json(row["starts"]))
        clock = None
        if round_:
            clock = RoundClock(
                round_.id,
                round_.number,
                row["opened_at"],
                timetable.start_of(round_.number),
                None if round_.is_last else timetable.start_of(round_.number + 1),
                row["timer_restarted_at"],
                row["timer_extra"],
                lead_of(event.rules, timetable),
            )
        return RoundTimes(event, timetable, row["zone"] is not None, clock, row["due_at"])

    async def calendar(self, event: Event) -> Calendar:
        """Of the stage in view. The timetable is only ever the latest stage's."""
        timetable = (await self.of_round(event, None)).timetable
        rounds = "round JOIN stage ON stage.id = stage_id"
        which, parameters = "event_id = ? AND stage.number = ?", [event.id, event.rules.stage]
        opened = await self._sql.rows(
            f"SELECT round.number, opened_at FROM {rounds} WHERE {which}", parameters
        )
        reported = await self._sql.rows(
            f"""SELECT round.number, match.number, reported_at
            FROM {rounds} JOIN match ON match.round_id = round.id JOIN game ON match_id = match.id
            WHERE {which} AND reported_at IS NOT NULL""",
            parameters,
        )
        return Calendar(
            Timetable(timetable.zone) if event.past_stage else timetable,
            {row[0]: row[1] for row in opened},
            {(number, match): at for number, match, at in reported},
        )

    async def set_timetable(self, event_id: int, timetable: Timetable) -> None:
        for id_ in await family_of(self._sql, event_id):
            await self._journal.update("event", id_, starts=_STARTS.dump_json(timetable.starts).decode())

    async def start_afresh(self, event_id: int) -> None:
        """For a new stage, whose rounds count from 1 again."""
        await self._journal.update("event", event_id, starts="[]")
        await self._sql.run("DELETE FROM cue WHERE event_id = ?", [event_id])

    async def set_clock(self, round_id: int, *, restarted_at: float | None, extra: float) -> None:
        await self._journal.update("round", round_id, timer_restarted_at=restarted_at, timer_extra=extra)

    async def given(self, event_id: int, from_number: int) -> Given:
        rows = await self._sql.rows(
            "SELECT name, given_at FROM cue WHERE event_id = ? AND number >= ?", [event_id, from_number]
        )
        return {row["name"]: row["given_at"] for row in rows}

    async def mark_given(self, event_id: int, due: Iterable[Reminder], at: float) -> None:
        await self._sql.run_many(
            "INSERT INTO cue VALUES (?, ?, ?, ?)",
            [[event_id, reminder.number, reminder.name, at] for reminder in due],
        )
