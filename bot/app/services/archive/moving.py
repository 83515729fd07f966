"""A club leaves one installation as a file, and arrives in another."""

import asyncio
from functools import partial

from bot.app import changes, timers
from bot.app.access import own_account, require_club_admin
from bot.app.model.archive.file import Archive, Record, write_archive
from bot.app.model.archive.rows import references
from bot.app.model.chats import NO_TOPIC, Account, Chat
from bot.app.model.events import OPEN, LogKind, Participant, State
from bot.app.model.refusals import BadClubFile, Flaw, NobodyAwaits, StaleButton, StoreIsFull
from bot.app.services import claims
from bot.app.services.admission import require_allowed
from bot.app.services.creation import MAX_OPEN_EVENTS
from bot.app.unit_of_work import Runner, UnitOfWork
from bot.storage.archives import Reserved, to_store
from bot.storage.database import Transaction
from core.limits import MAX_STORED_GAMES

_ROWS_A_SLICE = 250


def as_file(archive: Archive) -> str:
    """Its rows are numbered from 1, since the gaps between ids would tell of other clubs."""
    return write_archive(archive.renumbered(archive.numbered_after({})))


def exported(work: UnitOfWork, club: Chat) -> str:
    require_club_admin(work, club)

    async def written() -> str:
        async def read(tx: Transaction) -> str:
            return await asyncio.to_thread(as_file, await tx.archives.of(club.id))

        return await work.runner.read(
            await work.runner.database.glance.events.games_stored(club.id, None), read
        )

    return work.outside_transaction(("club file", club.id), written)


def vouched_for_by(archive: Archive, loader: Account) -> Archive:
    """Anybody can write any account into a file, so only that of whoever loads it counts.

    The other members become guests, until each says that the entry is theirs.
    """

    def without_others(table: str, row: Record) -> Record:
        others = [c for c, target in references(table).items() if target == "account" and row[c] != loader.id]
        return row | dict.fromkeys(others)

    tables = {table: [without_others(table, row) for row in rows] for table, rows in archive.tables.items()}
    for person, stated in zip(tables["person"], archive.tables["person"], strict=True):
        person["awaited_id"] = None if person["account_id"] else stated["account_id"] or stated["awaited_id"]
    for game, stated in zip(tables["game"], archive.tables["game"], strict=True):
        game["objected_by"] = stated["objected_by"] and loader.id  # A dispute must still hold its round.
        game["asked_for"] = game["asked_by"] and game["asked_for"]
    for event in tables["event"]:
        event["unattended"] = False
    tables["account"] = [{"id": loader.id, "name": loader.name}]
    tables["organiser"] = [
        {"id": e["id"], "event_id": e["id"], "account_id": loader.id} for e in tables["event"]
    ]
    return Archive(archive.club, tables)


async def load(work: UnitOfWork, chat: Chat, archive: Archive) -> int:
    """`archive` has been checked, and whoever calls has the right. Returns how many events it adds."""
    await require_allowed(work, chat.id)
    tx, events = work.tx, archive.tables["event"]
    games = len(archive.tables["game"]) + len(archive.tables["entrant"])
    if work.actor.id and await tx.events.games_stored(chat.id, work.actor.id) + games > MAX_STORED_GAMES:
        raise StoreIsFull
    here = await tx.archives.births(chat.id)
    if twice := next((e for e in events if (e["seed"], e["created_at"]) in here), None):
        raise BadClubFile(Flaw.ALREADY_HERE, twice["name"])
    played = await tx.archives.casual_times(chat.id)
    casual = [game for game in archive.tables["casual_game"] if game["at"] not in played]
    archive = Archive(archive.club, {**archive.tables, "casual_game": casual})
    open_here = await tx.events.seen_from(chat.id, OPEN, limit=MAX_OPEN_EVENTS)
    if len(open_here) + sum(event["state"] in OPEN for event in events) > MAX_OPEN_EVENTS:
        raise BadClubFile(Flaw.TOO_MANY_OPEN, str(MAX_OPEN_EVENTS))
    if not await tx.events.last_created(chat.id, 1):
        await tx.archives.set_up(chat.id, archive.club)
    if archive.club["telegram_id"] != chat.telegram_id:
        archive = Archive(
            archive.club, {**archive.tables, "event": [e | {"thread_id": NO_TOPIC} for e in events]}
        )
    store = partial(_store, work.runner, chat.id, archive)
    area, stored = work.outside_transaction(
        "stored club", lambda: store() if games < _ROWS_A_SLICE else work.runner.pool.in_slices(store)
    )
    if not await tx.holding.release(area, chat.id):
        raise StaleButton
    await tx.archives.reveal(stored)
    for row in stored:
        if row["state"] in OPEN:
            await work.log(event := await tx.events.get(row["id"]), LogKind.LOADED)
            await work.record(changes.Placed(event))
    for event in await tx.events.repeating(chat.id):
        await timers.arm_the_series(work, event)
    await work.record(changes.RatingsMoved(chat.id))
    return len(stored)


async def _store(runner: Runner, club_id: int, archive: Archive) -> tuple[int, list[Record]]:
    """In a holding area, a slice at a time, and as drafts. Returns that, and the events as they are to be."""

    async def begin(work: UnitOfWork) -> tuple[int, Reserved]:
        return await work.tx.holding.open(work.now), await work.tx.archives.reserve(club_id, archive)

    async def insert(table: str, rows: list[Record], work: UnitOfWork) -> None:
        await work.tx.archives.insert(table, rows)

    area, reserved = await runner.run(begin)
    tables = await asyncio.to_thread(to_store, archive, reserved, area)
    for table, rows in (
        tables | {"event": [row | {"state": State.DRAFT} for row in tables["event"]]}
    ).items():
        for start in range(0, len(rows), _ROWS_A_SLICE):
            await runner.run(partial(insert, table, rows[start : start + _ROWS_A_SLICE]))
    return area, tables["event"]


async def claim_own(work: UnitOfWork, chat: Chat) -> list[Participant]:
    """The guests who, by the club's file, are the sender."""
    claimed = []
    for event_id, entrant_id in await work.tx.archives.awaiting(chat.id, own_account(work).id):
        if guest := await work.tx.entrants.find(event_id, entrant_id):
            await claims.become(work, await work.tx.events.get(event_id), guest)
            claimed.append(guest)
    if not claimed:
        raise NobodyAwaits
    return claimed
