"""The installed `roundkeeper` command."""

import asyncio
import json
import signal
import sqlite3
import subprocess
import sys
from asyncio.subprocess import PIPE, STDOUT
from contextlib import closing

import pytest

from bot.playground.standin import StandIn
from tests.support.processes import ROUNDKEEPER, environment, running


def roundkeeper(*arguments):
    return subprocess.run([ROUNDKEEPER, *arguments], capture_output=True, text=True, check=False)


@pytest.fixture
async def telegram():
    async with StandIn() as telegram:
        yield telegram


def bot(telegram, folder, **settings):
    return running(
        ROUNDKEEPER, "run", cwd=folder, env=environment(telegram, **settings), stdout=PIPE, stderr=PIPE
    )


async def last_words(telegram, folder, **settings):
    async with bot(telegram, folder, **settings) as process, asyncio.timeout(60):
        _out, errors = await process.communicate()
    assert process.returncode == 2
    (sentence,) = errors.decode().splitlines()
    return sentence


def test_schedule_as_json_leaves_the_vacant_number_null():
    assert json.loads(roundkeeper("schedule", "3", "--format", "json").stdout) == [
        [[1, None], [2, 3]],
        [[None, 3], [1, 2]],
        [[2, None], [3, 1]],
    ]


def test_schedule_as_a_table():
    lines = roundkeeper("schedule", "3", "--double").stdout.splitlines()
    assert lines[1:4] == ["Round 1:  2-3  (1 rests)", "Round 2:  3-1  (2 rests)", "Round 3:  1-2  (3 rests)"]
    assert len(lines) == 7


@pytest.mark.parametrize("arguments", [["1"], ["-4"], ["six"], ["1001"], [], ["4", "--format", "xml"]])
def test_bad_arguments_get_one_line_and_exit_2(arguments):
    done = roundkeeper("schedule", *arguments)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)


@pytest.mark.parametrize("command", ["schedule", "roster"])
def test_the_file_commands_do_not_import_telegram(command):
    code = f"import sys, bot.cli.{command}; print({{'telegram', 'pydantic', 'rustworkx'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


async def test_the_playground_shows_only_the_address_to_open(telegram, tmp_path):
    command, said = (ROUNDKEEPER, "playground", "--port", "0"), ""
    async with running(
        *command, cwd=tmp_path, env=environment(telegram), stdout=PIPE, stderr=STDOUT
    ) as process:
        while "@BotFather" not in said and (line := await asyncio.wait_for(process.stdout.readline(), 60)):
            said += line.decode()
        process.terminate()
        await process.communicate()
    assert said.count("http://") == said.count("The playground is at http://") == 1


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
async def test_the_bot_runs_from_a_dot_env_file_logs_no_token_and_stops_cleanly(telegram, tmp_path, ending):
    (tmp_path / ".env").write_text(f"BOT_TOKEN={telegram.token}\nLOG_LEVEL=debug\n", encoding="utf-16")
    telegram.fail("getUpdates", "502")
    ana = telegram.user("Ana")
    ana.say(ana.private, "/start")
    async with bot(telegram, tmp_path, BOT_TOKEN=None) as process:
        await telegram.until(lambda: ana.private.find("Roundkeeper"), within=60)
        assert "Another Roundkeeper is using the database" in await last_words(telegram, tmp_path)
        process.send_signal(ending)
        output = b"".join(await process.communicate()).decode()
    assert process.returncode == 0
    assert "running as @roundkeeper_bot" in output
    assert "Bad Gateway" in output
    assert telegram.token.partition(":")[2] not in output
    backup = max((tmp_path / "roundkeeper-backups").iterdir())
    assert b"Ana" in backup.read_bytes()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"BOT_TOKEN": "123456:wrong-wrong-wrong-wrong-wrong"}, "refused the token"),
        ({"BOT_TOKEN": "paste it here"}, "BOT_TOKEN is not valid"),
        ({"BOT_API_URL": "127.0.0.1:1"}, "BOT_API_URL is not valid"),
        ({"DATABASE_PATH": "file/club.db"}, "can't be written"),
        ({"DATABASE_PATH": "dtaa/club.db"}, "dtaa doesn't exist"),
        ({"DATABASE_PATH": "file"}, "file is not a database"),
    ],
)
async def test_a_bad_setting_ends_the_process_with_one_sentence(telegram, tmp_path, settings, cause):
    (tmp_path / "file").write_text("Not a database, and not a folder either.")
    sentence = await last_words(telegram, tmp_path, **settings)
    assert cause in sentence
    assert "wrong-wrong" not in sentence


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("PRAGMA user_version = 999", "newer schema"),
        ("CREATE TABLE theirs (x)", "another program's database"),
    ],
)
async def test_a_database_that_is_not_ours_to_open_is_left_untouched(telegram, tmp_path, statement, cause):
    path = tmp_path / "roundkeeper.db"
    with closing(sqlite3.connect(path)) as database:
        database.execute(statement)
    before = path.read_bytes()
    assert cause in await last_words(telegram, tmp_path)
    assert path.read_bytes() == before
