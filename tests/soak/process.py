"""The bot's process, on a machine whose clock and disk the soak controls."""

import asyncio
import ctypes
import logging
import multiprocessing
import os
import resource
import socket
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

from bot.app.model.site import Site
from bot.bootstrap import App, Operation
from bot.chat.routing import routes
from bot.documents import typesetting
from bot.web.server import Web, listen
from tests.soak.sabotage import SABOTAGE
from tests.support.clocks import ManualClock
from tests.support.fast_bot import PROCESSES
from tests.support.lulls import lull

POISON = "poison"
_LONGEST_ERROR = 3000  # A pipe takes this much in one write, which no kill can cut in two.
_SMALL_CACHES = {
    "bot.storage.database._CACHE_KB": 500,
    "bot.storage.snapshots._ROOM_FOR_SMALL": 4_000,
    "bot.storage.histories._ROOM": 2_000,
    "bot.web.drawings._ROOM": 2**20,
}


class Machine(ctypes.Structure):
    """In memory that the two processes share."""

    _fields_ = (
        ("time", ctypes.c_double),
        ("clock_error", ctypes.c_double),
        ("disk_is_full", ctypes.c_bool),
        ("is_weighed", ctypes.c_bool),
        ("idle_at", ctypes.c_double),
    )


class BotProcess:
    def __init__(self, telegram, database, sabotage=None):
        self.machine = PROCESSES.RawValue(Machine, telegram.clock.now())
        self.errors = []
        self._errors, pipe = multiprocessing.Pipe(duplex=False)
        asyncio.get_running_loop().add_reader(self._errors, self._read_errors)  # A full pipe blocks the bot.
        nudges, self._nudges = socket.socketpair()
        self._nudges.setblocking(False)
        listener = listen("127.0.0.1", 0)  # Held here, so that no other program gets the port after a kill.
        self.port = listener.getsockname()[1]
        self._ends = (self._errors, pipe, nudges, self._nudges, listener)
        operation = Operation(web=Web(listener, Site("https://chess.example", has_desk=True)))
        self._arguments = (
            (telegram.token, telegram.url, database),
            operation,
            self.machine,
            pipe,
            nudges,
            sabotage,
        )
        self._process = None

    @property
    def is_alive(self):
        return self._process.is_alive()

    @property
    def is_idle(self):
        return self.machine.idle_at == self.machine.time

    @property
    def megabytes(self):
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) / 1024

    def set(self, **state):
        for name, value in state.items():
            setattr(self.machine, name, value)
        with suppress(BlockingIOError):  # It has plenty waiting.
            self._nudges.send(b".")

    def close(self):
        asyncio.get_running_loop().remove_reader(self._errors)
        for end in self._ends:
            end.close()

    async def start(self):
        self.machine.idle_at = 0
        self._process = PROCESSES.Process(target=_run, args=self._arguments)
        await asyncio.to_thread(self._process.start)

    async def kill(self):
        self._process.kill()
        await asyncio.to_thread(self._process.join)
        self._process.close()
        self._read_errors()

    def _read_errors(self):
        while self._errors.poll():
            self.errors.append(self._errors.recv())


class _MachineClock(ManualClock):
    """As on a real machine, setting the clock changes no sleep."""

    def __init__(self, machine):
        super().__init__()
        self._machine = machine

    def now(self):
        return self._machine.time + self._machine.clock_error

    def steady(self):
        return self._machine.time


class _ToPipe(logging.Handler):
    def __init__(self, pipe):
        super().__init__(logging.ERROR)
        self._pipe = pipe

    def emit(self, record):
        self._pipe.send(f"{record.getMessage()}\n{self.format(record)[-_LONGEST_ERROR:]}")


def _run(where, operation, machine, pipe, nudges, sabotage):
    logging.getLogger().addHandler(logging.NullHandler())
    logging.getLogger("bot").addHandler(_ToPipe(pipe))
    routes.COMMANDS[POISON] = _fail_half_way
    if sabotage:
        SABOTAGE[sabotage].start()
    typesetting.in_own_process.set(machine.is_weighed)  # as `roundkeeper run` does, but it is slow
    if machine.is_weighed:  # At their real size they are still filling at the end, and look like a leak.
        for room, size in _SMALL_CACHES.items():
            patch(room, size).start()
    clock = _MachineClock(machine)
    asyncio.run(_serve(App(*where, clock, operation), clock, machine, nudges))


async def _serve(app, clock, machine, nudges):
    nudged = asyncio.Event()
    nudged.set()

    def take_nudges():
        if not nudges.recv(4096):
            os._exit(1)  # The soak has gone.
        nudged.set()

    asyncio.get_running_loop().add_reader(nudges, take_nudges)
    following = asyncio.create_task(_follow_the_machine(app, clock, machine, nudged))
    try:
        await app.run()
    finally:
        following.cancel()


async def _follow_the_machine(app, clock, machine, nudged):
    _soft, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    while await nudged.wait():
        nudged.clear()
        resource.setrlimit(resource.RLIMIT_FSIZE, (0 if machine.disk_is_full else most, most))
        time = machine.time
        clock.wake_sleepers()
        await lull(lambda: app.idle or nudged.is_set())
        machine.idle_at = time if app.idle else 0


async def _fail_half_way(request):
    request.words = f"simple {POISON}"
    await routes.COMMANDS["new"](request)
    raise RuntimeError(POISON)
