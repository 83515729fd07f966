import asyncio
import gc
import logging
import shutil
import sys
from functools import partial
from pathlib import Path

import pytest

from bot.app.model.screens import Screen
from bot.chat.features import refusals
from bot.chat.ui.buttons import screen
from bot.chat.ui.refusals import words
from bot.cli import main
from bot.playground.standin import StandIn
from bot.storage.database import open_database
from tests.core.trf_files import file_of
from tests.support.clocks import ManualClock
from tests.support.club import Club


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, for every club to start from a copy."""
    path = tmp_path_factory.mktemp("empty") / "club.db"

    async def migrate():
        async with open_database(path):
            pass

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(migrate())
    return path


def overheard(heard, refusal):
    worded = words(refusal)
    heard.append((refusal, worded if isinstance(worded, Screen) else screen(worded)))
    return worded


@pytest.fixture
async def club(tmp_path, caplog, monkeypatch, empty_database):
    """Every test also fails if the bot breaks one of Telegram's rules, or logs an error it didn't expect."""
    monkeypatch.setattr("bot.storage.database.SYNCHRONOUS", "OFF")  # Only a power cut could tell.
    async with StandIn(clock=ManualClock()) as telegram:
        club = Club(telegram, shutil.copyfile(empty_database, tmp_path / "club.db"))
        club.expected_log_errors = 0
        monkeypatch.setattr(refusals, "words", partial(overheard, club.worded))
        await club.start_bot()
        await club.found()
        yield club
        await club.stop_bot()
    telegram.assert_clean()
    errors = [
        r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.name.startswith("bot")
    ]
    assert len(errors) == club.expected_log_errors, [error.getMessage() for error in errors]


@pytest.fixture
def roundkeeper(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder where `event.trf` has these lines; gives the status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(gc, "set_threshold", lambda count: None)

    def run(command, *lines):
        if lines:
            Path("event.trf").write_bytes(file_of(*lines))
        monkeypatch.setattr(sys, "argv", ["roundkeeper", *command.split()])
        status = 0
        try:
            main()
        except SystemExit as ending:
            status = ending.code
        out, errors = capsys.readouterr()
        return status, out.splitlines(), errors.splitlines()

    return run
