"""Transactions that share a commit share nothing else."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.storage.database import is_passing, open_database


@pytest.fixture
async def database(tmp_path, empty_database):
    path = tmp_path / "club.db"
    path.write_bytes(empty_database.read_bytes())
    async with open_database(path) as database:
        with closing(sqlite3.connect(path)) as outsider:
            database.stored = lambda: {id_ for (id_,) in outsider.execute("SELECT id FROM account")}
            yield database


async def add(database, account_id, *statements):
    """Returns what another connection sees at the moment that the transaction has ended."""
    async with database.transaction() as tx:
        await tx._sql.run("INSERT INTO account (id, name) VALUES (?, '')", [account_id])
        for statement in statements:
            await tx._sql.run(statement)
    return database.stored()


async def together(*transactions):
    return await asyncio.gather(*transactions, return_exceptions=True)


async def test_those_that_queue_commit_as_one_and_none_ends_before_that(database):
    assert await together(*(add(database, n) for n in (1, 2, 3))) == [{1, 2, 3}] * 3


async def test_one_that_fails_takes_no_other_with_it(database):
    first, failure, last = await together(add(database, 1), add(database, 2, "OOPS"), add(database, 3))
    assert first == last == {1, 3}
    assert not is_passing(failure)


async def test_one_that_gives_up_hears_so_only_when_what_it_saw_is_committed(database):
    async def give_up():
        with pytest.raises(LookupError):
            async with database.transaction():
                raise LookupError
        return database.stored()

    assert await together(add(database, 1), give_up()) == [{1}, {1}]


async def test_when_one_spoils_the_batch_the_earlier_ones_are_told_to_try_again(database):
    spoiling = "INSERT OR ROLLBACK INTO account (id, name) VALUES (2, '')"
    first, failure, last = await together(add(database, 1), add(database, 2, spoiling), add(database, 3))
    assert is_passing(first)
    assert isinstance(failure, sqlite3.IntegrityError)
    assert last == {3}


async def test_a_sweep_and_a_cancellation_in_the_queue_lose_nobody_elses_writes(database):
    async def cancelled():
        async with database.transaction() as tx:
            await tx._sql.run("INSERT INTO account (id, name) VALUES (2, '')")
            raise asyncio.CancelledError

    outcomes = await together(add(database, 1), cancelled(), database.sweep(), add(database, 3))
    assert outcomes[2:] == [None, {1, 3}]


async def test_a_glance_sees_only_what_is_committed_and_waits_for_nobody(database):
    async with database.reading(), database.transaction() as tx:
        await tx.chats.meet(-1, "Club")
        assert await database.glance.chats.find(-1) is None
    assert (await database.glance.chats.find(-1)).title == "Club"


async def test_others_get_their_turn_during_a_long_result(database):
    counting = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 2500) SELECT i FROM n"
    async with database.reading() as tx:
        other = asyncio.create_task(add(database, 1))
        asyncio.get_running_loop().call_soon((turns := []).append, "taken")
        assert [i for (i,) in await tx._sql.rows(counting)] == list(range(1, 2501))
        assert turns == ["taken"]
    assert await other == {1}


async def test_another_programs_lock_is_waited_out_without_stopping_the_event_loop(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "club.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        adding = asyncio.create_task(add(database, 1))
        await asyncio.sleep(0.05)
        assert not adding.done()
    assert await adding == {1}


async def test_writing_a_large_file_afresh_gives_way_to_a_transaction(database, monkeypatch):
    monkeypatch.setattr("bot.storage.database._SWEPT_IN_A_MOMENT", 0)
    monkeypatch.setattr("bot.storage.batches._STEPS_A_LOOK", 1)
    async with database.transaction() as tx:
        await tx.erasure._leave_residue()
    sweeping = asyncio.create_task(database.sweep())
    await asyncio.sleep(0)
    await asyncio.gather(add(database, 1), sweeping)
    assert await database.glance.erasure.is_sweep_due()
    await database.sweep()
    assert not await database.glance.erasure.is_sweep_due()
