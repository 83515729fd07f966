"""Whatever happens, the club's list equals a replay of the games, which this test keeps by itself."""

from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random

import pytest

from bot.chat.routing import candidates
from core.model import Outcome
from core.ratings import RatedGame, rate
from tests.desk.test_random_evenings import MORE_SEEDS
from tests.support import past

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eva", "Finn")
DAY = 24 * 3600


@dataclass
class Played:
    event: str | None
    day: object
    winner: str
    loser: str
    counts: bool = True


class Years:
    def __init__(self, club, seed):
        self.club, self.dice, self.games, self.names = club, Random(seed), [], list(NAMES)

    def today(self):
        return datetime.fromtimestamp(self.club.clock.now(), UTC).date()

    async def duel(self):
        two, name = self.dice.sample(self.names, 2), f"Cup{len(self.games)}"
        self.games.append(Played(name, self.today(), *two))
        await past.duel(self.club, name, guests=two, winner=two[0], then=self.dice.choice([60, DAY, 9 * DAY]))

    async def casual(self):
        two = self.dice.sample(self.names, 2)
        self.games.append(Played(None, self.today(), *two))
        await self.club.say("Olga", "/game {} 1-0 {}".format(*two))

    async def correct(self):
        game = self.dice.choice([game for game in self.games if game.event])
        await self.club.say("Olga", f"/result {game.event} r1 1 {self.score_for(game.event)}")
        game.winner, game.loser = game.loser, game.winner
        if self.dice.random() < 0.3:
            await self.check()
            await self.club.say("Olga", f"/undo {game.event}")
            game.winner, game.loser = game.loser, game.winner

    def score_for(self, event):
        ((outcome,),) = self.club.rows(
            """SELECT outcome FROM game JOIN round ON round.id = round_id JOIN stage ON stage.id = stage_id
            JOIN event ON event.id = event_id WHERE name = ?""",
            event,
        )
        return outcome[::-1]

    async def take_out_or_put_back(self):
        game = self.dice.choice([game for game in self.games if game.event])
        game.counts = not game.counts
        await self.club.say("Olga", f"/set {game.event} rated={'yes' if game.counts else 'no'}")

    async def merge(self):
        met = {frozenset((game.winner, game.loser)) for game in self.games}
        apart = [(a, b) for a in self.names for b in self.names if a < b and {a, b} not in met]
        if apart and len(self.names) > 4:
            stays, goes = self.dice.choice(apart)
            await self.club.ask("Olga", f"/merge {stays}, {goes}", "Merge them")
            self.names.remove(goes)
            for game in self.games:
                game.winner, game.loser = (stays if n == goes else n for n in (game.winner, game.loser))

    async def check(self):
        counted = (RatedGame(g.day, g.winner, g.loser, Outcome.FIRST_WON) for g in self.games if g.counts)
        replayed = {name: (own[-1].after, own[-1].games) for name, own in rate(counted, {}).periods.items()}
        assert await past.ratings(self.club) == replayed


@pytest.mark.parametrize("seed", [1, *MORE_SEEDS])
async def test_the_list_equals_a_replay_after_every_change(club, seed):
    years = Years(club, seed)
    for two in (NAMES[:2], NAMES[2:4], NAMES[4:]):
        years.games.append(Played(None, years.today(), *two))
        await past.duel(club, f"First {two[0]}", guests=two, winner=two[0], then=DAY)
    await years.duel()
    actions = [years.duel, years.casual, years.correct, years.take_out_or_put_back, years.merge]
    for action in years.dice.sample(actions * 4, 20):
        await action()
        await years.check()
    assert len(years.names) < len(NAMES)


async def test_an_event_of_long_ago_is_still_reached_by_its_name(club, monkeypatch):
    monkeypatch.setattr(candidates, "_MOST_CONSIDERED", 2)
    for name in ("Cup 1", "Other", "Cup"):
        await past.duel(club, name)
    assert "corrected round 1 of Cup 1" in await club.say("Olga", "/result Cup 1 r1 Ben won")
