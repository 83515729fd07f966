"""The options that make an event pair and count as its file does."""

from collections.abc import Iterator
from dataclasses import replace

from pydantic import ValidationError

from core.formats.trf import TrfFile
from core.limits import MAX_TIEBREAKS
from core.model import Stage
from core.options import options_of
from core.pairing import FORMATS
from core.pairing.dutch import draw_initial_colour
from core.rules import MAX_TIME_CONTROL_LENGTH, Primary, Rules
from core.rules.inherited import Inherited, differing
from core.scoring import Scoring
from core.seeding import Seeding
from core.standings import UnknownTieBreak, read_code
from core.standings.ties import DECIDERS, LOTS, PLAYOFF
from core.trf_import.findings import CannotImport, Obstacle
from core.withdrawals import Withdrawal, annulled


def rules_of(trf: TrfFile, stage: Stage, scoring: Scoring) -> Rules:
    """`stage` and `scoring` are the file's, as they are to be played on."""
    time = trf.info.time_control or ""
    options = {
        "rounds": stage.planned_rounds or None,
        "time": time if 0 < len(time) <= MAX_TIME_CONTROL_LENGTH and time.isprintable() else None,
        "points": (scoring.win, scoring.draw, scoring.loss),
        "bye": _bye(scoring),
        "rest": scoring.rest,
        "seeding": _seeding(stage),
        "colour": (stage.initial_colour or draw_initial_colour(0)).name,
        "accelerated": stage.accelerated,
        "teammates": bool(stage.clubs),
        "tiebreaks": _tiebreaks(trf),
        "unrated": trf.unrated,
        "withdrawal": _withdrawal(stage),
    }
    if stage.teams:
        options |= {
            "boards": stage.teams.boards,
            "primary": Primary.GAME if scoring.by_games else Primary.MATCH,
            "secondary": stage.teams.heeds_secondary,
            "preference": stage.teams.preference,
        }
    own = {option: value for option, value in options.items() if option in options_of(stage.format)}
    try:
        rules = Rules.model_validate({"format": stage.format, **own})
    except ValidationError:
        raise CannotImport(Obstacle.POINTS) from None
    return rules.model_copy(update={"inherited": _inherited(rules, stage, scoring)})


def unknown_tiebreaks(trf: TrfFile) -> tuple[str, ...]:
    return tuple(text for text, code in _read_tiebreaks(trf) if code is None)


def _read_tiebreaks(trf: TrfFile) -> Iterator[tuple[str, str | None]]:
    """Each as the file has it, and as we do, unless we can't apply it."""
    for place, text in enumerate(trf.tiebreaks):
        try:
            code = read_code(text)
        except UnknownTieBreak:
            yield text, None
        else:
            yield text, str(code) if code.suits(teams=trf.teams) and place < MAX_TIEBREAKS else None


def _tiebreaks(trf: TrfFile) -> tuple[str, ...] | None:
    stated = [code for _text, code in _read_tiebreaks(trf) if code]
    used = {PLAYOFF: bool(trf.stage.playoff), LOTS: trf.stage.lots is not None}
    deciders = [code for code in DECIDERS if used[code] or code in stated]
    if not trf.states_tiebreaks:
        return (*FORMATS[trf.stage.format].tiebreaks, *deciders) if deciders else None
    return (*(code for code in stated if code not in DECIDERS), *deciders)


def _bye(scoring: Scoring) -> object:
    """In words where it can be, so that it follows a later change of the points."""
    return {scoring.draw: "draw", scoring.win: None}.get(scoring.pairing_bye, scoring.pairing_bye)


def _seeding(stage: Stage) -> Seeding:
    """The numbers stay as they are. After the start, this only says where a late entry goes."""
    ratings = [entrant.rating or 0 for entrant in stage.entrants]
    is_by_rating = any(ratings) and ratings == sorted(ratings, reverse=True)
    return Seeding.RATING if is_by_rating and stage.rounds else Seeding.ENTRY


def _withdrawal(stage: Stage) -> Withdrawal:
    if not (stage.annulled and FORMATS[stage.format].all_play_all):
        return Withdrawal.STAND
    return Withdrawal.FIDE if annulled(stage, Withdrawal.FIDE) == stage.annulled else Withdrawal.ANNUL


def _inherited(rules: Rules, stage: Stage, scoring: Scoring) -> Inherited:
    usual, unused = rules.scoring, ["pairing_bye" if rules.system.all_play_all else "rest"]
    inherited = Inherited(
        points=differing(scoring, usual, apart_from=unused), plain_cycles=stage.plain_cycles
    )
    if stage.teams and scoring.games and usual.games:
        board_points = differing(scoring.games, usual.games, apart_from=unused)
        return replace(inherited, board_points=board_points, colours=stage.teams.colours)
    return inherited
