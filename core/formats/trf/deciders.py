"""Our own files' comments on what decides places, where TRF has no record for it."""

import re
from collections.abc import Container
from typing import NamedTuple

from core.formats.trf.records import Records
from core.formats.trf.systems import own_comments
from core.model import EntrantId, Outcome, Pace, PlayoffGame

PLAYOFF_RESULTS = {Outcome.FIRST_WON: "1-0", Outcome.DRAW: "=", Outcome.SECOND_WON: "0-1"}

_OUTCOMES = {text: outcome for outcome, text in PLAYOFF_RESULTS.items()}
_PLAYOFF = re.compile(r"playoff (rapid|blitz|armageddon) ([0-9]{1,4}) (1-0|=|0-1) ([0-9]{1,4})")
_LOTS = re.compile(r"lots ([0-9]{1,20})")
_ANNULLED = re.compile(r"annulled ([0-9]{1,4})")
_WITHDRAWN = re.compile(r"withdrawn ([0-9]{1,4})")
_UNOPENED = re.compile(r"round ([0-9]{1,3}) has only the games played early")
_UNRATED = re.compile(r"unrated ([0-9]{1,4})")


class Deciders(NamedTuple):
    playoff: tuple[PlayoffGame, ...]
    lots: int | None
    unrated: int | None
    annulled: frozenset[EntrantId]
    unopened: frozenset[int]
    """The rounds in which `Z` stands for a game that is still to come."""
    withdrawn: frozenset[EntrantId]


def read_deciders(records: Records, players: Container[int]) -> Deciders:
    """A comment that makes no sense is only a comment."""
    comments = own_comments(records)
    games = (
        PlayoffGame(Pace(found[1]), EntrantId(int(found[2])), EntrantId(int(found[4])), _OUTCOMES[found[3]])
        for found in map(_PLAYOFF.fullmatch, comments)
        if found and int(found[2]) != int(found[4]) and int(found[2]) in players and int(found[4]) in players
    )

    def number(pattern: re.Pattern[str]) -> int | None:
        return next((int(found[1]) for found in map(pattern.fullmatch, comments) if found), None)

    def entrants(pattern: re.Pattern[str]) -> frozenset[EntrantId]:
        named = (EntrantId(int(found[1])) for found in map(pattern.fullmatch, comments) if found)
        return frozenset(entrant for entrant in named if entrant in players)

    unopened = frozenset(int(found[1]) for found in map(_UNOPENED.fullmatch, comments) if found)
    return Deciders(
        tuple(games),
        number(_LOTS),
        number(_UNRATED),
        entrants(_ANNULLED),
        unopened,
        entrants(_WITHDRAWN),
    )
