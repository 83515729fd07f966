"""The scores that a match's buttons offer: the usual ones at once, and the rare ones on request."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from bot.wording.scores import figures
from bot.wording.text import _, joined
from core.match_rules import AGREED_DRAW, NOT_BEGUN, Called, MatchRules
from core.model import MatchResult, Outcome, Score

Choices = dict[MatchResult | None, Markup]
"""One row of buttons."""

_LONGEST_WITH_EVERY_SCORE = 7
_MOST_IN_A_ROW = 3
_USUAL_GOALS = range(4)


@dataclass(frozen=True, slots=True)
class Offer:
    usual: Sequence[Choices]
    rare: Sequence[Choices] = ()


@dataclass(frozen=True, slots=True)
class Offering:
    """What the buttons of one match go by."""

    match_rules: MatchRules
    names: tuple[Markup, Markup]
    as_chess: bool

    def at(self, now: Score | None) -> Offer | None:
        """None for a plain game."""
        now = None if now == NOT_BEGUN else now
        if now and not now.is_final:
            return self._decider(now) if self.match_rules.awaits_decider(now) else self._in_play(now)
        if self.match_rules.in_goals:
            return Offer([self._goals(first) for first in _USUAL_GOALS])
        if self.match_rules.best_of == 1:
            return None
        if self.match_rules.best_of > _LONGEST_WITH_EVERY_SCORE:
            return Offer([self._game_won(NOT_BEGUN), self._game_drawn(NOT_BEGUN)])
        by_games = [] if now else [self._game_won(NOT_BEGUN), self._game_drawn(NOT_BEGUN)]
        return Offer([*self._won(), self._level()], [*self._cut_short(), *by_games])

    def _goals(self, first: int) -> Choices:
        scores = (Score(first, second, in_goals=True) for second in _USUAL_GOALS)
        return {self.match_rules.read(Called((score,)), None): joined(figures(score)) for score in scores}

    def _won(self) -> list[Choices]:
        """The first side's wins, and under them the second's."""
        match_rules, games = self.match_rules, self.match_rules.best_of
        wins = [Score(match_rules.wins_needed, lost) for lost in range(games - match_rules.wins_needed + 1)]
        if match_rules.draws and not match_rules.replays_draws and games % 2 == 0:
            wins.append(Score(games // 2, games // 2 - 1, 1))
        rows = [wins] if len(wins) <= _MOST_IN_A_ROW else [wins[:2], wins[2:]]
        return [
            dict(self._win(side, score, in_words=len(row) < _MOST_IN_A_ROW) for score in row)
            for side in (0, 1)
            for row in rows
        ]

    def _win(self, side: int, score: Score, *, in_words: bool = True) -> tuple[Score, Markup]:
        """`score` and the label are from the winner's point of view."""
        name, shown = self.names[side], figures(score, as_chess=self.as_chess)
        label = _("{name} won {score}", name=name, score=shown) if in_words else joined(name, shown)
        return Score(score.second, score.first, score.drawn) if side else score, label

    def _level(self) -> Choices:
        match_rules, (half, odd) = self.match_rules, divmod(self.match_rules.best_of, 2)
        if match_rules.draws and match_rules.replays_draws:
            score = None if match_rules.needs_winner else Score(half, half)
        else:
            score = Score(half, half, odd) if match_rules.draws or not odd else None
        if score is None:
            return {}
        shown = figures(score, as_chess=self.as_chess)
        label = _("Draw {score}", score=shown)
        return {match_rules.read(Called((score,)), None): label}

    def _cut_short(self) -> list[Choices]:
        """Card matches are timed, and may be drawn without play."""
        match_rules = self.match_rules
        if match_rules.needs_winner or not match_rules.replays_draws:
            return []
        lead = Score(match_rules.wins_needed - 1, match_rules.wins_needed - 2)
        # These stand above the buttons for one game, whose score would also be 1-0.
        first, second = (_("{name} won the match {score}", name=n, score=figures(lead)) for n in self.names)
        return [
            {lead: first},
            {Score(lead.second, lead.first): second},
            {AGREED_DRAW: _("Agreed draw")} if match_rules.draws else {},
        ]

    def _game_won(self, now: Score) -> Choices:
        return {
            result: _("Game {game}: {name}", game=now.games + 1, name=name)
            for result, name in self._winners(now)
        }

    def _game_drawn(self, now: Score) -> Choices:
        label = _("Game {game}: draw", game=now.games + 1)
        return {self.match_rules.after_game(now, Outcome.DRAW): label} if self.match_rules.draws else {}

    def _in_play(self, now: Score) -> Offer:
        ways_out: Choices = {NOT_BEGUN: _("↺ Start over")}
        if not self.match_rules.needs_winner:
            shown = figures(now, as_chess=self.as_chess)
            ways_out[Score(now.first, now.second, now.drawn)] = _("It ended {score}", score=shown)
        if self.match_rules.replays_draws:
            return Offer([self._game_won(now)], [self._game_drawn(now), ways_out])
        return Offer([self._game_won(now), self._game_drawn(now)], [ways_out])

    def _decider(self, now: Score) -> Offer:
        winners: Choices = {result: _("⚔️ {name} won", name=name) for result, name in self._winners(now)}
        if self.match_rules.in_goals:
            return Offer([winners])
        if self.match_rules.has_scores:
            return Offer([winners], [{NOT_BEGUN: _("↺ Start over")}])
        return Offer([winners, {NOT_BEGUN: _("↺ Not a draw")}])

    def _winners(self, now: Score) -> list[tuple[MatchResult, Markup]]:
        games = zip((Outcome.FIRST_WON, Outcome.SECOND_WON), self.names, strict=True)
        return [(self.match_rules.after_game(now, game), name) for game, name in games]
