"""An event's documents for the wall, as PDF or PNG. Slow, so keep it off the event loop."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from importlib.resources import files

from bot.app.model.events import Event, State
from bot.app.model.field import Entries
from bot.app.model.refusals import NoSuchPrintout, TooLongForAPicture
from bot.app.model.snapshots import Snapshot
from bot.documents.bracket_picture import MAX_PICTURED, bracket_picture
from bot.documents.lettering import printable
from bot.documents.printing import (
    awards,
    bracket,
    crosstable,
    entries,
    pairings,
    poster,
    rules,
    schedule,
    slips,
    standings,
)
from bot.documents.printing.layout import MARGIN, Paper, Printout, require_room
from bot.documents.qr import qr_svg
from bot.documents.typesetting import Manuscript, sharpness
from bot.locales import spoken
from bot.wording import club_scores
from bot.wording.moments import calendar_day
from bot.wording.text import _, plain

_LEAST_SHARPNESS = 1.3


@dataclass(frozen=True, slots=True)
class Document:
    label: Callable[[], str]
    make: Callable[[Snapshot, Paper, int | None], Printout]
    """Of the round with this number, where it is of a round; by default the latest."""
    suits: Callable[[Snapshot], object] = lambda _snapshot: True
    is_of_a_round: bool = False


DOCUMENTS: Mapping[str, Document] = {
    "pairings": Document(lambda: _("Pairings"), pairings.by_board, pairings.is_paired, is_of_a_round=True),
    "names": Document(
        lambda: _("Pairings by name"), pairings.by_name, pairings.is_paired, is_of_a_round=True
    ),
    "standings": Document(lambda: _("Standings"), standings.standings, is_of_a_round=True),
    "crosstable": Document(
        lambda: _("Crosstable"), crosstable.crosstable, standings.tables_in, is_of_a_round=True
    ),
    "schedule": Document(lambda: _("Schedule"), schedule.schedule, schedule.scheduled_stage),
    "bracket": Document(lambda: _("Bracket"), bracket.bracket, lambda snapshot: snapshot.bracket),
    "slips": Document(lambda: _("Result slips"), slips.slips, pairings.is_paired, is_of_a_round=True),
    "rules": Document(lambda: _("Rules"), rules.rules_card),
    "poster": Document(lambda: _("Poster"), poster.poster),
    "entries": Document(lambda: _("Entry list"), entries.once_started),
    "clubs": Document(club_scores.title, awards.club_list, lambda snapshot: snapshot.event.rules.clubscore),
    "prizes": Document(
        lambda: _("Prize list"), awards.prize_list, lambda snapshot: snapshot.event.rules.prizes
    ),
    "certificates": Document(lambda: _("Certificates"), awards.certificates, awards.has_certificates),
}

BEFORE_THE_START: Mapping[str, Callable[[Entries, Paper], Printout]] = {
    "entries": entries.entry_list,
    "rules": rules.before_the_start,
}


def documents_for(snapshot: Snapshot) -> list[str]:
    return [code for code, document in DOCUMENTS.items() if document.suits(snapshot)]


def stage_meant(snapshot: Snapshot, number: int | None, *, first_stage: bool = False) -> Snapshot:
    """After a cut, a round that the final stage doesn't have is the first stage's. A bracket has none."""
    is_elsewhere = number is not None and (snapshot.bracket or number > snapshot.stage.planned_rounds)
    return snapshot.earlier if snapshot.earlier and (first_stage or is_elsewhere) else snapshot


def most_useful(snapshot: Snapshot, *, as_picture: bool) -> str:
    if snapshot.bracket:
        return "bracket"
    if as_picture:
        return "poster" if snapshot.event.state is State.FINISHED else "standings"
    is_being_played = any(round_.open_boards for round_ in snapshot.stage.rounds[-1:])
    return "pairings" if is_being_played and snapshot.event.state is State.RUNNING else "crosstable"


def printed(
    snapshot: Snapshot,
    code: str,
    paper: Paper = Paper.A4,
    *,
    as_picture: bool = False,
    number: int | None = None,
    zone: tzinfo = UTC,
    first_stage: bool = False,
    address: str = "",
) -> Manuscript:
    """With the `address` of its page as a QR code. Raises a refusal for what it lacks or can't fit."""
    event = snapshot.event
    if code in DOCUMENTS and DOCUMENTS[code].is_of_a_round:
        snapshot = stage_meant(snapshot, number, first_stage=first_stage)
    if code not in (known := documents_for(snapshot)):
        raise NoSuchPrintout(code, tuple(known))
    if code == "bracket" and as_picture and snapshot.bracket:
        if len(snapshot.stage.entrants) > MAX_PICTURED:
            raise TooLongForAPicture
        return bracket_picture(snapshot.bracket, event.name)
    printout = DOCUMENTS[code].make(snapshot, paper, number)
    return _manuscript(printout, paper, event.name, occasion_of(event, zone), address, as_picture=as_picture)


