"""Progress on a terminal, and nowhere else."""

import io
import re
import sys
import threading

import pytest

from bot.cli import checking, progress
from tests.core.trf_files import FIVE


class Screen(io.StringIO):
    def __init__(self, *, is_terminal):
        super().__init__()
        self.isatty, self.drawn = lambda: is_terminal, threading.Event()

    def write(self, text):
        if "Round 1 of" in str(text):
            self.drawn.set()
        return super().write(text)

    @property
    def left(self):
        """What stands on it once the codes that move the cursor and wipe lines have had their effect."""
        lines = [""]
        for part in re.split(r"(\n|\x1b\[[?\d;]*\w)", self.getvalue().replace("\r", "")):
            if part == "\n":
                lines.append("")
            elif part == "\x1b[1A":
                lines.pop()
            elif part == "\x1b[2K":
                lines[-1] = ""
            elif not part.startswith("\x1b"):
                lines[-1] += part
        return lines


@pytest.fixture
def run_slowly(roundkeeper, monkeypatch):
    def run(screen, patience):
        findings = checking._findings

        def slow_findings(*arguments):
            screen.drawn.wait(patience)
            return findings(*arguments)

        with monkeypatch.context() as patch:
            patch.setenv("TERM", "xterm")
            patch.setattr(progress, "QUIET_SECONDS", 0)
            patch.setattr(checking, "_findings", slow_findings)
            patch.setattr(sys, "stdout", screen)
            patch.setattr(sys, "stderr", screen)
            roundkeeper("check event.trf event.trf", "142 5", *FIVE)

    return run


def test_a_terminal_shows_progress_and_keeps_only_the_answer(run_slowly):
    terminal, pipe = Screen(is_terminal=True), Screen(is_terminal=False)
    run_slowly(terminal, 30)
    run_slowly(pipe, 0.05)
    assert "Round 1 of event.trf" in terminal.getvalue()
    assert "\r" not in pipe.getvalue()
    assert terminal.left == pipe.left
    assert "rounds agree" in pipe.getvalue()
