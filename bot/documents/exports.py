"""An event as a TRF report or a list of games."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, datetime
from zoneinfo import ZoneInfo

from bot.model.events import Event, State
from bot.model.screens import Document
from bot.model.snapshots import Snapshot
from bot.views.text import _, joined, n_, titled
from core.formats.games_csv import write_games
from core.formats.trf_writer import write_trf
from core.kinds import RoundKind

_LONGEST_STEM = 48


def trf(snapshot: Snapshot, zone: ZoneInfo) -> Document:
    event, stage = snapshot.event, snapshot.table.stage
    if event.state is State.FINISHED:
        # A withdrawal is written as a bye booked for the next round, and there is none.
        stage = replace(
            stage, entrants=tuple(replace(entrant, withdrawn=False) for entrant in stage.entrants)
        )
    text = write_trf(
        stage,
        event.rules.scoring,
        event.rules.tiebreak_order,
        name=event.name,
        started=_day(event.started_at or event.created_at, zone),
        ended=_day(event.finished_at, zone) if event.finished_at else None,
        time_control=event.rules.time,
        unrated=event.rules.unrated,
    )
    rest = None
    if any(bye.kind is RoundKind.REST for round_ in stage.rounds for bye in round_.byes):
        rest = _("A rest round is written as {code}.", code="U" if event.rules.rest else "Z")
    unfinished = sum(len(round_.open_boards) for round_ in stage.rounds)
    warning = n_(
        "{n} game has no result, which some programs refuse.",
        "{n} games have no result, which some programs refuse.",
        unfinished,
    )
    caption = joined(
        _("{event}: the report in FIDE's TRF format.", event=titled(event.name)),
        rest,
        warning if unfinished else None,
    )
    return Document(f"{_stem(event)}.trf", text, str(caption))


def games(snapshot: Snapshot, _zone: ZoneInfo) -> Document:
    event = snapshot.event
    caption = _("{event}: every game so far.", event=titled(event.name))
    return Document(f"{_stem(event)}-games.csv", write_games([snapshot.table.stage]), str(caption))


EXPORTS: Mapping[str, Callable[[Snapshot, ZoneInfo], Document]] = {"trf": trf, "games": games}


def _day(moment: float, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(moment, zone).date()


def _stem(event: Event) -> str:
    """Telegram drops punctuation from a file's name, and cuts a long one."""
    return "-".join(re.findall(r"[^\W_]+", event.name))[:_LONGEST_STEM].rstrip("-") or f"event-{event.id}"
