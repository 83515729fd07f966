"""Tournament info, and what the rating report still lacks."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from markupsafe import Markup

from bot.app.model.events import Event
from bot.app.model.rating_report import missing_info
from bot.app.model.screens import Button, Screen
from bot.chat.features.exports.payloads import ExportFile
from bot.chat.features.rating_report.payloads import AskInfo, ShowDetails, ShowRatingReport
from bot.chat.ui.buttons import button, close, grid, screen
from bot.chat.ui.prompts import Prompt
from bot.wording.moments import calendar_day
from bot.wording.rating_report import gaps, info_labels, report_label
from bot.wording.text import _, bold, joined, lines, listed, named, paragraphs, plain, titled
from core.formats.typed_info import InfoField
from core.model import Entrant
from core.tournament_info import MAX_DEPUTIES, MAX_INFO_LENGTH, TournamentInfo

_MOST_DAYS = 12


def card(event: Event, known: TournamentInfo, people: Sequence[Entrant]) -> Screen:
    values, missing = _values(known), missing_info(known)
    buttons = (
        button(joined("⚠️" if which in missing else None, label), AskInfo(which), event)
        for which, label in info_labels().items()
    )
    return screen(
        paragraphs(
            joined(bold(_("Rating report")), titled(event.name), by=" · "),
            lines(*(joined(label, values[which] or "–", by=": ") for which, label in info_labels().items())),
            gaps(known, people),
        ),
        *grid([*buttons, button(_("👥 Players' details"), ShowDetails(), event)], 2),
        [
            button(_("📄 TRF file"), ExportFile("trf"), event),
            button("📄 TRF16", ExportFile("trf16"), event),
        ]
        if event.has_started
        else [],
        [close()],
    )


def which_section(sections: Sequence[Event]) -> Screen:
    buttons = (button(named(each.section), ShowRatingReport(), each) for each in sections)
    return screen(_("Each section has a rating report of its own. Whose?"), *grid(buttons, 4), [close()])


def report_button(event: Event) -> Button:
    return button(report_label(), ShowRatingReport(), event)


def prompt(which: InfoField) -> Prompt:
    return Prompt(lines(joined(bold(info_labels()[which])), how_to_type(which)), plain(_("Type it here")))


def how_to_type(which: InfoField) -> Markup:
    return {
        InfoField.FEDERATION: _("Type a federation's three letters, such as ESP."),
        InfoField.DATES: _("Type the first day and the last, such as <code>2026-09-12 2026-09-13</code>."),
        InfoField.ROUND_DAYS: _(
            "Type each round's day in order, such as <code>2026-09-12 2026-09-12 2026-09-13</code>."
        ),
        InfoField.DEPUTIES: _("Type up to {limit} names, one a line.", limit=MAX_DEPUTIES),
    }.get(which) or _("Type up to {limit} characters, or a dash to clear it.", limit=MAX_INFO_LENGTH)


def _values(known: TournamentInfo) -> dict[InfoField, Markup]:
    return {
        InfoField.PLACE: named(known.place or ""),
        InfoField.FEDERATION: named(known.federation or ""),
        InfoField.DATES: joined(
            *(calendar_day(d) for d in dict.fromkeys((known.started, known.ended)) if d), by=" – "
        ),
        InfoField.ROUND_DAYS: _round_days(known.round_days),
        InfoField.ARBITER: named(known.chief_arbiter or ""),
        InfoField.DEPUTIES: joined(*map(named, known.deputies), by="; "),
        InfoField.TIME: named(known.time_control or ""),
    }


def _round_days(days: Sequence[date | None]) -> Markup:
    """Such as "Sat 12 Sep (1–3), Sun 13 Sep (4)"."""
    runs = []
    for day, rounds in groupby(range(1, len(days) + 1), key=lambda number: days[number - 1]):
        first, *others = rounds
        span = f"({first}–{others[-1]})" if others else f"({first})"
        runs.append(joined(calendar_day(day, with_year=False) if day else "?", span))
    return listed(runs, _MOST_DAYS)
