"""The standings: the pinned table, its pages, and the final post."""

from collections.abc import Mapping
from itertools import takewhile

from markupsafe import Markup

from bot.app.model.events import Event, State
from bot.app.model.inquiries import Topic
from bot.app.model.screens import Button, Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.exports.payloads import ExportFile
from bot.chat.features.info.payloads import ShowMe
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.prizes.payloads import ShowClubs, ShowPrizeList
from bot.chat.features.ratings.views.ratings import biggest_gain
from bot.chat.features.setup.payloads import RunAgain
from bot.chat.features.setup.views.rules import schedule_button
from bot.chat.features.standings.payloads import (
    PickPlayer,
    ShowCategoryTable,
    ShowCrosstable,
    ShowStatistics,
    ShowTable,
    category_code,
)
from bot.chat.features.standings.views import ranking, statistics
from bot.chat.features.teams.views import prizes
from bot.chat.features.tiebreaks.payloads import ShowTie
from bot.chat.features.why.payloads import ExplainMine
from bot.chat.ui.buttons import FixedRow, Page, Row, button, close, grid, screen
from bot.chat.ui.reader import is_in_the_club
from bot.chat.ui.stages import first_stage_button, stage_buttons
from bot.wording import club_scores, podiums
from bot.wording.formats import points_phrase
from bot.wording.groups import ROWS_PER_PAGE, pages_of, tables
from bot.wording.stages import table_name
from bot.wording.table_rows import held_byes_note, table
from bot.wording.tables import progress
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, bold, first_that_fits, joined, lines, listed, named, paragraphs, titled
from core.standings.categories import table_of

_LONGEST_NAME = 36
_SHORTER_TABLES = (ROWS_PER_PAGE, 20, 10, 3)


def pinned(snapshot: Snapshot) -> Screen:
    event = snapshot.event
    if not snapshot.has_a_result:
        heading = joined(bold(_("Standings")), table_name(snapshot), named(event.name), by=" · ")
        return screen(
            lines(heading, _("They appear here with the first result.")),
            [schedule_button(event), first_stage_button(event)],
        )
    return screen(
        paragraphs(
            _heading(snapshot), tables(snapshot, pages_of(snapshot)[0]), club_scores.leaders(snapshot)
        ),
        [*_own_buttons(event), button(_("More…"), ShowTable(), event)],
        [_rest_button(snapshot), first_stage_button(event)],
    )


def page(snapshot: Snapshot, index: int) -> Screen:
    """With buttons to the earlier rounds, the categories, and the other views."""
    event, number = snapshot.event, len(snapshot.stage.rounds)
    part = Page.of(pages_of(snapshot), index, 1)
    this_round = number if snapshot.looks_back else 0

    def to_round(label: str, target: int) -> Button | None:
        return (
            button(label, ShowTable(round_number=target), event)
            if 1 <= target <= snapshot.latest_round
            else None
        )

    return screen(
        paragraphs(_heading(snapshot), tables(snapshot, part.items[0])),
        part.buttons(lambda target: ShowTable(target, this_round), event),
        [
            to_round(_("‹ After round {round}", round=number - 1), number - 1),
            to_round(_("Round {round} ›", round=number + 1), number + 1),
        ],
        stage_buttons(event),
        [prizes.prizes_button(event), *award_buttons(event), schedule_button(event)],
        *_category_buttons(event),
        [
            button(_("Crosstable"), ShowCrosstable(), event),
            button(_("Statistics"), ShowStatistics(), event),
            button(_("Player cards"), PickPlayer(), event),
        ],
        [*_own_buttons(event), close()] if is_in_the_club() else [],
    )


def category_page(snapshot: Snapshot, category: str, index: int) -> Screen:
    if snapshot.bracket or snapshot.earlier:
        return ranking.page(snapshot, index, category)
    event, rows, code = snapshot.event, table_of(category, snapshot.rows), category_code(category)
    part = Page.of(rows, index, ROWS_PER_PAGE)
    heading = joined(bold(_("Standings")), titled(category), named(event.name), by=" · ")
    body = _("Nobody is in this category; an organiser fills it with /category.")
    if rows:
        body = table(snapshot, rows, part.start, ROWS_PER_PAGE, moves=False)
    return screen(
        paragraphs(lines(heading, progress(snapshot), held_byes_note(snapshot)), body),
        part.buttons(lambda target: ShowCategoryTable(target, code), event),
        *_category_buttons(event, but=category),
        [button(_("All players"), ShowTable(), event), close()],
    )


