"""What the options mean for the stage that is being played."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil
from typing import ClassVar

from core.clubs import clubs_kept_apart
from core.groups import group_count, snaked
from core.limits import MAX_ENTRANTS, MAX_ROUNDS, MAX_TEAMS
from core.match_rules import MatchRules
from core.model import BracketRound, Colour, Entrant, Keizer, Race, Stage, TeamPlay
from core.pairing import FORMATS, Format
from core.pairing.acceleration import uses_baku
from core.pairing.dutch import draw_initial_colour
from core.pairing.registry import among_teams
from core.rules.choices import Decider, FirstColour, Primary
from core.rules.stated import StatedRules
from core.scoring import Scoring
from core.standings.advice import BY_GOALS
from core.standings.columns import GOAL_COLUMNS, USUAL_COLUMNS, Column, available_columns
from core.teams import rated
from core.withdrawals import annulled


class Rules(StatedRules):
    """As they hold in the event's first stage, which most often is its only one."""

    stage: ClassVar[int] = 1

    def in_stage(self, number: int) -> "Rules":
        return (
            self
            if number == self.stage
            else (Rules if number == 1 else FinalRules).model_construct(**dict(self))
        )

    @property
    def system(self) -> Format:
        return FORMATS[self.format]

    @property
    def scoring(self) -> Scoring:
        return self.inherited.scoring(self._chosen_scoring())

    def _chosen_scoring(self) -> Scoring:
        win, draw, loss = self.points
        bye = win if self.bye is None or self.system.is_keizer else draw if self.bye == "draw" else self.bye
        scoring = Scoring(win, draw, loss, pairing_bye=bye, rest=self.rest)
        if not self.boards:
            return scoring

        def on_each_board(points: Fraction) -> Fraction:
            """FIDE C.04.6, 1.4: a bye gives the game points of the result whose match points it gives."""
            games = Scoring()
            return games.win if points >= win else games.draw if points > loss else games.loss

        games = Scoring(pairing_bye=on_each_board(bye), rest=on_each_board(self.rest))
        return replace(scoring, games=games, by_games=self.primary is Primary.GAME)

    @property
    def max_entrants(self) -> int:
        if self.sections:
            return MAX_ENTRANTS
        return min(self.system.max_entrants, MAX_TEAMS) if self.boards else self.system.max_entrants

    @property
    def team_play(self) -> TeamPlay | None:
        if not self.boards:
            return None
        return TeamPlay(
            self.boards,
            self.preference,
            self.secondary,
            self.inherited.colours,
            seed_decides=self.decider is Decider.SEED,
        )

    def with_ratings(self, entrants: Sequence[Entrant]) -> tuple[Entrant, ...]:
        """A team's rating follows from its players'."""
        return tuple(rated(team, self.boards) for team in entrants) if self.boards else tuple(entrants)

    @property
    def has_colours(self) -> bool:
        """The first format decides for both stages. A game of goals has none, unless its pairing does."""
        first = FORMATS[self.format]
        if "colours" not in first.options:
            return first.colours
        return not self.goals if self.colours is None else self.colours

    @property
    def best_of(self) -> int:
        return self.bestof

    def match_rules(self, round_: BracketRound | None = None) -> MatchRules:
        best_of = self.finalbestof if round_ and round_.is_final else None
        return MatchRules(
            best_of=best_of or self.best_of,
            in_goals=self.goals,
            draws=self.draws,
            needs_winner=(self.system.layout is not None and not self.boards) or not self.draws,
            replays_draws=FORMATS[self.format].replays_draws,
        )

    @property
    def has_match_scores(self) -> bool:
        """In some stage, a result may be more than who won one game."""
        is_duel = self.system.layout is not None and not self.boards
        return self.goals or is_duel or max(self.bestof, self.best_of) > 1

    @property
    def tiebreaks_option(self) -> str:
        """The field that holds this stage's order."""
        return "tiebreaks"

    @property
    def usual_tiebreaks(self) -> tuple[str, ...]:
        if self.boards:  # The secondary score, by the name that players know it by.
            other = "GPTS" if self.primary is Primary.MATCH else "MPTS"
            return tuple(other if code == "MPVGP" else code for code in self.system.tiebreaks)
        return BY_GOALS if self.goals and not self.system.fates else self.system.tiebreaks

    @property
    def tiebreak_order(self) -> tuple[str, ...]:
        chosen: tuple[str, ...] | None = getattr(self, self.tiebreaks_option)
        return () if self.system.layout else self.usual_tiebreaks if chosen is None else chosen

    @property
    def available_columns(self) -> list[Column]:
        return available_columns(self.tiebreak_order, goals=self.goals)

    @property
    def table_columns(self) -> list[Column]:
        usual = self.system.defaults.get("columns", USUAL_COLUMNS)
        assert isinstance(usual, tuple)
        usual = (
            (*(column for column in usual if Column(column).tiebreak is None), *GOAL_COLUMNS)
            if self.goals
            else usual
        )
        return [
            column
            for column in self.available_columns
            if column in (usual if self.columns is None else self.columns)
        ]

    @property
    def has_groups(self) -> bool:
        return self.system.in_groups or (self.groups or 1) > 1

    def groups_for(self, entrants: int) -> int:
        return group_count(entrants, self.groups) if self.has_groups else 1

    @property
    def can_be_cut(self) -> bool:
        return self.stage == 1 and "cut" in self.system.options

    @property
    def has_cut(self) -> bool:
        """Another stage is to follow this one."""
        return bool(self.cut or (self.has_groups and self.advance))

    def places_through(self, groups: int) -> int:
        """From each group, or from the whole field. A cut smaller than the number of groups is per group."""
        if self.cut:
            return self.cut // groups or self.cut
        return self.advance if self.has_groups else 0

    @property
    def takes_late_entries(self) -> bool:
        """Into a Swiss, or for the vacant number of a lone round robin."""
        has_a_vacancy = self.system.all_play_all and not self.has_groups
        return self.stage == 1 and (has_a_vacancy or self.system.is_keizer or "late" in self.system.options)

    @property
    def has_baku(self) -> bool:
        """Its virtual points go by the number of rounds, which therefore can't change."""
        return self.accelerated and uses_baku(self.format)

    @property
    def race(self) -> Race | None:
        return Race(self.wins, self.losses) if self.system.fates else None

    @property
    def checks_in_each_round(self) -> bool:
        """Then nobody comes off the list for missing the start."""
        return self.checkin and self.system.is_keizer

    @property
    def keizer(self) -> Keizer | None:
        if not self.system.is_keizer:
            return None
        assert isinstance(self.bye, Fraction)
        return Keizer(self.top, self.own, self.excused, self.byes, self.duty, self.bye, self.passes, self.gap)

    @property
    def clubs_apart_until(self) -> int:
        """The last round in which they are; 0 if in none."""
        return int(self.apart.partition(":")[2] or MAX_ROUNDS) if self.apart else 0

    def rounds_for(self, entrants: int) -> int:
        if race := self.race:
            return race.rounds
        return self.rounds or self.system.default_rounds(ceil(entrants / self.groups_for(entrants)))

    def stage_for(self, seeds: Sequence[Entrant]) -> Stage:
        """Before its first round. A bracket is one round, to which each match is added when it opens."""
        rounds = 1 if self.system.layout else self.rounds_for(len(seeds))
        return Stage(self.system.code, snaked(seeds, self.groups_for(len(seeds))), rounds)

    def applied_to(self, stage: Stage, seed: int) -> Stage:
        """`stage` with what these rules say about pairing and counting it."""
        system = self.system
        stage = replace(
            stage,
            colourless=system.colours and not self.has_colours,
            best_of=self.best_of,
            third_place=self.third,
            reset=self.reset,
            race=self.race,
            keizer=self.keizer,
            teams=self.team_play,
            plain_cycles=self.inherited.plain_cycles and self.stage == 1,
            entrants=self.with_ratings(stage.entrants),
        )
        if not system.by_score:
            gone = annulled(stage, self.withdrawal) if system.all_play_all else frozenset()
            return replace(stage, annulled=gone, keep_apart=(), booked_byes=(), virtual_points=())
        if self.clubs_apart_until:
            stage = replace(
                stage, keep_apart=(*stage.keep_apart, *clubs_kept_apart(stage, self.clubs_apart_until))
            )
        if self.teammates:
            stage = replace(stage, clubs=(*stage.clubs, *stage.keep_apart), keep_apart=())
        if "colour" not in system.options:
            return stage
        chosen = {FirstColour.WHITE: Colour.WHITE, FirstColour.BLACK: Colour.BLACK}.get(self.colour)
        return replace(
            stage, initial_colour=chosen or draw_initial_colour(seed), accelerated=self.accelerated
        )


class FinalRules(Rules):
    """The same options, as they hold once the cut has been made."""

    stage: ClassVar[int] = 2

    @property
    def system(self) -> Format:
        return among_teams(self.then) if self.boards else FORMATS[self.then]

    @property
    def best_of(self) -> int:
        """A final round robin has no last match, so all of it is the final."""
        return (None if self.system.layout else self.finalbestof) or self.cutbestof or self.bestof

    @property
    def tiebreaks_option(self) -> str:
        return "cuttiebreaks"

    @property
    def has_groups(self) -> bool:
        return False

    @property
    def has_cut(self) -> bool:
        return False

    def rounds_for(self, entrants: int) -> int:
        return self.system.default_rounds(entrants)
