"""Handing freed memory back to the system.

Network buffers leave gaps in glibc's heap, which it keeps: some 200 bytes for each update.
"""

import ctypes
import gc
import sys
from collections.abc import Callable

_TRIM_EVERY = 600
_NEVER = 2**30
_MALLOC_TRIM = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def trim() -> bool:
    """True if any memory went back. Other C libraries have no such call."""
    return bool(_MALLOC_TRIM and _MALLOC_TRIM(ctypes.c_size_t(0)))


class Heap:
    def __init__(self) -> None:
        self._due_at = 0.0

    def trim_if_due(self, steady_now: float, *, may_pause: Callable[[], bool] = lambda: False) -> bool:
        if steady_now < self._due_at:
            return False
        self._due_at = steady_now + _TRIM_EVERY
        if may_pause() and gc.get_threshold()[2] == _NEVER:
            gc.collect()
        return trim()


def collect_only_when_trimming() -> None:
    """A full collection stops every thread: for half a second, with a very large event in memory."""
    gc.freeze()  # What the program has imported.
    gc.set_threshold(gc.get_threshold()[0], 2, _NEVER)  # The middle generation stays small too.
