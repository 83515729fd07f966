"""Random evenings in which any change may be taken back out of order, redone, or paired around.

DESK_SEEDS runs more seeds, as in test_random_evenings.py.
"""

from collections import Counter

import pytest

from bot.app.services import absences, teams, undo
from core.kinds import RoundKind
from core.refusals import Refusal
from tests.desk import invariants, test_random_stages, test_random_teams
from tests.desk.evening import Evening
from tests.desk.harness import NothingToDo, open_desk
from tests.desk.options import some_options
from tests.desk.test_random_evenings import EVERYTHING, MORE_SEEDS
from tests.desk.undoing import cells, differences

FORMATS = ("swiss", "roundrobin", "knockout", "teams", "simple", "double-knockout")


async def take_back_any(turn):
    standing = turn.desk.column(
        "SELECT id FROM log WHERE event_id = :event AND undo IS NOT NULL ORDER BY id DESC"
    )
    entry = turn.pick(standing[:5])
    undone = await undo.undo(turn.admin(), turn.event, expected_entry_id=entry, may_skip=True)
    turn.note(undone.entry.change)
    return undone.undo_id, entry != standing[0]


async def redo_any(turn):
    undo_id = turn.pick(turn.desk.column("SELECT log_id FROM redo ORDER BY log_id DESC LIMIT 4"))
    turn.note((await undo.redo(turn.admin(), turn.event, undo_id)).change)


async def cannot_come(turn):
    if turn.round is None:
        raise NothingToDo
    await absences.pair_without(
        turn.admin(), turn.event, await turn.player(), turn.round.number, RoundKind.HALF_BYE
    )


async def split_into_teams(turn):
    await teams.split_fairly(turn.admin(), turn.event, everybody=True, name_after="Team {}".format)


async def meddle(desk, done):
    action, before = desk.dice.choice([take_back_any, take_back_any, redo_any, cannot_come]), cells(desk)
    try:
        outcome = await desk.step(action)
    except NothingToDo:
        return
    if isinstance(outcome, Refusal):
        assert not differences(before, cells(desk))
        return
    await invariants.check_the_facts(desk)
    await invariants.live_messages_can_be_drawn(desk)
    done[action.__name__] += 1
    if action is take_back_any:
        undo_id, has_skipped = outcome
        done["out of order"] += has_skipped

        async def redo_it(turn):
            await undo.redo(turn.admin(), turn.event, undo_id)

        if desk.dice.random() < 0.5:
            assert not isinstance(await desk.step(redo_it), Refusal)
            assert not {
                cell: both for cell, both in differences(before, cells(desk)).items() if cell[0] != "draft"
            }


async def meddled_evening(folder, seed):
    done, format_ = Counter(), FORMATS[seed % len(FORMATS)]
    async with open_desk(folder / f"undos-{seed}.db", seed) as desk:
        own = (
            test_random_teams.OWN
            if format_ == "teams"
            else test_random_stages.OWN
            if "knock" in format_
            else []
        )
        options = some_options(desk.dice, format_) | {"checkin": "no", "cap": "none"}
        await desk.create(
            format_, options | ({"boards": "2"} if format_ == "teams" else {}), members=3, guests=5
        )
        if format_ == "teams":
            await desk.step(split_into_teams)
        actions = [*own, *EVERYTHING]
        for _ in range(20):
            await Evening(desk, draws_every=20).play([a for a in actions if a.name != "take_back"], 3)
            await meddle(desk, done)
        await Evening(desk, draws_every=20).play_out()
    return done


async def test_the_invariants_hold_and_a_redo_restores_all(tmp_path):
    done = Counter()
    for seed in range(6):
        done += await meddled_evening(tmp_path, seed)
    assert set(done) == {"take_back_any", "out of order", "redo_any", "cannot_come"}


if MORE_SEEDS:

    @pytest.mark.parametrize("seed", MORE_SEEDS)
    async def test_more_seeds(tmp_path, seed):
        await meddled_evening(tmp_path, seed)
