"""Long computations without holding up the event loop.

A thread still shares the interpreter's lock with every chat's taps, so heavy work gets a process of its
own. It lives for one job, and so can't outlive a bot that is killed.
"""

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE
from collections.abc import Callable
from typing import TypeVar, cast

from bot.services import jobs
from core.model import Stage

T = TypeVar("T")

_LARGE_FIELD = 200


def is_large(stage: Stage) -> bool:
    return len(stage.entrants) >= _LARGE_FIELD


async def computed(job: Callable[[], T], *, is_heavy: bool) -> T:
    """`job` is a `partial` of a function in `core` or in `jobs`."""
    if not is_heavy:
        return await asyncio.to_thread(job)
    return cast(T, pickle.loads(await _ask_a_process(await asyncio.to_thread(pickle.dumps, job))))


async def _ask_a_process(question: bytes) -> bytes:
    # -P keeps a stray folder named "core" or "bot" in the working directory from being imported.
    command = (sys.executable, "-P", "-m", jobs.__name__)
    process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, stderr=PIPE)
    try:
        answer, errors = await process.communicate(question)
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode:
        raise ChildProcessError(errors.decode(errors="replace"))
    return answer
