"""Our own knockout files as the brackets that they were, by their comments."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from core.formats.trf.records import Records
from core.formats.trf.systems import own_comments
from core.limits import MIN_ENTRANTS
from core.model import SPLIT_RESULTS, Match, Outcome, Round, Score, Stage
from core.pairing import FORMATS
from core.pairing.knockout import Bracket, Shape

_BRACKET = re.compile(r"bracket (\S+)(?P<third> third-place)?(?P<once> no-reset)?(?P<plain> no-colours)?")
_SCORE = re.compile(r"score ([0-9]{1,3}) ([0-9]{1,4}) (games|goals) ([0-9]{1,4})-([0-9]{1,4})-([0-9]{1,4})")
_DECIDER = re.compile(r"decider ([0-9]{1,3}) ([0-9]{1,4})")


def read_bracket(records: Records, stage: Stage) -> Stage | None:
    """With a round for each wave. None unless the comments name a bracket in which every game has a place."""
    comments = own_comments(records)
    stated = next(filter(None, map(_BRACKET.fullmatch, comments)), None)
    system = FORMATS.get(stated[1]) if stated else None
    if not (
        stated and system and system.layout and MIN_ENTRANTS <= len(stage.entrants) <= system.max_entrants
    ):
        return None
    empty = replace(
        stage,
        format=system.code,
        rounds=(),
        booked_byes=(),
        third_place=bool(stated["third"]),
        reset=not stated["once"],
        colourless=bool(stated["plain"]),
    )
    bracket = Bracket(system.layout(Shape.of(empty)), empty)
    for wave in _with_what_the_comments_add(stage.rounds, comments):
        placed = Round(wave.number, tuple(_placed(wave, bracket)))
        if len(placed.matches) < len(wave.matches):
            return None
        if placed.matches:
            bracket = Bracket(bracket.layout, replace(empty, rounds=(*bracket.stage.rounds, placed)))
    return bracket.in_waves()


def _placed(wave: Round, bracket: Bracket) -> Iterator[Match]:
    """Those of its matches that the earlier waves lead to, with their boards."""
    slots = {frozenset(heat.seats): heat.slot for heat in bracket.heats if heat.slot.wave == wave.number}
    for match in wave.matches:
        is_undecidable = match.outcome in SPLIT_RESULTS and not match.is_of_teams
        if (slot := slots.get(frozenset((match.first, match.second)))) and not is_undecidable:
            yield replace(match, board=slot.board, bracket_round=slot.round)


def _with_what_the_comments_add(rounds: Iterable[Round], comments: Sequence[str]) -> Iterator[Round]:
    winners = {(int(found[1]), int(found[2])) for found in map(_DECIDER.fullmatch, comments) if found}
    scores = {
        (int(found[1]), int(found[2])): Score(
            int(found[4]), int(found[5]), int(found[6]), found[3] == "goals"
        )
        for found in map(_SCORE.fullmatch, comments)
        if found
    }

    def completed(number: int, match: Match) -> Match:
        sides = {Outcome.FIRST_WON: match.first, Outcome.SECOND_WON: match.second}
        decider = next((outcome for outcome, side in sides.items() if (number, side) in winners), None)
        if match.is_of_teams:
            return replace(match, decider=decider)
        if score := scores.get((number, match.first)):
            score = replace(score, decider=decider, is_final=match.outcome is not None)
            if score.outcome is match.outcome:  # The rows prevail.
                return replace(match, games=(replace(match.games[0], score=score),))
        return match

    for round_ in rounds:
        yield replace(round_, matches=tuple(completed(round_.number, match) for match in round_.matches))
