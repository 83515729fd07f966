"""A started event at one revision, with everything that is derived from its results."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from bot.app.model.events import Event, State
from bot.app.model.teams import with_named_field
from core.byes import REQUESTED
from core.cut import Cut, cut_of
from core.early_games import with_early_games
from core.formats.numbers import to_hundredths
from core.groups import split
from core.kinds import RoundKind
from core.model import Bye, Entrant, EntrantId, Stage
from core.pairing.esports import Fate
from core.pairing.knockout import Bracket
from core.prizes.awards import Award, awards
from core.rules import Rules
from core.scoring import Result, Scoring, histories, score
from core.standings import Crosstable, Row, after_round, ranked, standings
from core.standings.board_prizes import BoardRow, board_prizes
from core.standings.categories import among_themselves, with_categories
from core.standings.clubs import ClubRow, club_table
from core.standings.ranking import across_groups, across_stages
from core.standings.rating_change import RatingChange, k_factor, rating_change
from core.standings.statistics import Statistics, statistics

_BYES = frozenset({RoundKind.PAIRING_BYE, RoundKind.REST, *REQUESTED})


@dataclass(frozen=True, slots=True)
class Movement:
    since_round: int
    places_gained: Mapping[EntrantId, int]


@dataclass(frozen=True, slots=True)
class Snapshot:
    event: Event
    stage: Stage
    rows: tuple[Row, ...]
    row_of: Mapping[EntrantId, Row]
    history_of: Mapping[EntrantId, Sequence[Result]]
    table: Crosstable
    movement: Movement | None
    final_statistics: Statistics | None
    latest_round: int
    """Higher than the stage's, if this is a look back."""
    bracket: Bracket | None = None
    groups: tuple["Snapshot", ...] = ()
    """Each by itself. `rows` then go by the place in the group."""
    group: int | None = None
    """Which of those this is."""
    earlier: "Snapshot | None" = None
    """The stage before the cut."""
    qualifiers: frozenset[EntrantId] | None = None
    """Those who went on from this stage, once its cut has been made."""
    holds_byes: bool = False
    """The open round's byes are in `stage` and `history_of`, but not yet in `rows` and `table`."""
    with_byes_held: "Snapshot | None" = None

    @classmethod
    def of(cls, event: Event, stage: Stage, earlier: "Snapshot | None" = None) -> "Snapshot":
        stage = with_named_field(
            event.rules.applied_to(stage, event.seed), earlier.stage if earlier else None
        )
        if event.rules.categories:
            stage = replace(
                stage, entrants=with_categories(stage.entrants, event.rules.categories, event.age_day)
            )
        if event.state is State.FINISHED or event.past_stage or event.rules.system.is_played_out(stage):
            stage = replace(stage, lots=event.seed)
        else:
            stage = replace(stage, playoff=(), lots=None)
        latest = len(stage.rounds)
        earlier = earlier and earlier._cut_to(frozenset(entrant.id for entrant in stage.entrants))
        held = None
        if _has_only_byes(stage, event.rules.scoring) and not event.rules.system.layout:
            held = replace(cls._of(event, stage, latest, holds_byes=True), earlier=earlier)
        # Only the chat shows the moves, so they are worked out once.
        return replace(
            cls._of(event, stage, latest, moves=held is None), earlier=earlier, with_byes_held=held
        )

    @classmethod
    def _of(
        cls,
        event: Event,
        stage: Stage,
        latest_round: int,
        group: int | None = None,
        *,
        holds_byes: bool = False,
        moves: bool = True,
    ) -> "Snapshot":
        rules, parts = event.rules, split(stage)
        bracket = rules.system.bracket_of(stage)
        counted = bracket.in_waves() if bracket else with_early_games(stage)
        in_the_table = with_early_games(_without_latest_byes(stage)) if holds_byes else counted
        table = Crosstable(in_the_table, rules.scoring, rules.unrated)
        groups = tuple(
            cls._of(event, part, latest_round, number, holds_byes=holds_byes, moves=moves)
            for number, part in enumerate(parts, 1)
            if len(parts) > 1
        )
        rows = (
            across_groups([each.rows for each in groups]) if groups else ranked(table, rules.tiebreak_order)
        )
        if stage.keizer:  # They are ranked exactly, and shown to two decimals.
            rows = tuple(row._replace(points=to_hundredths(row.points)) for row in rows)
        is_final = (
            bool(event.state is State.FINISHED or event.past_stage) and len(stage.rounds) == latest_round
        )
        return cls(
            event,
            stage,
            rows,
            {row.entrant.id: row for row in rows},
            histories(counted, rules.scoring),
            table,
            _movement(event, stage, rows) if moves and not (is_final or bracket or groups) else None,
            statistics(table) if is_final else None,
            latest_round,
            bracket,
            groups,
            group,
            holds_byes=holds_byes,
        )

    def _cut_to(self, qualifiers: frozenset[EntrantId]) -> "Snapshot":
        """A qualifier who leaves has left the final stage, which annuls nothing in this one."""
        own = self
        if self.stage.annulled & qualifiers:
            stage = replace(self.stage, annulled=self.stage.annulled - qualifiers)
            own = self._of(self.event, stage, self.latest_round)
        groups = tuple(replace(group, qualifiers=qualifiers) for group in own.groups)
        return replace(own, qualifiers=qualifiers, groups=groups)

    @property
    def first_stage(self) -> "Snapshot":
        """The one that has everybody."""
        return self.earlier or self

    @property
    def live(self) -> "Snapshot":
        """As the chat shows it: a round's byes count from its first result on. Files count them at once."""
        return self.with_byes_held or self

    def after_round(self, number: int) -> "Snapshot":
        earlier = self._of(self.event, after_round(self.stage, number), self.latest_round)
        return replace(earlier, earlier=self.earlier)

    @property
    def has_birthdays(self) -> bool:
        """Whether more than the year is known of anybody's birth."""
        field = self.first_stage.stage.entrants
        births = (each.details.born for entrant in field for each in (entrant, *entrant.players))
        return any(born and born.month for born in births)

    def without_birth_and_sex(self) -> "Snapshot":
        """The same object, if there is nothing to leave out."""
        earlier = self.earlier and self.earlier.without_birth_and_sex()
        entrants = tuple(_without_birth_and_sex(each, self.event.year) for each in self.stage.entrants)
        if entrants == self.stage.entrants and earlier is self.earlier:
            return self
        return self.of(self.event, replace(self.stage, entrants=entrants), earlier)

    def about(self, entrant: EntrantId) -> "Snapshot":
        """The table in which they last played: that of their stage and their group."""
        if self.earlier and entrant not in self.row_of:
            return self.earlier.about(entrant)
        return next((group for group in self.groups if entrant in group.row_of), self)

    @property
    def tables(self) -> tuple["Snapshot", ...]:
        """Within which places are decided."""
        return self.groups or (self,)

    @property
    def ranking(self) -> tuple[Row, ...]:
        """Of the whole event."""
        return across_stages(self.earlier.rows, self.rows) if self.earlier else self.rows

    def cut(self, rules: Rules, playing_on: Container[EntrantId] = ()) -> Cut:
        """As things stand. Those in `playing_on` count even if they have withdrawn since."""
        out = {entrant for entrant, fate in self.fates.items() if fate is Fate.ELIMINATED}
        tables = [
            [
                row._replace(entrant=replace(row.entrant, withdrawn=False))
                if row.entrant.id in playing_on
                else row
                for row in table.rows
                if row.entrant.id not in out
            ]
            for table in self.tables
        ]
        is_bracket = rules.in_stage(2).system.layout is not None
        return cut_of(tables, rules.in_stage(1).places_through(len(tables)), for_a_bracket=is_bracket)

    @property
    def above_the_cut(self) -> int:
        """How many rows stand above the line of the cut that was made; 0 if this table has no such line."""
        places = (n for n, row in enumerate(self.rows, 1) if row.entrant.id in (self.qualifiers or ()))
        last = max(places, default=0)
        return last if last < len(self.rows) else 0

    def bye_points(self, entrant: EntrantId) -> Fraction:
        """What they have from rounds without an opponent, which are neither won, drawn nor lost."""
        unplayed = () if self.stage.keizer else self.table.unplayed[entrant].values()
        return score(result for result in unplayed if result.opponent is None)

    @property
    def board_prizes(self) -> Mapping[int, Sequence[BoardRow]]:
        return board_prizes(self.table.stage) if self.stage.teams else {}

    @property
    def fates(self) -> Mapping[EntrantId, Fate]:
        """Who is through or out, where a number of wins or losses decides that."""
        fates = self.event.rules.system.fates
        if fates is None:
            return {}
        # The last one left in has qualified, even if they have left the final stage since.
        went_on = self.qualifiers or ()
        field = tuple(replace(e, withdrawn=False) if e.id in went_on else e for e in self.stage.entrants)
        return fates(replace(self.table.stage, entrants=field))

    def has_played(self, entrant: EntrantId) -> bool:
        """A game at the board, in either stage."""
        return bool(self.table.met.get(entrant)) or bool(self.earlier and self.earlier.has_played(entrant))

    @property
    def contenders(self) -> list[Row]:
        """Those who can win a medal or a prize, with their places among themselves."""
        return among_themselves([r for r in self.ranking if not r.is_out and self.has_played(r.entrant.id)])

    @property
    def awards(self) -> list[Award]:
        """As things stand.

        Brackets, groups and an earlier stage tie by place, and any other table by points.
        """
        rules, rows = self.event.rules, self.contenders
        by_hand = {row.entrant.id: row.entrant.prize for row in rows if row.entrant.prize is not None}
        by_points = () if self.bracket or self.groups else self.row_of
        return awards(rules.prizes, rules.split, rows, by_hand, by_points=by_points)

    @property
    def clubs(self) -> list[ClubRow]:
        """By the first stage, which everybody plays."""
        first, best = self.first_stage, self.event.rules.clubscore
        return club_table(first.rows, first.table, best) if best else []

    def rating_change(self, entrant: EntrantId) -> RatingChange | None:
        """Only chess between individuals has one, and only with one game to a result."""
        rules = self.event.rules
        is_rated = rules.has_colours and not (rules.boards or rules.goals or rules.best_of > 1)
        return rating_change(entrant, self.table, self.event.year, rules.time) if is_rated else None

    def name_of(self, entrant: EntrantId) -> str:
        return self.row_of[entrant].entrant.name

    @property
    def has_a_result(self) -> bool:
        """Or has gone past its first round without one."""
        games = (game for round_ in self.stage.rounds for match in round_.matches for game in match.games)
        return (
            len(self.stage.rounds) > 1
            or any(game.outcome for game in games)
            or any(row.played for row in self.rows)
        )

    @property
    def looks_back(self) -> bool:
        return len(self.stage.rounds) < self.latest_round

    @property
    def play_is_over(self) -> bool:
        return self.stage.lots is not None

    @property
    def is_in_last_round(self) -> bool:
        is_ranked_by_points = not (self.bracket or self.event.rules.race)
        return (
            is_ranked_by_points
            and not self.play_is_over
            and len(self.stage.rounds) >= self.stage.planned_rounds
        )


