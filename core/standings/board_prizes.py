"""Board prizes: a team event's players, ranked among those who are listed on the same board."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from core.model import HALF_POINTS, Entrant, EntrantId, Stage
from core.standings.tiebreaks.ratings import performance_against


class BoardRow(NamedTuple):
    """Only games played over the board count, at 1, ½ and 0 whatever the point system."""

    player: Entrant
    team: Entrant
    rank: int | None
    """None with too few games."""
    games: int
    points: Fraction
    performance: int | None
    """As TPR (FIDE C.07, 10.2), from the games against rated players."""

    @property
    def percentage(self) -> Fraction | None:
        return 100 * self.points / self.games if self.games else None


class _Played(NamedTuple):
    half_points: int
    opponents_rating: int | None


def usual_minimum(stage: Stage) -> int:
    """Half of the rounds so far, so that one lucky game wins no prize."""
    return max(ceil(len(stage.rounds) / 2), 1)


def board_prizes(stage: Stage) -> dict[int, tuple[BoardRow, ...]]:
    """By the board's number, best first. Reserves have the boards after the last, as at the Olympiad.

    The order is percentage, games, performance. Whoever has too few games stands last, without a rank.
    """
    played = _games_played(stage)
    boards: dict[int, list[BoardRow]] = defaultdict(list)
    for team in stage.entrants:
        for board, player in enumerate(team.players, 1):
            boards[board].append(_row(player, team, played[player.id]))
    return {board: tuple(_ranked(rows, usual_minimum(stage))) for board, rows in boards.items()}


def rated_games(stage: Stage) -> dict[EntrantId, int]:
    """How many games each player's performance rests on."""
    played = _games_played(stage)
    return {player: sum(bool(game.opponents_rating) for game in games) for player, games in played.items()}


def _games_played(stage: Stage) -> Mapping[EntrantId, Sequence[_Played]]:
    ratings = {player.id: player.rating for team in stage.entrants for player in team.players}
    played: dict[EntrantId, list[_Played]] = defaultdict(list)
    matches = (match for round_ in stage.rounds for match in round_.matches)
    for game in (g for m in matches if stage.annulled.isdisjoint((m.first, m.second)) for g in m.games):
        first, second = game.players
        if game.outcome in HALF_POINTS and first is not None and second is not None:
            firsts, seconds = HALF_POINTS[game.outcome]
            played[first].append(_Played(firsts, ratings.get(second)))
            played[second].append(_Played(seconds, ratings.get(first)))
    return played


def _row(player: Entrant, team: Entrant, games: Sequence[_Played]) -> BoardRow:
    ratings = [game.opponents_rating for game in games if game.opponents_rating]
    performance = performance_against(ratings, sum(g.half_points for g in games if g.opponents_rating))
    return BoardRow(
        player, team, None, len(games), Fraction(sum(g.half_points for g in games), 2), performance
    )


def _ranked(rows: Sequence[BoardRow], least: int) -> Iterator[BoardRow]:
    def merit(row: BoardRow) -> tuple[int | Fraction, ...]:
        return row.games >= least, row.percentage or 0, row.games, row.performance or 0

    ranks: dict[tuple[int | Fraction, ...], int] = {}
    for place, row in enumerate(sorted(rows, key=merit, reverse=True), 1):
        yield row._replace(rank=ranks.setdefault(merit(row), place)) if row.games >= least else row
