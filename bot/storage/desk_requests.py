"""The desk's requests that have had their effect."""

from bot.storage.sql import Store


class DeskRequests(Store):
    async def has(self, account_id: int, key: str) -> bool:
        query = "SELECT 1 FROM desk_request WHERE account_id = ? AND key = ?"
        return bool(await self._sql.row(query, [account_id, key]))

    async def add(self, account_id: int, key: str, at: float) -> None:
        await self._sql.run("INSERT INTO desk_request VALUES (?, ?, ?)", [account_id, key, at])

    async def prune(self, before: float) -> None:
        await self._sql.run("DELETE FROM desk_request WHERE at < ?", [before])