def final(snapshot: Snapshot, gains: Mapping[str, int]) -> Screen:
    """Where everything won't fit one message, the table gives way: it has pages of its own."""
    event, figures, tie = snapshot.event, snapshot.final_statistics, podiums.open_tie(snapshot)
    head = paragraphs(
        lines(
            _("🏁 {event} is over", event=titled(event.name)),
            _("Final standings") if snapshot.bracket or snapshot.earlier else progress(snapshot),
        ),
        podiums.podium(snapshot),
        podiums.category_podiums(snapshot),
        prizes.summary(snapshot.first_stage),
        club_scores.leaders(snapshot),
        biggest_gain(gains),
    )
    if snapshot.bracket or snapshot.earlier:
        sizes = (min(size, ranking.PLACES_PER_PAGE) for size in _SHORTER_TABLES)
        text = first_that_fits(
            paragraphs(head, ranking.places(snapshot, snapshot.ranking, 0, n)) for n in sizes
        )
    else:
        foot = statistics.summary(snapshot, figures) if figures else None
        pages = (pages_of(snapshot, size)[0] for size in _SHORTER_TABLES)
        text = first_that_fits(paragraphs(head, tables(snapshot, page), foot) for page in pages)
    place, why = _own_buttons(event)
    playoff = button(_("⚔️ Playoff"), ShowTie(tie[0].entrant.id), event) if tie else None
    return screen(
        text,
        FixedRow([place, playoff or why, button(_("Details"), ShowTable(), event)]),
        award_buttons(event),
        FixedRow([files_button(event), run_again_button(event), button(_("Manage"), Manage(), event)]),
    )


def award_buttons(event: Event) -> Row:
    return [
        button(_("💰 Prizes"), ShowPrizeList(), event) if event.rules.prizes else None,
        button(joined("🏫", club_scores.title()), ShowClubs(), event) if event.rules.clubscore else None,
    ]


def files_button(event: Event) -> Button:
    return button(_("📄 Files"), ExportFile(), event)


def run_again_button(event: Event) -> Button:
    return button(_("Run again"), RunAgain(), event)


def _own_buttons(event: Event) -> list[Button]:
    return [
        button(_("My place"), ShowMe(), event),
        button(_("Why?"), ExplainMine(Topic.PLACE), event),
    ]


def _category_buttons(event: Event, *, but: str | None = None) -> list[Row]:
    names = (name for name in event.rules.categories if name != but)
    return grid((button(named(name), ShowCategoryTable(0, category_code(name)), event) for name in names), 3)


def _rest_button(snapshot: Snapshot) -> Button | None:
    is_long = len(pages_of(snapshot)) > 1
    return button(_("Rest of the table"), ShowTable(1), snapshot.event) if is_long else None


def _heading(snapshot: Snapshot) -> Markup:
    return lines(
        joined(bold(_("Standings")), table_name(snapshot), named(snapshot.event.name), by=" · "),
        _leaders(snapshot),
        progress(snapshot),
        held_byes_note(snapshot),
    )


def _leaders(snapshot: Snapshot) -> Markup | None:
    """Near the top, because the bar of a pinned message shows only its first words."""
    if snapshot.groups or snapshot.holds_byes or not any(row.played for row in snapshot.rows):
        return None
    event, best = snapshot.event, snapshot.rows[0]
    is_over = (event.state is State.FINISHED or event.past_stage) and not snapshot.looks_back
    top = takewhile(
        lambda row: row.rank == best.rank if is_over else row.points == best.points, snapshot.rows
    )
    names = [named(fit_entrant(row.entrant.name, _LONGEST_NAME)) for row in top]
    facts = {"names": listed(names, 2), "points": points_phrase(best.points)}
    return (
        _("First place: {names} ({points})", **facts)
        if is_over
        else _("Leading: {names} ({points})", **facts)
    )
