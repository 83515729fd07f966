"""Every "no" in words: the cause, then the next step, with a button where one helps."""

from bot.model.screens import Screen
from bot.views.buttons import screen
from bot.views.refusals import (  # noqa: F401 (importing registers their wordings)
    access,
    data,
    dead_end,
    desk,
    files,
    languages,
    load,
    matches,
    planning,
    play,
    printing,
    reports,
    setup,
    standings,
    takeover,
    teams,
    timing,
)
from bot.views.refusals.registry import words
from core.refusals import Refusal


def refusal(error: Refusal) -> Screen:
    worded = words(error)
    return worded if isinstance(worded, Screen) else screen(worded)
