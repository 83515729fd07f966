"""Ranking: by points, or in a bracket by the round of exit, then by each tie-break in turn."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from core.keizer import keizer_table
from core.kinds import RoundKind
from core.model import Entrant, EntrantId, Stage
from core.pairing import FORMATS
from core.scoring import Points, Scoring, Verdict
from core.standings.codes import Code, read_code
from core.standings.crosstable import Crosstable
from core.standings.tiebreaks import Placing
from core.standings.tiebreaks.splits import Group, places
from core.standings.tiebreaks.working import exactly

Value = Fraction | None


class Row(NamedTuple):
    """One line of the table. `played` is `won + drawn + lost`: it counts forfeits, but no byes."""

    entrant: Entrant
    number: int
    rank: int
    points: Fraction
    tiebreaks: tuple[Value, ...]
    played: int
    won: int
    drawn: int
    lost: int
    annulled: bool = False
    """They stand last, with no games."""
    match_points: Fraction | None = None
    game_points: Fraction | None = None
    """Of a team, whose `points` are one of these two."""

    @property
    def is_out(self) -> bool:
        """They stand below all others, whatever their points."""
        return self.annulled or self.entrant.expelled

    @property
    def place(self) -> int | None:
        """Whoever is expelled has a `rank` only to be sorted by."""
        return None if self.entrant.expelled else self.rank


def standings(
    stage: Stage, scoring: Scoring, tiebreaks: Sequence[str], *, unrated: int | None = None
) -> tuple[Row, ...]:
    """The table, best first. Those whom nothing separates share a rank and stand by pairing number.

    `tiebreaks` are codes such as `BH/C1`. Those that need ratings are dropped if anybody has none, unless
    `unrated` gives them one.
    """
    return ranked(Crosstable(stage, scoring, unrated), tiebreaks)


def ranked(table: Crosstable, tiebreaks: Sequence[str]) -> tuple[Row, ...]:
    everyone = list(table.scores)
    points = {entrant: exactly(score, table.scale) for entrant, score in table.scores.items()}
    if table.stage.keizer:
        points = dict(keizer_table(table.stage).scores)
    annulled = table.stage.annulled
    expelled = [entrant.id for entrant in table.stage.entrants if entrant.expelled]
    everyone = [entrant for entrant in everyone if entrant not in expelled] if expelled else everyone
    if bracket := FORMATS[table.stage.format].bracket_of(table.stage):
        exits = {
            entrant: exactly(2 * place + is_out) for entrant, (place, is_out) in bracket.progress().items()
        }
        groups = parts_of(everyone, exits, lower_first=True)
    else:
        groups = parts_of(everyone, points | dict.fromkeys(annulled), lower_first=False)
    groups += [[entrant] for entrant in expelled]
    everyone += expelled
    columns = []
    for code in map(read_code, tiebreaks):
        column: dict[EntrantId, Value] = dict.fromkeys(everyone)
        # A placing is a matter within each group, and none for somebody who is already alone.
        for group in [g for g in groups if len(g) > 1] if isinstance(code.rule, Placing) else [everyone]:
            column.update(values_of(group, code, table))
        level, groups, lower_first = groups, [], code.lower_first
        for group in level:
            groups += parts_of(group, column, lower_first=lower_first) if len(group) > 1 else [group]
        columns.append(column)
    rows: list[Row] = []
    for group in groups:
        rank = len(rows) + 1
        for entrant in group:
            number, values = table.numbers[entrant], tuple([column[entrant] for column in columns])
            who = table.stage.entrants[number - 1]
            rows.append(
                Row(who, number, rank, points[entrant], values, *_record(entrant, table), entrant in annulled)
            )
    return tuple(_with_both_scores(row, table) for row in rows) if table.kind else tuple(rows)


def values_of(group: Group, code: Code, table: Crosstable) -> Mapping[EntrantId, Value]:
    """A value for each of a group that is level so far."""
    rule, how, table = code.rule, code.how, table.counting(code.how.points)
    if rule.for_teams and not table.kind:
        return dict.fromkeys(group)
    if isinstance(rule, Placing):
        return places(group, rule.splits(group, table, how))
    if rule.needs_ratings and not table.all_rated:  # Article 10
        return dict.fromkeys(group)
    work = rule.work
    return {entrant: work(entrant, table, how).value for entrant in group}


def parts_of(group: Group, values: Mapping[EntrantId, Value], *, lower_first: bool) -> list[Group]:
    """The parts of the group that have equal values, best first, and the undefined last."""
    # Whole numbers hash and sort far quicker than fractions do.
    parts: dict[tuple[int, int], list[EntrantId]] = {}
    undefined: list[EntrantId] = []
    for entrant in group:
        value = values[entrant]
        (undefined if value is None else parts.setdefault(value.as_integer_ratio(), [])).append(entrant)
    scale = lcm(*[denominator for _, denominator in parts])
    by_size = {numerator * scale // denominator: part for (numerator, denominator), part in parts.items()}
    ordered: list[Group] = [by_size[size] for size in sorted(by_size, reverse=not lower_first)]
    return [*ordered, undefined] if undefined else ordered


def after_round(stage: Stage, number: int) -> Stage:
    """The stage as it stood then: without those who came later, and with those who left later still in."""
    if number >= len(stage.rounds):
        return stage
    rounds = stage.rounds[:number]
    present = {
        bye.entrant for round_ in rounds for bye in round_.byes if bye.kind is not RoundKind.NOT_ENTERED
    }
    present.update(*(round_.paired for round_ in rounds))
    gone = {bye.entrant for round_ in rounds[-1:] for bye in round_.byes if bye.kind is RoundKind.WITHDRAWN}
    entrants = tuple(
        entrant
        if entrant.withdrawn == (entrant.id in gone)
        else replace(entrant, withdrawn=entrant.id in gone)
        for entrant in stage.entrants
        if entrant.id in present
    )
    rounds = tuple(replace(r, byes=tuple(bye for bye in r.byes if bye.entrant in present)) for r in rounds)
    return replace(
        stage,
        entrants=entrants,
        rounds=rounds,
        booked_byes=(),
        playoff=(),
        lots=None,
        early=(),
        annulled=stage.annulled & present,
    )


def _with_both_scores(row: Row, table: Crosstable) -> Row:
    matches, games = (exactly(table.counting(kind).scores[row.entrant.id], table.scale) for kind in Points)
    return row._replace(match_points=matches, game_points=games)


def _record(entrant: EntrantId, table: Crosstable) -> tuple[int, int, int, int]:
    games = list(table.half_points[entrant].values())
    for result in table.unplayed[entrant].values():
        if result.kind.is_forfeit:
            games.append(2 if result.verdict is Verdict.WON else 0)
    return len(games), games.count(2), games.count(1), games.count(0)
