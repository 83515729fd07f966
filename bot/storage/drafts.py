"""Rounds that wait for an organiser."""

from dataclasses import replace

from bot.app.model.pairings import Paired
from bot.storage.journal import JournalledStore
from core.model import PairingOverride, Round
from core.pairing.position import decode_round, encode_round


class Drafts(JournalledStore):
    async def exists(self, event_id: int, number: int) -> bool:
        return bool(await self._id(event_id, number))

    async def find(self, event_id: int, official: Paired) -> Round | None:
        """None unless it was drafted from this very pairing."""
        row = await self._sql.row(
            "SELECT edited, departure FROM draft WHERE event_id = ? AND number = ? AND basis = ?",
            [event_id, official.round.number, official.basis],
        )
        if row is None or row["edited"] is None:
            return official.round if row else None
        return replace(decode_round(row["edited"]), override=PairingOverride(row["departure"]))

    async def is_edited(self, event_id: int, number: int) -> bool:
        which = "SELECT edited IS NOT NULL FROM draft WHERE event_id = ? AND number = ?"
        return bool(await self._sql.number(which, [event_id, number]))

    async def start(self, event_id: int, official: Paired) -> None:
        """Nothing that anybody did, so there is nothing to undo."""
        await self._sql.run(
            """INSERT INTO draft (event_id, number, basis) VALUES (?, ?, ?)
            ON CONFLICT (event_id, number) DO UPDATE SET basis = excluded.basis, edited = NULL""",
            [event_id, official.round.number, official.basis],
        )

    async def edit(self, event_id: int, official: Paired, round_: Round) -> None:
        """The basis is journalled too: an undo must not put an old edit on a newer draft."""
        await self._journal.update(
            "draft",
            await self._id(event_id, round_.number),
            basis=official.basis,
            edited=encode_round(round_) if round_.override else None,
            departure=round_.override and round_.override.value,
        )

    async def drop_all(self, event_id: int) -> None:
        await self._journal.delete("draft", "event_id = ?", event_id)

    async def forget(self, event_id: int) -> None:
        """Those of a stage that is taken back, whose numbers the stage before it uses too."""
        await self._sql.run("DELETE FROM draft WHERE event_id = ?", [event_id])

    async def _id(self, event_id: int, number: int) -> int:
        return await self._sql.number(
            "SELECT id FROM draft WHERE event_id = ? AND number = ?", [event_id, number]
        )
