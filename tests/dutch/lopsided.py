"""Seeded events that are hard to pair: a few large clubs kept apart, and results that follow the colours."""

from dataclasses import dataclass, replace
from random import Random

from core.model import EntrantId, Game, KeepApart, Match, Outcome, Stage
from tests.dutch.simulator import CLASSIC, Event
from tests.teams.simulator import OLYMPIAD, TeamEvent

FORMATS = ("swiss", "teams", "uschess", "simple")


@dataclass(frozen=True, slots=True)
class Lopsided(TeamEvent):
    format: str = "swiss"
    clubs: tuple[float, ...] = ()
    """Each one's share of the field, from the strongest."""
    mixing: float = 0
    """At 0 a club's players are neighbours by rating, and at 1 they are scattered over the field."""
    white_wins: float = 0
    """The chance that the first side wins a match, whatever the ratings."""

    def announce(self, chance: Random) -> Stage:
        stage = (TeamEvent if self.format == "teams" else Event).announce(self, chance)
        spread = self.mixing * self.players
        line = sorted(range(1, self.players + 1), key=lambda number: chance.gauss(number, spread))
        clubs = []
        for share in self.clubs:
            size = int(share * self.players)
            clubs.append(KeepApart(frozenset(map(EntrantId, line[:size])), range(1, self.rounds + 1)))
            del line[:size]
        if self.format == "uschess":
            return replace(stage, format=self.format, clubs=tuple(clubs))
        return replace(stage, format=self.format, keep_apart=(*stage.keep_apart, *clubs))

    def play(self, match: Match, ratings: list[int], chance: Random) -> Match:
        is_of_teams = self.format == "teams"
        if chance.random() < self.white_wins:
            return replace(
                match, games=(Game(Outcome.FIRST_WON),) * (self.teams.boards if is_of_teams else 1)
            )
        return (TeamEvent if is_of_teams else Event).play(self, match, ratings, chance)


def lopsided_event(seed: int, fewest: int, most: int, format_: str = "swiss") -> Lopsided:
    chance = Random(f"lopsided {seed}")
    largest, shrinking = chance.choice((0, 0.1, 0.2, 0.3, 0.4, 0.45, 0.49)), chance.choice((0.5, 0.7, 1))
    return Lopsided(
        players=chance.randint(fewest, most),
        rounds=chance.randint(3, 11),
        seed=seed,
        scoring=OLYMPIAD if format_ == "teams" else CLASSIC,
        draws=chance.choice((0, 0.1, 0.3, 0.9)),
        forfeits=chance.choice((0, 0, 0.02, 0.3)),
        byes=chance.choice((0, 0, 0.02)),
        baku=chance.random() < 0.25 and format_ != "simple",
        format=format_,
        clubs=tuple(round(largest * shrinking**n, 3) for n in range(chance.choice((1, 2, 6))) if largest),
        mixing=chance.choice((0, 0, 0.03, 0.2, 1)),
        white_wins=chance.choice((0, 0, 0, 0.5, 0.9, 1)),
    )
