"""The formats, and all that the other layers need to know about each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from types import MappingProxyType

from core.limits import MAX_ENTRANTS, MAX_ROUND_ROBIN_ENTRANTS, MIN_ENTRANTS
from core.model import Round, Stage
from core.pairing import berger, dutch, round_robin, simple
from core.refusals import Refusal
from core.scoring import Scoring
from core.seeding import Seeding


class TooFewEntrants(Refusal):
    """`count` entrants are still in, which is not enough for a game."""

    def __init__(self, count: int) -> None:
        super().__init__(count)
        self.count = count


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


_SWISS_OPTIONS = frozenset({"rounds", "bye", "late", "byes", "lastbye"})


def _round_robin(code: str, trf_type: str, *, double: bool) -> Format:
    return Format(
        code=code,
        colours=True,
        all_play_all=True,
        tiebreaks=("SB", "DE"),
        options=frozenset({"rest", "withdrawal"}),
        max_entrants=MAX_ROUND_ROBIN_ENTRANTS,
        trf_type=trf_type,
        default_rounds=partial(berger.round_count, double=double),
        pair=partial(round_robin.pair, double=double),
        schedule=partial(round_robin.schedule, double=double),
    )


FORMATS: Mapping[str, Format] = MappingProxyType(
    {
        format_.code: format_
        for format_ in (
            _round_robin("roundrobin", "FIDE_ROUNDROBIN", double=False),
            _round_robin("double-roundrobin", "FIDE_DOUBLEROUNDROBIN", double=True),
            Format(
                code="swiss",
                colours=True,
                all_play_all=False,
                tiebreaks=("BH", "SB"),
                options=_SWISS_OPTIONS | {"colour", "accelerated"},
                max_entrants=MAX_ENTRANTS,
                trf_type="FIDE_DUTCH",
                default_rounds=simple.default_rounds,
                pair=dutch.pair,
                can_run_out=True,
                seeding=Seeding.RATING,
            ),
            Format(
                code="simple",
                colours=False,
                all_play_all=False,
                tiebreaks=("BH", "SB"),
                options=_SWISS_OPTIONS,
                max_entrants=MAX_ENTRANTS,
                trf_type="CUSTOM_SWISS",
                default_rounds=simple.default_rounds,
                pair=simple.pair,
            ),
        )
    }
)


def pair_next_round(stage: Stage, scoring: Scoring, seed: int = 0) -> Round:
    """The round after those in `stage`. The same arguments always give the same round."""
    active = len(stage.entrants) - len(stage.absences)
    if active < MIN_ENTRANTS:
        raise TooFewEntrants(active)
    return FORMATS[stage.format].pair(stage, scoring, seed)
