"""Pairing without holding up the event loop.

A thread still shares the interpreter's lock with every chat's taps, so a large field gets a process of its
own. It lives for one pairing, and so can't outlive a bot that is killed.
"""

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE

from bot.model.events import Event
from bot.model.refusals import DeadEnd
from bot.services import pairing_process
from core.model import Round, Stage
from core.pairing import NoLegalPairing

_LARGE_FIELD = 200


async def next_round(event: Event, stage: Stage) -> Round:
    task = (stage, event.rules.scoring, event.seed)
    if len(stage.entrants) < _LARGE_FIELD:
        outcome = await asyncio.to_thread(pairing_process.outcome_of, *task)
    else:
        outcome = pickle.loads(await _ask_a_process(await asyncio.to_thread(pickle.dumps, task)))
    if isinstance(outcome, NoLegalPairing):
        names = {entrant.id: entrant.name for entrant in stage.entrants}
        raise DeadEnd(event, outcome.round_number, outcome.stuck, names)
    return outcome


async def _ask_a_process(question: bytes) -> bytes:
    # -P keeps a stray folder named "core" or "bot" in the working directory from being imported.
    command = (sys.executable, "-P", "-m", pairing_process.__name__)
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
