"""How one match is decided: which scores it can have, and what the next game makes of one."""

from dataclasses import dataclass, replace

from core.limits import MAX_BEST_OF, MAX_GOALS
from core.model import MatchResult, Outcome, Score, outcome_of
from core.refusals import Refusal

AGREED_DRAW = Score(drawn=3)
"""An intentional draw, as card players write it."""
NOT_BEGUN = Score(is_final=False)


@dataclass(frozen=True, slots=True)
class Called:
    """What was typed for one board: a score or a run of games, and perhaps a decider after it."""

    parts: tuple[MatchResult, ...]
    game: int | None = None
    """It is this one game of the match; 0 for whichever is next."""

    @property
    def opposite(self) -> "Called":
        """From the second entrant's side."""
        parts = (
            part.opposite
            if isinstance(part, Outcome)
            else replace(part, first=part.second, second=part.first)
            for part in self.parts
        )
        return replace(self, parts=tuple(parts))


@dataclass(eq=False)
class ImpossibleScore(Refusal):
    match_rules: "MatchRules"
    parts: tuple[MatchResult, ...]


@dataclass(eq=False)
class NoSplitResults(Refusal):
    """0-0, ½-0 or 0-½ where a match needs a winner or a score."""

    match_rules: "MatchRules"
    outcome: Outcome


@dataclass(eq=False)
class NotTheNextGame(Refusal):
    next_game: int


