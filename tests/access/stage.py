"""The router on a database in memory, without HTTP or threads, so that thousands of requests take seconds."""

import json
import sqlite3
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from unittest.mock import patch

from bot.app.model.chats import Account
from bot.app.unit_of_work import Runner
from bot.chat.delivery.drawing import draw
from bot.chat.features import refusals
from bot.chat.incoming import CallbackUpdate, Command, MessageUpdate, Origin
from bot.chat.reactions import react
from bot.chat.routing import router
from bot.storage import migrate
from bot.storage.database import Transaction
from bot.storage.snapshots import Snapshots
from bot.storage.sql import Sql
from bot.wording.text import voice
from tests.support.clocks import ManualClock

BOT = "roundkeeper_bot"
_MENU, _CARD = 1000, 1001
# How messages get about. Every other table is watched, including any that is added later.
_DELIVERY = ("outbox", "live_message", "pad_row", "shown", "hold", "inbox", "sqlite_sequence")


@dataclass
class Effect:
    is_refused: bool = False
    changes: list[tuple[str, dict, dict]] = field(default_factory=list)
    """A table, and a row before and after; either may be empty."""
    popup: str = ""
    sent: list[tuple[int, str]] = field(default_factory=list)
    """Telegram's id of a chat, and an errand as JSON."""


class _Connection:
    def __init__(self, connection):
        self._connection = connection

    async def execute_fetchall(self, statement, parameters=()):
        return self._connection.execute(statement, parameters).fetchall()

    async def executemany(self, statement, rows):
        self._connection.executemany(statement, rows)
        return self

    async def close(self):
        pass


class _Admins:
    def __init__(self):
        self.of_chat = {}

    def recent(self, telegram_chat_id):
        return frozenset(self.of_chat.get(telegram_chat_id, ()))

    async def fetch(self, telegram_chat_id):
        return self.recent(telegram_chat_id)


class Stage:
    """It stands in for the `Database`."""

    def __init__(self):
        self._db = sqlite3.connect(":memory:", isolation_level=None, cached_statements=1000)
        self._db.row_factory = sqlite3.Row
        self._sql = Sql(_Connection(self._db))
        self.glance = Transaction(self._sql)
        self.admins = _Admins()
        self._runner = Runner(self, ManualClock(), self.admins, Snapshots(), lambda: None, react=react)
        self._effect, self._keeps = Effect(), True

    async def open(self):
        for _number, script in await migrate.pending_migrations(self._sql):
            self._db.executescript(script)
        self._db.execute("PRAGMA foreign_keys = ON")
        self._db.create_function("changed", 3, self._note)
        for (table,) in self.rows("SELECT name FROM sqlite_master WHERE type = 'table'"):
            if table not in _DELIVERY:
                self._watch(table)
        return self

    def close(self):
        self._db.close()

    def _watch(self, table):
        columns = [row["name"] for row in self.rows(f"PRAGMA table_info({table})") if row["type"] != "BLOB"]
        old, new = (
            "json_object({})".format(",".join(f"'{c}', {row}.{c}" for c in columns)) for row in ("old", "new")
        )
        for verb, rows in (
            ("INSERT", f"'{{}}', {new}"),
            ("UPDATE", f"{old}, {new}"),
            ("DELETE", f"{old}, '{{}}'"),
        ):
            self._db.execute(
                f"CREATE TEMP TRIGGER {table}_{verb} AFTER {verb} ON {table}"
                f" BEGIN SELECT changed('{table}', {rows}); END"
            )

    def _note(self, table, old, new):
        if old != new:
            self._effect.changes.append((table, json.loads(old), json.loads(new)))

    def rows(self, query, *parameters):
        return self._db.execute(query, parameters).fetchall()

    def column(self, query, *parameters):
        return [row[0] for row in self.rows(query, *parameters)]

    @asynccontextmanager
    async def reading(self):
        yield Transaction(self._sql)

    @asynccontextmanager
    async def transaction(self):
        self._db.execute("BEGIN")
        try:
            yield Transaction(self._sql)
            if self._keeps:
                self._db.execute("DELETE FROM outbox")
                self._db.commit()
        finally:
            self._db.rollback()

    def aim_commands_at(self, event_id):
        """From now on they reply to its sign-up card, so that the bot needn't ask which event is meant."""
        statement = "UPDATE live_message SET message_id = ? WHERE event_id = ? AND kind = 'signup'"
        self._db.execute(statement, [_CARD, event_id])

    async def do(self, account: Account, chat: int, what: str, *, keep=False) -> Effect:
        """`what` is a command, or else a button's data. Unless it is kept, all of it is taken back."""
        origin = Origin(chat, "Club" if chat < 0 else "", account=account)
        if command := Command.parse(what, BOT):
            incoming = MessageUpdate(origin, 1, self._runner.clock.now(), what, command, _CARD, None)
        else:
            incoming = CallbackUpdate(origin, "", _MENU, what)

        async def serve(work):
            effect = self._effect = Effect()
            effect.popup = repr(await router.handle(work, incoming, BOT))
            effect.sent = self.rows("SELECT telegram_id, errand FROM outbox JOIN chat ON chat.id = chat_id")
            return effect

        def refusal(error, word=refusals.refusal):
            self._effect.is_refused = True
            self._effect.changes.clear()  # They were rolled back; test_bad_input.py sees to that.
            return word(error)

        self._keeps = keep
        with patch.object(router, "refusal", refusal):
            return await self._runner.run(serve)

    async def live_buttons(self):
        tx, buttons = Transaction(self._sql), []
        with voice("en", BOT, in_group=True):
            for live_id in self.column("SELECT id FROM live_message"):
                drawing = await draw(tx, self._runner.snapshots, await tx.live.find(live_id))
                buttons += [button.data for row in drawing.screen.keyboard for button in row if button.data]
        return buttons
