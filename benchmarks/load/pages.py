"""2,000 open pages of one event: how soon they see a result, and what they cost the chat."""

import asyncio
import gzip
import re
import socket
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks import tables
from benchmarks.load import players, rig
from bot.chat.features.results.payloads import EnterResult, ResultChange
from bot.chat.ui.callbacks import CallbackData
from core.model import Outcome
from tests.support.club import NAMES, Club

PLAYERS, ROUNDS_PLAYED, RESULTS = 500, 4, 12
VIEWS = {"": 1_200, "standings": 600, "crosstable": 190, "hall": 10}
_COLUMNS = (
    "Open pages",
    "Result seen by all, median",
    "Slowest",
    "More memory",
    "Median tap",
    "99th percentile",
)


class _Page(asyncio.Protocol):
    """It never unpacks its stream, since the benchmark shares the machine with the bot."""

    def __init__(self, path: str) -> None:
        self._request = f"GET {path} HTTP/1.0\r\nAccept-Encoding: gzip\r\n\r\n".encode()
        self.awaited, self.seen_at, self._tail = b"", 0.0, b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport
        transport.write(self._request)

    def data_received(self, data: bytes) -> None:
        self._tail = (self._tail + data[-200:])[-200:]
        if self.awaited and self.awaited in self._tail:
            self.awaited, self.seen_at = b"", perf_counter()


def _mark(revision: int) -> bytes:
    """Each change ends with a small frame of its own, which names the revision."""
    packer = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    return packer.compress(f"event: version\ndata: {revision}en\n\n".encode()) + packer.flush(
        zlib.Z_FULL_FLUSH
    )


async def report() -> None:
    tables.heading("Open pages", *_COLUMNS)
    async with rig.preparing() as club:
        next_door = await club.found()
        await club.begin("swiss", members=NAMES[:8])
        small = await _event(club, 100, 7)
        large = await _event(club, PLAYERS, ROUNDS_PLAYED)
        await club.stop_bot()
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        async with rig.real_bot(club, WEB_PORT=str(port)) as process:
            results = _results(club)
            taps = players.in_turn(players.results(club, next_door, 1, times=60))
            pages: list[_Page] = []
            for views in ({}, VIEWS):
                before = _memory(process)
                pages = [
                    await _open(port, large, view) for view, count in views.items() for _ in range(count)
                ]
                await asyncio.sleep(2)
                tapping = asyncio.create_task(players.paced(process, taps, 10))
                waits = [await _seen(club, next(results), pages) for _ in range(RESULTS)]
                timing = (await tapping).cells
                seen = map(tables.duration, (median(waits), max(waits))) if pages else ("", "")
                tables.row(f"{len(pages):,}", *seen, f"{_memory(process) - before:.0f} MB", *timing[2:4])
            for page in pages:
                page.transport.abort()
            tables.heading("A page of 100 players after 7 rounds", "Page", "Compressed")
            for view in VIEWS:
                tables.row(view or "pairings", f"{await _size(port, small, view) / 1000:.1f} kB")


async def _event(club: Club, count: int, rounds: int) -> str:
    """Returns the token of its link."""
    await club.found()
    await club.say("Olga", "/new swiss rounds=9 next=manual")
    names = [f"{name} {name[::-1].title()}son" for name in rig.guest_names(count)]
    for start in range(0, count, 100):
        rated = (f"{name} {1000 + 3 * n}" for n, name in enumerate(names[start : start + 100], start))
        await club.say("Olga", f"/add {', '.join(rated)}")
    await club.say("Olga", "/begin")
    for number in range(rounds):
        scores = (f"{n} {('1-0', '=', '0-1', '1-0')[(n + number) % 4]}" for n in range(1, count // 2 + 1))
        await club.say("Olga", f"/result {', '.join(scores)}")
        await club.say("Olga", "/next")
    return str(re.findall(r"see-(\S+)", await club.say("Olga", "/share"))[0])


def _results(club: Club) -> Iterator[players.Move]:
    """The organiser's, in the event that was made last."""
    ((event_id,),), message = club.rows("SELECT max(id) FROM event"), club.round
    for (game_id,) in club.rows("SELECT id FROM game WHERE outcome IS NULL ORDER BY id DESC"):
        entry = EnterResult(game_id, ResultChange(Outcome.FIRST_WON, None))
        yield players.Move(club["Olga"], message, CallbackData(entry, event_id))


async def _open(port: int, token: str, view: str) -> _Page:
    path = f"/e/{token}/stream?view={view}"
    return (await asyncio.get_running_loop().create_connection(lambda: _Page(path), "127.0.0.1", port))[1]


async def _seen(club: Club, result: players.Move, pages: Sequence[_Page]) -> float:
    """From the tap until the last page has it."""
    mark = _mark(club.rows("SELECT revision FROM event ORDER BY id DESC LIMIT 1")[0][0] + 1)
    for page in pages:
        page.awaited = mark
    start = perf_counter()
    await result.wait()
    await asyncio.sleep(2)
    assert not any(page.awaited for page in pages), "a page has not seen the result within 2 s"
    return max((page.seen_at for page in pages), default=start) - start


async def _size(port: int, token: str, view: str) -> int:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(f"GET /e/{token}/{view} HTTP/1.0\r\nAccept-Encoding: gzip\r\n\r\n".encode())
    answer = await reader.read()
    writer.close()
    assert b"</html>" in gzip.decompress(answer.partition(b"\r\n\r\n")[2])
    return len(answer)


def _memory(process: rig.Process) -> float:
    return int(Path(f"/proc/{process.pid}/status").read_text().partition("VmRSS:")[2].split()[0]) / 1024
