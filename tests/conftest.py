import gc
import os
from random import Random

import pytest

from bot.cli import collect_garbage_seldom

# Both are parts of test ids.
_LONG = (
    "test_corpora",
    "test_soak",
    "test_random_",
    "test_large_and_hostile",
    "test_killed",
    "test_browser",
    "test_autoplay.py",
)
# The longest tests start first, so that no core idles at the end while one of them runs.
_LONGEST_FIRST = (
    "test_by_buttons_alone",
    "test_corpora",
    "test_soak",
    "test_random_",
    "tests/access/",
    "test_large_and_hostile",
    "test_browser",
    "test_killed",
    "tests/bot/",
    "tests/playground/",
    "tests/dutch/",
)


def pytest_configure():
    os.environ["ROUNDKEEPER_LANGUAGE"] = "en"
    collect_garbage_seldom()


@pytest.fixture(autouse=True)
def _repeatable_lots(request, monkeypatch):
    """Events get the same seeds in every run of a test, so that a failure can be seen again."""
    monkeypatch.setattr("secrets.randbits", Random(request.node.nodeid).getrandbits)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if any(part in item.nodeid for part in _LONG):
            item.add_marker(pytest.mark.long)

    def place(item):
        return next((n for n, part in enumerate(_LONGEST_FIRST) if part in item.nodeid), len(_LONGEST_FIRST))

    items.sort(key=place)


def pytest_collection_finish():
    """Thousands of collected tests would otherwise be walked by every full collection of garbage."""
    gc.freeze()
