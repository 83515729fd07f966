"""Read-only links. They are not journalled, since an undo must never revive one that was revoked."""

from bot.app.model.site import Link, Shared
from bot.storage.sql import Store


class Shares(Store):
    async def token_of(self, event_id: int) -> str | None:
        row = await self._sql.row("SELECT token FROM share WHERE event_id = ?", [event_id])
        return row["token"] if row else None

    async def event_with(self, token: str) -> int:
        """0 if there is none."""
        return await self._sql.number("SELECT event_id FROM share WHERE token = ?", [token])

    async def add(self, event_id: int, token: str) -> None:
        await self._sql.run("INSERT INTO share (event_id, token) VALUES (?, ?)", [event_id, token])

    async def revoke(self, event_id: int) -> None:
        await self._sql.run("DELETE FROM share WHERE event_id = ?", [event_id])

    async def token_of_club(self, chat_id: int) -> str | None:
        row = await self._sql.row("SELECT token FROM club_share WHERE chat_id = ?", [chat_id])
        return row["token"] if row else None

    async def club_with(self, token: str) -> int:
        """0 if there is none."""
        return await self._sql.number("SELECT chat_id FROM club_share WHERE token = ?", [token])

    async def add_club(self, chat_id: int, token: str) -> None:
        await self._sql.run("INSERT INTO club_share (chat_id, token) VALUES (?, ?)", [chat_id, token])

    async def revoke_club(self, chat_id: int) -> None:
        await self._sql.run("DELETE FROM club_share WHERE chat_id = ?", [chat_id])

    async def opened_by(self, link: Link) -> Shared | None:
        which = (
            "id = :event AND chat_id = (SELECT chat_id FROM club_share WHERE token = :token)"
            " AND state NOT IN ('draft', 'planned', 'cancelled')"
            if link.is_the_clubs
            else "id = :event AND parent_id = (SELECT event_id FROM share WHERE token = :token)"
            if link.event_id
            else "id = (SELECT event_id FROM share WHERE token = :token)"
        )
        row = await self._sql.row(
            f"SELECT id, revision, (SELECT language FROM chat WHERE id = chat_id) FROM event WHERE {which}",
            {"event": link.event_id, "token": link.token},
        )
        return Shared(*row) if row else None
