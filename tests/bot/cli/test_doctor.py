import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.playground.standin import StandIn
from bot.settings import Settings
from bot.storage.database import open_database


@pytest.fixture
async def telegram():
    async with StandIn() as telegram:
        yield telegram


@pytest.fixture
def database(tmp_path, empty_database):
    return shutil.copyfile(empty_database, tmp_path / "roundkeeper.db")


@pytest.fixture
def doctor(telegram, roundkeeper, monkeypatch):
    """Gives the status, and the findings by verdict."""

    async def run(**settings):
        for name in Settings.model_fields:
            monkeypatch.delenv(name.upper(), raising=False)
        for name, value in ({"BOT_TOKEN": telegram.token, "BOT_API_URL": telegram.url} | settings).items():
            monkeypatch.setenv(name, str(value))
        status, out, errors = await asyncio.to_thread(roundkeeper, "doctor")
        assert telegram.token not in "".join(out + errors)
        verdicts = ("ok", "note", "PROBLEM")
        return status, {v: "\n".join(line for line in out if line.startswith(v)) for v in verdicts}

    return run


async def test_a_running_bot_is_found_well_and_loses_no_update(doctor, telegram, database):
    owner = telegram.user("Olga")
    owner.say(owner.private, "/start")
    async with open_database(database):
        status, found = await doctor(OWNER_ID=owner.id, ALLOWED_CHATS=-1)
    assert (status, found["note"], found["PROBLEM"]) == (0, "", "")
    for words in ("@roundkeeper_bot", "at Telegram: 1", "mode is on", "is sound", "is running", "MB free"):
        assert words in found["ok"]
    assert [call.method for call in telegram.calls] == ["getMe", "getWebhookInfo", "sendChatAction"]


async def test_before_the_first_start_it_makes_nothing(doctor, tmp_path):
    async with StandIn(privacy_mode=False) as telegram:
        status, found = await doctor(BOT_TOKEN=telegram.token, BOT_API_URL=telegram.url)
    assert (status, list(tmp_path.iterdir())) == (0, [])
    assert "Privacy mode is off" in found["note"]
    assert "no database" in found["note"]


@pytest.mark.parametrize(
    ("settings", "problem"),
    [
        ({"BOT_TOKEN": ""}, "No BOT_TOKEN"),
        ({"BOT_TOKEN": "123456:wrong"}, "refused the token"),
        ({"OWNER_ID": 5}, "can't reach OWNER_ID"),
        ({"BACKUP_FOLDER": "roundkeeper.db/daily"}, "can't be written to"),
    ],
)
async def test_a_wrong_setting_is_named_and_the_rest_still_checked(doctor, database, settings, problem):
    status, found = await doctor(**settings)
    assert (status, problem in found["PROBLEM"], "is sound" in found["ok"]) == (1, True, True)


async def test_an_owner_who_never_pressed_start_is_a_problem(doctor, telegram):
    owner = telegram.user("Olga")
    telegram.group("Chess club", owner=owner).add_bot()
    assert "can't reach OWNER_ID" in (await doctor(OWNER_ID=owner.id))[1]["PROBLEM"]


@pytest.mark.parametrize(("mode", "is_noted"), [(0o644, True), (0o640, True), (0o600, False)])
async def test_what_is_left_open_is_noted(doctor, tmp_path, mode, is_noted):
    (tmp_path / ".env").write_text("BACKUP_FOLDER=Off")
    (tmp_path / ".env").chmod(mode)
    status, found = await doctor()
    assert (status, "chmod 600 .env" in found["note"]) == (0, is_noted)
    assert "open to all chats" in found["note"]
    assert "Daily backups are off" in found["note"]


async def test_an_emptied_database_is_a_problem_and_keeps_its_log(doctor, database, tmp_path):
    database.write_bytes(b"")
    (log := tmp_path / "roundkeeper.db-wal").write_bytes(b"The latest results")
    assert "is empty" in (await doctor())[1]["PROBLEM"]
    assert log.exists()


async def test_a_webhook_is_reported_and_left_alone(doctor, telegram):
    telegram.set_webhook(f"{telegram.url}/{telegram.token}")
    assert "has a webhook" in (await doctor())[1]["PROBLEM"]
    assert not telegram.calls_to("deleteWebhook")


async def test_a_server_in_trouble_and_a_full_disk(doctor, telegram, monkeypatch, tmp_path):
    telegram.fail("getMe", "502")
    usage = shutil.disk_usage(tmp_path)._replace(free=1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    _status, found = await doctor()
    assert "no proper answer" in found["PROBLEM"]
    assert "has 0 MB free" in found["PROBLEM"]


@pytest.mark.parametrize(
    ("statement", "verdict", "words"),
    [
        ("PRAGMA user_version = 1", "note", "migrates it"),
        ("PRAGMA user_version = 999", "PROBLEM", "newer schema"),
        (
            "PRAGMA writable_schema = ON; DELETE FROM sqlite_schema WHERE name = 'hold'",
            "PROBLEM",
            "is damaged",
        ),
        ("INSERT INTO inbox (update_id, received_at, state) VALUES (1, 1, 'failed')", "note", "set aside: 1"),
    ],
)
async def test_a_database_is_examined_and_not_changed(doctor, database, statement, verdict, words):
    with closing(sqlite3.connect(database)) as raw:
        raw.executescript(statement)
    before = database.read_bytes()
    assert words in (await doctor())[1][verdict]
    assert database.read_bytes() == before


async def test_an_old_update_is_a_problem_only_if_the_bot_is_running(doctor, database):
    async with open_database(database) as opened:
        async with opened.transaction() as tx:
            await tx.inbox.add({"update_id": 1}, at=1)
        assert "has waited" in (await doctor())[1]["PROBLEM"]
    status, found = await doctor()
    assert (status, "Updates to handle: 1" in found["ok"]) == (0, True)


async def test_a_mistyped_setting_is_named_without_its_value(doctor, database, tmp_path):
    (tmp_path / ".env").write_text("BACKUP_DIR=secret\nbackups_kept=3\n")
    status, found = await doctor()
    assert status == 0
    assert found["note"].count("is not a setting") == 1
    assert "BACKUP_DIR in .env" in found["note"]
    assert "secret" not in found["note"]


@pytest.mark.parametrize(
    "ruin", [lambda whole: whole[: len(whole) // 2], lambda whole: b"x" * 16 + whole[16:]]
)
async def test_a_ruined_database_is_to_be_restored(doctor, database, ruin):
    database.write_bytes(ruin(database.read_bytes()))
    assert "roundkeeper restore" in (await doctor())[1]["PROBLEM"]
