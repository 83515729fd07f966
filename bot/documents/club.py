"""The club's own files: its rating list, a person's rating over time, a season, and a page's QR code."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction

from bot.app.model.club import Member, RatingTable, SeasonTable
from bot.app.model.outbox import Typeset, Upload
from bot.app.model.screens import Document
from bot.documents.file_names import in_the_chats_language, stem_of
from bot.documents.printing import sheet_of
from bot.documents.printing.layout import (
    Block,
    Column,
    Linked,
    Paper,
    Printout,
    Table,
    TableSet,
    breakable,
    without_empty_figures,
)
from bot.documents.printing.poster import MEDALS, MOST_PLACES, poster_of
from bot.documents.printing.sending import PrintRequest
from bot.documents.printing.wording import dotted, figure, name_column
from bot.documents.qr import qr_svg
from bot.wording import club as words
from bot.wording.moments import short_day
from bot.wording.text import _, joined, n_, named, plain, titled
from core.formats.games_csv import as_text
from core.formats.numbers import to_hundredths
from core.formats.standings_csv import as_number
from core.ratings import Period
from core.rules import MAIN_LIST
from core.seasons import SeasonRow

_GRAPH_HEIGHT, _MOST_LEVELS = 480, 6
_LEVEL_STEPS = (5, 10, 20, 25, 50, 100, 200, 500, 1000, 2000)
_LINK_HEIGHT = 640


def ratings_csv(table: RatingTable) -> Upload:
    rows = ((row.rank, as_text(row.member.name), row.last.after, row.last.games) for row in table.rows)
    caption = joined(words.list_title(table.list), words.club_name(table.club), by=" · ")
    return _csv(_list_stem(table), "ratings", [("Rank", "Name", "Rating", "Games"), *rows], caption)


def ratings_printed(table: RatingTable, wanted: PrintRequest) -> Typeset:
    name, today = (_list_stem(table), "ratings"), plain(short_day(table.today))
    return _typeset(ratings_set(table).on(wanted.paper), wanted, name, table.club.title, today)


def ratings_set(table: RatingTable) -> TableSet:
    columns = [
        Column("#"),
        name_column(_("Name")),
        Column(plain(_("Rtg")), "score"),
        Column("±"),
        figure(_("Games")),
    ]
    cells = [
        [
            str(row.rank),
            Linked.to(row.member.id, row.member.name),
            words.shown_rating(row.last),
            words.signed(row.recent_change, zero=""),
            str(row.last.games),
        ]
        for row in table.rows
    ]
    notes = [plain(words.provisional_note())] if any(row.is_provisional for row in table.rows) else []
    return TableSet(plain(words.list_title(table.list)), [Table(columns, [Block(cells)])], notes)


def rating_graph(member: Member, list_: str, periods: Sequence[Period]) -> Typeset:
    printout = Printout("graph", plain(words.rating_line(list_, periods)), plot_of(periods), _GRAPH_HEIGHT)
    wanted = PrintRequest(Paper.A4, as_picture=True)
    return _typeset(printout, wanted, (stem_of(member.name), "rating"), member.name, "")


def plot_of(periods: Sequence[Period]) -> dict[str, object]:
    """In shares of its width and height. It begins the day before their first game, at their start."""
    line = [(periods[0].day - timedelta(1), periods[0].before), *((each.day, each.after) for each in periods)]
    low, high = min(rating for _day, rating in line), max(rating for _day, rating in line)
    step = next((step for step in _LEVEL_STEPS if high - low < step * (_MOST_LEVELS - 1)), _LEVEL_STEPS[-1])
    low, high = low // step * step, (high // step + 1) * step
    first, length = line[0][0], (line[-1][0] - line[0][0]).days
    days = dict.fromkeys(
        [periods[0].day, *([first + timedelta(length // 2)] if length > 7 else []), periods[-1].day]
    )
    return {
        "points": [((day - first).days / length, (rating - low) / (high - low)) for day, rating in line],
        "levels": [((level - low) / (high - low), str(level)) for level in range(low, high + 1, step)],
        "days": [((day - first).days / length, plain(short_day(day))) for day in days],
    }


def season_csv(table: SeasonTable) -> Upload:
    """A dropped score stands in brackets."""

    def cell(row: SeasonRow, index: int) -> object:
        earned = row.earned.get(index)
        return earned and (_number(earned.points) if earned.counts else f"[{_number(earned.points)}]")

    headings = [as_text(f"{event.name} ({day.isoformat()})") for event, day in table.events]
    rows = (
        (
            row.rank,
            as_text(table.members[row.person].name),
            _number(row.points),
            *(cell(row, n) for n in range(len(headings))),
        )
        for row in table.rows
    )
    return _csv(
        stem_of(table.season.name),
        "season",
        [("Rank", "Name", "Points", *headings), *rows],
        titled(table.season.name),
    )


def season_printed(table: SeasonTable, wanted: PrintRequest) -> Typeset:
    name = table.season.name
    return _typeset(season_set(table).on(wanted.paper), wanted, (stem_of(name), "season"), name, _span(table))


def season_set(table: SeasonTable) -> TableSet:
    numbers = range(len(table.events))
    columns = [Column("#"), name_column(_("Name")), Column(plain(_("Pts")), "score")]
    columns += [Column(str(index + 1), "square") for index in numbers]
    parts = {"": table, **{name: table.of_category(name) for name in table.categories}}

    def line(row: SeasonRow) -> list[str]:
        name = Linked.to(row.person, table.members[row.person].name)
        earned = (words.earned_cell(row.earned.get(n)) for n in numbers)
        return [str(row.rank), name, words.points(row.points), *earned]

    tables = [
        Table(columns, [Block(list(map(line, part.rows)))], title, run=range(3, len(columns)))
        for title, part in parts.items()
    ]
    events = [
        [str(n), event.name, plain(short_day(day)), words.weight(event)]
        for n, (event, day) in enumerate(table.events, 1)
    ]
    headings = [Column("#"), name_column(_("Event")), figure(_("Date")), Column("×")]
    key = without_empty_figures(Table(headings, [Block(events)], plain(_("Events"))))
    notes = [
        plain(words.season_rules(table.season.rules)),
        plain(words.dropped_note()) if table.season.rules.best else "",
    ]
    return TableSet(plain(words.season_progress(table)), [*tables, key], notes)


def season_poster(table: SeasonTable, wanted: PrintRequest) -> Typeset:
    places = [
        {
            "rank": row.rank,
            "place": str(row.rank),
            "name": breakable(table.members[row.person].name),
            "detail": plain(n_("{n} event", "{n} events", len(row.earned))),
            "points": words.points(row.points),
        }
        for row in table.rows[:MOST_PLACES]
    ]
    medals = sum(row.rank <= MEDALS for row in table.rows) if table.season.closed_at else 0
    categories = {
        category: [
            (r.rank, str(r.rank), table.members[r.person].name) for r in table.of_category(category).rows
        ]
        for category in table.categories
    }
    field = len(table.rows)
    facts = dotted(n_("{n} event", "{n} events", len(table.events)), n_("{n} player", "{n} players", field))
    printout = poster_of(plain(words.season_progress(table)), facts, places, field, medals, categories)
    return _typeset(printout, wanted, (stem_of(table.season.name), "poster"), table.season.name, _span(table))


def _span(table: SeasonTable) -> str:
    days = (day for _event, day in (*table.events[:1], *table.events[-1:]))
    return " – ".join(plain(short_day(day)) for day in dict.fromkeys(days))


def _number(points: Fraction) -> int | float | None:
    return as_number(to_hundredths(points))


def _list_stem(table: RatingTable) -> str:
    return stem_of(f"{table.club.title} {'' if table.list == MAIN_LIST else table.list}")


def _name(stem: str, kind: str, suffix: str) -> str:
    return in_the_chats_language(f"{stem}-{kind}.{suffix}", stem).lstrip("-")


def _csv(stem: str, kind: str, rows: Iterable[Sequence[object]], caption: str) -> Upload:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return Upload(Document(_name(stem, kind, "csv"), text.getvalue(), str(caption)))


def _typeset(
    printout: Printout, wanted: PrintRequest, name: tuple[str, str], heading: str, foot: str
) -> Typeset:
    sheet, sharpness = sheet_of(printout, wanted.paper, heading, foot, as_picture=wanted.as_picture)
    caption = joined(titled(heading) if heading else None, named(printout.title), by=" · ")
    return Typeset(_name(*name, wanted.suffix), printout.template, sheet, sharpness, str(caption))


def link_picture(name: str, title: str, address: str) -> Typeset:
    wanted = PrintRequest(Paper.A4, as_picture=True)
    printout = Printout("link", title, {"address": address}, _LINK_HEIGHT)
    picture = _typeset(printout, wanted, (stem_of(name), "qr"), name, "")
    return replace(picture, sheet=picture.sheet | {"qr": qr_svg(address)})
