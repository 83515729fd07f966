"""`roundkeeper roster`."""

import asyncio
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from shlex import quote

import click

from bot.app.jobs.pool import Pool
from bot.app.jobs.workbooks import opened
from bot.cli.failure import Failure, unreadable
from bot.clock import SystemClock
from bot.locales import gettext as _
from bot.wording.rosters import column_name, fault_text, problem_text, rating_text
from core.details import Sex
from core.formats.roster.details import DAY_FIRST
from core.formats.roster.entries import Choices, Column, Doubt, Option, Roster, Topic
from core.formats.roster.files import read_roster_file, write_roster
from core.formats.roster.sections import LEFT_OUT, PLAYING
from core.formats.workbooks import BadRoster
from core.limits import MAX_FILE_BYTES
from core.names import shorten

_LONGEST_ECHO = 60


def choices_from(
    *,
    sheet: str | None,
    encoding: str | None,
    header: int | None,
    columns: Sequence[str],
    lines: str | None,
    sections: Sequence[str],
    dates: str | None,
    m_means: str | None,
    born: str | None,
) -> Choices:
    return Choices(
        sheet=sheet,
        encoding=encoding,
        header=header,
        several_lines=None if lines is None else lines == "several",
        columns=tuple(map(_column, columns)),
        sections=tuple(map(_section, sections)),
        day_first=None if dates is None else dates == DAY_FIRST,
        m_is_female=None if m_means is None else m_means == "female",
        year_first=None if born is None else born == "first",
        this_year=datetime.now(UTC).year,
    )


def roster_csv(path: str, choices: Choices, *, skip_bad: bool) -> str:
    """What is left out is named on standard error."""
    roster = _read(path, choices)
    known = {use.position for use in roster.layout.columns}
    if missing := [index for index, _column in choices.columns if known and index > max(known)]:
        raise Failure(_at(path, 0, _("there is no column {number}.").format(number=missing[0] + 1)))
    if roster.doubt:
        raise Failure(_doubt_text(path, roster.doubt, choices))
    bad = next((each for each in roster.rejected if not each.problem.is_harmless), None)
    if bad and not skip_bad:
        text = _("{text} can't be read ({why}); mend it, or add --skip-bad.")
        raise Failure(_at(path, bad.line, text.format(text=_echoed(bad.text), why=problem_text(bad.problem))))
    for line, note in _notes(roster, choices):
        click.echo(_at(path, line, note), err=True)
    return write_roster(roster.entries)


def _notes(roster: Roster, choices: Choices) -> Iterator[tuple[int, str]]:
    if roster.encoding in ("cp1251", "cp1252") and not choices.encoding:
        text = _("it was read as {encoding}; if names look wrong, add --encoding, such as cp1250.")
        yield 0, text.format(encoding=roster.encoding)
    if roster.other_sheets:
        yield 0, _("sheets left out: {names}.").format(names=", ".join(map(_echoed, roster.other_sheets)))
    if left_out := roster.layout.left_out:
        named = (f"{use.position + 1} ({_echoed(use.heading or use.example)})" for use in left_out)
        yield 0, _("columns left out: {columns}.").format(columns=", ".join(named))
    for each in roster.rejected:
        text = _("{text} is left out: {why}.")
        yield each.line, text.format(text=_echoed(each.text), why=problem_text(each.problem))
    for cell in roster.unread:
        if cell.column is Column.RATING:
            text = _("the rating {text} is {taken}.").format(text=_echoed(cell.text), taken=rating_text(cell))
        elif cell.column is Column.IGNORED:
            text = _("{text} is left out: it stands after a name.").format(text=_echoed(cell.text))
        else:
            text = _("{text} is left out: it doesn't fit the column {column}.")
            text = text.format(text=_echoed(cell.text), column=_echoed(column_name(cell.column)))
        yield cell.line, text


def _read(path: str, choices: Choices) -> Roster:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        return read_roster_file(asyncio.run(opened(Pool(SystemClock()), data)), choices)
    except OSError as error:
        raise unreadable(path, error) from None
    except BadRoster as refusal:
        raise Failure(_at(path, 0, fault_text(refusal.fault))) from None


def _doubt_text(path: str, doubt: Doubt, given: Choices) -> str:
    text = {
        Topic.SHEET: _("several sheets may hold the list; add one of {flags}."),
        Topic.ENCODING: _("the encoding is unclear; add one of {flags}."),
        Topic.HEADER: _("{example} may be the header or a player; add one of {flags}."),
        Topic.LINES: _("{example} may be a player, or more about the one above; add one of {flags}."),
        Topic.SECTION: _("those under {example} may not be playing; add one of {flags}."),
        Topic.NAME: _("several columns may hold the entrants' names; add one of {flags}."),
        Topic.COLUMN: _("it is unclear what the column with {example} holds; add one of {flags}."),
        Topic.RATING: _("several columns may hold the rating; add one of {flags}."),
        Topic.DATES: _("the date {example} may begin with the day or the month; add one of {flags}."),
        Topic.YEAR: _("either number in {example} may be the birth year; add one of {flags}."),
        Topic.SEX: _("{example} may stand for masculino or for mujer; add one of {flags}."),
    }[doubt.topic]
    flags = ", ".join(_flag(doubt.topic, option, given) for option in doubt.options)
    return _at(path, doubt.line, text.format(example=_echoed(doubt.example), flags=flags))


def _flag(topic: Topic, option: Option, given: Choices) -> str:
    label, choices = option
    match topic:
        case Topic.SHEET:
            return f"--sheet {quote(label)}"
        case Topic.ENCODING:
            return f"--encoding {choices.encoding} ({_echoed(label)})"
        case Topic.HEADER:
            return f"--header {choices.header}"
        case Topic.LINES:
            return f"--lines {label}"
        case Topic.SECTION:
            return f"--section {choices.sections[-1][0]}={label}"
        case Topic.COLUMN if choices.year_first != given.year_first:
            return f"--born {'first' if choices.year_first else 'second'} ({label})"
        case Topic.DATES:
            return f"--dates {label}"
        case Topic.YEAR:
            return f"--born {'first' if choices.year_first else 'second'} ({label})"
        case Topic.SEX:
            return f"--m-means {Sex(label).name.lower()}"
        case Topic.COLUMN | Topic.DIVISION | Topic.NAME | Topic.RATING:
            new = (each for each in choices.columns if each not in given.columns)
            flags = " ".join(f"--column {index + 1}={column}" for index, column in new)
            return flags if isinstance(label, Column) else f"{flags} ({_echoed(label)})"


def _column(typed: str) -> tuple[int, Column]:
    found = re.fullmatch(rf"([1-9][0-9]{{0,3}})=({'|'.join(Column)})", typed.lower())
    if found is None:
        text = _("--column takes a column's number, = and one of {kinds}.")
        raise Failure(text.format(kinds=", ".join(Column)))
    return int(found[1]) - 1, Column(found[2])


def _section(typed: str) -> tuple[int, bool]:
    found = re.fullmatch(rf"([0-9]{{1,6}})=({PLAYING}|{LEFT_OUT})", typed.lower())
    if found is None:
        raise Failure(_("--section takes a line's number, = and add or skip."))
    return int(found[1]), found[2] == PLAYING


def _at(path: str, line: int, text: str) -> str:
    return (
        _("{file}, line {line}: {text}").format(file=path, line=line, text=text)
        if line
        else f"{path}: {text}"
    )


def _echoed(text: str) -> str:
    return repr(shorten(text, _LONGEST_ECHO))
