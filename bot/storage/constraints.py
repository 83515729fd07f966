"""What the pairing is asked to heed: booked byes, virtual points, and who is kept apart."""

import json
from collections.abc import Collection, Iterable
from fractions import Fraction

from bot.storage.journal import JournalledStore
from core.kinds import RoundKind
from core.model import Bye, EntrantId, KeepApart, VirtualPoints


class PairingConstraints(JournalledStore):
    async def byes_in(self, event_id: int, round_number: int) -> tuple[Bye, ...]:
        """Those who have withdrawn get nothing for theirs."""
        rows = await self._sql.rows(
            """SELECT entrant_id, kind FROM entrant JOIN booking ON entrant_id = entrant.id
            WHERE event_id = ? AND round_number = ? AND NOT withdrawn AND role <> 'squad'
            ORDER BY entrant_id""",
            [event_id, round_number],
        )
        return tuple(Bye(entrant, RoundKind(kind)) for entrant, kind in rows)

    async def byes_by_round(self, event_id: int) -> dict[int, tuple[Bye, ...]]:
        rows = await self._sql.rows(
            """SELECT DISTINCT round_number FROM entrant JOIN booking ON entrant_id = entrant.id
            WHERE event_id = ?""",
            [event_id],
        )
        return {number: await self.byes_in(event_id, number) for (number,) in rows}

    async def byes_of(self, entrant_id: EntrantId) -> dict[int, RoundKind]:
        rows = await self._sql.rows(
            "SELECT round_number, kind FROM booking WHERE entrant_id = ? ORDER BY round_number", [entrant_id]
        )
        return {number: RoundKind(kind) for number, kind in rows}

    async def byes_from(self, event_id: int, round_number: int) -> list[tuple[int, str, RoundKind]]:
        """Round, name and kind."""
        rows = await self._sql.rows(
            """SELECT round_number, name, kind FROM entrant JOIN booking ON entrant_id = entrant.id
            WHERE event_id = ? AND round_number >= ? AND NOT withdrawn AND role <> 'squad'
            ORDER BY round_number, position""",
            [event_id, round_number],
        )
        return [(number, name, RoundKind(kind)) for number, name, kind in rows]

    async def book(self, entrant_id: EntrantId, round_number: int, kind: RoundKind | None) -> None:
        await self._journal.delete("booking", "entrant_id = ? AND round_number = ?", entrant_id, round_number)
        if kind:
            await self._journal.insert(
                "booking", entrant_id=entrant_id, round_number=round_number, kind=kind.value
            )

    async def virtual_points(self, event_id: int) -> tuple[VirtualPoints, ...]:
        """Those that came with a file."""
        groups: dict[tuple[int, int, str], set[EntrantId]] = {}
        for entrant, spans in await self._sql.rows(
            "SELECT id, virtual_points FROM entrant WHERE event_id = ? AND virtual_points IS NOT NULL",
            [event_id],
        ):
            for first, last, points in json.loads(spans):
                groups.setdefault((first, last, points), set()).add(entrant)
        return tuple(
            VirtualPoints(frozenset(entrants), range(first, last + 1), Fraction(points))
            for (first, last, points), entrants in sorted(groups.items())
        )

    async def apart(self, event_id: int) -> dict[int, KeepApart]:
        """By id. A rule may name somebody who is no longer entered."""
        rows = await self._sql.rows(
            "SELECT id, members, first_round, last_round FROM keep_apart WHERE event_id = ? ORDER BY id",
            [event_id],
        )
        return {
            id_: KeepApart(frozenset(json.loads(who)), range(first, last + 1))
            for id_, who, first, last in rows
        }

    async def keep_apart(self, event_id: int, members: Collection[EntrantId], rounds: range) -> None:
        await self._journal.insert(
            "keep_apart",
            event_id=event_id,
            members=json.dumps(sorted(members)),
            first_round=rounds[0],
            last_round=rounds[-1],
        )

    async def note_kept_apart(
        self, event_id: int, groups: Iterable[frozenset[EntrantId]], number: int
    ) -> None:
        """In this one round. A rule that has ended just before it goes on."""
        rules = await self.apart(event_id)
        ended = {rule.entrants: id_ for id_, rule in rules.items() if rule.rounds[-1] == number - 1}
        groups = set(groups) - {rule.entrants for rule in rules.values() if number in rule.rounds}
        await self._journal.update_each(
            "keep_apart", {ended[g]: {"last_round": number} for g in groups & ended.keys()}
        )
        for group in sorted(groups - ended.keys(), key=min):
            await self.keep_apart(event_id, group, range(number, number + 1))

    async def end_keeping_apart(self, rule_id: int, rule: KeepApart, paired_so_far: int) -> None:
        """The rounds that it has shaped keep it, or FIDE's checker could not pair them again."""
        if paired_so_far < rule.rounds.start:
            await self._journal.delete("keep_apart", "id = ?", rule_id)
        else:
            await self._journal.update("keep_apart", rule_id, last_round=paired_so_far)