@dataclass(eq=False)
class MatchIsOver(Refusal):
    """One more game was given for a match that has its result."""

    score: Score


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchRules:
    best_of: int = 1
    in_goals: bool = False
    draws: bool = True
    """A game can be drawn."""
    needs_winner: bool = False
    """A level match goes to a decider, and none ends short of its games."""
    replays_draws: bool = False
    """A drawn game is not one of the N (Magic Tournament Rules, 2.1)."""

    @property
    def has_scores(self) -> bool:
        return self.in_goals or self.best_of > 1

    @property
    def allows_split_results(self) -> bool:
        return not (self.has_scores or self.needs_winner)

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1

    def has_turned(self, so_far: Score | None) -> bool:
        """Whether the second side has White in the next game."""
        return bool(so_far and self.best_of > 1 and so_far.games % 2)

    def is_played_out(self, score: Score) -> bool:
        """No game is left that could change the lead."""
        if score.in_goals:
            return True
        counted = score.first + score.second if self.replays_draws and self.has_scores else score.games
        return counted >= self.best_of or abs(score.first - score.second) > self.best_of - counted

    def awaits_decider(self, score: Score | None) -> bool:
        return bool(
            score and not score.is_final and score.first == score.second and self.is_played_out(score)
        )

    def after_game(self, score: Score, game: Outcome) -> MatchResult:
        """`score` is that of a match still in play. A drawn decider is played again."""
        if self.awaits_decider(score):
            return score if game is Outcome.DRAW else replace(score, decider=game, is_final=True)
        after = Score(
            score.first + (game is Outcome.FIRST_WON),
            score.second + (game is Outcome.SECOND_WON),
            score.drawn + (game is Outcome.DRAW),
            self.in_goals,
        )
        return self._settled(after, stops_short=False)

    def at_one_tap(self, now: Score | None, outcome: Outcome) -> MatchResult | None:
        """The result, if naming the winner says it all; None if it takes a score too."""
        if now and self.awaits_decider(now):
            return now if outcome is Outcome.DRAW else self.after_game(now, outcome)
        return None if self.has_scores else outcome

    def checked(self, result: MatchResult) -> MatchResult:
        """What a button or a ruling says, if this match can have it."""
        if isinstance(result, Outcome):
            if result.is_split and not self.allows_split_results:
                raise NoSplitResults(self, result)
            if result is Outcome.DRAW and self.needs_winner:
                return Score(
                    drawn=0 if self.in_goals else self.best_of, in_goals=self.in_goals, is_final=False
                )
            return result
        bare = replace(result, decider=None)
        settled = self._settled(bare, stops_short=result.is_final) if self._is_possible(bare) else None
        if result.decider and isinstance(settled, Score) and self.awaits_decider(settled):
            settled = self.after_game(settled, result.decider)
        if settled != result:
            raise ImpossibleScore(self, (result,))
        return result

    def read(self, typed: Outcome | Called, standing: Score | None) -> MatchResult:
        """A lone 1-0, 0-1 or draw is the next game. Anything longer is the whole match so far."""
        if typed is Outcome.BOTH_LOST and self.has_scores:
            typed = Called((Score(),))  # No goals, or no game finished.
        call = typed if isinstance(typed, Called) else Called((typed,))
        first, *later = call.parts
        if isinstance(first, Outcome) and not later:
            return self._with_one_game(first, call.game, standing) if first.is_usual else self.checked(first)
        result: MatchResult | None = (
            NOT_BEGUN if isinstance(first, Outcome) else self._whole(first, stops_short=not later)
        )
        for part in call.parts if isinstance(first, Outcome) else later:
            is_open = isinstance(result, Score) and not result.is_final
            is_shoot_out = isinstance(result, Score) and self.awaits_decider(result)
            game = outcome_of(part) if is_shoot_out else part
            if not (isinstance(result, Score) and is_open and isinstance(game, Outcome) and game.is_usual):
                raise ImpossibleScore(self, call.parts)
            result = self.after_game(result, game)
        if result is None or call.game is not None:
            raise ImpossibleScore(self, call.parts)
        return result

    def may_repeat_a_game(self, typed: Outcome | Called) -> bool:
        """It adds a game without saying which. Goals have no games, so there `game` names the decider."""
        if isinstance(typed, Outcome):
            return typed.is_usual
        first, *later = typed.parts
        return isinstance(first, Outcome) and first.is_usual and not (later or typed.game or self.in_goals)

    def _with_one_game(self, game: Outcome, number: int | None, standing: Score | None) -> MatchResult:
        if self.in_goals and not self.awaits_decider(standing):
            if game is Outcome.DRAW:
                raise ImpossibleScore(self, (game,))
            is_repeated = standing is not None and standing.decider is game
            return standing if standing and is_repeated else self.after_game(NOT_BEGUN, game)
        # Card matches are timed, so 1-0 is a result that many of them end with.
        is_whole = self.replays_draws and self.has_scores and not self.needs_winner and number is None
        if is_whole and (standing is None or standing.is_final):
            won = Score(first=1) if game is Outcome.FIRST_WON else Score(second=1)
            return AGREED_DRAW if game is Outcome.DRAW else won
        if standing and standing.is_final:
            if standing.outcome is game:
                return standing
            if self.has_scores:
                raise MatchIsOver(standing)
            standing = None
        so_far = standing or NOT_BEGUN
        if number and number != so_far.games + 1:
            raise NotTheNextGame(so_far.games + 1)
        return self.after_game(so_far, game)

    def _whole(self, typed: Score, *, stops_short: bool) -> MatchResult | None:
        if typed == AGREED_DRAW and not (self.needs_winner or self.in_goals):
            drawn = typed.drawn if self.replays_draws else min(typed.drawn, self.best_of)
            return Score(drawn=drawn) if self.has_scores else Outcome.DRAW
        if typed == Score() and self.replays_draws and self.has_scores and not self.needs_winner:
            typed = Score(drawn=1)  # Time was called in the first game.
        score = replace(typed, in_goals=self.in_goals)
        is_possible = self.has_scores and self._is_possible(score) and (self.in_goals or score.games > 0)
        return self._settled(score, stops_short=stops_short) if is_possible else None

    def _is_possible(self, score: Score) -> bool:
        if score.in_goals or self.in_goals:
            return score.in_goals == self.in_goals and not score.drawn and score.games <= 2 * MAX_GOALS
        if max(score.first, score.second) > self.wins_needed or (score.drawn and not self.draws):
            return False
        if self.replays_draws and self.has_scores:
            return score.first + score.second <= self.best_of and score.drawn <= MAX_BEST_OF
        return score.games <= self.best_of

    def _settled(self, score: Score, *, stops_short: bool) -> MatchResult:
        """Final or not, as these rules have it. One game that decides needs no score."""
        if self.needs_winner:
            is_final = self.is_played_out(score) and score.first != score.second
        else:
            is_final = self.is_played_out(score) or (stops_short and score.games > 0)
        settled = replace(score, is_final=is_final)
        return settled if self.has_scores else settled.outcome or settled
