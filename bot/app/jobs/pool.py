"""The one place where heavy work is done: pairing, typesetting, workbooks, and reading large events.

A job gets a process of its own, in one of three lanes that each run one at a time. Since nobody knows how
long a pairing or a workbook will take, it is tried in the quick lane first, and starts again in the slow one.
"""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import nullcontext
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar, cast

from bot.app.jobs import heap, worker
from bot.app.jobs.turns import Asker, Lane, Usage, asking
from bot.app.model.job_refusals import JobCancelled, JobTooLarge
from bot.clock import Clock
from core.limits import MEGABYTE

T = TypeVar("T")

_SIGNS_OF_NO_MEMORY = (b"memory allocation", b"MemoryError", b"capacity overflow", b"can't start new thread")


class Weight(Enum):
    LIGHT = auto()
    """Known to be. No quota counts against it."""
    UNKNOWN = auto()
    HEAVY = auto()


@dataclass(frozen=True, slots=True)
class Limits:
    seconds: float
    memory: int


LIMITS = {
    Weight.LIGHT: Limits(30, 256 * MEGABYTE),
    Weight.UNKNOWN: Limits(3, 110 * MEGABYTE),
    Weight.HEAVY: Limits(600, 1024 * MEGABYTE),
}
_NICENESS = {Weight.LIGHT: 2, Weight.UNKNOWN: 10, Weight.HEAVY: 19}


class Pool:
    def __init__(self, clock: Clock) -> None:
        self._usage = usage = Usage(clock)
        self._processes = {weight: Lane(usage) for weight in Weight}
        self._threads = {weight: Lane(usage) for weight in Weight}
        self.announced: dict[int, Asker] = {}
        """By the dialog of the message that offers to cancel."""

    def cancel(self, dialog_id: int) -> bool:
        if asker := self.announced.get(dialog_id):
            asker.is_cancelled.set()
        return asker is not None

    async def in_a_process(self, job: Callable[[], T], weight: Weight, *, at_most: Limits | None = None) -> T:
        """`job` is a `partial` of a module's function. It returns a refusal, and raises none."""

        async def in_turn(asker: Asker) -> T:
            if weight is not Weight.HEAVY:
                try:
                    return await self._run(job, asker, weight, at_most)
                except JobTooLarge as refusal:
                    if refusal.minutes is None and at_most and at_most.memory <= LIMITS[weight].memory:
                        raise  # The slow lane would give it no more memory.
            return await self._run(job, asker, Weight.HEAVY, at_most)

        return await self.watched(in_turn, is_counted=weight is not Weight.LIGHT)

    async def in_a_thread(self, job: Callable[[], T], weight: Weight, *, is_counted: bool = False) -> T:
        """For work whose result is too large to send back, and whose time is in proportion to its input."""

        async def in_turn(asker: Asker) -> T:
            async with self._threads[weight].turn(asker):
                running = asyncio.ensure_future(asyncio.to_thread(_then_trimmed, job, weight))
                try:
                    return await asyncio.shield(running)
                except asyncio.CancelledError:  # A thread can't be stopped, so it keeps its lane.
                    await asyncio.gather(running, return_exceptions=True)
                    raise

        if weight is Weight.LIGHT:
            return await asyncio.to_thread(job)
        return await self.watched(in_turn, is_counted=is_counted)

    async def in_slices(self, job: Callable[[], Awaitable[T]]) -> T:
        """For a long series of short transactions, whose input stays in memory meanwhile."""

        async def in_turn(asker: Asker) -> T:
            async with self._threads[Weight.HEAVY].turn(asker):
                return await job()

        return await self.watched(in_turn, is_counted=True)

    async def watched(self, job: Callable[[Asker], Coroutine[Any, Any, T]], *, is_counted: bool) -> T:
        """Raises a refusal past a quota, or once its asker has cancelled it."""
        asker = asking.get() or Asker()
        with self._usage.one_more_job(asker) if is_counted else nullcontext():
            running = asyncio.create_task(job(asker))
            cancelling = asyncio.create_task(asker.is_cancelled.wait())
            asker.has_a_job.set()
            asker.on_job()
            try:
                await asyncio.wait([running, cancelling], return_when=asyncio.FIRST_COMPLETED)
            finally:
                asker.has_a_job.clear()
                cancelling.cancel()
                running.cancel()
                await asyncio.wait([running])
        if running.cancelled():
            raise JobCancelled
        return running.result()

    async def _run(self, job: Callable[[], T], asker: Asker, weight: Weight, at_most: Limits | None) -> T:
        limits = LIMITS[weight]
        if at_most:
            limits = Limits(min(limits.seconds, at_most.seconds), min(limits.memory, at_most.memory))
        async with self._processes[weight].turn(asker):
            if weight is Weight.HEAVY:
                self._usage.require_time(asker)  # They may have used it up while this waited.
            question = await asyncio.to_thread(pickle.dumps, job)
            answer = await _ask_a_process(question, limits, _NICENESS[weight])
        return cast(T, await asyncio.to_thread(pickle.loads, answer))


def _then_trimmed(job: Callable[[], T], weight: Weight) -> T:
    """Each thread has a heap of its own, which would keep all that its largest job took."""
    try:
        return job()
    finally:
        if weight is Weight.HEAVY:
            heap.trim()


async def _ask_a_process(question: bytes, limits: Limits, niceness: int) -> bytes:
    # -P keeps a stray folder named "core" or "bot" in the working directory from being imported.
    command = (sys.executable, "-P", "-m", worker.__name__, str(limits.memory), str(niceness))
    # A backtrace takes the memory that has just run out, and each of typst's threads takes its own.
    plain = os.environ | {"RUST_BACKTRACE": "0", "RAYON_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=plain)
    assert process.stdin and process.stdout and process.stderr  # noqa: PT018
    try:
        async with asyncio.timeout(limits.seconds):
            process.stdin.write(question)
            answer, errors, status = await asyncio.gather(
                process.stdout.read(), process.stderr.read(), process.wait()
            )
    except TimeoutError:
        raise JobTooLarge(max(1, round(limits.seconds / 60))) from None
    finally:
        if process.returncode is None:
            process.kill()
        process.stdin.close()
        await process.wait()
    if status == worker.OUT_OF_MEMORY or (status and any(sign in errors for sign in _SIGNS_OF_NO_MEMORY)):
        raise JobTooLarge(None)
    if status:
        raise ChildProcessError(errors.decode(errors="replace"))
    return answer
