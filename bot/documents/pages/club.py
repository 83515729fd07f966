"""The club's pages: its events, ratings, seasons and careers."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.app.model.chats import Chat
from bot.app.model.club import EVENTS_PER_PAGE, Career, RatingTable, Season, SeasonTable
from bot.app.model.events import Event, State
from bot.documents import club as documents
from bot.documents.pages import frame, tables
from bot.documents.pages.addresses import Wanted
from bot.documents.pages.templating import render
from bot.documents.printing import occasion_of
from bot.wording import club as words
from bot.wording.moments import short_day
from bot.wording.stages import formats_of
from bot.wording.text import _, joined, plain


def page(club: Chat, wanted: Wanted, main: Markup) -> Markup:
    name = plain(_("The club")) if club.is_private else club.title
    tabs = {"": _("Events"), "ratings": _("Ratings"), "season": _("Seasons")}
    shown = [(wanted.to(view), label, view == wanted.view) for view, label in tabs.items()]
    head = render("head.html", name=name, facts="", status="", is_live=False, sections=(), tabs=shown)
    return frame.framed("page.html", name, {"head": head, "main": main}, wanted, is_polled=True)


def events(listed: Sequence[Event], zone: ZoneInfo, wanted: Wanted, *, has_more: bool) -> Markup:
    states = {State.SIGNUP: _("sign-up open"), State.RUNNING: _("under way")}
    rows = [
        (
            _link(each.id, wanted),
            each.name,
            joined(formats_of(each.rules), occasion_of(each, zone), by=" · "),
            states.get(each.state),
        )
        for each in listed
    ]
    return render("events.html", rows=rows, wanted=wanted, has_more=has_more)


def ratings(table: RatingTable, wanted: Wanted) -> Markup:
    lists = [(wanted.to("ratings", list=n), words.list_title(n), n == table.list) for n in table.lists]
    main = tables.drawn(documents.ratings_set(table), wanted, "member") if table.rows else None
    return render("choice.html", choices=lists if lists[1:] else [], main=main)


def season(table: SeasonTable | None, seasons: Sequence[Season], wanted: Wanted) -> Markup:
    choices = [(wanted.to("season", id=s.id), s.name, bool(table and s == table.season)) for s in seasons]
    main = tables.drawn(documents.season_set(table), wanted, "member") if table and table.rows else None
    return render("choice.html", choices=choices, main=main)


def career(own: Career, wanted: Wanted) -> Markup:
    return render(
        "career.html",
        wanted=wanted,
        career=own,
        record=words.record,
        graphs=[(words.rating_line(n, days), documents.plot_of(days)) for n, days in own.ratings.items()],
        events=[
            (_link(each.occasion.event_id, wanted), short_day(each.occasion.began), each) for each in own.page
        ],
        has_more=(wanted.page + 1) * EVENTS_PER_PAGE < own.events,
    )


def _link(event_id: int, wanted: Wanted) -> str:
    return f"{event_id}/{wanted.to('').removeprefix('./')}"
