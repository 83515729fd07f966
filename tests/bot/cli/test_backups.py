import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from bot.bootstrap import Operation
from bot.settings import Settings
from bot.storage import backups, migrate
from bot.storage.database import open_database
from bot.storage.files import InUse

DAY = 24 * 3600


def dump(path):
    with closing(sqlite3.connect(path)) as raw:
        return raw.execute("PRAGMA user_version").fetchone(), list(raw.iterdump())


def mode(path):
    return Path(path).stat().st_mode & 0o777


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture
def database(tmp_path, empty_database, monkeypatch):
    monkeypatch.setenv("DATABASE_PATH", "club.db")
    return shutil.copyfile(empty_database, tmp_path / "club.db")


async def test_an_event_plays_on_from_a_backup_taken_while_the_bot_ran(club, roundkeeper, monkeypatch):
    monkeypatch.setenv("DATABASE_PATH", str(club.database))
    await club.begin(guests=["Ana", "Ben", "Cleo", "Dev"])
    await club.say("Olga", "/result 1 1-0")
    assert roundkeeper("backup copy.db") == (0, ["The backup is in copy.db."], [])
    assert mode("copy.db") == 0o600
    await club.say("Olga", "/result 2 0-1")
    status, _out, errors = roundkeeper("restore copy.db")
    assert (status, "Another Roundkeeper is using" in errors[0]) == (2, True)

    log = club.database.with_name("club.db-wal")
    logged = log.read_bytes()
    await club.stop_bot()
    club.database.write_bytes(b"Ruined")
    log.write_bytes(logged)  # as a crash leaves it
    status, out, _errors = roundkeeper("restore copy.db")
    assert (status, mode(club.database)) == (0, 0o600)
    (kept,) = club.database.parent.glob("club-replaced-*.db")
    assert kept.read_bytes() == b"Ruined"
    assert kept.name in out[1]

    await club.start_bot()
    assert [game["result"] for game in await club.games()] == ["1-0", ""]
    await club.say("Olga", "/result 2 =")
    assert "Round 2 of 3" in await club.say("Olga", "/next")


async def test_after_a_restore_no_button_from_the_lost_time_enters_a_result(club, roundkeeper, monkeypatch):
    monkeypatch.setenv("DATABASE_PATH", str(club.database))
    await club.begin(guests=["Ana", "Ben", "Cleo", "Dev"])
    await club.say("Olga", "/result 1 1-0, 2 1-0")
    roundkeeper("backup copy.db")
    club.telegram.expect_error("not modified", "to delete not found")  # The chat has moved on since.
    lost_games = []
    for _ in range(3):
        await club.say("Olga", "/next")
        await club.wait(60)
        lost_games += club.rows("SELECT id FROM game WHERE outcome IS NULL")
        await club.stop_bot()
        assert roundkeeper("restore copy.db")[0] == 0
        await club.start_bot()
    await club.say("Olga", "/next")
    for (game_id,) in lost_games:
        tap = club["Olga"].tap(club.round, data=f"1:r:1:{game_id}:wn")
        assert "out of date" in (await tap.answered()).text
    assert len(set(lost_games)) == 6


def test_a_restore_says_when_it_has_replaced_nothing(database, roundkeeper, monkeypatch):
    roundkeeper("backup copy.db")
    monkeypatch.setenv("DATABASE_PATH", "mistyped.db")
    assert "check DATABASE_PATH" in roundkeeper("restore copy.db")[1][1]


async def test_an_empty_database_never_pushes_out_a_backup_with_events(club, empty_database, tmp_path):
    await club.say("Olga", "/new simple")
    folder, mistyped = tmp_path / "daily", tmp_path / "dtaa" / club.database.name
    kept = backups.back_up_daily(club.database, folder, date(2026, 1, 1), keep=1)
    mistyped.parent.mkdir()
    shutil.copyfile(empty_database, mistyped)
    with pytest.raises(backups.BackupFailed, match="check DATABASE_PATH"):
        backups.back_up_daily(mistyped, folder, date(2026, 1, 2), keep=1)
    assert names(folder) == [kept.name]


def test_a_backup_neither_waits_for_a_writer_nor_shows_half_its_work(database, roundkeeper):
    with closing(sqlite3.connect(database, isolation_level=None)) as writer:
        writer.executescript(
            """INSERT INTO account (id, name) VALUES (1, 'Committed'), (2, 'Deleted');
            DELETE FROM account WHERE id = 2;
            BEGIN IMMEDIATE; INSERT INTO account (id, name) VALUES (3, 'Halfway');"""
        )
        assert roundkeeper("backup copy.db")[0] == 0
    copy = Path("copy.db").read_bytes()
    assert [name in copy for name in (b"Committed", b"Deleted", b"Halfway")] == [True, False, False]


