"""What keeps the bot fast, counted and never timed. benchmarks/load has the times."""

import subprocess
import sys

import pytest

from bot.app.jobs.pool import Pool, Weight
from bot.app.model.outbox import Priority
from bot.app.model.snapshots import Snapshot
from bot.app.services import results
from bot.chat import posting
from bot.chat.delivery import drawing
from bot.chat.routing import router
from bot.clock import SystemClock
from bot.documents import typesetting
from bot.storage import snapshots
from bot.storage.database import open_database
from bot.storage.events import Events
from bot.storage.stages import Stages
from core.model import Outcome
from tests.support.club import NAMES

DAY = 24 * 3600


async def test_a_tap_is_stored_without_the_message_that_it_was_on(club):
    await club.begin(members=NAMES[:2])
    with club._watching as database:
        database.executescript(
            """CREATE TABLE seen (payload);
            CREATE TRIGGER seeing AFTER INSERT ON inbox BEGIN INSERT INTO seen VALUES (new.payload); END"""
        )
    assert "✅" in await club.report("Ana", "Ana won")
    assert club.rows("SELECT payload LIKE '%Ben%' FROM seen") == [(False,)]


async def test_inbox_and_outbox_are_pruned_while_the_bot_runs(club):
    club["Ana"].say(club.group, "/plan 8")
    club["Ana"].say(club.group, "/plan 9")
    await club.pause()
    club.group.kick_bot()
    await club.settle()
    left = "SELECT (SELECT count(*) FROM inbox) > 0, (SELECT count(*) FROM outbox) > 0"
    assert club.rows(left) == [(True, True)]
    await club.wait(2 * DAY)
    assert club.rows(left) == [(True, False)]
    await club.wait(2 * DAY)
    assert club.rows(left) == [(False, False)]


async def steps_of_a_result(club, monkeypatch, format_, guests):
    """Those of SQLite's virtual machine, in the transaction of the tap."""
    await club.found()
    await club.begin(format_, members=NAMES[:2], guests=[f"G{n}x" for n in range(guests)])
    handle, steps = router.handle, []

    async def counted(work, *arguments):
        connection = work.tx._sql._connection._connection
        connection.set_progress_handler(lambda: steps.append(1), 1)
        try:
            return await handle(work, *arguments)
        finally:
            connection.set_progress_handler(None, 1)

    with monkeypatch.context() as patch:
        patch.setattr(router, "handle", counted)
        first_page = next(m for m in club.group.bot_messages if m.text.startswith(("Round 1", "Matches")))
        assert "✅" in await club.tap("Ana", first_page, "I won")
    return len(steps)


@pytest.mark.parametrize("format_", ["simple", "double-knockout"])
async def test_a_result_takes_the_database_no_more_steps_in_a_large_field(club, monkeypatch, format_):
    small, large = [await steps_of_a_result(club, monkeypatch, format_, guests) for guests in (6, 254)]
    assert large < 1.5 * small


async def test_a_large_fields_round_follows_each_result_while_its_table_takes_its_time(club, monkeypatch):
    monkeypatch.setattr(posting, "_LARGE_FIELD", 8)
    monkeypatch.setattr(posting, "_PLAYERS_PER_SECOND_OF_GAP", 8 / 600)
    await club.begin("simple", guests=NAMES[:8])
    await club.play_round()
    await club.say("Olga", "/next")
    of, worked_out = Snapshot.of, []
    monkeypatch.setattr(Snapshot, "of", lambda *facts: worked_out.append(1) or of(*facts))

    async def say_and_wait_a_little(text):
        club["Olga"].say(club.group, text)
        for _ in range(10):
            await club.pause()
            club.clock.move_to(club.clock.now() + 1)

    for board in (1, 2):
        await say_and_wait_a_little(f"/result {board} 1-0")
        assert club.round.text.count("✅") == board
    assert not worked_out
    await say_and_wait_a_little("/result r1 1 =")
    assert club.round.text.count("[½]") == 2
    await club.settle()
    assert sum(int(row.played) for row in club.table.values()) == 12


async def test_a_picture_made_in_a_process_of_its_own_is_the_same(monkeypatch):
    template = b"#set page(width: 90pt, height: auto, margin: 5pt);#sys.inputs.sheet"
    manuscript = typesetting.Manuscript.of(template, {"name": "Ян"}, 1)
    expected = manuscript.typeset()
    monkeypatch.delattr(typesetting, "_compile")
    assert await Pool(SystemClock()).in_a_process(manuscript.typeset_once, Weight.LIGHT) == expected


def test_the_bot_starts_without_the_libraries_that_it_seldom_needs():
    listing = "import sys, bot.cli.serving; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", listing], capture_output=True, text=True, check=True
    ).stdout
    assert {"bot.bootstrap", "icalendar", "typst", "rustworkx", "xlsxwriter"} & set(loaded.split()) == {
        "bot.bootstrap"
    }


async def test_only_a_huge_brackets_notice_leaves_out_what_comes_next(club, monkeypatch):
    await club.tell("Ana", "/start")
    for largest, is_told in ((4, True), (3, False)):
        monkeypatch.setattr(drawing, "_LARGEST_WITH_OUTLOOK", largest)
        await club.found()
        await club.begin("knockout", members=["Ana"], guests=NAMES[1:4])
        await club.say("Olga", "/result 1 1-0")
        assert ("Next: " in club["Ana"].private.last.text) is is_told


