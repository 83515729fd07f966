"""Making one person anonymous throughout one club."""

import html
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from bot.app.model.chats import Account
from bot.app.model.events import LogKind, Role
from bot.storage.erasure.traces import ANONYMOUS, Disguise, Traces
from bot.storage.journal import Step, steps_json
from bot.storage.sql import AMONG, Sql
from core.names import distinct_name
from core.redaction import Names

# Their subjects are numbers, options and the event's name, which somebody called "3" must not spoil.
_NAMING_NOBODY = (
    *(LogKind.CREATED, LogKind.RULES, LogKind.DRAFT, LogKind.ROUND_OPENED, LogKind.PAIRED_AGAIN),
    *(LogKind.TIMES, LogKind.ZONE, LogKind.CLOCK, LogKind.PRIZES),
)
_CLUB_AND_ITS_PEOPLE = """SELECT :chat UNION SELECT id FROM chat WHERE telegram_id IN (
    SELECT account_id FROM person WHERE chat_id = :chat
    UNION SELECT guardian_id FROM person WHERE chat_id = :chat
    UNION SELECT account_id FROM organiser JOIN event ON event.id = event_id WHERE chat_id = :chat
    UNION SELECT account_id FROM follower JOIN event ON event.id = event_id WHERE chat_id = :chat)"""


@dataclass(slots=True)
class Plan:
    chat_id: int
    traces: Traces
    writes: list[tuple[str, list[Any]]]

    async def carry_out(self, sql: Sql) -> None:
        for statement, values in self.writes:
            await sql.run(statement, values)
        await self._drop_work_in_progress(sql)

    async def _drop_work_in_progress(self, sql: Sql) -> None:
        """Messages that wait to be sent, open questions, and updates that were set aside after a fault."""
        names = Names([*self.traces.names, str(self.traces.account_id or "")])
        nearby = f"chat_id IN ({_CLUB_AND_ITS_PEOPLE})"
        for table, column, which in (
            ("outbox", "errand", f'live_id IS NULL AND ({nearby} OR errand LIKE \'%"do":"upload"%\')'),
            ("dialog", "subject", nearby),
            ("inbox", "payload", "state = 'failed' AND :chat"),
        ):
            rows = await sql.rows(f"SELECT id, {column} FROM {table} WHERE {which}", {"chat": self.chat_id})
            ids = [id_ for id_, stored in rows if names.may_be_in(_readable(stored))]
            await sql.run(f"DELETE FROM {table} WHERE id {AMONG}", [_listed(ids)])


