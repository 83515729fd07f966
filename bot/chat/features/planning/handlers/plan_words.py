"""What follows /plan: options as /new takes them, or the same in plain words."""

import re
from dataclasses import replace

from bot.app.model.refusals import BadTimeControl, UnreadablePlan
from bot.chat.typed import number_between
from core.limits import MAX_ENTRANTS, MIN_ENTRANTS
from core.options import read_format, read_options, with_options
from core.plan_request import SHAPING, PlanRequest, plan_request
from core.rules import MAX_TIME_CONTROL_LENGTH, Rules
from core.time_controls import short_time_control
from core.vocabulary import Subject, in_english

_LONGEST_FORMAT = 4  # words
_PEOPLE = "players?|teams?|entrants|people"
_FILLERS = re.compile(rf"{_PEOPLE}|a|and|at|with|then|into|in|of|cut|play-?offs?|\+?", re.IGNORECASE)
_NAMES_THE_FIELD = re.compile(rf"\d ?(?:{_PEOPLE})(?![\w-]| swiss| round)", re.IGNORECASE)
# In this order, so that the 8 of "top 8 groups" is not a number of groups.
_PHRASES = tuple(
    (option, re.compile(rf"(?<!\S)(?:{phrase})[,;]?(?!\S)", re.IGNORECASE))
    for option, phrase in (
        ("players", rf"(\d[\d,]*) ?(?:{_PEOPLE})"),
        ("cut", r"(?:top[ -]?cut|top|cut to|cut)[ -]?(\d+)"),
        ("bestof", r"(?:best[ -]?of|bo)[ -]?(\d+)"),
        ("timer", r"(\d+)[ -]?(?:m|mins?|minutes?) (?:rounds|a round|per round)"),
        ("rounds", r"(\d+)[ -]?rounds?"),
        ("rounds", r"rounds (\d+)"),
        ("groups", r"(\d+) groups?"),
        ("wins", r"(\d+) wins?"),
        ("losses", r"(\d+) loss(?:es)?"),
    )
)


def read_plan(text: str) -> tuple[PlanRequest, list[str]]:
    """The plan, and the options in `text` that have no bearing on its figures."""
    options, words = read_options(text)
    words = in_english(Subject.PLAN, words)
    first, _space, rest = words.partition(" ")
    # Before the phrases, since "12 groups" is twelve players in groups.
    # "16 teams" only counts the field, as at an esports event.
    if first.rstrip(",").replace(",", "").isdigit() and not _NAMES_THE_FIELD.search(words):
        options, words = {"players": first, **options}, rest
    for option, phrase in _PHRASES:
        if option not in options and (found := phrase.search(words)):
            options[option], words = found[1], words[: found.start()] + words[found.end() :]
    codes, left = _formats_in(words.split())
    if "players" not in options and left:
        options["players"] = left.pop(0)
    players = (
        number_between(options.pop("players"), MIN_ENTRANTS, MAX_ENTRANTS) if "players" in options else 0
    )
    if codes[1:]:
        options.setdefault("then", codes[1])
    time, minutes = _time(options.pop("time", None), " ".join(left)), _timer(options.pop("timer", None))
    idle = [option for option in options if option not in (*SHAPING, "format")]
    options.pop("name", None)
    asked = plan_request(players, codes[0] if codes else None, options)
    return replace(asked, time=time, round_minutes=minutes), idle


def _formats_in(words: list[str]) -> tuple[list[str], list[str]]:
    """The first format and the one after the cut, and the words that say something else."""
    codes: list[str] = []
    left: list[str] = []
    at = 0
    while at < len(words):
        ahead = words[at : at + _LONGEST_FORMAT]
        code, rest = read_format(" ".join(ahead))
        if code and not codes[1:]:
            codes.append(code)
            at += len(ahead) - len(rest.split())
            continue
        word = words[at].rstrip(",;")
        is_in_a_time_control = word == "+" and bool(left)
        if is_in_a_time_control or not _FILLERS.fullmatch(word):
            left.append(word)
        at += 1
    return codes, left


def _time(option: str | None, words: str) -> str | None:
    if words and (option is not None or not short_time_control(words)):
        raise UnreadablePlan(words)
    time = words or option
    if time is None or time.lower() == "none":
        return None
    if not (short := short_time_control(time)):
        raise BadTimeControl(time)
    return time if len(time) <= MAX_TIME_CONTROL_LENGTH else short


def _timer(typed: str | None) -> int | None:
    """Any format can be planned by the length of a round, even one that has no timer to run."""
    return None if typed is None else with_options(Rules(format="simple"), {"timer": typed}).timer
