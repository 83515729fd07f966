"""An event as a TRF report, with a caption that says what a rating officer will miss in it."""

from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from bot.app.model.events import State
from bot.app.model.rating_report import Calendar, info_of, people_in
from bot.app.model.screens import OutgoingFile, RelatedFile
from bot.app.model.snapshots import Snapshot
from bot.documents.file_names import stem
from bot.documents.order import Order
from bot.wording import rating_report
from bot.wording.rating_report import gaps, report_label
from bot.wording.stages import table_name
from bot.wording.text import _, joined, n_, paragraphs, titled
from core.formats.trf_writer import Edition, write_trf
from core.kinds import RoundKind
from core.times.timetable import Timetable

_CLASSIC_POINTS = (Fraction(1), Fraction(1, 2), Fraction(0))


def trf_file(order: Order, edition: Edition = Edition.TRF26) -> OutgoingFile:
    snapshot, calendar = order.snapshot, order.calendar or Calendar(Timetable(order.zone))
    event, stage = snapshot.event, snapshot.table.stage
    if event.state is State.FINISHED:
        # A withdrawal is written as a bye booked for the next round, and there is none.
        stage = replace(
            stage, entrants=tuple(replace(entrant, withdrawn=False) for entrant in stage.entrants)
        )
    known = info_of(event, snapshot, calendar)
    text = write_trf(
        stage,
        event.rules.scoring,
        event.rules.tiebreak_order,
        name=event.name,
        started=known.started or calendar.day(event.created_at),
        ended=known.ended,
        time_control=known.time_control,
        unrated=event.rules.unrated,
        edition=edition,
        info=known,
        later_byes=order.bookings,
    )
    people = people_in(stage.entrants, are_teams=stage.teams is not None)
    missing = rating_report.without_details() if order.lacks_details else gaps(known, people)
    caption = paragraphs(_remarks(snapshot, edition), missing)
    suffix = f"-stage-{event.rules.stage}" if table_name(snapshot) else ""
    suffix += "-trf16" if edition is Edition.TRF16 else ""
    related = [[RelatedFile(report_label(), "", event.id)]]
    return OutgoingFile(f"{stem(event)}{suffix}.trf", text.encode(), str(caption), related)


def _remarks(snapshot: Snapshot, edition: Edition) -> Markup:
    event, stage = snapshot.event, snapshot.table.stage
    name = joined(titled(event.name), table_name(snapshot), by=" · ")
    rest = None
    if any(bye.kind is RoundKind.REST for round_ in stage.rounds for bye in round_.byes):
        rest = _("A rest round is written as {code}.", code="U" if event.rules.rest or stage.teams else "Z")
    unfinished = sum(
        game.outcome is None for r in stage.rounds for match in r.matches for game in match.games
    )
    warning = n_(
        "{n} game has no result, which some programs refuse.",
        "{n} games have no result, which some programs refuse.",
        unfinished,
    )
    has_scores = not stage.teams and any(match.score for round_ in stage.rounds for match in round_.matches)
    return joined(
        _("{event}: the report in TRF16, for rating servers and older programs.", event=name)
        if edition is Edition.TRF16
        else _("{event}: the report in FIDE's TRF format.", event=name),
        _("It has no room for a match's score, only for who won.") if has_scores else None,
        _("TRF16 has no record for a point system, so check that yours is accepted.")
        if edition is Edition.TRF16 and not stage.teams and event.rules.points != _CLASSIC_POINTS
        else None,
        rest,
        warning if unfinished else None,
    )
