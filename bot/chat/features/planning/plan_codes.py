"""A plan on a button: `format,options,time`, and then the choice that is open, if one is.

Like a payload's code, these letters are never changed or reused.
"""

import re
import zlib

from bot.app.model.refusals import StaleButton
from core.limits import MAX_ENTRANTS, MIN_ENTRANTS
from core.pairing import FORMATS
from core.plan_request import IN_EVERY_FORMAT, PlanRequest
from core.rules import MAX_MINUTES
from core.time_controls import short_time_control

_LETTERS = {
    "players": "P",
    "time": "M",
    "rounds": "R",
    "wins": "W",
    "losses": "L",
    "groups": "G",
    "advance": "A",
    "cut": "C",
    "then": "T",
    "bestof": "B",
    "cutbestof": "U",
    "finalbestof": "F",
    "third": "H",
    "reset": "S",
}
_NAMES = {letter: name for name, letter in _LETTERS.items()}
# The longest format's name, twice, would leave no room for the options.
_CODES = {code: f"{zlib.crc32(code.encode()) % 0x1000:03x}" for code in FORMATS} | {
    "yes": "y",
    "no": "n",
    "auto": "u",
    "none": "x",
}
_VALUES = {short: value for value, short in _CODES.items()}
_OPTION = re.compile(r"([A-Z])([0-9a-z]+)")
_WORD = re.compile(r"([0-9a-f]*),((?:[A-Z][0-9a-z]+)*),(?:m([1-9][0-9]{0,4})|([0-9.h+]*))([A-Z]?)")


def plan_code(asked: PlanRequest, choosing: str | None = None) -> str:
    options = "".join(_LETTERS[option] + _CODES.get(value, value) for option, value in asked.options.items())
    time = f"m{asked.round_minutes}" if asked.round_minutes else short_time_control(asked.time or "")
    return f"{_CODES.get(asked.format or '', '')},{options},{time or ''}{_LETTERS.get(choosing or '', '')}"


def read_plan_code(players: int, word: str) -> tuple[PlanRequest, str | None]:
    """The plan, and the choice that is open. Its options are still to be checked."""
    found = _WORD.fullmatch(word)
    if not found or not MIN_ENTRANTS <= players <= MAX_ENTRANTS:
        raise StaleButton
    short, pairs, minutes, time, choosing = found.groups("")
    code = _VALUES.get(short)
    options = {
        _NAMES.get(letter, ""): value if value.isdigit() and letter != "T" else _VALUES.get(value, "")
        for letter, value in _OPTION.findall(pairs)
    }
    if (
        (short and code not in FORMATS)
        or not set(options) <= set(_LETTERS.keys() - {"players", "time"} if code else IN_EVERY_FORMAT)
        or (time and not short_time_control(time))
        or int(minutes or 0) > MAX_MINUTES
    ):
        raise StaleButton
    return PlanRequest(players, code, options, time or None, int(minutes or 0) or None), _NAMES.get(choosing)
