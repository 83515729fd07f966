"""A short soak, in which every fault strikes once. `make soak` is the long one."""

from tests.soak.evening import soak


async def test_soak(tmp_path):
    counts, problems = await soak(tmp_path, seed=1, kills=3, updates=100, clubs=3)
    assert problems == {}
    assert counts["results"] > 10
    assert counts["live_messages"] > 10
    assert counts["open_pages"]
    assert counts["split_results"]
    assert counts["sections"]
