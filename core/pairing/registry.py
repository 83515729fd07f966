"""The formats, and all that the other layers need to know about each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache, partial
from types import MappingProxyType

from core.limits import (
    MAX_BRACKET_ENTRANTS,
    MAX_ENTRANTS,
    MAX_KEIZER_ENTRANTS,
    MAX_ROUND_ROBIN_ENTRANTS,
    MAX_ROUNDS,
    MAX_TEAMS,
    MIN_ENTRANTS,
)
from core.model import EntrantId, Keizer, Race, Round, Stage
from core.pairing import berger, cards, dutch, esports, keizer, round_robin, simple, teams, uschess
from core.pairing.dead_end import NoLegalPairing
from core.pairing.knockout import Bracket, Layout, Shape, double_elimination, single_elimination
from core.pairing.round_robin import RoundNotScheduled
from core.refusals import Refusal
from core.scoring import Scoring
from core.seeding import Seeding


@dataclass(eq=False)
class TooFewEntrants(Refusal):
    """`count` entrants are still in, which is not enough for a game."""

    count: int


DEAD_ENDS = (NoLegalPairing, RoundNotScheduled, TooFewEntrants)
"""All the ways in which `pair_next_round` refuses."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Format:
    code: str
    colours: bool
    all_play_all: bool
    tiebreaks: tuple[str, ...]
    """The default order."""
    options: frozenset[str]
    """The rule options that only some formats have."""
    max_entrants: int
    trf_type: str
    default_rounds: Callable[[int], int]
    """From the number of entrants."""
    pair: Callable[[Stage, Scoring, int], Round]
    """The next round. The last argument seeds whatever the system leaves to chance."""
    schedule: Callable[[Stage, int], Round] | None = None
    """The round with any number, where the pairings are known in advance."""
    can_run_out: bool = False
    """A round may have no legal pairing."""
    seeding: Seeding = Seeding.LOTS
    """The default."""
    defaults: Mapping[str, object] = field(default_factory=dict)
    """For the options whose usual default doesn't suit it."""
    layout: Callable[[Shape], Layout] | None = None
    """It is a bracket: each match opens by itself, and places go by the round of exit."""
    in_groups: bool = False
    replays_draws: bool = False
    fates: Callable[[Stage], Mapping[EntrantId, esports.Fate]] | None = None
    """Those who are through or out, and so play no more."""
    for_teams: bool = False
    is_keizer: bool = False
    """It has evenings without a fixed end, and ranks by the Keizer score."""
    heeds_ratings: bool = False
    """Its pairings depend on the ratings themselves, and not just on the pairing numbers."""
    is_replayable: bool = True
    """A TRF file holds all that it takes to pair it again."""

    @property
    def by_score(self) -> bool:
        """It is a Swiss: a round is paired from the results so far, and can be paired otherwise."""
        return not self.all_play_all and self.layout is None

    def bracket_of(self, stage: Stage) -> Bracket | None:
        return Bracket(self.layout(Shape.of(stage)), stage) if self.layout else None

    def is_played_out(self, stage: Stage) -> bool:
        if self.fates and stage.rounds and not any(round_.open_boards for round_ in stage.rounds):
            decided = self.fates(stage)
            if all(entrant.withdrawn or entrant.id in decided for entrant in stage.entrants):
                return True
        return stage.is_played_out


KEIZER_OPTIONS = ("top", "own", "excused", "duty", "passes", "gap")
_BRACKET_OPTIONS = frozenset({"decider", "finalbestof"})
_TABLE_OPTIONS = _BRACKET_OPTIONS | {
    "tiebreaks",
    "unrated",
    "columns",
    "cut",
    "then",
    "cutbestof",
    "third",
    "reset",
    "timer",
    "chase",
}
_POINTS_OPTIONS = _TABLE_OPTIONS | {"points"}
_SWISS_OPTIONS = _POINTS_OPTIONS | {"rounds", "bye", "late", "byes", "lastbye", "apart"}


def _round_robin(code: str, trf_type: str, *, double: bool) -> Format:
    return Format(
        code=code,
        colours=True,
        all_play_all=True,
        tiebreaks=("SB", "DE"),
        options=_POINTS_OPTIONS | {"rest", "withdrawal", "groups", "advance", "colours"},
        max_entrants=MAX_ROUND_ROBIN_ENTRANTS,
        trf_type=trf_type,
        default_rounds=partial(berger.round_count, double=double),
        pair=partial(round_robin.pair, double=double),
        schedule=partial(round_robin.schedule, double=double),
    )


def _knockout(code: str, layout: Callable[[Shape], Layout], option: str) -> Format:
    def open_what_is_due(stage: Stage, _scoring: Scoring, _seed: int) -> Round:
        return Round(len(stage.rounds) + 1, tuple(Bracket(layout(Shape.of(stage)), stage).due))

    def waves(players: int) -> int:
        return layout(Shape(max(players, MIN_ENTRANTS), third_place=False, reset=False)).waves

    return Format(
        code=code,
        colours=True,
        all_play_all=False,
        tiebreaks=(),
        options=_BRACKET_OPTIONS | {option, "colours", "boards"},
        max_entrants=MAX_BRACKET_ENTRANTS,
        trf_type="CUSTOM_KNOCKOUT",
        default_rounds=waves,
        pair=open_what_is_due,
        seeding=Seeding.RATING,
        layout=layout,
        is_replayable=False,
    )


