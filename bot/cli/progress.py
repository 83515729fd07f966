"""A bar on the terminal that says how far a long run has come. A short run, or a piped one, shows none."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import click

from bot.locales import gettext as _

QUIET_SECONDS = 0.5


class _Bar:
    def __init__(self) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

        self.progress = Progress(
            *(TimeElapsedColumn(), BarColumn(20), TextColumn("{task.description}", markup=False)),
            console=Console(stderr=True, soft_wrap=True),
            transient=True,
            redirect_stdout=sys.stdout.isatty(),
        )
        self.task = self.progress.add_task(_("Working"), total=None)
        self._starting = threading.Timer(QUIET_SECONDS, self.progress.start)
        self._starting.start()

    def stop(self) -> None:
        self._starting.cancel()
        self._starting.join()
        if self.progress.live.is_started:
            self.progress.stop()


_bar: ContextVar[_Bar | None] = ContextVar("bar", default=None)


@contextmanager
def shown() -> Iterator[None]:
    token = _bar.set(bar := _Bar() if sys.stderr.isatty() else None)
    try:
        yield
    finally:
        _bar.reset(token)
        if bar:
            bar.stop()


def now(doing: str, done: float | None = None) -> None:
    """`done` is the share of the whole run that is behind, where that is known."""
    if bar := _bar.get():
        text = "".join(filter(str.isprintable, doing))
        bar.progress.update(bar.task, description=text, completed=done, total=None if done is None else 1)


def finish_with(output: bytes) -> None:
    """Bytes go past the bar's console, so the bar has to go first."""
    if bar := _bar.get():
        bar.stop()
    click.echo(output, nl=False)
