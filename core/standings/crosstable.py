"""A stage as the tie-breaks see it.

Games played over the board, which are nearly all, are kept as plain numbers. That leaves the rules for
unplayed rounds to look at only the few that there are. Rounds go by index, from 0.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from fractions import Fraction
from itertools import filterfalse
from typing import Any, Generic, TypeVar
from weakref import ref

from core.kinds import RoundKind
from core.model import HALF_POINTS, Colour, EntrantId, Match, Outcome, Round, Stage
from core.pairing import FORMATS
from core.scoring import ZERO, Points, Result, Scoring, Verdict, worth

T = TypeVar("T")


class Crosstable:
    """Points here are whole numbers of 1/`scale`: as exact as fractions, and many times quicker.

    `unrated` is the rating that those who have none count with (FIDE C.07, 10). Of teams, it holds the
    matches with their primary score, and `secondary` is the same table with the other one.
    """

    def __init__(self, stage: Stage, scoring: Scoring, unrated: int | None = None) -> None:
        self.stage, self.scoring, self.rounds = stage, scoring, len(stage.rounds)
        self.all_play_all = FORMATS[stage.format].all_play_all
        self.scale = scoring.denominator
        self.boards = stage.teams.boards if stage.teams else 1
        self.kind = scoring.primary if stage.teams else None
        """Of the points, if they are those of teams."""
        self.win, self.draw, self.loss = (self.units(self._worth(RoundKind.PLAYED, v)) for v in Verdict)
        self.numbers = {entrant.id: number for number, entrant in enumerate(stage.entrants, 1)}
        self.ratings = {e.id: rating for e in stage.entrants if (rating := e.rating or unrated)}
        self.all_rated = len(self.ratings) == len(self.numbers)
        self.points = {entrant: [0] * self.rounds for entrant in self.numbers}
        self.met: dict[EntrantId, dict[int, EntrantId]] = {entrant: {} for entrant in self.numbers}
        """The opponents met over the board."""
        self.half_points: dict[EntrantId, dict[int, int]] = {entrant: {} for entrant in self.numbers}
        """2, 1 or 0 for each of those games, whatever the point system."""
        self.with_black: dict[EntrantId, set[int]] = {entrant: set() for entrant in self.numbers}
        self.unplayed: dict[EntrantId, dict[int, Result]] = {entrant: {} for entrant in self.numbers}
        """All other rounds, those with a game still open included."""
        self.team_matches: dict[EntrantId, dict[int, Match]] = defaultdict(dict)
        """Those that count, finished or not."""
        self._board_worth = {
            outcome: [self.units(points) for _, points, _ in worth(outcome, scoring.games)]
            for outcome in (*Outcome, None)
            if scoring.games
        }
        self._scored: dict[EntrantId, dict[int, Match]] | None = None
        for index, round_ in enumerate(stage.rounds):
            self._enter_round(index, round_)
        self.scores = {entrant: sum(points) for entrant, points in self.points.items()}
        self._known: dict[Callable[..., Any], _OnDemand[Any]] = {}
        self._fore: Crosstable | None = None
        self._secondary: Crosstable | None = None

    def units(self, points: Fraction) -> int:
        numerator, denominator = points.as_integer_ratio()
        return numerator * self.scale // denominator

    def each(self, figure: Callable[[EntrantId, "Crosstable"], T]) -> Mapping[EntrantId, T]:
        """`figure` for any entrant, worked out once, when it is first asked for."""
        if figure not in self._known:
            self._known[figure] = _OnDemand(figure, self)
        return self._known[figure]

    def by_board(self, team: EntrantId, match: Match) -> list[int]:
        """A team's game points in a match, from the top board down."""
        side = int(team == match.second)
        return [self._board_worth[game.outcome][side] for game in match.games]

    def counts(self, match: Match) -> bool:
        return self.stage.annulled.isdisjoint((match.first, match.second))

    def games(self, entrant: EntrantId, *, forfeits: bool = False) -> Mapping[int, EntrantId]:
        """The rounds that count as a game against their opponent. 15.2: a round robin's forfeit does."""
        if not (self.unplayed[entrant] and (forfeits or self.all_play_all)):
            return self.met[entrant]
        unplayed = self.unplayed[entrant].items()
        forfeited = {i: r.opponent for i, r in unplayed if r.opponent is not None and r.kind.is_forfeit}
        return self.met[entrant] | forfeited

    def missed(self, entrant: EntrantId) -> Mapping[int, Result]:
        """The unplayed rounds that a tie-break can count: not an open game, for one."""
        unplayed = self.unplayed[entrant]
        return unplayed and {i: r for i, r in unplayed.items() if not r.kind.is_void}

    @property
    def scored(self) -> Mapping[EntrantId, Mapping[int, Match]]:
        """The finished matches that count and have a score."""
        if self._scored is None:
            self._scored = {}
            for index, round_ in enumerate(self.stage.rounds):
                for match in (m for m in round_.matches if m.score and m.outcome and self.counts(m)):
                    for entrant in (match.first, match.second):
                        self._scored.setdefault(entrant, {})[index] = match
        return self._scored

    @property
    def secondary(self) -> "Crosstable":
        if self._secondary is None:
            self._secondary = Crosstable(self.stage, self.scoring.secondary)
        return self._secondary

    def counting(self, kind: Points | None) -> "Crosstable":
        """Article 13: by the kind of points that a tie-break names. Players have only the one."""
        return self.secondary if kind and self.kind and kind is not self.kind else self

    @property
    def fore(self) -> "Crosstable":
        """8.3: as if every paired game of the last round were drawn."""
        if self._fore is None:
            fore = self.copy()
            for round_ in self.stage.rounds[-1:]:
                fore.suppose(self.rounds - 1, [(match, Outcome.DRAW) for match in round_.matches])
            self._fore = fore
        return self._fore

    def copy(self) -> "Crosstable":
        twin = copy(self)
        for name in ("points", "met", "half_points", "with_black", "unplayed"):
            setattr(twin, name, {entrant: rounds.copy() for entrant, rounds in getattr(self, name).items()})
        twin.scores, twin._known, twin._fore = dict(self.scores), {}, None
        return twin

    def suppose(self, index: int, games: list[tuple[Match, Outcome]]) -> None:
        """Take these games of a round as played out like this. Only for a `copy`."""
        games = [game for game in games if self.counts(game[0])] if self.stage.annulled else games
        self._enter_games(index, games)
        for match, _outcome in games:
            for entrant in (match.first, match.second):
                self.unplayed[entrant].pop(index, None)
                self.scores[entrant] = sum(self.points[entrant])
        self._known.clear()
        if index < self.rounds - 1:
            self._fore = None

    def _enter_round(self, index: int, round_: Round) -> None:
        annulled, matches = self.stage.annulled, round_.matches
        for match in filterfalse(self.counts, matches) if annulled else ():
            for entrant in (match.first, match.second):
                self._enter_unplayed(entrant, index, Result(RoundKind.ANNULLED, ZERO))
        self._enter_games(
            index, [(m, m.outcome) for m in (filter(self.counts, matches) if annulled else matches)]
        )
        for match in filter(self.counts, matches) if self.kind else ():
            self._enter_boards(index, match)
        for bye in round_.byes:
            kind = RoundKind.ANNULLED if bye.entrant in annulled else bye.kind
            self._enter_unplayed(bye.entrant, index, Result(kind, self._worth(kind)))
        if 2 * len(round_.matches) + len(round_.byes) < len(self.numbers):
            absent = Result(RoundKind.NOT_ENTERED, self._worth(RoundKind.NOT_ENTERED))
            for entrant, met in self.met.items():
                if index not in met and index not in self.unplayed[entrant]:
                    self._enter_unplayed(entrant, index, absent)

    def _enter_games(self, index: int, games: Iterable[tuple[Match, Outcome | None]]) -> None:
        met, half_points, points, with_black = self.met, self.half_points, self.points, self.with_black
        for_half_points = (self.loss, self.draw, self.win)
        for match, outcome in games:
            first, second = match.first, match.second
            if outcome in HALF_POINTS:
                own, other = HALF_POINTS[outcome]
                met[first][index], met[second][index] = second, first
                half_points[first][index], half_points[second][index] = own, other
                points[first][index], points[second][index] = for_half_points[own], for_half_points[other]
                with_black[second].add(index)
            else:
                whites, blacks = worth(outcome, self.scoring)
                self._enter_unplayed(first, index, Result(*whites, second, Colour.WHITE))
                self._enter_unplayed(second, index, Result(*blacks, first, Colour.BLACK))

    def _enter_boards(self, index: int, match: Match) -> None:
        for team in (match.first, match.second):
            self.team_matches[team][index] = match
            if self.kind is Points.GAME:
                units = self.points[team][index] = sum(self.by_board(team, match))
                if result := self.unplayed[team].get(index):
                    self.unplayed[team][index] = result._replace(points=Fraction(units, self.scale))

    def _worth(self, kind: RoundKind, verdict: Verdict | None = None) -> Fraction:
        """In game points, a round is worth as much as that result on every board."""
        if self.kind is Points.GAME and self.scoring.games:
            return self.boards * self.scoring.games.points(kind, verdict)
        return self.scoring.points(kind, verdict)

    def _enter_unplayed(self, entrant: EntrantId, index: int, result: Result) -> None:
        self.unplayed[entrant][index] = result
        self.points[entrant][index] = self.units(result.points)


class _OnDemand(dict[EntrantId, T], Generic[T]):
    def __init__(self, figure: Callable[[EntrantId, Crosstable], T], table: Crosstable) -> None:
        self._figure = figure
        self._table = ref(table)  # A cycle would keep a large table alive until the next full collection.

    def __missing__(self, entrant: EntrantId) -> T:
        table = self._table()
        assert table is not None
        value = self[entrant] = self._figure(entrant, table)
        return value
