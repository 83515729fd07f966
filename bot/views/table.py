"""The standings: the pinned table, its pages, and the final post."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import takewhile
from math import ceil

from markupsafe import Markup

from bot.model.events import Event, State
from bot.model.presses import Action
from bot.model.screens import Button, Screen
from bot.model.snapshots import Snapshot
from bot.views.formats import points_phrase, tiebreak_name
from bot.views.keys import close, key, pager, screen
from bot.views.rules import schedule_key
from bot.views.text import (
    _,
    bold,
    fitted,
    isolated,
    joined,
    lines,
    listed,
    monospaced,
    n_,
    named,
    paragraphs,
    plain,
    titled,
)
from core.formats.numbers import format_points
from core.names import shorten
from core.standings import Row

ROWS_PER_PAGE = 40

_PHONE_COLUMNS = 34
_NARROWEST_NAME = 10
_LONGEST_NAME = 36
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_ON_A_STEP = 5
_WITHDRAWN = "✗"


def pinned(snapshot: Snapshot) -> Screen:
    event = snapshot.event
    return screen(
        paragraphs(_heading(snapshot), _table(snapshot, 0)),
        [key(_("My place"), Action.ME, event), _rest_key(snapshot), schedule_key(event)],
    )


def page(snapshot: Snapshot, index: int) -> Screen:
    event = snapshot.event
    pages = ceil(len(snapshot.rows) / ROWS_PER_PAGE)
    index = min(index, pages - 1)
    return screen(
        paragraphs(_heading(snapshot), _table(snapshot, index)),
        pager(index, pages, lambda label, target: key(label, Action.TABLE, event, target)),
        [key(_("My place"), Action.ME, event), close()],
    )


def final(snapshot: Snapshot) -> Screen:
    event = snapshot.event
    return screen(
        paragraphs(
            lines(_("🏁 {event} is over", event=titled(event.name)), _progress(snapshot)),
            _podium(snapshot.rows),
            _table(snapshot, 0),
        ),
        [key(_("My place"), Action.ME, event), _rest_key(snapshot)],
        export_keys(event),
        [key(_("New event"), Action.NEW), key(_("⚙️ Manage"), Action.MANAGE, event)],
    )


def export_keys(event: Event) -> list[Button]:
    return [
        key(_("📄 TRF file"), Action.EXPORT, event, word="trf"),
        key(_("📄 Games (CSV)"), Action.EXPORT, event, word="games"),
    ]


def _rest_key(snapshot: Snapshot) -> Button | None:
    is_long = len(snapshot.rows) > ROWS_PER_PAGE
    return key(_("Rest of the table"), Action.TABLE, snapshot.event, 1) if is_long else None


def _heading(snapshot: Snapshot) -> Markup:
    return lines(
        joined(bold(_("Standings")), named(snapshot.event.name), by=" · "),
        _leaders(snapshot),
        _progress(snapshot),
    )


def _leaders(snapshot: Snapshot) -> Markup | None:
    """Near the top, because the bar of a pinned message shows only its first words."""
    if not any(row.played for row in snapshot.rows):
        return None
    best = snapshot.rows[0].points
    level = takewhile(lambda row: row.points == best, snapshot.rows)
    names = [named(shorten(row.entrant.name, _LONGEST_NAME)) for row in level]
    return _("Top: {names} with {points}", names=listed(names, 2), points=format_points(best))


def _progress(snapshot: Snapshot) -> Markup:
    stage = snapshot.stage
    facts = {"round": len(stage.rounds), "rounds": stage.planned_rounds}
    if snapshot.event.state is State.FINISHED:
        if len(stage.rounds) < stage.planned_rounds:
            return _("Final standings, after round {round} of {rounds}", **facts)
        return n_("Final standings, after {n} round", "Final standings, after {n} rounds", len(stage.rounds))
    if stage.rounds[-1].open_boards:
        return _("Provisional, during round {round} of {rounds}", **facts)
    return _("After round {round} of {rounds}", **facts)


def _podium(rows: Sequence[Row]) -> Markup:
    steps = []
    for rank, medal in _MEDALS.items():
        if level := [row for row in rows if row.rank == rank]:
            names = listed([titled(row.entrant.name) for row in level], _MOST_ON_A_STEP)
            steps.append(joined(medal, names, "·", points_phrase(level[0].points)))
    return lines(*steps)


def _table(snapshot: Snapshot, index: int) -> Markup:
    """Numbers first and the name last, since no font keeps emoji or CJK in a column."""
    rows = snapshot.rows[index * ROWS_PER_PAGE : (index + 1) * ROWS_PER_PAGE]
    sharing = Counter(row.rank for row in snapshot.rows)
    columns = [
        _right_aligned("# ", [f"{row.rank}{'=' if sharing[row.rank] > 1 else ' '}" for row in rows]),
        _points_column(plain(_("Pts")), [row.points for row in rows]),
        _right_aligned(plain(_("P")), [str(row.played) for row in rows]),
        _right_aligned(plain(_("W")), [str(row.won) for row in rows]),
        _right_aligned(plain(_("D")), [str(row.drawn) for row in rows]),
        _right_aligned(plain(_("L")), [str(row.lost) for row in rows]),
    ]
    tiebreak = next(iter(snapshot.event.rules.tiebreak_order), None)
    if tiebreak:
        columns.append(_points_column(tiebreak, [row.tiebreaks[0] for row in rows]))
    figures = [
        f"{place}{points}  {' '.join(record[:4])}{''.join(f'  {value}' for value in record[4:])} "
        for place, points, *record in zip(*columns, strict=True)
    ]
    shown = fitted(
        [row.entrant.name for row in rows], max(_PHONE_COLUMNS - len(figures[0]) - 1, _NARROWEST_NAME)
    )
    names = [
        (_WITHDRAWN if row.entrant.withdrawn else "") + isolated(name)
        for row, name in zip(rows, shown, strict=True)
    ]
    legend = joined(
        _("{code}: {tiebreak}", code=tiebreak, tiebreak=tiebreak_name(tiebreak)) if tiebreak else None,
        _("{mark}: withdrawn", mark=_WITHDRAWN) if any(row.entrant.withdrawn for row in rows) else None,
        _span(index, len(rows), len(snapshot.rows)),
        by=" · ",
    )
    body = monospaced(
        f"{left} {name}" for left, name in zip(figures, [plain(_("Name")), *names], strict=True)
    )
    return lines(body, legend or None)


def _span(index: int, shown: int, total: int) -> Markup | None:
    start = index * ROWS_PER_PAGE
    return (
        _("{low}–{high} of {total}", low=start + 1, high=start + shown, total=total)
        if shown < total
        else None
    )


def _right_aligned(heading: str, cells: list[str]) -> list[str]:
    width = max(map(len, [heading, *cells]))
    return [cell.rjust(width) for cell in (heading, *cells)]


def _points_column(heading: str, values: Sequence[Fraction | None]) -> list[str]:
    """Whole numbers line up, whether or not a ½ follows."""
    cells = ["-" if value is None else format_points(value) for value in values]
    if any(not cell.isascii() for cell in cells):
        cells = [f"{cell} " if cell.isascii() else cell for cell in cells]
    return _right_aligned(heading, cells)
