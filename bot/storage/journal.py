"""Row changes that remember how to take themselves back. This is all that /undo needs.

Table and column names come from our own code, never from a user.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from bot.storage.sql import AMONG, Sql, Store

# (verb, table, id, columns): what to do to reverse one change.
Step = tuple[str, str, int, dict[str, Any]]

_WHOLE = "*"
# The tables without an id hold only what can be worked out again.
_PARTS = """SELECT part.name, key."from" FROM sqlite_master AS part, pragma_foreign_key_list(part.name) AS key
    WHERE part.type = 'table' AND key."table" = ? AND key.on_delete = 'CASCADE'
        AND EXISTS (SELECT 1 FROM pragma_table_info(part.name) WHERE name = 'id')"""


def steps_json(steps: Sequence[Step]) -> str:
    return json.dumps(steps, ensure_ascii=False, separators=(",", ":"))


def steps_of_a_long_list(entrants: Iterable[int], people_with_details: Iterable[int]) -> str:
    """For rows that were stored in slices. They are too many to write out while holding the writer."""
    steps: list[Step] = [("delete", "entrant", id_, {}) for id_ in entrants]
    return steps_json(
        [*steps, *(("update", "person", id_, {"details": "{}"}) for id_ in people_with_details)]
    )


class Journal:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql
        self.steps: list[Step] = []

    async def insert(self, table: str, **columns: Any) -> int:
        """Rows that cascade from this one need no step of their own."""
        row_id = await self._sql.number(f"{_insert(table, columns)} RETURNING id", columns)
        self.steps.append(("delete", table, row_id, {}))
        return row_id

    async def update(self, table: str, row_id: int, **columns: Any) -> None:
        if before := await self._sql.row(f"SELECT {', '.join(columns)} FROM {table} WHERE id = ?", [row_id]):
            self.steps.append(("update", table, row_id, dict(zip(columns, before, strict=True))))
            await self._sql.run(_update(table, list(columns)), {**columns, "id": row_id})

    async def update_each(self, table: str, rows: Mapping[int, Mapping[str, Any]]) -> None:
        """All `rows` must set the same columns."""
        if not rows:
            return
        names = list(next(iter(rows.values())))
        before = await self._sql.rows(
            f"SELECT id, {', '.join(names)} FROM {table} WHERE id {AMONG}", [json.dumps(list(rows))]
        )
        self.steps += [("update", table, row["id"], {name: row[name] for name in names}) for row in before]
        await self._sql.run_many(_update(table, names), [{**new, "id": id_} for id_, new in rows.items()])

    async def delete(self, table: str, which: str, *values: int) -> None:
        """Delete the rows that would cascade first, or they won't come back."""
        for row in await self._sql.rows(f"DELETE FROM {table} WHERE {which} RETURNING *", values):
            self.steps.append(("insert", table, row["id"], dict(row)))

    def take_steps(self, earlier: str) -> str:
        """`earlier` are steps of the same change that are written out already."""
        steps, self.steps = steps_json(self.steps), []
        return f"[{','.join(filter(None, (earlier[1:-1], steps[1:-1])))}]"

    async def reverse(self, steps: Sequence[Step]) -> None:
        """This is journalled in its turn, and so can be redone."""
        for (verb, table, names), group in groupby(reversed(steps), key=lambda s: (s[0], s[1], list(s[3]))):
            rows = {row_id: columns for _verb, _table, row_id, columns in group}
            if verb == "update":
                await self.update_each(table, rows)
            elif verb == "delete":
                await self._delete_whole(table, list(rows))
            else:
                await self._sql.run_many(_insert(table, names), rows.values())
                self.steps += [("delete", table, row_id, {}) for row_id in rows]

    async def _delete_whole(self, table: str, ids: list[int]) -> None:
        """With the rows that would cascade."""
        listed = [json.dumps(ids)]
        for part, column in await self._sql.rows(_PARTS, [table]):
            rows = await self._sql.rows(f"SELECT id FROM {part} WHERE {column} {AMONG}", listed)
            if rows:
                await self._delete_whole(part, [row[0] for row in rows])
        gone = await self._sql.rows(f"DELETE FROM {table} WHERE id {AMONG} RETURNING *", listed)
        by_id = {row["id"]: dict(row) for row in gone}
        self.steps += [("insert", table, row_id, by_id[row_id]) for row_id in ids if row_id in by_id]


def overlap(steps: Iterable[Step], others: Iterable[Step]) -> bool:
    """Whether they touch the same column of any row. A stage's numbering counts as one thing."""
    touched: dict[tuple[str, int], set[str]] = {}
    for step in steps:
        touched.setdefault(_row(step), set()).update(_columns(step))
    return any(
        (own := touched.get(_row(step), set())) and (_WHOLE in own | _columns(step) or own & _columns(step))
        for step in others
    )


def _row(step: Step) -> tuple[str, int]:
    _verb, table, row_id, _columns = step
    return table, 0 if table == "seat" else row_id


def _columns(step: Step) -> set[str]:
    verb, table, _row_id, columns = step
    return set(columns) if verb == "update" and table != "seat" else {_WHOLE}


class JournalledStore(Store):
    """A store whose changes can be undone."""

    def __init__(self, sql: Sql, journal: Journal) -> None:
        super().__init__(sql)
        self._journal = journal


def _insert(table: str, names: Mapping[str, Any] | list[str]) -> str:
    return f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join(f':{name}' for name in names)})"


def _update(table: str, names: list[str]) -> str:
    return f"UPDATE {table} SET {', '.join(f'{name} = :{name}' for name in names)} WHERE id = :id"