def test_a_backup_replaces_an_older_one(database, roundkeeper):
    assert roundkeeper("backup copy.db")[0] == 0
    with closing(sqlite3.connect(database, isolation_level=None)) as raw:
        raw.execute("INSERT INTO account (id, name) VALUES (1, 'Newcomer')")
    assert roundkeeper("backup copy.db")[0] == 0
    assert dump("copy.db") == dump(database)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("backup club.db", "in use"),
        ("backup club.db-wal", "in use"),
        ("backup notes.txt", "not an older backup"),
        ("backup newer.db", "not an older backup"),
        ("backup .", "not a plain file"),
        ("backup nowhere/copy.db", "No such file"),
        ("restore missing.db", "No such file"),
        ("restore notes.txt", "not a database"),
        ("restore empty.db", "empty.db is not a backup"),
        ("restore cut.db", "malformed"),
        ("restore newer.db", "newer.db has a newer schema"),
    ],
)
def test_a_bad_name_gets_one_sentence_and_costs_nothing(database, roundkeeper, tmp_path, command, cause):
    before = database.read_bytes()
    Path("notes.txt").write_text("Bring clocks. " * 20)
    Path("empty.db").touch()
    Path("cut.db").write_bytes(before[: len(before) // 2])
    Path("newer.db").write_bytes(before[:60] + (999).to_bytes(4) + before[64:])
    there = names(tmp_path)
    status, _out, (sentence,) = roundkeeper(command)
    assert (status, cause in sentence) == (2, True), sentence
    assert database.read_bytes() == before
    assert [name for name in names(tmp_path) if not name.endswith(".lock")] == there


def test_a_damaged_database_never_replaces_a_sound_backup(database, roundkeeper):
    roundkeeper("backup copy.db")
    sound, content = Path("copy.db").read_bytes(), database.read_bytes()
    database.write_bytes(content[:8192] + b"\xff" * 4096 + content[12288:])
    status, _out, (sentence,) = roundkeeper("backup copy.db")
    assert (status, "is damaged" in sentence, Path("copy.db").read_bytes()) == (2, True, sound)


async def test_one_backup_a_day_is_made_and_only_its_own_old_ones_go(club, tmp_path):
    folder = tmp_path / "backups"
    operation = Operation(backup_folder=folder, backups_kept=2)
    await club.restart_bot(operation)
    (first,) = folder.iterdir()
    assert (mode(folder), mode(first)) == (0o700, 0o600)
    made = first.stat().st_ino
    await club.restart_bot(operation)
    assert first.stat().st_ino == made
    (folder / "club-by-hand.db").touch()
    (folder / f".{first.name}.0a1b.part").touch()
    await club.wait(DAY)
    await club.wait(DAY)
    assert names(folder) == ["club-2026-09-22.db", "club-2026-09-23.db", "club-by-hand.db"]


def results_in(folder):
    with closing(sqlite3.connect(max(folder.iterdir()))) as backup:
        return backup.execute("SELECT count(outcome) FROM game").fetchone()[0]


async def test_todays_backup_follows_the_evening_up_to_the_stop(club, tmp_path):
    folder = tmp_path / "backups"
    await club.restart_bot(Operation(backup_folder=folder))
    await club.begin(guests=["Ana", "Ben", "Cleo", "Dev"])
    await club.say("Olga", "/result 1 1-0")
    await club.wait(300)
    assert results_in(folder) == 1
    await club.say("Olga", "/result 2 1-0")
    await club.restart_bot()
    assert (results_in(folder), len(names(folder))) == (2, 1)


async def test_an_erasure_that_takes_the_only_event_still_reaches_the_backups(club, tmp_path):
    folder = tmp_path / "backups"
    await club.tell("Ana", "/new simple")
    await club.restart_bot(Operation(backup_folder=folder))
    (backup,) = folder.iterdir()
    assert b"Ana" in backup.read_bytes()
    await club.tell("Ana", "/forget")
    await club.answer("Ana", "Yes")
    await club.wait(300)
    assert b"Ana" not in backup.read_bytes()


@pytest.mark.parametrize(
    ("setting", "folder"),
    [(None, Path("data/club-backups")), ("daily", Path("daily")), ("off", None), ("OFF", None)],
)
def test_daily_backups_go_beside_the_database_unless_moved_or_stopped(setting, folder):
    assert Settings(database_path="data/club.db", backup_folder=setting).daily_backup_folder == folder


def test_an_old_backup_goes_only_once_the_new_ones_name_is_on_disk(database, tmp_path, monkeypatch):
    folder, seen = tmp_path / "daily", []
    backups.back_up_daily(database, folder, date(2026, 1, 1), keep=1)

    def note(descriptor):
        if os.path.samestat(os.fstat(descriptor), folder.stat()):
            seen.append(names(folder))

    monkeypatch.setattr(os, "fsync", note)
    backups.back_up_daily(database, folder, date(2026, 1, 2), keep=1)
    assert seen == [["club-2026-01-01.db", "club-2026-01-02.db"]]
    assert names(folder) == ["club-2026-01-02.db"]


@pytest.fixture
def no_server(monkeypatch):
    """A start that isn't refused fails the test, instead of running the bot."""
    monkeypatch.setenv("BOT_TOKEN", "123456:token")
    monkeypatch.setattr("bot.cli.serving.App", None)
    monkeypatch.setattr("bot.cli.serving.set_up_logging", lambda level, token: None)


@pytest.mark.parametrize("command", ["run", "backup copy.db", "club list", "club load club.json"])
@pytest.mark.parametrize("content", [None, b"", b"S"])
def test_a_lost_database_is_not_replaced_by_a_new_one(database, roundkeeper, no_server, command, content):
    for day in (1, 2):
        backups.back_up_daily(database, Path("club-backups"), date(2026, 1, day), keep=7)
    database.unlink()
    if content is not None:
        database.write_bytes(content)
    status, _out, (sentence,) = roundkeeper(command)
    assert (status, "to start afresh" in sentence) == (2, True)
    assert (database.read_bytes() if database.exists() else None) == content
    assert "`roundkeeper restore club-backups/club-2026-01-02.db`" in sentence
    assert roundkeeper("restore club-backups/club-2026-01-02.db")[0] == 0
    assert roundkeeper("club list")[0] == 0


def test_an_emptied_database_is_refused_even_without_a_backup(database, roundkeeper, no_server):
    database.write_bytes(b"")
    status, _out, (sentence,) = roundkeeper("run")
    assert (status, "no backup of it was found" in sentence) == (2, True)


def test_a_damaged_database_names_its_newest_backup(database, roundkeeper):
    backup = backups.back_up_daily(database, Path("club-backups"), date(2026, 1, 1), keep=7)
    database.write_bytes(b"Ruined")
    assert f"`roundkeeper restore {backup}`" in roundkeeper("club list")[2][0]


def test_restoring_an_older_backup_does_not_cost_todays(database, roundkeeper):
    roundkeeper("backup older.db")
    todays = backups.back_up_daily(database, Path("club-backups"), datetime.now(UTC).date(), keep=7)
    content = todays.read_bytes()
    _status, out, _errors = roundkeeper("restore older.db")
    (spared,) = todays.parent.iterdir()
    assert (spared != todays, spared.read_bytes(), str(spared) in out[-1]) == (True, content, True)


def test_backups_dated_by_a_wrong_clock_do_not_push_out_todays(database, tmp_path):
    for day in (date(2099, 1, 1), date(2026, 1, 1)):
        backups.back_up_daily(database, tmp_path / "daily", day, keep=1)
    assert names(tmp_path / "daily") == ["club-2026-01-01.db"]


async def test_migrations_come_after_a_backup_and_fail_as_one(database, roundkeeper, monkeypatch):
    known, before = migrate.migrations(), dump(database)
    version = known[-1][0]
    later = [(version + 1, "CREATE TABLE later (x);"), (version + 2, "DROP TABLE chat; OOPS;")]
    monkeypatch.setattr(migrate, "migrations", lambda: known + later)
    status, _out, (sentence,) = await asyncio.to_thread(roundkeeper, "club list")
    assert (status, "can't be migrated" in sentence, dump(database)) == (2, True, before)

    del later[1]
    backup = database.with_name(f"club-schema-{version}.db")
    backup.unlink()
    backup.mkdir()
    status, _out, (sentence,) = await asyncio.to_thread(roundkeeper, "club list")
    assert (status, "can't be backed up" in sentence, dump(database)) == (2, True, before)

    backup.rmdir()
    async with open_database(database):
        assert dump(database)[0] == (version + 1,)
    assert (dump(backup)[0], sorted(dump(backup)[1])) == (before[0], sorted(before[1]))
    assert mode(backup) == 0o600


async def test_a_new_database_is_private_and_held_under_any_name(tmp_path):
    (tmp_path / "link.db").symlink_to("new.db")
    async with open_database(tmp_path / "new.db"):
        assert (mode(tmp_path / "new.db"), mode(tmp_path / "new.db-wal")) == (0o600, 0o600)
        with pytest.raises(InUse):
            async with open_database(tmp_path / "link.db"):
                pass
    assert not list(tmp_path.glob("*schema*"))
