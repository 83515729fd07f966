"""Open questions."""

import sqlite3
from fnmatch import fnmatchcase

from bot.app.model.dialogs import Dialog, Question
from bot.storage.sql import Store

_DIALOGS = "SELECT id, account_id, question, event_id, subject, menu_message_id, message_id FROM dialog"


def _dialog_from(row: sqlite3.Row | None) -> Dialog | None:
    return Dialog(**dict(row)) if row else None


class Dialogs(Store):
    async def open(
        self,
        chat_id: int,
        account_id: int | None,
        question: Question,
        subject: str,
        *,
        at: float,
        event_id: int | None = None,
        menu_message_id: int | None = None,
    ) -> int:
        return await self._sql.number(
            """INSERT INTO dialog
                (chat_id, account_id, question, event_id, subject, menu_message_id, asked_at)
            VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id""",
            [chat_id, account_id, question, event_id, subject, menu_message_id, at],
        )

    async def find(self, chat_id: int, dialog_id: int) -> Dialog | None:
        return _dialog_from(
            await self._sql.row(f"{_DIALOGS} WHERE id = ? AND chat_id = ?", [dialog_id, chat_id])
        )

    async def prompted_by(self, chat_id: int, message_id: int) -> Dialog | None:
        """The latest, since a menu may have asked several things in turn."""
        query = f"""{_DIALOGS} WHERE chat_id = ? AND message_id = ? AND question <> 'announcement'
            ORDER BY id DESC LIMIT 1"""
        row = await self._sql.row(query, [chat_id, message_id])
        return _dialog_from(row)

    async def latest_prompt(self, chat_id: int, account_id: int | None, *, since: float) -> Dialog | None:
        row = await self._sql.row(
            f"{_DIALOGS} WHERE chat_id = ? AND account_id IS ? AND asked_at >= ?"
            " AND (event_id IS NOT NULL OR question LIKE 'of-club%') ORDER BY id DESC LIMIT 1",
            [chat_id, account_id, since],
        )
        return _dialog_from(row)

    async def latest(self, chat_id: int, question: Question, *, since: float) -> Dialog | None:
        row = await self._sql.row(
            f"{_DIALOGS} WHERE chat_id = ? AND question = ? AND asked_at >= ? ORDER BY id DESC LIMIT 1",
            [chat_id, question, since],
        )
        return _dialog_from(row)

    async def has_between(
        self, chat_id: int, account_id: int | None, question: Question, after: float, until: float
    ) -> bool:
        query = """SELECT 1 FROM dialog
            WHERE chat_id = ? AND account_id IS ? AND question = ? AND asked_at > ? AND asked_at <= ?"""
        return bool(await self._sql.number(query, [chat_id, account_id, question, after, until]))

    async def close_after(self, question: Question, at: float) -> None:
        await self._sql.run("DELETE FROM dialog WHERE question = ? AND asked_at > ?", [question, at])

    async def set_prompt(self, dialog_id: int, message_id: int) -> None:
        await self._sql.run("UPDATE dialog SET message_id = ? WHERE id = ?", [message_id, dialog_id])

    async def set_subject(self, dialog_id: int, subject: str) -> None:
        await self._sql.run("UPDATE dialog SET subject = ? WHERE id = ?", [subject, dialog_id])

    async def close(self, dialog_id: int) -> None:
        await self._sql.run("DELETE FROM dialog WHERE id = ?", [dialog_id])

    async def take_announcements(self, event_id: int, subject: str) -> list[tuple[int, int, int | None]]:
        """Forgets them, and returns the id, the chat and, if it has been sent, the message of each."""
        rows = await self._sql.rows(
            """DELETE FROM dialog WHERE event_id = ? AND question = 'announcement'
                AND (subject = ? OR subject LIKE ?)
            RETURNING id, chat_id, message_id""",
            [event_id, subject, f"{subject} %"],
        )
        return sorted((row[0], row[1], row[2]) for row in rows)

    async def end_offers(
        self, event_id: int, pattern: str, entry_id: int
    ) -> list[tuple[int, int, int | None]]:
        """As `take_announcements`, of those left with no offer. They stay, as news of any entry given."""
        query = """SELECT id, chat_id, message_id, subject FROM dialog
            WHERE event_id = ? AND question = 'announcement' AND subject LIKE '% %' ORDER BY id"""
        ended = []
        for dialog_id, chat_id, message_id, subject in await self._sql.rows(query, [event_id]):
            about, *offers = subject.split()
            if (left := [offer for offer in offers if not fnmatchcase(offer, pattern)]) != offers:
                await self.set_subject(dialog_id, " ".join([str(entry_id or about), *left]))
                ended += [] if left else [(dialog_id, chat_id, message_id)]
        return ended

    async def forget_offer(self, chat_id: int, message_id: int) -> None:
        query = """UPDATE dialog SET subject = cast(subject AS INTEGER)
            WHERE chat_id = ? AND message_id = ? AND question = 'announcement' AND subject LIKE '% %'"""
        await self._sql.run(query, [chat_id, message_id])

    async def forget_announcement(self, chat_id: int, message_id: int) -> None:
        query = "DELETE FROM dialog WHERE chat_id = ? AND message_id = ? AND question = 'announcement'"
        await self._sql.run(query, [chat_id, message_id])

    async def take_all(self, question: Question) -> list[tuple[int, int, int | None]]:
        """As `take_announcements`."""
        query = "DELETE FROM dialog WHERE question = ? RETURNING id, chat_id, message_id"
        return sorted((row[0], row[1], row[2]) for row in await self._sql.rows(query, [question]))

    async def prune(self, before: float, *, announcements_before: float) -> None:
        query = "DELETE FROM dialog WHERE asked_at < iif(question = 'announcement', ?, ?)"
        await self._sql.run(query, [announcements_before, before])
