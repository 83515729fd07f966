"""One ranking for everybody, in a bracket or across two stages, and what a change does to the places."""

from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.events import State
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.brackets.payloads import ShowRanking
from bot.chat.features.standings.payloads import PickPlayer, ShowCategoryTable, ShowTable, category_code
from bot.chat.features.teams.views.prizes import prizes_button
from bot.chat.ui.buttons import Page, Row, button, close, screen
from bot.chat.ui.stages import bracket_buttons, first_stage_button
from bot.wording.stages import stage_name
from bot.wording.table_rows import WITHDRAWN, place_mark, span, withdrawn_legend
from bot.wording.tables import how_far
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, bold, fitted, joined, lines, listed, named, paragraphs, titled
from core.standings import Row as TableRow
from core.standings.categories import table_of

_MOST_NAMED = 8
_NAME_WIDTH = 20
PLACES_PER_PAGE = 32


def page(snapshot: Snapshot, index: int, category: str | None = None) -> Screen:
    rows = table_of(category, snapshot.ranking) if category else snapshot.ranking
    event, part = snapshot.event, Page.of(rows, index, PLACES_PER_PAGE)
    is_final = event.state is State.FINISHED
    return screen(
        paragraphs(
            lines(
                joined(bold(_("Places")), category and titled(category), named(event.name), by=" · "),
                _("Final standings") if is_final else _("Provisional, by how far each has come"),
            ),
            places(snapshot, rows, part.start, PLACES_PER_PAGE),
        ),
        part.buttons(
            lambda to: ShowCategoryTable(to, category_code(category)) if category else ShowRanking(to), event
        ),
        stage_row(snapshot),
        [prizes_button(event.in_stage(1))],
        [button(_("Player cards"), PickPlayer(), event), close()],
    )


def stage_row(snapshot: Snapshot) -> Row:
    event = snapshot.event
    table = button(_("{stage}: table", stage=stage_name(event.rules)), ShowTable(), event)
    own = bracket_buttons(event) if snapshot.bracket else [table]
    return [first_stage_button(event), *own]


def places(snapshot: Snapshot, everyone: Sequence[TableRow], start: int, count: int) -> Markup:
    rows, sharing = everyone[start : start + count], Counter(row.rank for row in everyone)
    names = fitted([row.entrant.name for row in rows], _NAME_WIDTH)
    return lines(
        *(
            joined(
                place_mark(row, sharing, "."),
                named(WITHDRAWN * row.entrant.withdrawn + name),
                "·",
                how_far(snapshot, row.entrant.id),
            )
            for row, name in zip(rows, names, strict=True)
        ),
        withdrawn_legend(rows),
        span(start, len(rows), len(everyone)),
    )


def place_changes(before: Snapshot, after: Snapshot) -> Markup:
    """From the top of the new table."""
    before, after = before.live, after.live
    moves = [
        _(
            "{name} {old} → {new}",
            name=named(fit_entrant(row.entrant.name, _NAME_WIDTH)),
            old=was.rank,
            new=row.rank,
        )
        for table in after.tables
        for row in table.rows
        if (was := before.about(row.entrant.id).row_of.get(row.entrant.id)) and was.rank != row.rank
    ]
    return _("Places: {moves}", moves=listed(moves, _MOST_NAMED)) if moves else _("No place changes.")
