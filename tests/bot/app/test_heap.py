import platform

import pytest

from bot.app.jobs.heap import Heap


def leave_gaps():
    return [bytes(50_000) for _ in range(200)][9::10]


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has malloc_trim")
def test_gaps_in_the_heap_go_back_every_ten_minutes():
    heap, kept = Heap(), leave_gaps()
    assert heap.trim_if_due(5000)
    kept += leave_gaps()
    assert not heap.trim_if_due(5599)
    assert heap.trim_if_due(5600)