def _without_birth_and_sex(entrant: Entrant, year: int) -> Entrant:
    """What follows from them stays: the categories, which are labels by now, and K."""
    k = k_factor(entrant, year) if entrant.details.born else entrant.details.k
    players = tuple(_without_birth_and_sex(player, year) for player in entrant.players)
    return replace(entrant, details=replace(entrant.details, born=None, sex=None, k=k), players=players)


def _has_only_byes(stage: Stage, scoring: Scoring) -> bool:
    """Whether the latest round is open, has a bye, and has no result. An empty chair's forfeit is none."""
    if stage.lots is not None or not stage.rounds:
        return False
    round_ = stage.rounds[-1]
    kinds = _BYES if scoring.rest else _BYES - {RoundKind.REST}
    results = (
        game.outcome
        for match in round_.matches
        for game in match.games
        if not (stage.teams and None in game.players)
    )
    return any(bye.kind in kinds for bye in round_.byes) and not any(results) and bool(round_.open_boards)


def _without_latest_byes(stage: Stage) -> Stage:
    """Like an open game, an empty slot gives no points and no term to a tie-break."""
    *earlier, latest = stage.rounds
    byes = (Bye(bye.entrant, RoundKind.EMPTY_SLOT) if bye.kind in _BYES else bye for bye in latest.byes)
    return replace(stage, rounds=(*earlier, replace(latest, byes=tuple(byes))))


def _movement(event: Event, stage: Stage, rows: Sequence[Row]) -> Movement | None:
    """Until a round has its first result, the moves of the round before are still the news."""
    has_news = any(match.outcome and match.outcome.played for r in stage.rounds[-1:] for match in r.matches)
    is_complete = not any(round_.open_boards for round_ in stage.rounds[-1:])
    since = len(stage.rounds) - (1 if has_news or is_complete else 2)
    if since < 1:
        return None
    rules = event.rules
    earlier = standings(after_round(stage, since), rules.scoring, rules.tiebreak_order, unrated=rules.unrated)
    was = {row.entrant.id: row.rank for row in earlier}
    return Movement(since, {row.entrant.id: was.get(row.entrant.id, row.rank) - row.rank for row in rows})
