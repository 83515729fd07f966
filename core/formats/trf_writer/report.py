"""A whole file, in either edition."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from enum import Enum

from core.formats.trf.colours import apparent_colour
from core.formats.trf.constraints import TEAM_MATES
from core.formats.trf.records import NEWER_RECORD
from core.formats.trf.systems import PROGRAM, US_CHESS
from core.formats.trf_writer.constraints import acceleration, bans, byes_ahead, next_round_byes
from core.formats.trf_writer.fields import (
    MAX_PLAYERS,
    TooBigForTrf,
    TrfLimit,
    one_line,
    player_fields,
    round_days_field,
    round_field,
)
from core.formats.trf_writer.notes import bracket_notes, deciders, round_notes, whole_names
from core.formats.trf_writer.points import point_system, unusual_points
from core.formats.trf_writer.squads import Squads
from core.formats.trf_writer.teams import team_records, team_type
from core.groups import fields_of
from core.limits import MAX_TEAMS
from core.model import Bye, Colour, Stage
from core.pairing import FORMATS
from core.scoring import Points, Scoring, histories, score
from core.standings import Row, standings
from core.standings.ties import without_deciders
from core.tournament_info import NO_INFO, TournamentInfo

_SCORE_CODES = {None: "PTS", Points.MATCH: "MPTS", Points.GAME: "GPTS"}
_TRF16_RECORDS = ("0", "1", "X", "B", "#")
_NEWER_HEADERS = ("142", "152", "162", "182", "192")


class Edition(Enum):
    TRF16 = 2016
    TRF26 = 2026


def write_trf(
    stage: Stage,
    scoring: Scoring,
    tiebreaks: Sequence[str],
    *,
    name: str,
    started: date | None,
    ended: date | None,
    time_control: str | None,
    unrated: int | None = None,
    edition: Edition = Edition.TRF26,
    info: TournamentInfo = NO_INFO,
    later_byes: Mapping[int, Sequence[Bye]] | None = None,
) -> str:
    """The file's text, to be saved as UTF-8. Dates or a time control in `info` prevail.

    `later_byes` are by round: those booked for after the next one.
    """
    if stage.keizer:  # A rating officer wants the games' own points, and the rounds that were played.
        stage = replace(stage, keizer=None, planned_rounds=len(stage.rounds))
    started, ended = info.started or started, info.ended or ended
    squads = Squads(stage) if stage.teams else None
    players = squads.players if squads else stage.entrants
    if len(players) > MAX_PLAYERS:
        raise TooBigForTrf(TrfLimit.PLAYERS, len(players))
    if squads and len(stage.entrants) > MAX_TEAMS:
        raise TooBigForTrf(TrfLimit.TEAMS, len(stage.entrants))
    format_ = FORMATS[stage.format]
    # The only bye whose value a file can state is the pairing bye, so a rest that scores is written as one.
    rest_scores = format_.all_play_all and scoring.rest > 0
    games = scoring.games or scoring
    header = {
        "012": one_line(name),
        "022": one_line(info.place or ""),
        "032": one_line(info.federation or ""),
        "042": started and f"{started:%Y/%m/%d}",
        "052": ended and f"{ended:%Y/%m/%d}",
        "062": str(len(players)),
        "072": str(sum(bool(player.rating) for player in players)),
        "082": squads and str(len(stage.entrants)),
        "092": _type_in_words(stage) if edition is Edition.TRF16 else None,
        "102": one_line(info.chief_arbiter or ""),
        "122": one_line(info.time_control or time_control or ""),
        "132": round_days_field(info.round_days),
        "142": str(stage.planned_rounds),
        "152": _initial_colour(stage).value.upper(),
        "162": point_system(
            games, bye=games.rest if format_.all_play_all and (squads or rest_scores) else games.pairing_bye
        ),
        # A file that names just the program is taken to be one that it can pair again by its type.
        "182": PROGRAM if format_.is_replayable and format_.code != US_CHESS else f"{PROGRAM} {format_.code}",
        "192": team_type(stage, scoring) if squads else _type(stage),
        "212": ",".join([_SCORE_CODES[scoring.primary], *without_deciders(tiebreaks)]),
    }
    table = sorted(standings(stage, scoring, tiebreaks, unrated=unrated), key=lambda row: row.number)
    lines = [f"{code} {value}" for code, value in header.items() if value]
    lines += (f"112 {one_line(deputy)}" for deputy in info.deputies)
    lines.sort(key=lambda line: line[:3])
    lines += unusual_points(games)
    lines += team_records(stage, scoring, squads, table) if squads else _player_records(stage, scoring, table)
    lines += next_round_byes(stage) if format_.by_score else ()
    lines += byes_ahead(stage, later_byes or {}) if format_.by_score else ()
    lines += acceleration(stage, scoring)
    lines += (*bans(stage, "260", stage.keep_apart), *bans(stage, f"### {TEAM_MATES}", stage.clubs))
    lines += round_notes(stage, rest_scores=rest_scores)
    lines += bracket_notes(stage)
    lines += whole_names(players, stage.entrants if squads else ())
    lines += deciders(stage, tiebreaks, unrated)
    return "".join(f"{line}\r\n" for line in (_in_trf16(lines, stage) if edition is Edition.TRF16 else lines))


def _initial_colour(stage: Stage) -> Colour:
    return stage.initial_colour or apparent_colour(stage) or Colour.WHITE


def _type(stage: Stage) -> str:
    if len(fields_of(stage)) > 1:
        return "CUSTOM_ROUNDROBIN"
    own = FORMATS[stage.format].trf_type
    return own.replace("FIDE_", "BERGER_") if stage.plain_cycles else own


def _type_in_words(stage: Stage) -> str:
    format_ = FORMATS[stage.format]
    system = "Round Robin" if format_.all_play_all else "Swiss System" if format_.by_score else "Knockout"
    cycles = "Double " if format_.code == "double-roundrobin" else ""
    return f"{'Team' if stage.teams else 'Individual'}: {cycles}{system}"


def _player_records(stage: Stage, scoring: Scoring, table: Sequence[Row]) -> Iterator[str]:
    numbers = {row.entrant.id: row.number for row in table}
    results = histories(replace(stage, annulled=frozenset()), scoring)  # They still count for ratings.
    for row in table:
        history = results[row.entrant.id]
        rounds = "".join(round_field(result, numbers) for result in history)
        yield player_fields(row.entrant, row.number, score(history), row.rank) + rounds


def _in_trf16(lines: Sequence[str], stage: Stage) -> Iterator[str]:
    """The records that TRF16 lacks become comments, from which our reader still takes them."""
    for line in lines:
        is_newer = line.startswith(_NEWER_HEADERS) or not line.startswith(_TRF16_RECORDS)
        yield NEWER_RECORD + line if is_newer else line
    yield f"XXR {stage.planned_rounds}"
    yield f"XXC {_initial_colour(stage).name.lower()}1"
