"""Reading what a message shows, for the tests of what is drawn. Facts come from the club's queries."""

from typing import NamedTuple


class Line(NamedTuple):
    place: str
    points: str
    played: str
    won: str
    drawn: str
    lost: str
    tiebreak: str


def table_in(message):
    """Each name's line, in the order shown."""
    lines = {}
    for row in message.spans("pre")[0].splitlines()[1:]:
        is_shared = row.partition("=")[0].strip().isdigit()  # Then the place may touch the points.
        *figures, name = (row.replace("=", "= ", 1) if is_shared else row).split(maxsplit=7)
        lines[name.partition(" ▲")[0].partition(" ▼")[0]] = Line(*figures)
    return lines
