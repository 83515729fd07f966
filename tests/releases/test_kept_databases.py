"""Databases and club files that releases wrote. When one fails here, mend the code, never the file."""

import gzip
import json
import logging
from contextlib import asynccontextmanager
from zipfile import ZipFile

import pytest

from bot.playground.standin import StandIn
from tests.bot.chat.features.club.test_club_file import load
from tests.releases import autumn
from tests.releases.clubs import FOLDER, gather, play_open_games
from tests.support.clocks import ManualClock
from tests.support.club import Club
from tests.support.web import visitors_of

KEPT = sorted(path.stem for path in FOLDER.glob("*.json"))
MOST_ROUNDS = 10


def states(club):
    query = "SELECT state FROM event JOIN chat ON chat.id = chat_id WHERE telegram_id = ?"
    return [state for (state,) in club.rows(query, club.group.id)]


def use_up_message_ids(person, chat, count):
    """This stand-in never saw the old messages, so to the bot they are as good as deleted."""
    for _ in range(count):
        person.delete(person.say(chat, "Hello"))


async def play_to_the_end(club, event):
    for _ in range(MOST_ROUNDS):
        await play_open_games(club, event["rules"])
        await club.say("Olga", "/next")
        if event["rules"] == "keizer":  # It has no last round.
            assert await play_open_games(club, event["rules"])
            await club.finish_early()
        if states(club) == ["finished"]:
            return
    pytest.fail(f"{event['rules']} never ends: {club.group.last.text}")


def record_of(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))


@asynccontextmanager
async def an_hour_later(record, database, caplog):
    """The club, with its bot running, and the groups. The one after those of the events has the autumn."""
    async with StandIn(clock=ManualClock()) as telegram:
        telegram.clock.move_to(record["made_at"] + 3600)
        telegram.jump_update_ids(10**9)
        telegram.expect_error("not found")
        club = Club(telegram, database)
        groups = gather(club, len(record["events"]) + 1)
        for group in groups:
            use_up_message_ids(club["Olga"], group, record["messages"])
            group.add_bot(admin=True)
        await club.start_bot()
        yield club, groups
        await club.stop_bot()
        telegram.assert_clean()
    assert club.rows("PRAGMA integrity_check") == [("ok",)]
    assert club.rows("PRAGMA foreign_key_check") == []
    assert [r.getMessage() for r in caplog.records if r.levelno >= logging.ERROR] == []


@pytest.mark.parametrize("name", KEPT)
async def test_every_event_is_as_it_was_and_plays_to_its_end(name, tmp_path, caplog):
    record, database = record_of(name), tmp_path / "club.db"
    database.write_bytes(gzip.decompress((FOLDER / f"{name}.db.gz").read_bytes()))
    async with an_hour_later(record, database, caplog) as (club, groups):
        for club.group, event in zip(groups[:-1], record["events"], strict=True):
            assert await club.games() == event["games"]
            await club.say("Olga", "/undo")
            assert await club.games() == event["before_the_last_result"]
            await play_to_the_end(club, event)
        if kept := record.get("autumn"):
            club.group = groups[-1]
            async with visitors_of(club) as web:
                cup, the_clubs = (web.root + link for link in kept["links"])
                assert "U1800" in await web.text(cup)
                assert "Дев" in await web.text(f"{the_clubs}season")
                await autumn.play_on(club, kept)


@pytest.mark.long
@pytest.mark.parametrize("name", KEPT)
async def test_every_club_file_loads_and_plays_to_its_end(name, tmp_path, caplog):
    record = record_of(name)
    with ZipFile(FOLDER / f"{name}-clubs.zip") as zipped:
        files = [zipped.read(file) for file in zipped.namelist()]
    async with an_hour_later(record, tmp_path / "club.db", caplog) as (club, groups):
        for club.group, event in zip(groups[:-1], record["events"], strict=True):
            assert "1 event is loaded" in await load(club, files.pop(0))
            assert await club.games() == event["games"]
            await play_to_the_end(club, event)
        if kept := record.get("autumn"):
            club.group = groups[-1]
            assert "events are loaded" in await load(club, files.pop())
            await autumn.play_on(club, kept)
    assert files == []
