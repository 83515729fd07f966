import logging

import pytest

from bot.playground.standin import StandIn
from tests.support.clocks import ManualClock
from tests.support.club import Club


@pytest.fixture
async def club(tmp_path, caplog):
    """Every test also fails if the bot breaks one of Telegram's rules, or logs an error it didn't expect."""
    async with StandIn(clock=ManualClock()) as telegram:
        club = Club(telegram, tmp_path / "club.db")
        club.expected_log_errors = 0
        await club.start_bot()
        await club.found()
        yield club
        await club.stop_bot()
    telegram.assert_clean()
    errors = [
        r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.name.startswith("bot")
    ]
    assert len(errors) == club.expected_log_errors, [error.getMessage() for error in errors]