async def test_standings_are_kept_for_as_many_events_as_fit(club, monkeypatch):
    for _ in range(3):
        await club.found()
        await club.begin("simple", guests=NAMES[:4])
    await club.stop_bot()
    monkeypatch.setattr(snapshots, "_ROOM_FOR_SMALL", 2 * snapshots._LEAST_SIZE)
    async with open_database(club.database) as database, database.reading() as tx:
        kept = snapshots.Snapshots()
        first = {n: await kept.within(tx, await tx.events.get(n)) for n in (1, 2, 3)}
        assert [await kept.within(tx, await tx.events.get(n)) is first[n] for n in (3, 2, 1)] == [
            True,
            True,
            False,
        ]
    await club.start_bot()


async def test_a_result_does_not_put_unsent_notices_ahead_of_redraws(club):
    await club.tell("Ana", "/start")
    await club.say("Olga", "/new roundrobin")
    await club.tap("Ana", club.group.last, "Join")
    await club.say("Olga", "/add Ben")
    club.telegram.fail("sendMessage", "delay", chat=club["Ana"].private, seconds=20)
    club["Olga"].say(club.group, "/begin")
    await club.telegram.until(lambda: club.telegram.calls_to("sendMessage")[-1].chat_id == club["Ana"].id)
    club["Olga"].say(club.group, "/result 1 1-0")
    await club.telegram.until(lambda: club.rows("SELECT 1 FROM game WHERE outcome IS NOT NULL"))
    query = "SELECT priority FROM outbox JOIN live_message ON live_message.id = live_id WHERE kind = 'notice'"
    assert club.rows(query) == [(Priority.NOTICE,)]
    await club.wait(30)
    assert "entered by Olga" in club["Ana"].private.last.text


@pytest.mark.parametrize("is_finished", [False, True])
async def test_a_result_in_a_bracket_of_teams_reads_only_the_matches_near_it(club, monkeypatch, is_finished):
    await club.say("Olga", "/new knockout boards=1 seeding=entry next=manual")
    await club.say("Olga", "/add " + "\n".join(f"Team {name}: {name}" for name in NAMES[:4]))
    await club.say("Olga", "/begin")
    await club.say("Olga", "/result 1 1-0, 2 1-0")
    if is_finished:
        await club.say("Olga", "/result 3 1-0")
        await club.say("Olga", "/next")

    async def turn_the_first_match(work, event):
        board = await work.tx.boards.numbered((await work.tx.stages.current_round(event.id)).id, 1)
        with monkeypatch.context() as patch:
            patch.setattr(work.tx.stages, "load", None)
            await results.enter(work, event, board, Outcome.SECOND_WON, Outcome.FIRST_WON, was_previewed=True)

    assert club.rows("SELECT state FROM event") == [("finished" if is_finished else "running",)]
    await club.call("Olga", turn_the_first_match)
    assert club.rows("SELECT state FROM event") == [("running",)]
    assert club.rows("SELECT outcome FROM game ORDER BY board") == [("0-1",), ("1-0",), (None,)]


@pytest.mark.parametrize("format_", ["knockout", "swiss rounds=1 cut=2"])
async def test_correcting_a_finished_final_reads_no_whole_event(club, monkeypatch, format_):
    await club.begin(format_, guests=NAMES[:4])
    await club.say("Olga", "/result 1 1-0, 2 1-0")
    await club.say("Olga", "/result 3 1-0" if format_ == "knockout" else "/next")
    if format_ != "knockout":
        await club.say("Olga", "/result 1 1-0")
    await club.say("Olga", "/next")
    assert club.rows("SELECT state FROM event") == [("finished",)]

    async def turn_the_final(work, event):
        board = await work.tx.boards.find(event.id, club.rows("SELECT max(id) FROM game")[0][0])
        with monkeypatch.context() as patch:
            patch.setattr(Stages, "load", None)
            patch.setattr(Events, "first_played_at", None)
            await results.enter(work, event, board, Outcome.SECOND_WON, Outcome.FIRST_WON)
        return work.fetched

    assert await club.call("Olga", turn_the_final) == {}
    assert club.group.find("corrected the bracket")


async def test_a_new_result_in_a_bracket_redraws_only_the_pads_that_it_changes(club, monkeypatch):
    await club.begin("knockout", guests=[f"{first} {last}" for first in NAMES[:8] for last in NAMES[:8]])
    pads = [pad_id for (pad_id,) in club.rows("SELECT id FROM live_message WHERE kind = 'pad' ORDER BY id")]
    drawn, draw = set(), drawing._pad
    monkeypatch.setattr(drawing, "_pad", lambda tx, live, *more: drawn.add(live.id) or draw(tx, live, *more))
    await club.say("Olga", "/result 1 1-0, 2 1-0")
    await club.wait(30)
    assert (len(pads), drawn) == (3, {pads[0], pads[-1]})
    assert club.rows("SELECT max(board) FROM pad_row JOIN game ON game.id = game_id") == [(33,)]
