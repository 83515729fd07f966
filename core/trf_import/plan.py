"""All that an event needs from its file, worked out before anything is stored."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from core.formats.trf import TrfFile
from core.formats.trf.systems import PROGRAM
from core.kinds import RoundKind
from core.limits import MAX_NAME_LENGTH, MAX_ROUNDS, MIN_ENTRANTS
from core.model import Bye, Entrant, Stage
from core.names import clean_name, distinct_name, shorten
from core.pairing import FORMATS
from core.pairing.acceleration import suits_baku, virtual_points
from core.pairing.replay import Replay
from core.rules import Rules
from core.scoring import Scoring
from core.trf_import.findings import CannotImport, Caveat, Obstacle
from core.trf_import.rounds import as_scheduled, in_score_order, with_postponements
from core.trf_import.rules import rules_of, unknown_tiebreaks

_DUTCH, _TEAM_SWISS = "swiss", "teams"


@dataclass(frozen=True, slots=True)
class TrfImport:
    file: TrfFile
    rules: Rules
    stage: Stage
    """With the file's numbers as ids."""
    needs_length: bool
    """The file doesn't say how many rounds there are, and only the organiser knows whether it is over."""
    caveats: tuple[Caveat, ...]
    unknown_tiebreaks: tuple[str, ...]

    @property
    def is_over(self) -> bool:
        return bool(self.stage.rounds) and self.stage.is_played_out

    @property
    def bookings(self) -> Mapping[int, tuple[Bye, ...]]:
        """By round."""
        if "byes" not in self.rules.system.options or self.is_over:
            return {}
        return {len(self.stage.rounds) + 1: self.stage.booked_byes, **self.file.later_byes}

    @property
    def perhaps_gone(self) -> list[Entrant]:
        """They missed the last round and will be paired in the next: TRF has no mark for a withdrawal."""
        stage = self.stage
        if not (self.bookings and 0 < len(stage.rounds) < stage.planned_rounds):
            return []
        missed = {bye.entrant for bye in stage.rounds[-1].byes if bye.kind is RoundKind.ZERO_BYE}
        missed -= {bye.entrant for bye in stage.absences}
        return [entrant for entrant in stage.entrants if entrant.id in missed]


def plan_import(file: TrfFile, rounds: int | None = None) -> TrfImport:
    """`rounds` is the event's length, where the file doesn't state it. Raises `CannotImport`."""
    stage = replace(file.stage_with_withdrawals, format=_format(file))
    system = FORMATS[stage.format]
    can_go_on = file.pairable or _is_some_swiss(file)
    is_open_ended = system.by_score and can_go_on and not file.states_rounds and bool(stage.rounds)
    if is_open_ended and rounds:
        stage = replace(stage, planned_rounds=max(rounds, len(stage.rounds)))
    if not MIN_ENTRANTS <= len(stage.entrants) <= system.max_entrants:
        raise CannotImport(Obstacle.FIELD_SIZE, system.max_entrants)
    if system.by_score and stage.planned_rounds > MAX_ROUNDS:
        raise CannotImport(Obstacle.ROUNDS, MAX_ROUNDS)
    if not (can_go_on or stage.is_played_out):
        raise CannotImport(Obstacle.SYSTEM)
    stated = Replay(_with_clean_names(stage), file.scoring, file.colourless)
    replay = _with_the_options_followed(stated)
    stage, scoring = _arranged(replay.stage, replay.scoring), replay.scoring
    goes_on = len(stage.rounds) < stage.planned_rounds or (is_open_ended and not rounds)
    caveats = {
        Caveat.OTHER_SYSTEM: not file.pairable,
        Caveat.OLDER_RULES: goes_on and stage.format == _DUTCH and file.pairable and file.follows_older_rules,
        Caveat.DEFAULT_TEAM_OPTIONS: replay is not stated,
    }
    return TrfImport(
        file,
        rules_of(file, stage, scoring),
        stage,
        is_open_ended and not rounds,
        tuple(caveat for caveat, applies in caveats.items() if applies),
        unknown_tiebreaks(file),
    )


def _format(file: TrfFile) -> str:
    """Another program's own Swiss is still chess, so it must not lose its colours."""
    return _DUTCH if file.stage.format == "simple" and _is_foreign(file) else file.stage.format


def _is_foreign(file: TrfFile) -> bool:
    return (file.program or "").partition(" ")[0] != PROGRAM


def _is_some_swiss(file: TrfFile) -> bool:
    """Such as Dubov or Burstein, whose rounds another Swiss can follow."""
    is_another_kind = any(
        word in (file.type_code or "") for word in ("KNOCKOUT", "ROBIN", "SCHILLER", "SCHEV")
    )
    return _is_foreign(file) and not is_another_kind


def _with_the_options_followed(stated: Replay) -> Replay:
    """They matter only while a team Swiss has rounds left to pair."""
    if stated.stage.format != _TEAM_SWISS or len(stated.stage.rounds) >= stated.stage.planned_rounds:
        return stated
    return stated.with_the_team_options_followed()


def _arranged(stage: Stage, scoring: Scoring) -> Stage:
    system = FORMATS[stage.format]
    if system.by_score:
        if stage.accelerated and not suits_baku(scoring):  # The option would refuse these points.
            stage = replace(stage, accelerated=False, virtual_points=virtual_points(stage, scoring))
        return with_postponements(in_score_order(stage, scoring))
    scheduled = as_scheduled(stage)
    if scheduled is None and stage.format == "double-roundrobin":  # TRF16 can't say which of the two it is.
        scheduled = as_scheduled(replace(stage, plain_cycles=not stage.plain_cycles))
    if scheduled:
        length = min(stage.planned_rounds, system.default_rounds(len(stage.entrants)))
        return with_postponements(replace(scheduled, planned_rounds=length))
    if len(stage.rounds) < stage.planned_rounds:
        raise CannotImport(Obstacle.SCHEDULE)
    return with_postponements(stage)


def _with_clean_names(stage: Stage) -> Stage:
    """As names that are typed in: safe, short enough, and no two alike."""
    taken: set[str] = set()

    def cleaned(entrants: tuple[Entrant, ...]) -> Iterator[Entrant]:
        for entrant in entrants:
            name = shorten(clean_name(entrant.name), MAX_NAME_LENGTH) or f"№{entrant.id}"
            # A count from 2 upwards would take quadratic time in a file whose names are all the same.
            name = distinct_name(f"{name} ({entrant.id})", taken) if name.casefold() in taken else name
            taken.add(name.casefold())
            yield replace(entrant, name=name, players=tuple(cleaned(entrant.players)))

    return replace(stage, entrants=tuple(cleaned(stage.entrants)))
