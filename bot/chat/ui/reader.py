"""Who a screen is drawn for: somebody in the club, or a visitor who has only its read-only link."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_link: ContextVar[str | None] = ContextVar("link", default=None)


@contextmanager
def through_the_link(token: str) -> Iterator[None]:
    was = _link.set(token)
    try:
        yield
    finally:
        _link.reset(was)


def link_token() -> str | None:
    return _link.get()


def is_in_the_club() -> bool:
    """A visitor has no place of their own, asks for no explanation or file, and closes nothing."""
    return _link.get() is None
