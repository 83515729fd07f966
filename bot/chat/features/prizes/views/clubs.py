"""The table of clubs and schools."""

from collections.abc import Sequence

from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.prizes.payloads import ExplainClub, ShowClubs
from bot.chat.features.standings.payloads import ShowTable, category_code
from bot.chat.ui.buttons import Page, back, button, close, grid, screen
from bot.wording import club_scores
from bot.wording.tables import progress
from bot.wording.text import _, bold, joined, lines, named, paragraphs
from core.names import shorten
from core.standings.clubs import ClubRow

_CLUBS_PER_PAGE, _NAME_ON_A_KEY = 12, 16


def table(snapshot: Snapshot, page: int) -> Screen:
    event, part = snapshot.event, Page.of(snapshot.clubs, page, _CLUBS_PER_PAGE)
    buttons = (
        button(named(shorten(club.name, _NAME_ON_A_KEY)), ExplainClub(category_code(club.name)), event)
        for club in part.items
    )
    return screen(
        paragraphs(
            lines(
                joined(bold(club_scores.title()), named(event.name), by=" · "),
                progress(snapshot.first_stage),
            ),
            lines(*map(club_scores.with_its_sum, part.items))
            or _("Nobody's club is known; send a list with a club or school column, or use /details."),
            club_scores.rule(snapshot),
        ),
        *grid(buttons, 2),
        part.buttons(ShowClubs, event),
        [button(_("All players"), ShowTable(), event), close()],
    )


def explanation(snapshot: Snapshot, club: ClubRow, clubs: Sequence[ClubRow]) -> Screen:
    page = clubs.index(club) // _CLUBS_PER_PAGE
    return screen(club_scores.explanation(club, clubs), [back(ShowClubs(page), snapshot.event), close()])
