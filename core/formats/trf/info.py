"""The header's place, dates, arbiters and time control."""

from core.formats.trf.dates import read_date, read_round_days
from core.formats.trf.problems import TrfWarning
from core.formats.trf.records import Record, Records
from core.tournament_info import MAX_DEPUTIES, MAX_INFO_LENGTH, TournamentInfo


def read_info(records: Records, warnings: list[TrfWarning]) -> TournamentInfo:
    started, ended = read_date(records.last("042"), warnings), read_date(records.last("052"), warnings)
    return TournamentInfo(
        place=_text(records.last("022")),
        federation=_text(records.last("032")),
        started=started,
        ended=ended,
        chief_arbiter=_text(records.last("102")),
        deputies=tuple(filter(None, map(_text, records.every("112")[:MAX_DEPUTIES]))),
        time_control=_text(records.last("122") or records.last("222")),
        round_days=read_round_days(records.last("132"), near=started or ended),
    )


def _text(record: Record | None) -> str | None:
    return (record.value[:MAX_INFO_LENGTH].rstrip() or None) if record else None
