import sqlite3
from contextlib import closing

import pytest

from bot.app.model.chats import Place
from bot.app.model.events import Role
from bot.app.model.outbox import (
    Delete,
    Edit,
    Export,
    Illustrate,
    Pin,
    PrintBerger,
    Priority,
    RemoveButtons,
    Say,
    Typeset,
    Unpin,
)
from bot.app.model.screens import Screen
from bot.storage import migrate
from bot.storage.database import open_database
from bot.storage.files import CannotOpen
from core.kinds import RoundKind
from core.model import Bye, Entrant, Game, Match, Outcome, Round, Stage
from core.rules import Rules


async def test_commits_are_durable_and_foreign_keys_hold(tmp_path):
    async with open_database(tmp_path / "new" / "club.db") as database, database.transaction() as tx:
        pragmas = [(await tx._sql.row(f"PRAGMA {name}"))[0] for name in ("journal_mode", "synchronous")]
        assert pragmas == ["wal", 2]
        with pytest.raises(sqlite3.IntegrityError):
            await tx.events.follow(event_id=1, account_id=1)


async def test_a_later_migration_is_applied_whole_or_not_at_all(tmp_path, monkeypatch):
    path, released = tmp_path / "club.db", migrate.migrations()
    version = released[-1][0]

    def schema():
        with closing(sqlite3.connect(path)) as raw:
            added = raw.execute("SELECT count(*) FROM sqlite_schema WHERE name = 'later'").fetchone()
            return raw.execute("PRAGMA user_version").fetchone()[0], added[0]

    async with open_database(path):
        pass
    monkeypatch.setattr(
        migrate, "migrations", lambda: [*released, (version + 1, "CREATE TABLE later (x); OOPS;")]
    )
    with pytest.raises(CannotOpen):
        async with open_database(path):
            pass
    assert schema() == (version, 0)

    monkeypatch.setattr(migrate, "migrations", lambda: [*released, (version + 1, "CREATE TABLE later (x);")])
    async with open_database(path):
        assert schema() == (version + 1, 1)


async def test_a_stage_comes_back_as_it_was_stored_with_long_matches_and_every_kind_of_bye(tmp_path):
    kinds = [kind for kind in RoundKind if not (kind.is_meeting or kind.is_forfeit)]
    async with open_database(tmp_path / "club.db") as database, database.transaction() as tx:
        chat = await tx.chats.meet(-1, "Club")
        event = await tx.events.add_draft(Place(chat.id), "Cup", Rules(format="simple"), 1, 0)
        field = tuple(
            [
                (
                    await tx.entrants.add(
                        event.id,
                        await tx.people.new_guest(event, f"P{n}", None),
                        f"P{n}",
                        rated_at=None,
                        present=False,
                        role=Role.SINGLE,
                    )
                ).entrant
                for n in range(len(kinds) + 2)
            ]
        )
        games = (Game(Outcome.FIRST_WON), Game(Outcome.DRAW), Game())
        byes = tuple(Bye(entrant.id, kind) for entrant, kind in zip(field[2:], kinds, strict=True))
        stage = Stage(
            "simple", field[::-1], 5, (Round(1, (Match(1, field[1].id, field[0].id, games),), byes),)
        )
        await tx.rounds.add(await tx.stages.add(event.id, stage), stage.rounds[0], 0)
        assert await tx.stages.load(event.id) == stage


async def test_a_round_dropped_before_the_matches_were_rebuilt_keeps_its_ids_free(tmp_path, monkeypatch):
    path, known = tmp_path / "club.db", migrate.migrations()
    monkeypatch.setattr(migrate, "migrations", lambda: known[:4])
    async with open_database(path):
        pass
    with closing(sqlite3.connect(path)) as raw:
        raw.executescript("INSERT INTO match VALUES (7, 1, 1, 1, 2, NULL); DELETE FROM match;")
    monkeypatch.undo()
    async with open_database(path):
        pass
    with closing(sqlite3.connect(path)) as raw:
        added = raw.execute("INSERT INTO match VALUES (NULL, 1, 1, 1, 2, NULL) RETURNING id").fetchall()
        assert added == [(8,)]


async def test_an_event_stored_by_the_first_schema_opens_whole(tmp_path, monkeypatch):
    path, known = tmp_path / "club.db", migrate.migrations()
    monkeypatch.setattr(migrate, "migrations", lambda: known[:1])
    async with open_database(path):
        pass
    with closing(sqlite3.connect(path)) as raw:
        raw.executescript(
            """INSERT INTO chat (telegram_id, title) VALUES (-1, 'Club');
            INSERT INTO event
                VALUES (1, 1, 0, 'Cup', '{"format":"swiss"}', 1, 'key', 'running', 0, 0, 0, 0, NULL);
            INSERT INTO entrant VALUES (1, 1, NULL, 'Ana', 1950, 1, 0), (2, 1, NULL, 'Ben', NULL, 2, 1);
            INSERT INTO stage VALUES (1, 1, 1, 'swiss', 3);
            INSERT INTO seat VALUES (1, 1, 1, 1, 1), (2, 1, 2, 2, 1);
            INSERT INTO round VALUES (1, 1, 1, 0);
            INSERT INTO match VALUES (1, 1, 1, 1, 2, NULL);
            INSERT INTO game (match_id, round_id, board, number, outcome) VALUES (1, 1, 1, 1, '1-0');"""
        )
    monkeypatch.undo()
    async with open_database(path) as database, database.reading() as tx:
        field = (Entrant(1, "Ana", 1950), Entrant(2, "Ben", withdrawn=True))
        played = Round(1, (Match(1, 1, 2, (Game(Outcome.FIRST_WON),)),))
        assert await tx.stages.load(1) == Stage("swiss", field, 3, (played,))
        assert (await tx.events.get(1)).rules == Rules(format="swiss")


async def test_what_waits_in_the_outbox_can_still_be_read_after_an_upgrade(tmp_path):
    async with open_database(tmp_path / "club.db") as database, database.transaction() as tx:
        chat = await tx.chats.meet(-1, "Club")
        for outgoing in (Pin(1), Unpin(2), Delete(3), RemoveButtons(4), Edit(5, Screen("Round 2"))):
            await tx.outbox.add(Place(chat.id), outgoing, at=0)
        await tx.chats.forget_message_ids(chat.id)
        waiting = await tx.outbox.ready(1, [], Priority.OLD_NOTICE, 10)
        assert [job.outgoing for job in waiting] == [Say(Screen("Round 2"))]


async def test_every_kind_of_file_is_taken_up_again_at_a_start(tmp_path):
    files = [Illustrate(1), Export(1, "trf"), PrintBerger("6"), Typeset("Ratings", "table", {}, None, "")]
    async with open_database(tmp_path / "club.db") as database, database.transaction() as tx:
        chat = await tx.chats.meet(-1, "Club")
        for outgoing in files:
            await tx.outbox.add(Place(chat.id), outgoing, at=0, delay=60)
        await tx.outbox.resume_files(1)
        assert [job.outgoing for job in await tx.outbox.ready(1, [], Priority.OLD_NOTICE, 10)] == files
