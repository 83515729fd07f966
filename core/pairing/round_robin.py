"""Single and double round robins: a Berger table with the entrants in their numbers' places."""

from dataclasses import dataclass

from core.groups import fields_of
from core.kinds import RoundKind
from core.model import Bye, Entrant, Game, Match, Outcome, Round, Stage
from core.pairing.berger import berger_round, round_count
from core.refusals import Refusal
from core.scoring import Scoring


@dataclass(eq=False)
class RoundNotScheduled(Refusal):
    """The schedule runs from round 1 to `last`, and has no round `number`."""

    number: int
    last: int


def pair(stage: Stage, _scoring: Scoring, _seed: int, *, double: bool) -> Round:
    return schedule(stage, len(stage.rounds) + 1, double=double)


def schedule(stage: Stage, number: int, *, double: bool) -> Round:
    """Each group has its own table, and the boards run on from one group to the next."""
    fields = fields_of(stage)
    last = round_count(max(map(len, fields), default=0), double=double)
    if not 1 <= number <= last:
        raise RoundNotScheduled(number, last)
    matches: list[Match] = []
    byes: list[Bye] = []
    for field in fields:
        if number > round_count(len(field), double=double):
            byes += [Bye(entrant.id, RoundKind.EMPTY_SLOT) for entrant in field]
            continue
        for board in berger_round(len(field), number, double=double and not stage.plain_cycles):
            match [field[seat - 1] for seat in board if seat is not None]:
                case [white, black]:
                    game = Game(forfeit_between(white, black))
                    matches.append(Match(len(matches) + 1, white.id, black.id, (game,)))
                case [alone]:
                    # Also for the withdrawn: what a rest is worth must never change a place.
                    byes.append(Bye(alone.id, RoundKind.REST))
    return Round(number, tuple(matches), tuple(byes))


def forfeit_between(white: Entrant, black: Entrant) -> Outcome | None:
    """FIDE C.05, 6.6: the games that a player who has withdrawn leaves behind are forfeited."""
    return Outcome.by_forfeit(white.withdrawn, black.withdrawn)
