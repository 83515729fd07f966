"""A season's table, the sum behind a place in it, and its podium."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.chats import Chat
from bot.app.model.club import Season, SeasonTable
from bot.app.model.screens import Screen
from bot.chat.features.club.payloads import ShowClub
from bot.chat.features.members.views.careers import people_buttons
from bot.chat.features.seasons.payloads import (
    ExplainSeason,
    NewSeason,
    PickFromSeason,
    PostSeason,
    SendSeason,
    ShowSeason,
    ShowSeasons,
    ShowSeasonSetup,
)
from bot.chat.features.standings.payloads import category_code
from bot.chat.ui.buttons import Page, Row, back, button, close, grid, screen, ticked
from bot.wording import club as words
from bot.wording.formats import points_phrase
from bot.wording.moments import short_day
from bot.wording.podiums import MEDALS
from bot.wording.table_rows import PHONE_COLUMNS, right_aligned, span
from bot.wording.text import (
    _,
    and_more,
    bold,
    fitted,
    isolated,
    joined,
    lines,
    listed,
    monospaced,
    named,
    paragraphs,
    plain,
    titled,
)
from core.formats.numbers import to_hundredths
from core.names import shorten
from core.seasons import Earned, SeasonRow

FILES = ("pdf", "png poster", "csv")

_PER_PAGE, _BUTTONS_PER_PAGE, _MOST_TERMS, _MOST_CATEGORIES = 30, 10, 40, 9
_NARROWEST_NAME, _EVENT_NAME = 10, 24


def all_seasons(club: Chat, seasons: Sequence[Season], index: int) -> Screen:
    page = Page.of(seasons, index, _BUTTONS_PER_PAGE)
    return screen(
        lines(
            joined(bold(_("Seasons")), words.club_name(club), by=" · "),
            None if seasons else _("A season adds up the places of several events. An admin opens one."),
        ),
        *(
            [button(joined("🏁" if each.closed_at else "🏆", named(each.name)), ShowSeason(each.id))]
            for each in page.items
        ),
        page.buttons(lambda to: ShowSeasons(club.id, to)),
        [button(_("➕ New season"), NewSeason(club.id))],
        [back(ShowClub(club.id)), close()],
    )


def table(whole: SeasonTable, category: str, index: int) -> Screen:
    shown, season = whole.of_category(category) if category else whole, whole.season
    page, code = Page.of(shown.rows, index, _PER_PAGE), category_code(category) if category else ""
    parts = {
        "": _("All players"),
        **{category_code(n): named(n) for n in list(whole.categories)[:_MOST_CATEGORIES]},
    }
    return screen(
        paragraphs(
            lines(
                joined("🏆", joined(titled(season.name), named(category), by=" · ")),
                words.season_progress(whole),
            ),
            _rows(shown, page) if shown.rows else _("The table begins with the first event that finishes."),
            words.season_rules(season.rules),
        ),
        page.buttons(lambda to: ShowSeason(season.id, code, to)),
        *(
            grid(
                (
                    button(ticked(label, each == code), ShowSeason(season.id, each))
                    for each, label in parts.items()
                ),
                3,
            )
            if whole.categories
            else []
        ),
        _file_buttons(whole),
        [
            button(_("Why?"), ExplainSeason(season.id)) if whole.rows else None,
            button(_("Seasons"), ShowSeasons(season.club_id)),
            button(_("Manage"), ShowSeasonSetup(season.id)),
        ],
    )


def _file_buttons(shown: SeasonTable) -> Row:
    labels = zip(("🖨 PDF", _("Poster"), "📊 CSV"), FILES, strict=True)
    return [button(label, SendSeason(shown.season.id, code)) for label, code in labels] if shown.rows else []


def _rows(shown: SeasonTable, page: Page[SeasonRow]) -> Markup:
    """With as many of the latest events as a phone has room for."""
    rows, count = page.items, len(shown.events)
    fixed = [
        right_aligned("#", [str(row.rank) for row in rows]),
        right_aligned(plain(_("Pts")), [words.points(row.points) for row in rows]),
    ]
    room, events = PHONE_COLUMNS - sum(len(column[0]) + 1 for column in fixed), list[list[str]]()
    for index in reversed(range(count)):
        column = right_aligned(str(index + 1), [words.earned_cell(row.earned.get(index)) for row in rows])
        if room - len(column[0]) - 1 < _NARROWEST_NAME:
            break
        room, events = room - len(column[0]) - 1, [column, *events]
    names = [plain(_("Name")), *map(isolated, fitted([shown.members[row.person].name for row in rows], room))]
    legend = joined(
        _("Columns: events {low} to {high}", low=count - len(events) + 1, high=count) if events[1:] else None,
        words.dropped_note() if any("(" in cell for column in events for cell in column) else None,
        span(page.start, len(rows), len(shown.rows)),
        by=" · ",
    )
    return lines(monospaced(map(" ".join, zip(*fixed, *events, names, strict=True))), legend or None)


def whose(shown: SeasonTable, index: int) -> Screen:
    page, season = Page.of(shown.rows, index, _BUTTONS_PER_PAGE), shown.season
    return screen(
        lines(titled(season.name), _("Whose place shall I explain?")),
        *people_buttons(
            [shown.members[row.person] for row in page.items], lambda who: ExplainSeason(season.id, who)
        ),
        page.buttons(lambda to: PickFromSeason(season.id, to)),
        [back(ShowSeason(season.id)), close()],
    )


def season_sum(shown: SeasonTable, row: SeasonRow) -> Screen:
    season, terms = shown.season, list(row.earned.items())
    terms = terms if len(terms) <= _MOST_TERMS else sorted(terms, key=lambda term: -term[1].points)
    heading = _(
        "{name} is in place {place} of {players}, with {points}",
        name=named(shown.members[row.person].name),
        place=row.rank,
        players=len(shown.rows),
        points=points_phrase(to_hundredths(row.points)),
    )
    return screen(
        paragraphs(
            lines(named(season.name), bold(heading)),
            lines(*(_term(shown, *term) for term in terms[:_MOST_TERMS]), and_more(len(terms) - _MOST_TERMS)),
            words.season_rules(season.rules),
        ),
        [
            button(_("Other players"), PickFromSeason(season.id)),
            button(_("Standings"), ShowSeason(season.id)),
            close(),
        ],
    )


def _term(shown: SeasonTable, index: int, earned: Earned) -> Markup:
    event, day = shown.events[index]
    place = (
        _(
            "sharing places {low}–{high} of {players}",
            low=earned.place,
            high=earned.place + earned.sharing - 1,
            players=earned.field,
        )
        if earned.sharing > 1
        else _("place {place} of {players}", place=earned.place, players=earned.field)
    )
    return joined(
        joined(
            f"{index + 1}.",
            joined(
                named(shorten(event.name, _EVENT_NAME)),
                short_day(day, with_year=False),
                place,
                words.weight(event),
                by=", ",
            ),
        ),
        joined(words.points(earned.points), None if earned.counts else _("(dropped)")),
        by=": ",
    )


def podium(shown: SeasonTable) -> Screen:
    def steps(rows: Sequence[SeasonRow], *, with_points: bool) -> list[Markup]:
        levels = ([row for row in rows if row.rank == rank] for rank in MEDALS)
        return [
            joined(
                MEDALS[level[0].rank],
                listed([titled(shown.members[row.person].name) for row in level], 3 if with_points else 1),
                joined("·", points_phrase(to_hundredths(level[0].points))) if with_points else None,
            )
            for level in levels
            if level
        ]

    season = shown.season
    categories = (
        joined(titled(name), joined(*steps(shown.of_category(name).rows, with_points=False)), by=": ")
        for name in list(shown.categories)[:_MOST_CATEGORIES]
    )
    return screen(
        paragraphs(
            lines(_("🏁 {event} is over", event=titled(season.name)), words.season_progress(shown)),
            lines(*steps(shown.rows, with_points=True)),
            lines(*categories),
        ),
        _file_buttons(shown),
        [button(_("Standings"), PostSeason(season.id))],
    )
