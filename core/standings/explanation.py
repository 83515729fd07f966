"""Why somebody has their place. Every figure here is read from the working that the table ranked by."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from core.model import EntrantId, PlayoffGame
from core.scoring import Result
from core.standings.codes import Code, read_code
from core.standings.crosstable import Crosstable
from core.standings.table import Row
from core.standings.tiebreaks import Figure, Placing, Working
from core.standings.tiebreaks.deciders import playoff_games
from core.standings.tiebreaks.splits import Split


class Counted(Enum):
    """Where the score that a round counts with comes from."""

    OPPONENT = auto()
    ADJUSTED = auto()
    """The opponent's, with unplayed rounds as draws (16.3, or US Chess 34E1) or without a rest."""
    OWN = auto()
    """A dummy with the entrant's own score (16.4)."""
    SCHEDULED = auto()
    """A dummy held down to the scheduled opponent's score (16.4.1)."""
    DRAWS = auto()
    """A dummy held down to a draw a round (16.4.2)."""
    NOTHING = auto()
    """An opponent with 0 (US Chess 34E1)."""


@dataclass(frozen=True, slots=True)
class Term:
    round_number: int
    result: Result
    amount: Fraction
    is_cut: bool
    score: Fraction | None = None
    """The opponent's or the dummy's, where the amount comes from one."""
    counted: Counted | None = None
    actual: Fraction | None = None
    """What that opponent really has, in the same kind of points."""
    weight: Fraction | None = None
    """What the score is multiplied by."""


@dataclass(frozen=True, slots=True)
class Sum:
    """One entrant's value of one tie-break, term by term."""

    entrant: EntrantId
    code: Code
    value: Fraction | None
    terms: tuple[Term, ...]

    @property
    def kept(self) -> list[Fraction]:
        return [term.amount for term in self.terms if not term.is_cut]

    @property
    def cut_an_absence_first(self) -> bool:
        """16.5: whether an unplayed round was cut though a weaker opponent was kept."""
        kept = [term.score for term in self.terms if not term.is_cut and term.score is not None]
        cuts = [term for term in self.terms if term.is_cut and term.result.kind.is_voluntary]
        return bool(self.code.how.lowest and kept) and any(
            term.counted not in (Counted.OPPONENT, Counted.ADJUSTED) and (term.score or 0) > min(kept)
            for term in cuts
        )


@dataclass(frozen=True, slots=True)
class Encounter:
    """The application of a placing that parted two entrants, or else the last that failed to."""

    code: Code
    group: tuple[EntrantId, ...]
    split: Split | None
    """None if those in the group have no games with each other."""
    playoff: tuple[PlayoffGame, ...]
    earlier: tuple[Split, ...] = ()
    """What was tried on the same group before, in vain."""


def level_with(row: Row, rows: Sequence[Row], *, through: int = 0) -> list[Row]:
    """Those with the same points and the same first `through` tie-breaks, `row` among them."""
    level = (row.is_out, row.points, row.tiebreaks[:through])
    return [other for other in rows if (other.is_out, other.points, other.tiebreaks[:through]) == level]


def separated_by(one: Row, other: Row) -> int | None:
    """The position in the order of the first tie-break on which two differ."""
    both = zip(one.tiebreaks, other.tiebreaks, strict=True)
    return next((position for position, (a, b) in enumerate(both) if a != b), None)


def sum_of(entrant: EntrantId, code: str, table: Crosstable, history: Sequence[Result]) -> Sum:
    """For a tie-break that is a `Figure`."""
    read = read_code(code)
    rule = read.rule
    assert isinstance(rule, Figure)
    if (rule.needs_ratings and not table.all_rated) or (rule.for_teams and not table.kind):
        return Sum(entrant, read, None, ())
    working = rule.work(entrant, table.counting(read.how.points), read.how)
    table = table.counting(read.how.points or rule.by_points)
    seen = table.fore if read.base == "FB" or read.how.fore else table
    terms = (
        Term(
            index + 1,
            history[index],
            Fraction(amount, working.unit),
            index in working.cut,
            *_source(entrant, index, read, working, seen),
            actual=None
            if (met := history[index].opponent) is None
            else Fraction(table.scores[met], table.scale),
            weight=Fraction(working.weights[index], table.scale) if working.weights else None,
        )
        for index, amount in sorted(working.terms.items())
    )
    return Sum(entrant, read, working.value, tuple(terms))


def encounter_of(one: Row, other: Row, level: Sequence[Row], code: str, table: Crosstable) -> Encounter:
    """For a tie-break that is a `Placing`, among those who were `level` when it applied."""
    read = read_code(code)
    rule = read.rule
    assert isinstance(rule, Placing)
    group = [row.entrant.id for row in sorted(level, key=lambda row: row.number)]
    both = {one.entrant.id, other.entrant.id}
    steps: list[Split] = []
    applies = table.kind or not rule.for_teams
    for split in rule.splits(group, table.counting(read.how.points), read.how) if applies else ():
        members = [entrant for part in split.parts for entrant in part]
        if both <= set(members):
            steps = [*steps, split] if set(members) == set(group) else [split]
            group = members
    games = playoff_games(group, table.stage.playoff) if read.base == "PLAYOFF" else ()
    return Encounter(read, tuple(group), steps[-1] if steps else None, tuple(games), tuple(steps[:-1]))


def _source(
    entrant: EntrantId, index: int, code: Code, working: Working, table: Crosstable
) -> tuple[Fraction | None, Counted | None]:
    if index not in working.opposition:
        return None, None
    score = working.opposition[index]
    by_us_chess = code.base in ("SOLK", "MMED")
    games = table.met[entrant] if by_us_chess else table.games(entrant, forfeits=code.how.forfeits)
    if index in games:
        counted = Counted.OPPONENT if score == table.scores[games[index]] else Counted.ADJUSTED
    elif by_us_chess:
        counted = Counted.NOTHING
    elif score == table.scores[entrant]:
        counted = Counted.OWN
    else:
        counted = Counted.DRAWS if table.unplayed[entrant][index].opponent is None else Counted.SCHEDULED
    return Fraction(score, table.scale), counted
