"""A round robin's games that are played outside their round."""

from dataclasses import replace

from core.kinds import RoundKind
from core.model import Bye, Game, Match, Round, Stage
from core.pairing import FORMATS


def with_early_games(stage: Stage) -> Stage:
    """For counting, not for pairing: later rounds are added, holding only their finished games."""
    finished = {r.number: tuple(match for match in r.matches if match.outcome) for r in stage.early}
    last = max((number for number, matches in finished.items() if matches), default=0)
    later = []
    for number in range(len(stage.rounds) + 1, last + 1):
        round_ = Round(number, finished.get(number, ()))
        playing = round_.paired
        idle = (
            Bye(entrant.id, RoundKind.EMPTY_SLOT) for entrant in stage.entrants if entrant.id not in playing
        )
        later.append(replace(round_, byes=tuple(idle)))
    return replace(stage, rounds=(*stage.rounds, *later), early=())


def outstanding_games(stage: Stage) -> list[tuple[int, Match]]:
    """Every game without a result between two who are still in, with its round."""
    schedule = FORMATS[stage.format].schedule
    assert schedule is not None
    played_early = {(r.number, m.first) for r in stage.early for m in r.matches if m.outcome}
    later = (schedule(stage, number) for number in range(len(stage.rounds) + 1, stage.planned_rounds + 1))
    gone = {entrant.id for entrant in stage.entrants if entrant.withdrawn}
    return [
        (round_.number, match)
        for round_ in (*stage.rounds, *later)
        for match in round_.matches
        if match.outcome is None
        and gone.isdisjoint((match.first, match.second))
        and (round_.number, match.first) not in played_early
    ]


def with_the_vacancy_filled(stage: Stage, round_: Round, *, postponed: bool) -> Round:
    """The round's rest becomes a game, on a last board, against the stage's last entrant."""
    schedule, newcomer = FORMATS[stage.format].schedule, stage.entrants[-1].id
    assert schedule is not None
    match = next(m for m in schedule(stage, round_.number).matches if newcomer in (m.first, m.second))
    game = Game(match.outcome, postponed and match.outcome is None)
    return replace(
        round_,
        matches=(*round_.matches, replace(match, board=len(round_.matches) + 1, games=(game,))),
        byes=(),
    )
