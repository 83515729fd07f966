"""Large jobs leave their own chat responsive, and large changes count at once or not at all."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from benchmarks.load.greedy_files import swiss_trf
from benchmarks.load.rig import guest_names
from bot.app.model import refusals as no
from bot.app.services import creation, long_lists, trf_import
from bot.app.unit_of_work import Runner
from bot.chat.delivery import files
from bot.storage import database as databases
from bot.storage import snapshots
from tests.support.club import NAMES

NAME = "Club tournament"
TABLES = ("event", "person", "entrant", "seat", "round", "match", "game", "holding_area")


def counts(club):
    return {table: club.rows(f"SELECT count(*) FROM {table}")[0][0] for table in TABLES}


async def until(club, condition):
    """The bot is not idle meanwhile, so the clock is moved from here."""
    async with asyncio.timeout(60):
        while not (found := condition()):
            club.clock.move_to(club.clock.now() + 0.5)
            await asyncio.sleep(0.01)
    return found


def showing(club, text):
    return next((message for message in club.group.bot_messages if text in message.text), None)


@pytest.fixture
def slow_pairing(monkeypatch):
    """Until the event that it returns is set."""
    go_on, compute = asyncio.Event(), Runner.compute

    async def slowly(runner, job, stage):
        if len(stage.rounds) == 1:
            await runner.pool.watched(lambda _asker: go_on.wait(), is_counted=True)
        return await compute(runner, job, stage)

    monkeypatch.setattr(Runner, "compute", slowly)
    return go_on


@pytest.mark.parametrize("pace", ["next=manual", "next=auto"])
async def test_a_slow_pairing_says_so_and_can_be_cancelled(club, slow_pairing, pace):
    await club.begin("swiss", guests=NAMES[:6], options=pace)
    await club.play_round()
    if pace == "next=manual":
        club["Olga"].say(club.group, "/next")
    notice = await until(club, lambda: showing(club, "Working on it"))
    club["Ana"].say(club.group, "/log")
    await until(club, lambda: showing(club, "Log ·"))
    assert "Only an" in (await club["Ana"].tap(notice, "Cancel").answered()).text
    await club.tap("Olga", notice, "Cancel")
    assert notice.deleted
    assert "cancelled, and changed nothing" in club.group.last.text
    assert len(club.results(NAME)) == 3


@pytest.mark.parametrize(("meanwhile", "games"), [("/rules", 6), ("/undo", 3)])
async def test_a_slow_pairing_is_published_unless_the_event_has_changed(club, slow_pairing, meanwhile, games):
    await club.begin("swiss", guests=NAMES[:6])
    await club.play_round()
    await club.say("Olga", "/manage")
    club["Olga"].tap(club.group.last, "Next round")
    notice = await until(club, lambda: showing(club, "Working on it"))
    said = club["Olga"].say(club.group, meanwhile)
    await until(club, lambda: club.group.last.id > said.id)
    slow_pairing.set()
    await club.settle()
    assert (notice.deleted, len(club.results(NAME))) == (True, games)
    assert ("Round 1 is" in club.group.last.text) == (games == 3)


async def test_a_slow_file_lets_the_chats_other_messages_by(club, monkeypatch):
    go_on, typeset = asyncio.Event(), files._typeset

    async def slowly(runner, manuscript):
        await runner.pool.watched(lambda _asker: go_on.wait(), is_counted=True)
        return await typeset(runner, manuscript)

    monkeypatch.setattr(files, "_typeset", slowly)
    await club.begin(guests=NAMES[:4])
    club["Ana"].say(club.group, "/print standings")
    notice = await until(club, lambda: showing(club, "Working on it"))
    club["Ana"].say(club.group, "/log")
    await until(club, lambda: showing(club, "Log ·"))
    go_on.set()
    await club.settle()
    assert (notice.deleted, [file.name[-4:] for file in club.group.documents]) == (True, [".pdf"])


async def take_over(club, chat, players=300, name="Olga"):
    club[name].upload(chat, "open.trf", swiss_trf(players, 8, planned=9))
    await club.settle()
    return await club.tap(name, chat.last, "Take it over")


async def test_a_large_import_is_whole_and_one_that_breaks_off_leaves_nothing(club, monkeypatch):
    before, store = counts(club), trf_import._store_a_part

    async def failing(stage_id, part, work):
        assert await work.tx.events.seen_from(1, ["running", "cancelled", "draft"], limit=1) == []
        assert part.number < 5, "The bot dies here."
        await store(stage_id, part, work)

    with monkeypatch.context() as patched:
        patched.setattr(trf_import, "_store_a_part", failing)
        club.expected_log_errors = 1
        await take_over(club, club.group)
    assert counts(club)["game"] == 4 * 150
    assert (await club.say("Olga", "/standings")).refusal is no.NoEvent
    await club.restart_bot()
    assert counts(club) == before
    await take_over(club, club.group)
    assert counts(club) == dict(zip(TABLES, (1, 300, 300, 300, 8, 1200, 1200, 0), strict=True))
    assert len(await club.games()) == 1200


async def test_forgetting_a_private_chat_with_a_large_event_leaves_no_trace(club):
    await club.tell("Pia", "/start")
    await take_over(club, club["Pia"].private, name="Pia")
    await club.tell("Pia", "/forget")
    await club.tap("Pia", club["Pia"].private.last, "Yes")
    await club.wait(61)
    assert set(counts(club).values()) == {0}
    assert b"Aabx" not in b"".join(path.read_bytes() for path in club.database.parent.glob("club.db*"))


async def test_a_large_file_is_written_afresh_only_in_a_lull(club, monkeypatch):
    monkeypatch.setattr(databases, "_SWEPT_IN_A_MOMENT", 0)
    await take_over(club, club.group)
    await club.ask("Olga", "/forget Aabx", "Yes")
    for _ in range(3):
        await club.say("Olga", "/rules")
        await club.wait(40)
    assert club.rows("SELECT * FROM residue")
    for _ in range(2):
        await club.wait(61)
    assert not club.rows("SELECT * FROM residue")


async def test_past_the_quota_of_stored_games_no_event_is_added_in_that_chat_or_by_that_person(
    club, monkeypatch
):
    monkeypatch.setattr(creation, "MAX_STORED_GAMES", 1_400)
    await take_over(club, club.group)
    assert "as many stored games" in await club.say("Ana", "/new swiss")
    assert "Round 9 of 9" in await club.say("Olga", "/next")
    await club.found()
    assert "as many stored games" in await take_over(club, club.group)
    assert "Sign-up is open" in await club.say("Ana", "/new swiss")


async def test_large_snapshots_push_out_each_other_and_no_small_one(club, monkeypatch):
    await club.begin(guests=NAMES[:4])
    for _ in range(2):
        await take_over(club, await club.found())
    await club.stop_bot()
    monkeypatch.setattr(snapshots, "_LARGE", 1_000)
    monkeypatch.setattr(snapshots, "_ROOM_FOR_LARGE", 3_000)
    async with databases.open_database(club.database) as database, database.reading() as tx:
        cache = snapshots.Snapshots()
        built = [await cache.within(tx, await tx.events.get(event_id)) for event_id in (1, 2, 3)]
        assert [cache.at_hand(each.event) is each for each in built] == [True, False, True]
        assert len(built[1].history_of) == 300, "whoever still has one may go on using it"
    await club.start_bot()


def test_every_foreign_key_is_found_by_an_index(empty_database):
    """Or deleting one row reads the whole of every table that may refer to it."""
    with closing(sqlite3.connect(empty_database)) as connection:
        keys = connection.execute(
            """SELECT name, "from" FROM sqlite_master, pragma_foreign_key_list(name) WHERE type = 'table'"""
        ).fetchall()
        plans = {
            (table, column): connection.execute(
                f"EXPLAIN QUERY PLAN SELECT 1 FROM {table} WHERE {column} = 1"
            ).fetchone()[3]
            for table, column in keys
        }
    assert ("game", "first_person_id") in plans
    assert {
        key: plan for key, plan in plans.items() if f"({key[1]}=?)" not in plan and "rowid=?" not in plan
    } == {}


async def send_list(club, rows):
    club["Olga"].upload(
        club.group, "list.csv", "\n".join(["Name,Rating,Club,Category", *rows]).encode(), caption="/add"
    )
    await club.settle()
    return club.group.last


async def test_a_long_list_is_one_change_like_a_short_one(club):
    stored = """SELECT entrant.name, entrant.rating, labels, details FROM entrant
        JOIN person ON person.id = person_id WHERE event_id = (SELECT max(id) FROM event) ORDER BY position"""
    names = guest_names(400)
    await club.begin("simple Earlier", guests=["Aabx 1700", "Ben"])
    await club.say("Olga", "/new swiss")
    await club.say("Olga", "/add Aacx 1000")
    before = club.rows(stored)
    answer = await send_list(
        club, (f"{name},{'' if n == 1 else 1500},Oak,Junior" for n, name in enumerate(names))
    )
    await club.tap("Olga", answer, "Add them")
    assert "Added 399 guests" in answer.text
    assert "Known from before: Aabx." in answer.text
    order = ["Aacx", *names[:2], *names[3:]]
    assert club.rows(stored) == [
        (n, 1700 if n == "Aabx" else 1500, '["junior"]', '{"club": "Oak"}') for n in order
    ]
    assert club.rows("SELECT count(*), count(DISTINCT chat_id) FROM person") == [(401, 1)]
    await club.say("Olga", f"/undo {NAME}")
    assert club.rows(stored) == before
    assert club.rows("SELECT DISTINCT details FROM person") == [("{}",)]


async def test_a_long_list_that_a_joiner_overtakes_adds_nobody_until_it_is_tapped_again(club, monkeypatch):
    go_on, store = asyncio.Event(), long_lists._store

    async def slowly(asked, *arguments):
        stored = await store(asked, *arguments)
        await asked.runner.pool.watched(lambda _asker: go_on.wait(), is_counted=False)
        return stored

    monkeypatch.setattr(long_lists, "_store", slowly)
    await club.say("Olga", "/new swiss")
    preview = await send_list(club, (f"{name},,," for name in guest_names(400)))
    club["Olga"].tap(preview, "Add them")
    await until(club, lambda: showing(club, "Working on it") and counts(club)["entrant"] == 400)
    club["Aabx"].say(club.group, "/join")
    await until(club, lambda: showing(club, "Aabx is in"))
    go_on.set()
    await club.settle()
    assert club.entered(NAME) == ["Aabx"]
    await club.say("Olga", "/add")
    assert not any("Aa" in label for label in club.group.last.labels), "the club knows none of them yet"
    await club.tap("Olga", preview, "Add them")
    await club.restart_bot()
    assert (counts(club)["entrant"], counts(club)["person"]) == (400, 400)


@pytest.mark.parametrize("long", [10, 10_000])
async def test_a_list_of_teams_ends_the_same_in_slices_as_at_once(club, monkeypatch, long):
    stored = """SELECT team.name, team.labels, member.name, member.rating FROM entrant AS member
        LEFT JOIN entrant AS team ON team.id = member.team_id
        WHERE member.role = 'squad' ORDER BY team.name, member.position"""
    monkeypatch.setattr(long_lists, "LONG", long)
    monkeypatch.setattr(long_lists, "_TEAMS_A_SLICE", 1)
    await club.say("Olga", "/new teams boards=2")
    await club.say("Olga", "/add Rooks: Ana, Ben")
    await club.say("Olga", "/add Cleo")
    before = club.rows(stored)
    rows = [
        *("Dev,1500,Rooks,1,", "Ana,1600,Rooks,3,", "Eve,,Kings,2,U12", "Cleo,1700,Kings,1,U12"),
        *("Gus,,Pawns,2,U12", "Hana,,Pawns,1,U12", "Ivo,,Queens,1,", "Jan,,Queens,2,", "Kit,,,,"),
    ]
    content = "\n".join(["Name,Rating,Team,Board,Category", *rows]).encode()
    club["Olga"].upload(club.group, "teams.csv", content, caption="/add")
    await club.settle()
    await club.tap("Olga", answer := club.group.last, "Add them")
    assert "Added 3 teams" in answer.text
    after = [
        (None, None, "Kit", None),
        *(("Kings", '["u12"]', "Cleo", 1700), ("Kings", '["u12"]', "Eve", None)),
        *(("Pawns", '["u12"]', "Hana", None), ("Pawns", '["u12"]', "Gus", None)),
        *(("Queens", "[]", "Ivo", None), ("Queens", "[]", "Jan", None)),
        *(("Rooks", "[]", "Dev", 1500), ("Rooks", "[]", "Ben", None), ("Rooks", "[]", "Ana", 1600)),
    ]
    assert club.rows(stored) == after
    await club.say("Olga", "/undo")
    assert (club.rows(stored), counts(club)["entrant"]) == (before, 4)
    await club.tap("Olga", club.group.last, "Redo")
    assert club.rows(stored) == after


async def test_a_job_that_a_kill_cuts_off_is_done_again_and_its_notice_goes(club, monkeypatch):
    async def for_ever(runner, manuscript):
        await runner.pool.watched(lambda _asker: asyncio.Event().wait(), is_counted=True)

    await club.begin(guests=NAMES[:4])
    with monkeypatch.context() as patched:
        patched.setattr(files, "_typeset", for_ever)
        patched.setattr("bot.bootstrap._DRAIN_SECONDS", 0)
        patched.setattr("bot.bootstrap._LANDING_SECONDS", 0)
        club["Ana"].say(club.group, "/print standings")
        notice = await until(club, lambda: showing(club, "Working on it"))
        await until(club, lambda: club.rows("SELECT 1 FROM dialog WHERE message_id = ?", notice.id))
        await club.stop_bot()
    started = club.clock.now()
    await club.start_bot()
    assert (notice.deleted, len(club.group.documents)) == (True, 1)
    assert club.clock.now() - started < 20


async def test_a_long_entry_list_is_read_beside_the_writer_to_the_same_effect(club, monkeypatch):
    monkeypatch.setattr("bot.app.unit_of_work._LONG_LIST", 2)
    await club.say("Olga", "/new swiss cap=4")
    await club.say("Olga", "/add " + ", ".join(NAMES[:5]))
    assert "already" in await club.say("Olga", "/add ana")
    assert "Eva" in await club.say("Olga", "/begin")
    assert (club.entered(NAME), len(club.results(NAME))) == (NAMES[:4], 2)