class ClubErasure:
    def __init__(self, sql: Sql, chat_id: int, alias: str) -> None:
        self._sql, self._chat_id, self._alias = sql, chat_id, alias
        self._steps: defaultdict[int, dict[int, list[Step]]] = defaultdict(dict)
        """By event and log entry, the latest first."""
        self._writes: list[tuple[str, list[Any]]] = []

    async def plan(self, people: set[int], account: Account | None) -> Plan:
        traces = await self._traces(people, account)
        for (event_id,) in await self._sql.rows("SELECT id FROM event WHERE chat_id = ?", [self._chat_id]):
            await self._disguise_in(event_id, traces)
        cleared = ", ".join(f"{column} = ?" for column in ANONYMOUS)
        self._write(
            f"UPDATE person SET erased = 1, name = ?, {cleared} WHERE id {AMONG}",
            [self._alias, *ANONYMOUS.values(), _listed(traces.people)],
        )
        self._write(f"DELETE FROM claim WHERE entrant_id {AMONG}", [_listed(traces.entries)])
        self._write(
            """DELETE FROM redo
            WHERE (SELECT chat_id FROM log JOIN event ON event.id = event_id WHERE log.id = log_id) = ?""",
            [self._chat_id],
        )
        return Plan(self._chat_id, traces, self._writes)

    def _write(self, statement: str, values: list[Any]) -> None:
        self._writes.append((statement, values))

    async def _traces(self, people: set[int], account: Account | None) -> Traces:
        traces = Traces(account.id if account else None, set(people), {account.name} if account else set())
        for log_id, event_id, undo in await self._sql.rows(
            """SELECT log.id, event_id, undo FROM log JOIN event ON event.id = event_id WHERE chat_id = ?
                AND (instr(undo, '"name":') OR instr(undo, '"person') OR instr(undo, '"particulars"')
                    OR instr(undo, ?))
            ORDER BY log.id DESC""",
            [self._chat_id, account and f":{account.id}"],
        ):
            self._steps[event_id][log_id] = json.loads(undo)
        aliases = await self._sql.rows(f"SELECT id FROM person WHERE merged_into {AMONG}", [_listed(people)])
        traces.people.update(row["id"] for row in aliases)
        await self._gather(traces)
        # A claim may have left the guest's own row behind, with no entries.
        known = {name.casefold() for name in traces.names}
        for person_id, name in await self._sql.rows(
            """SELECT id, name FROM person WHERE chat_id = ? AND account_id IS NULL AND merged_into IS NULL
            AND NOT listed AND NOT EXISTS (SELECT 1 FROM entrant WHERE person_id = person.id)""",
            [self._chat_id],
        ):
            if person_id in traces.former_selves or name.casefold() in known:
                traces.people.add(person_id)
        await self._gather(traces)
        return traces

    async def _gather(self, traces: Traces) -> None:
        for name, entrant_id, event_id, entered_as in await self._sql.rows(
            f"""SELECT person.name, entrant.id, event_id, entrant.name
            FROM person LEFT JOIN entrant ON person_id = person.id WHERE person.id {AMONG}""",
            [_listed(traces.people)],
        ):
            traces.names |= {name, entered_as or name}
            traces.entries |= {entrant_id: event_id} if entrant_id else {}
        for event_id in self._steps:
            traces.follow(self._steps_of(event_id))

    def _steps_of(self, event_id: int) -> Iterator[Step]:
        return (step for steps in self._steps.get(event_id, {}).values() for step in reversed(steps))

    async def _disguise_in(self, event_id: int, traces: Traces) -> None:
        rows = await self._sql.rows("SELECT id, name, role FROM entrant WHERE event_id = ?", [event_id])
        others = [row for row in rows if row["id"] not in traces.entries]
        taken = {row["name"].casefold() for row in others}
        subjects = await self._sql.rows(
            f"SELECT id, subject, change FROM log WHERE event_id = ? AND change NOT {AMONG}",
            [event_id, json.dumps(_NAMING_NOBODY)],
        )
        renamings = [row["subject"].split(" → ") for row in subjects if row["change"] == LogKind.RENAMED]
        was_entered = event_id in traces.entries.values()
        teams = {row["id"] for row in others if row["role"] == Role.TEAM}
        teams |= {id_ for _, _, id_, columns in self._steps_of(event_id) if columns.get("role") == Role.TEAM}
        teams = teams if was_entered else set()
        names = Names(
            _with_other_spellings(traces.names, renamings),
            [r["name"] for r in others if r["id"] not in teams],
        )
        disguise = Disguise(traces, names, distinct_name(self._alias, taken), teams)
        for id_, name, _role in rows:
            new = names.replaced(name, disguise.alias) if id_ in teams else name
            new = disguise.alias if id_ in traces.entries else new
            if new != name:
                taken.add((new := distinct_name(new, taken)).casefold())
                self._write("UPDATE entrant SET name = ? WHERE id = ?", [new, id_])
        ((stored,),) = await self._sql.rows("SELECT particulars FROM event WHERE id = ?", [event_id])
        if (info := disguise.of_info(stored)) != json.dumps(json.loads(stored), ensure_ascii=False):
            self._write("UPDATE event SET particulars = ? WHERE id = ?", [info, event_id])
        for id_, subject, _change in subjects:
            if (new := disguise.names.replaced(subject, disguise.alias)) != subject:
                self._write("UPDATE log SET subject = ? WHERE id = ?", [new, id_])
        for id_, steps in self._steps[event_id].items():
            if (disguised := steps_json(disguise.of_steps(steps))) != steps_json(steps):
                self._write("UPDATE log SET undo = ? WHERE id = ?", [disguised, id_])


def _with_other_spellings(names: set[str], renamings: list[list[str]]) -> set[str]:
    """A renaming that was taken back is left only in the log's words."""
    names = set(names)
    for spellings in (*renamings, *reversed(renamings)):
        if not names.isdisjoint(spellings):
            names.update(spellings)
    return names


def _readable(stored: str) -> str:
    def texts(value: Any) -> Iterator[str]:
        if isinstance(value, dict | list):
            for part in value.values() if isinstance(value, dict) else value:
                yield from texts(part)
        else:
            yield html.unescape(str(value))

    try:
        return " ".join(texts(json.loads(stored)))
    except (ValueError, RecursionError):
        return stored


def _listed(ids: Iterable[int]) -> str:
    return json.dumps(list(ids))
