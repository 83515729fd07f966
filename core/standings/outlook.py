"""What do I need? The best and the worst place that each result of one's game can still lead to.

Points alone bound the place, game by game. A search through the other open games then finds what the
tie-breaks make of it, skipping every branch that can't beat what it has found. If the search would take
too long, the bound from points stands.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from core.model import EntrantId, Match, Outcome, Stage
from core.scoring import Scoring, Verdict
from core.standings.codes import read_code
from core.standings.crosstable import Crosstable
from core.standings.table import parts_of, values_of
from core.standings.team_outlook import team_bounds
from core.standings.tiebreaks.splits import Group

EFFORT = 60_000
"""For each bound, in results tried and tie-break values worked out."""

_MOST_GAMES_EXHAUSTED = 10
_MOST_GAMES_SEARCHED = 200
_FOR_FIRST = {Verdict.WON: Outcome.FIRST_WON, Verdict.DRAWN: Outcome.DRAW, Verdict.LOST: Outcome.SECOND_WON}
_FOR_SECOND = dict(zip(_FOR_FIRST, reversed(_FOR_FIRST.values()), strict=True))


@dataclass(frozen=True, slots=True)
class Prospect:
    verdict: Verdict | None
    """None where the entrant has no game left to play."""
    best: int
    worst: int
    is_exact: bool
    """Both places can really be reached. If not, no place outside them can."""


@dataclass(frozen=True, slots=True)
class Question:
    """Every open game is taken to be played: forfeits are left out."""

    stage: Stage
    scoring: Scoring
    tiebreaks: Sequence[str]
    entrant: EntrantId
    unrated: int | None = None
    draws: bool = True


def outlook(question: Question, effort: int = EFFORT) -> tuple[Prospect, ...]:
    """A playoff or a drawing of lots may go either way. Without one, a shared place counts as that place."""
    stage, entrant = question.stage, question.entrant
    if stage.teams:
        return tuple(Prospect(*bounds, False) for bounds in team_bounds(stage, question.scoring, entrant))
    table = Crosstable(stage, question.scoring, question.unrated)
    games = [
        (i, m)
        for i, round_ in enumerate(stage.rounds)
        for m in round_.matches
        if m.outcome is None and table.counts(m)
    ]
    own = next((game for game in reversed(games) if entrant in (game[1].first, game[1].second)), None)
    if own is None:
        return (_prospect(None, question, table, games, effort),)
    games.remove(own)
    index, match = own
    prospects = []
    for verdict, outcome in (_FOR_FIRST if match.first == entrant else _FOR_SECOND).items():
        if question.draws or outcome is not Outcome.DRAW:
            table.suppose(index, [(match, outcome)])
            prospects.append(_prospect(verdict, question, table, games, effort))
    return tuple(prospects)


def _prospect(
    verdict: Verdict | None,
    question: Question,
    table: Crosstable,
    games: list[tuple[int, Match]],
    effort: int,
) -> Prospect:
    best, best_is_exact = _Search(question, table, games, effort, worst=False).extreme()
    worst, worst_is_exact = _Search(question, table, games, effort, worst=True).extreme()
    return Prospect(verdict, best, worst, best_is_exact and worst_is_exact)


class _OutOfEffort(Exception):
    pass


class _Search:
    """Branch and bound. A cost is a number of rivals ahead, negated when looking for the worst place."""

    def __init__(
        self,
        question: Question,
        table: Crosstable,
        games: list[tuple[int, Match]],
        effort: int,
        *,
        worst: bool,
    ) -> None:
        codes = [read_code(code) for code in question.tiebreaks]
        # Scores are not searched, so from the first tie-break that takes them a tie may go either way.
        self._codes = list(takewhile(lambda code: not (code.is_decider or code.needs_scores), codes))
        self._loses_ties = worst and len(self._codes) < len(codes)
        self._is_exact = not any(code.needs_scores for code in codes)
        self._me, self._table, self._effort = question.entrant, table.copy(), effort
        self._worst, self._sign = worst, -1 if worst else 1
        self._outcomes = [o for o in _FOR_FIRST.values() if question.draws or o is not Outcome.DRAW]
        self._to_come = dict.fromkeys(table.scores, 0)
        for _index, match in games:
            self._to_come[match.first] += 1
            self._to_come[match.second] += 1
        # The games that can move the place on points go first, so that the bound prunes early.
        choices = [(index, match, self._costs(match)) for index, match in games]
        self._games = sorted(choices, key=lambda game: game[2][0][0] - game[2][-1][0])
        idle = (entrant for entrant, count in self._to_come.items() if count != 1)
        self._bound = sum(map(self._cost_of_the_others, idle)) + sum(costs[0][0] for *_, costs in choices)
        self._rivals = [entrant for entrant in table.scores if self._may_draw_level(entrant)]
        self._found = len(table.scores)

    def extreme(self) -> tuple[int, bool]:
        """The place, and whether it is exact."""
        if len(self._games) > _MOST_GAMES_EXHAUSTED:
            self._effort //= 20  # Enough to see whether the bound is reached at once; no more would help.
        if len(self._games) > _MOST_GAMES_SEARCHED:
            return 1 + self._sign * self._bound, False
        try:
            self._descend(0, self._bound)
        except _OutOfEffort:
            return 1 + self._sign * self._bound, False
        return 1 + self._sign * self._found, self._is_exact

    def _descend(self, depth: int, bound: int) -> None:
        if depth == len(self._games):
            self._found = min(self._found, self._sign * self._rivals_ahead())
            return
        index, match, costs = self._games[depth]
        for cost, outcome in costs:
            if (raised := bound + cost - costs[0][0]) < self._found:
                self._spend(1)
                self._table.suppose(index, [(match, outcome)])
                self._descend(depth + 1, raised)

    def _rivals_ahead(self) -> int:
        table, me = self._table, self._me
        scores, mine = table.scores, table.scores[me]
        ahead = sum([score > mine for score in scores.values()])
        level: Group = [entrant for entrant in self._rivals if scores[entrant] == mine]
        self._spend(len(scores) // 50)
        for code in self._codes:
            if len(level) == 1:
                break
            self._spend(len(level))
            for part in parts_of(level, values_of(level, code, table), lower_first=code.lower_first):
                if me in part:
                    level = part
                    break
                ahead += len(part)
        return ahead + (len(level) - 1 if self._loses_ties else 0)

    def _costs(self, match: Match) -> list[tuple[int, Outcome]]:
        """The least that each outcome costs, cheapest first."""
        table = self._table
        points = {
            Outcome.FIRST_WON: (table.win, table.loss),
            Outcome.DRAW: (table.draw, table.draw),
            Outcome.SECOND_WON: (table.loss, table.win),
        }

        def cost(outcome: Outcome) -> int:
            both = zip((match.first, match.second), points[outcome], strict=True)
            return sum(self._cost(e, table.scores[e] + gain) for e, gain in both if self._to_come[e] == 1)

        return sorted(((cost(outcome), outcome) for outcome in self._outcomes), key=lambda choice: choice[0])

    def _cost_of_the_others(self, entrant: EntrantId) -> int:
        """For somebody with no open game, or with several."""
        lowest, highest = self._range(entrant)
        return self._cost(entrant, highest if self._worst else lowest)

    def _cost(self, entrant: EntrantId, score: int) -> int:
        """At best every tie-break is won, and at worst every one is lost."""
        lowest, highest = self._range(self._me)
        if entrant == self._me:
            return 0
        if not self._worst:
            return score > highest
        return -(score >= lowest if self._codes or self._loses_ties else score > lowest)

    def _may_draw_level(self, entrant: EntrantId) -> bool:
        (lowest, highest), (my_lowest, my_highest) = self._range(entrant), self._range(self._me)
        return (
            lowest <= my_highest
            and my_lowest <= highest
            and entrant not in self._table.stage.annulled
            and not self._table.stage.entrants[self._table.numbers[entrant] - 1].expelled
        )

    def _range(self, entrant: EntrantId) -> tuple[int, int]:
        table, count = self._table, self._to_come[entrant]
        return table.scores[entrant] + count * table.loss, table.scores[entrant] + count * table.win

    def _spend(self, effort: int) -> None:
        self._effort -= effort
        if self._effort < 0:
            raise _OutOfEffort
