"""The pool: real processes, their limits, and whose turn it is."""

import asyncio
import os
import signal
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from bot.app.jobs import pool as pools
from bot.app.jobs.pool import Limits, Pool, Weight
from bot.app.jobs.turns import MINUTES_AN_HOUR, MOST_JOBS, Asker, Lane, Usage, asking
from bot.app.model.job_refusals import JobCancelled, JobTooLarge, OutOfWorkingTime, TooManyJobs
from core.limits import MEGABYTE
from tests.support.clocks import ManualClock
from tests.support.processes import running

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a worker's memory.")
FOR_EVER = partial(time.sleep, 600)


@pytest.fixture
def pool():
    return Pool(ManualClock())


def start(pool, asker, job, weight):
    async def as_them():
        asking.set(asker)
        return await pool.in_a_process(job, weight)

    return asyncio.create_task(as_them())


async def test_light_and_quick_jobs_pass_a_heavy_one_which_can_be_cancelled(pool):
    greedy = Asker(-1, 1)
    heavy = start(pool, greedy, FOR_EVER, Weight.HEAVY)
    assert await start(pool, Asker(-2, 2), os.getppid, Weight.LIGHT) == os.getpid()
    assert await start(pool, Asker(-3, 3), partial(pow, 2, 10), Weight.UNKNOWN) == 1024
    greedy.is_cancelled.set()
    with pytest.raises(JobCancelled):
        await heavy
    assert await start(pool, Asker(-2, 2), partial(pow, 2, 3), Weight.HEAVY) == 8


@on_linux
async def test_a_job_that_outgrows_the_quick_lane_goes_on_in_the_slow_one_up_to_its_limits(pool, monkeypatch):
    monkeypatch.setitem(pools.LIMITS, Weight.HEAVY, Limits(60, 300 * MEGABYTE))
    assert (
        await pool.in_a_process(partial(eval, f"len(bytes({200 * MEGABYTE}))"), Weight.UNKNOWN)
        == 200 * MEGABYTE
    )
    with pytest.raises(JobTooLarge) as too_large:
        await pool.in_a_process(partial(bytes, 400 * MEGABYTE), Weight.UNKNOWN)
    assert too_large.value.minutes is None
    with pytest.raises(JobTooLarge) as too_slow:
        await pool.in_a_process(FOR_EVER, Weight.UNKNOWN, at_most=Limits(0.2, 100 * MEGABYTE))
    assert too_slow.value.minutes == 1


async def test_a_fault_in_a_job_is_no_refusal(pool):
    with pytest.raises(ChildProcessError, match="ZeroDivisionError"):
        await pool.in_a_process(partial(divmod, 1, 0), Weight.LIGHT)


async def test_the_next_turn_is_that_of_whoever_has_had_least_in_any_chat():
    usage, order = Usage(ManualClock()), []
    lane = Lane(usage)

    async def job(name, asker):
        async with lane.turn(asker):
            await asyncio.sleep(0.001)
            order.append(name)

    greedy = [job("greedy", Asker(-chat, 7)) for chat in range(1, 5)]
    await asyncio.gather(*greedy, job("modest", Asker(-9, 8)))
    assert order == ["greedy", "modest", "greedy", "greedy", "greedy"]


async def test_quotas_hold_for_a_person_across_chats_and_pass_with_the_hour(pool):
    waiting = [start(pool, Asker(-chat, 7), FOR_EVER, Weight.HEAVY) for chat in range(1, MOST_JOBS + 1)]
    with pytest.raises(TooManyJobs):
        await start(pool, Asker(-99, 7), os.getpid, Weight.HEAVY)
    assert await start(pool, Asker(-99, 7), partial(abs, -1), Weight.LIGHT) == 1
    for task in waiting:
        task.cancel()
    await asyncio.wait(waiting)

    usage = Usage(clock := ManualClock())
    usage.charge(Asker(-1, 7), MINUTES_AN_HOUR * 60)
    for asker in (Asker(-2, 7), Asker(-1, 8)):
        with pytest.raises(OutOfWorkingTime):
            usage.require_time(asker)
    assert usage.of(Asker(-2, 8)) == 0
    clock.move_to(clock.now() + 3600)
    assert usage.of(Asker(-1, 7)) == 0


_BOT = """
import asyncio, functools
from bot.clock import SystemClock
from bot.app.jobs.pool import Pool, Weight
job = functools.partial(exec, "import os; open({file!r}, 'w').write(str(os.getpid())); 9 ** 9 ** 9")
asyncio.run(Pool(SystemClock()).in_a_process(job, Weight.HEAVY))
"""


def is_alive(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and ") Z " not in stat.read_text()


@on_linux
async def test_a_worker_dies_with_a_bot_that_is_killed(tmp_path):
    told = tmp_path / "pid"
    async with asyncio.timeout(60), running(sys.executable, "-c", _BOT.format(file=str(told))) as bot:
        while not (told.exists() and told.read_text()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        assert is_alive(told.read_text())
        bot.send_signal(signal.SIGKILL)
        while is_alive(told.read_text()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
