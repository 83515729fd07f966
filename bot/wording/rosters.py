"""What both the chat and the command line say about a list of entrants. It is plain text."""

from bot.locales import gettext as _
from core.formats.roster.entries import Column, Problem, Unread
from core.formats.workbooks import Fault
from core.limits import (
    MAX_ENTRANTS,
    MAX_FILE_BYTES,
    MAX_NAME_LENGTH,
    MAX_RATING,
    MAX_ROSTER_CELLS,
    MAX_ROSTER_LINE,
    MAX_ROSTER_ROWS,
    MAX_UNPACKED_BYTES,
    MEGABYTE,
)


def fault_text(fault: Fault) -> str:
    return {
        Fault.TOO_LARGE: _("The file is larger than {limit} MB.").format(limit=MAX_FILE_BYTES // MEGABYTE),
        Fault.UNPACKS_TOO_LARGE: _("The file unpacks to more than {limit} MB.").format(
            limit=MAX_UNPACKED_BYTES // MEGABYTE
        ),
        Fault.TOO_MANY_ROWS: _("The list has more than {entrants} entrants or {rows} rows.").format(
            entrants=MAX_ENTRANTS, rows=MAX_ROSTER_ROWS
        ),
        Fault.TOO_MANY_CELLS: _(
            "The table spans more than {limit} cells; copy just the list into a new file."
        ).format(limit=MAX_ROSTER_CELLS),
        Fault.LINE_TOO_LONG: _("A line has more than {limit} characters; give each entrant a line.").format(
            limit=MAX_ROSTER_LINE
        ),
        Fault.LOCKED: _("The file has a password; save a copy without one."),
        Fault.UNREADABLE: _("The file is damaged, or is not text, CSV, xlsx, xls or ods."),
        Fault.NOBODY: _("The file lists nobody."),
        Fault.GAMES: _("The file holds games or pairings; send a list with one entrant to a row."),
        Fault.NOT_A_ROW_EACH: _(
            "The file doesn't have one entrant to a row; copy the names and ratings into one that does."
        ),
        Fault.NO_SUCH_SHEET: _("The file has no sheet of that name with anything in it."),
    }[fault]


def problem_text(problem: Problem) -> str:
    return {
        Problem.TITLE: _("taken for the list's title"),
        Problem.NOTE: _("taken for a note"),
        Problem.FIDE_ID_TWICE: _("somebody earlier in the list has this FIDE id"),
        Problem.REPLACED: _("a later line has this name too, and counts instead"),
        Problem.SEVERAL: _("it reads like two people; give each a row"),
        Problem.LEFT_OUT: _("not playing"),
        Problem.NOT_A_NAME: _("it doesn't read like a name"),
        Problem.GAMES: _("these are games or pairings, and no list of entrants"),
        Problem.NOT_A_ROW_EACH: _("this list doesn't have one entrant to a line"),
        Problem.NO_NAME: _("no name"),
        Problem.NAME_TOO_LONG: _("a name can have {limit} characters at most").format(limit=MAX_NAME_LENGTH),
        Problem.BAD_RATING: _("a rating is a whole number up to {limit}").format(limit=MAX_RATING),
    }[problem]


def column_name(column: Column) -> str:
    return {
        Column.NAME: _("Name"),
        Column.FIRST_NAME: _("First name"),
        Column.MIDDLE_NAME: _("Middle name"),
        Column.LAST_NAME: _("Surname"),
        Column.RATING: _("Rating"),
        Column.TITLE: _("Chess title"),
        Column.FEDERATION: _("Federation"),
        Column.FIDE_ID: _("FIDE id"),
        Column.BORN: _("Birth date"),
        Column.SEX: _("Sex"),
        Column.CLUB: _("Club"),
        Column.TEAM: _("Team"),
        Column.MEMBER: _("One of several"),
        Column.BOARD: _("Board"),
        Column.CATEGORY: _("Category"),
        Column.SECTION: _("Section"),
        Column.BYES: _("Requested byes"),
        Column.K: _("K factor"),
        Column.IGNORED: _("Leave it out"),
    }[column]


def rating_text(cell: Unread) -> str:
    """What has become of a rating that is no plain number."""
    return _("taken as {rating}").format(rating=cell.rating) if cell.rating else _("taken as unrated")