def printed_before_the_start(
    field: Entries,
    code: str,
    paper: Paper,
    *,
    as_picture: bool = False,
    zone: tzinfo = UTC,
    address: str = "",
) -> Manuscript:
    if code not in BEFORE_THE_START:
        raise NoSuchPrintout(code, tuple(BEFORE_THE_START))
    printout = BEFORE_THE_START[code](field, paper)
    return _manuscript(
        printout, paper, field.event.name, occasion_of(field.event, zone), address, as_picture=as_picture
    )


def blank_tables(
    fields: Sequence[int], paper: Paper, *, double: bool, as_picture: bool = False
) -> Manuscript:
    return _manuscript(
        schedule.berger_tables(fields, paper, double=double), paper, "", "", "", as_picture=as_picture
    )


def occasion_of(event: Event, zone: tzinfo) -> str:
    """Where and when. The dates that were stated for the report prevail over those of play."""

    def day(moment: float | None) -> date | None:
        return datetime.fromtimestamp(moment, zone).date() if moment else None

    stated = event.info
    days = (stated.started or day(event.started_at), stated.ended or day(event.finished_at))
    dates = " – ".join(plain(calendar_day(each)) for each in dict.fromkeys(days) if each)
    return " · ".join(filter(None, (printable(stated.place or ""), dates)))


def _manuscript(
    printout: Printout, paper: Paper, name: str, occasion: str, address: str, *, as_picture: bool
) -> Manuscript:
    sheet, pixels_per_point = sheet_of(printout, paper, name, occasion, as_picture=as_picture)
    code = {"qr": qr_svg(address)} if address else {}
    return Manuscript.of(template_named(printout.template), sheet | code, pixels_per_point)


def sheet_of(
    printout: Printout, paper: Paper, name: str, occasion: str, *, as_picture: bool
) -> tuple[dict[str, object], float | None]:
    """With its pixels per point. A picture is one page, as wide as the paper and as long as it takes."""
    width, height = paper.value[::-1] if printout.landscape else paper.value
    pixels_per_point = sharpness(width, printout.height + 2 * MARGIN) if as_picture else None
    if pixels_per_point and pixels_per_point < _LEAST_SHARPNESS:
        raise TooLongForAPicture
    sheet: dict[str, object] = {
        "page": {"width": width, "height": None if as_picture else height, "margin": MARGIN},
        "language": spoken(),
        "event": printable(name),
        "title": printout.title,
        "occasion": occasion,
        "notes": [note for note in printout.notes if note],
        "body": printout.body,
    }
    return sheet, pixels_per_point


def template_named(name: str) -> bytes:
    folder = files(__name__) / "templates"
    sheets, *parts = (folder.joinpath(f"{part}.typ").read_bytes() for part in ("sheets", "frame", name))
    return sheets.replace(b"// The frame and the template stand here.", b"".join(parts))


def bound_together(name: str, manuscripts: Sequence[Manuscript]) -> Manuscript:
    """They are of one kind, and each starts a page."""
    require_room(sum(each.cells for each in manuscripts))
    sheets = [json.loads(each.sheet) for each in manuscripts]
    whole = {"event": printable(name), "title": sheets[0]["title"], "sheets": sheets}
    return Manuscript.of(manuscripts[0].template, whole)
