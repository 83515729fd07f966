"""Brackets played through `core` alone. An entrant's id is their seed."""

from dataclasses import replace

from core.model import Entrant, Game, Outcome, Round, Stage
from core.pairing import FORMATS
from core.pairing.knockout import Appearance, BracketUpdate


class Played:
    """Keeps a stage in step with its bracket, as the bot does after every change."""

    def __init__(self, format_, players, **rules):
        entrants = tuple(Entrant(seed, f"P{seed}") for seed in range(1, players + 1))
        if teams := rules.get("teams"):
            boards = range(1, teams.boards + 1)
            entrants = tuple(
                replace(e, players=tuple(Entrant(100 * e.id + b, f"{e.name}.{b}") for b in boards))
                for e in entrants
            )
        self.stage, self.matches, self.voided = Stage(format_, entrants, 1, **rules), {}, []
        self._layout = self._follow().layout

    @property
    def open(self):
        return [match for _, match in sorted(self.matches.items()) if match.outcome is None]

    def enter(self, board, outcome, score=None):
        self.change(replace(self.matches[board], games=(Game(outcome, score=score),)))

    def change(self, match):
        """Every result is also a check that the update finds what the whole bracket does."""
        update = BracketUpdate(
            self._layout, self, match, colourless=self.stage.colourless, teams=self.stage.teams
        )
        is_over, level = update.is_over(), set(self.level)
        self.matches[match.board] = match
        found = self._follow()
        assert (update.due, update.void, is_over) == (found.due, found.void, found.is_over)
        assert level - {*update.touched, *self.voided} | {*update.level} == {*found.level}

    def match(self, board):
        return self.matches.get(board)

    def appearances_of(self, entrant):
        def has_a_forfeit(match):
            outcomes = (match.decider, *(game.outcome for game in match.games))
            return any(outcome and not outcome.played for outcome in outcomes)

        own = (match for match in self.matches.values() if entrant in (match.first, match.second))
        return [Appearance(match.board, match.first == entrant, has_a_forfeit(match)) for match in own]

    def seeded(self, number):
        return self.stage.entrants[number - 1].id

    def seed_of(self, entrant):
        return entrant

    def entrant(self, entrant):
        return self.stage.entrants[entrant - 1]

    def wins(self, entrant):
        match = next(m for m in self.open if entrant in (m.first, m.second))
        self.enter(match.board, Outcome.FIRST_WON if match.first == entrant else Outcome.SECOND_WON)

    def play_out(self, winner=min):
        while self.open:
            self.wins(winner(self.open[0].first, self.open[0].second))
        return self

    def withdraw(self, entrant):
        field = tuple(replace(e, withdrawn=True) if e.id == entrant else e for e in self.stage.entrants)
        self.stage = replace(self.stage, entrants=field)
        for match in [m for m in self.open if entrant in (m.first, m.second)]:
            self.enter(
                match.board, Outcome.SECOND_BY_FORFEIT if match.first == entrant else Outcome.FIRST_BY_FORFEIT
            )

    def _follow(self):
        found = self.bracket
        self.level = found.level
        self.voided = [match.board for match in found.void]
        for board in self.voided:
            del self.matches[board]
        self.matches |= {match.board: match for match in found.due}
        return found

    @property
    def bracket(self):
        self.stage = replace(self.stage, rounds=(Round(1, tuple(self.matches.values())),))
        return FORMATS[self.stage.format].bracket_of(self.stage)
