"""A club's file, from one installation to another."""

import asyncio
import copy
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.app.model import refusals as no
from bot.app.model.archive.rows import LEFT_OUT, TABLES, Club
from bot.app.model.refusals import BadClubFile
from bot.app.services.archive.checks import checked
from tests.support.club import NAMES


def test_every_table_and_column_is_carried_or_knowingly_left_out(empty_database):
    """If this fails, add the column to its class in bot/app/model/archive/rows.py, or to LEFT_OUT there.

    If it can hold a name or an account, bot/storage/erasure must learn of it too.
    """
    with closing(sqlite3.connect(empty_database)) as database:
        columns = database.execute(
            """SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
            WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"""
        ).fetchall()
    left_out = set(" ".join(LEFT_OUT.values()).split())
    carried = {
        f"{table}.{name}" for table, row in {**TABLES, "chat": Club}.items() for name in row.model_fields
    }
    schema = {table if table in left_out else f"{table}.{column}" for table, column in columns}
    assert schema == carried | left_out
    assert not carried & left_out


async def club_menu(club, name="Olga"):
    await club.ask(name, "/club", "Club's file")
    club[name].follow(club.group.last.button("Open it").url)
    await club.settle()
    return club[name].private.last


async def exported(club):
    await club.tap("Olga", await club_menu(club), "Get the file")
    return club["Olga"].private.documents[-1].content


async def load(club, content):
    await club.tap("Olga", await club_menu(club), "Load a file")
    club["Olga"].upload(club["Olga"].private, "club.json", content)
    await club.settle()
    return club["Olga"].private.last.text


async def half_an_evening(club):
    await club.begin("swiss rounds=3 colour=white", members=NAMES[:2], guests=NAMES[2:5], options="")
    for command in ("/result 1 1-0, 2 =", "/next", "/apart Ana, Eva", "/result 1 0-1", "/share"):
        await club.say("Olga", command)


async def test_an_admin_moves_a_club_and_its_members_take_their_entries_back(club):
    await club.begin(members=["Stranger"], guests=["Secret"])
    await club.found()
    await half_an_evening(club)
    games, table = await club.games(), await club.say("Olga", "/standings")
    await club.tell("Ben", "/start")
    assert "Only an admin" in (await club_menu(club, "Ana")).text
    assert (await club.tap("Ana", club["Ana"].private.last, data="1:clubout:0:2")).refusal is no.NotAnAdmin
    content = await exported(club)
    secrets = club.rows("SELECT link_key FROM event UNION SELECT token FROM share")
    for text in ("Stranger", "Secret", str(club["Stranger"].id), *(secret for (secret,) in secrets)):
        assert text not in content.decode()

    await club.found()
    bens_messages = len(club["Ben"].private.bot_messages)
    assert "1 event is loaded" in await load(club, content)
    call = club.group.find("moved here")
    assert "already has" in await load(club, content)
    assert (await club.games(), await club.say("Olga", "/standings")) == (games, table)
    assert "taken back" not in await club.say("Olga", "/log")
    assert (await club.say("Ben", "/me")).refusal is no.NotEntered
    assert "No entry here" in await club.tap("Stranger", call, "That's me")
    assert "Ana are yours" in await club.tap("Ana", call, "That's me")
    assert (await club.say("Ana", "/me")).startswith("Ana · ")

    await club.say("Olga", "/result 2 1-0")
    await club.wait(60)
    assert await club.progress() == (3, 3)
    assert len(club["Ben"].private.bot_messages) == bens_messages


async def test_an_operator_moves_a_club_with_its_accounts(club, roundkeeper, monkeypatch, empty_database):
    async def run(command, database):
        monkeypatch.setenv("DATABASE_PATH", str(database))
        return await asyncio.to_thread(roundkeeper, command)

    await half_an_evening(club)
    old = club.database
    assert (await run("club list", old))[1] == [f"{club.group.id}\t1\tChess club"]
    assert await run("club export old.json", old) == (0, [], [])
    assert "stop it first" in (await run("club load old.json", old))[2][0]
    assert (await run("club export x.json --chat -5", old))[0] == 2

    await club.stop_bot()
    club.database = shutil.copyfile(empty_database, old.with_name("new.db"))
    await asyncio.to_thread(Path("cut.json").write_text, '{"format": "roundkeeper-club",\n"version": 1,\n"cl')
    assert await run("club load cut.json", "new.db") == (
        2,
        [],
        ["cut.json: Nothing was loaded: it is damaged or cut off at line 3."],
    )
    assert await run("club load old.json", "new.db") == (0, ["1 event is loaded."], [])
    club.clock.move_to(club.clock.now() + 120)  # The new database knows nothing of the flood budget.
    await club.start_bot()
    assert (await club.say("Ben", "/me")).startswith("Ben · ")
    await club.say("Olga", "/result 2 1-0")
    await club.wait(60)
    assert await club.progress() == (3, 3)


SPOILED = [
    ("version", None, 2, "NEWER"),
    ("log", "undo", '[["delete","chat",1,{}]]', "UNKNOWN_FIELD"),
    ("event", "chat_id", 1, "UNKNOWN_FIELD"),
    ("event", "rules", {"format": "swiss", "tiebreaks": ["XYZ"]}, "BAD_VALUE"),
    ("event", "rules", {"format": "knockout"}, "INCONSISTENT"),
    ("event", "rules", {"format": "swiss", "inherited": {"points": [["win", "1e9"]]}}, "BAD_VALUE"),
    ("event", "created_at", 1e300, "BAD_VALUE"),
    ("event", "state", "signup", "INCONSISTENT"),
    ("entrant", "person_id", 999, "BAD_VALUE"),
    ("entrant", "name", "\u200b", "BAD_VALUE"),
    ("entrant", "id", 2, "DUPLICATE"),
    ("match", "second_id", 1, "DUPLICATE"),
    ("round", "number", 3, "INCONSISTENT"),
    ("bye", "entrant_id", 1, "INCONSISTENT"),
    ("game", "round_id", 2, "BAD_VALUE"),
    ("game", "outcome", "2-0", "BAD_VALUE"),
]


async def test_a_spoiled_file_is_refused_and_changes_nothing(club):
    await half_an_evening(club)
    sound = json.loads(await exported(club))
    for table, column, value, flaw in SPOILED:
        spoiled = copy.deepcopy(sound)
        (spoiled[table][0] if column else spoiled)[column or table] = value
        with pytest.raises(BadClubFile) as refused:
            await checked(json.dumps(spoiled).encode())
        assert refused.value.flaw.name == flaw, (table, column)

    await club.found()
    before = [club.rows(f"SELECT * FROM {table}") for table in TABLES]
    assert "game.1.outcome is missing or not valid" in await load(club, json.dumps(spoiled).encode())
    club["Ana"].upload(club["Ana"].private, "club.json", json.dumps(sound).encode())
    await club.settle()
    assert "send /club" in club["Ana"].private.last.text
    assert [club.rows(f"SELECT * FROM {table}") for table in TABLES] == before
