"""What a club's rows and undo steps hold of one person."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.app.model.archive.rows import TABLES, references
from bot.storage.journal import Step
from core.redaction import Names

ACCOUNT_COLUMNS = {
    table: [column for column, target in references(table).items() if target == "account"] for table in TABLES
}
ANONYMOUS = {"account_id": None, "guardian_id": None, "awaited_id": None, "rating": None, "details": "{}"}


@dataclass(slots=True)
class Traces:
    account_id: int | None
    people: set[int]
    names: set[str]
    entries: dict[int, int] = field(default_factory=dict)
    """Each with its event. Some may be left only in an undo step."""
    former_selves: set[int] = field(default_factory=set)
    """The guests whose entries they have claimed."""

    def follow(self, steps: Iterable[Step]) -> None:
        """The latest first, since only its removal says whose an entry was."""
        for _verb, table, row_id, columns in steps:
            if table == "entrant" and columns.get("person_id") in self.people and "event_id" in columns:
                self.entries[row_id] = columns["event_id"]
            if row_id in {"entrant": self.entries, "person": self.people}.get(table, ()):
                self.names.add(columns.get("name", ""))
                self.former_selves.add(columns.get("person_id") or 0)


@dataclass(frozen=True, slots=True)
class Disguise:
    """How they appear in one event from now on."""

    traces: Traces
    names: Names
    alias: str
    teams: set[int]
    """Those that may be named after them."""

    def of_steps(self, steps: Iterable[Step]) -> list[Step]:
        account = self.traces.account_id
        return [
            (verb, table, row_id, self._of_columns(table, row_id, columns))
            for verb, table, row_id, columns in steps
            if not (table == "organiser" and account and columns.get("account_id") == account)
        ]

    def of_info(self, stored: str) -> str:
        """They may be among its arbiters."""
        stated = json.loads(stored)
        if stated.get("chief_arbiter"):
            stated["chief_arbiter"] = self.names.replaced(stated["chief_arbiter"], self.alias)
        if stated.get("deputies"):
            stated["deputies"] = [self.names.replaced(name, self.alias) for name in stated["deputies"]]
        return json.dumps(stated, ensure_ascii=False)

    def _of_columns(self, table: str, row_id: int, columns: Mapping[str, Any]) -> dict[str, Any]:
        traces, changes = self.traces, dict[str, Any]()
        if table == "person" and row_id in traces.people:
            changes = {**ANONYMOUS, "name": self.alias}
        elif table == "entrant" and row_id in traces.entries:
            changes = {"name": self.alias}
        elif table == "entrant" and row_id in self.teams and "name" in columns:
            changes = {"name": self.names.replaced(columns["name"], self.alias)}
        elif table == "event" and "particulars" in columns:
            changes = {"particulars": self.of_info(columns["particulars"])}
        for column in ACCOUNT_COLUMNS.get(table, ()):
            if traces.account_id and columns.get(column) == traces.account_id:
                changes |= dict.fromkeys(falling_with(column))
        return {column: changes.get(column, value) for column, value in columns.items()}


def falling_with(column: str) -> list[str]:
    """An objection or a request can't stand without whoever made it."""
    return [column, *{"objected_by": ["claim"], "asked_by": ["asked_for"]}.get(column, [])]
