"""An event's rules: one validated model, read by the buttons, the typed options and the rules card."""

from core.rules.choices import (
    FINAL_FORMATS,
    MAIN_LIST,
    MAX_CHASES,
    MAX_MINUTES,
    MAX_RACE,
    MAX_TIME_CONTROL_LENGTH,
    MAX_WAIT,
    MIN_WAIT,
    UNRATED,
    Advance,
    Decider,
    FirstColour,
    LateEntry,
    Primary,
    Repeat,
    Reporters,
    Tables,
)
from core.rules.meaning import Rules

__all__ = [
    "FINAL_FORMATS",
    "MAIN_LIST",
    "MAX_CHASES",
    "MAX_MINUTES",
    "MAX_RACE",
    "MAX_TIME_CONTROL_LENGTH",
    "MAX_WAIT",
    "MIN_WAIT",
    "UNRATED",
    "Advance",
    "Decider",
    "FirstColour",
    "LateEntry",
    "Primary",
    "Repeat",
    "Reporters",
    "Rules",
    "Tables",
]