_ROUND_ROBIN = _round_robin("roundrobin", "FIDE_ROUNDROBIN", double=False)
_TEAM_OPTIONS = frozenset({"boards", "primary"})
_TEAM_DEFAULTS = {"boards": 4, "points": (Fraction(2), Fraction(1), Fraction(0))}
_TEAM_ROUND_ROBIN = replace(
    _ROUND_ROBIN,
    code="team-roundrobin",
    tiebreaks=("MPVGP", "EDE", "EMGSB"),
    max_entrants=MAX_TEAMS,
    trf_type="FIDE_TEAM_ROUNDROBIN",
    options=_ROUND_ROBIN.options | _TEAM_OPTIONS,
    defaults=_TEAM_DEFAULTS,
    for_teams=True,
)
_SIMPLE = Format(
    code="simple",
    colours=False,
    all_play_all=False,
    tiebreaks=("BH", "SB"),
    options=_SWISS_OPTIONS,
    max_entrants=MAX_ENTRANTS,
    trf_type="CUSTOM_SWISS",
    default_rounds=simple.default_rounds,
    pair=simple.pair,
)

FORMATS: Mapping[str, Format] = MappingProxyType(
    {
        format_.code: format_
        for format_ in (
            _ROUND_ROBIN,
            _round_robin("double-roundrobin", "FIDE_DOUBLEROUNDROBIN", double=True),
            replace(
                _SIMPLE,
                code="swiss",
                colours=True,
                options=_SWISS_OPTIONS | {"colour", "accelerated"},
                trf_type="FIDE_DUTCH",
                pair=dutch.pair,
                can_run_out=True,
                seeding=Seeding.RATING,
            ),
            _SIMPLE,
            replace(
                _SIMPLE,
                code="uschess",
                colours=True,
                tiebreaks=("MMED", "SOLK", "CUM", "OCUM"),
                options=_SWISS_OPTIONS | {"colour", "accelerated", "teammates"},
                pair=uschess.pair,
                can_run_out=True,
                seeding=Seeding.RATING,
                heeds_ratings=True,
            ),
            _knockout("knockout", single_elimination, "third"),
            _knockout("double-knockout", double_elimination, "reset"),
            replace(_ROUND_ROBIN, code="groups", seeding=Seeding.RATING, in_groups=True, is_replayable=False),
            replace(
                _SIMPLE,
                code="cards",
                tiebreaks=("OMW", "GW", "OGW"),
                pair=cards.pair,
                defaults={
                    "points": (Fraction(3), Fraction(1), Fraction(0)),
                    "bestof": 3,
                    "columns": ("tb1", "tb2", "tb3"),
                },
                replays_draws=True,
                is_replayable=False,
            ),
            replace(
                _SIMPLE,
                code="esports",
                tiebreaks=("LOST", "BH"),
                options=_TABLE_OPTIONS | {"wins", "losses"},
                default_rounds=lambda _players: Race().rounds,
                pair=esports.pair,
                seeding=Seeding.RATING,
                defaults={"draws": False, "columns": ("won", "lost", "tb2")},
                fates=esports.fates,
                is_replayable=False,
            ),
            replace(
                _SIMPLE,
                code="keizer",
                colours=True,
                tiebreaks=(),
                options=frozenset({"bye", "byes", "colours", "columns", "timer", "chase", *KEIZER_OPTIONS}),
                max_entrants=MAX_KEIZER_ENTRANTS,
                default_rounds=lambda _players: MAX_ROUNDS,
                pair=keizer.pair,
                seeding=Seeding.RATING,
                defaults={"bye": Keizer().bye, "byes": Keizer().paid, "days": True, "publish": None},
                is_keizer=True,
                is_replayable=False,
            ),
            replace(
                _TEAM_ROUND_ROBIN,
                code="teams",
                tiebreaks=("MPVGP", "EMGSB/C1", "EDE", "BH"),
                all_play_all=False,
                options=_SWISS_OPTIONS | _TEAM_OPTIONS | {"colour", "accelerated", "secondary", "preference"},
                defaults=_TEAM_DEFAULTS | {"bye": "draw"},
                trf_type="FIDE_TEAM",
                default_rounds=simple.default_rounds,
                pair=teams.pair,
                can_run_out=True,
                schedule=None,
                seeding=Seeding.RATING,
            ),
            _TEAM_ROUND_ROBIN,
        )
    }
)


@cache
def among_teams(code: str) -> Format:
    """A format that follows a cut, as teams play it."""
    system = FORMATS[code]
    return replace(system, for_teams=True, tiebreaks=_TEAM_ROUND_ROBIN.tiebreaks if system.tiebreaks else ())


def pair_next_round(stage: Stage, scoring: Scoring, seed: int = 0) -> Round:
    """The round after those in `stage`. The same arguments always give the same round."""
    format_ = FORMATS[stage.format]
    idle = {bye.entrant for bye in stage.absences}.union(format_.fates(stage) if format_.fates else ())
    if (active := len(stage.entrants) - len(idle)) < MIN_ENTRANTS:
        raise TooFewEntrants(active)
    return format_.pair(stage, scoring, seed)
