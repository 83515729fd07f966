"""Lists of events."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.app.model.events import OVER, Event, RoundSummary, State
from bot.app.model.screens import Screen
from bot.chat.features.entries.payloads import Join
from bot.chat.features.info.payloads import ShowEvent, ShowEvents, ShowRound, ShowRules
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.setup.payloads import NewEvent
from bot.chat.features.standings.payloads import ShowTable
from bot.chat.features.standings.views.screens import files_button, run_again_button
from bot.chat.ui.buttons import back, button, close, grid, screen
from bot.wording.boards import round_title
from bot.wording.moments import day
from bot.wording.stages import formats_of
from bot.wording.text import _, bold, joined, lines, named, paragraphs, titled
from core.names import shorten

EVENTS_PER_PAGE = 8

_NAME_ON_A_KEY = 26


def status(event: Event, round_: RoundSummary | None = None, zone: ZoneInfo | None = None) -> Markup:
    """With the club's zone, it says when the event finished."""
    match event.state:
        case State.RUNNING:
            now = round_title(round_) if round_ and not event.rules.system.layout else _("under way")
        case State.FINISHED:
            now = _("finished {date}", date=day(event.finished_at or 0, zone)) if zone else _("finished")
        case State.CANCELLED:
            now = _("cancelled")
        case State.DIVIDED:
            now = _("in sections")
        case State.DRAFT | State.PLANNED | State.SIGNUP:
            now = _("not started") if event.section else _("sign-up open")
    return joined(formats_of(event.rules), now, by=" · ")


def listing(events: Sequence[tuple[Event, ZoneInfo]], page: int, *, has_more: bool) -> Screen:
    numbered = list(enumerate(events, page * EVENTS_PER_PAGE + 1))
    rows = (
        lines(joined(f"{n}.", named(event.name)), "     " + status(event, None, zone))
        for n, (event, zone) in numbered
    )
    return screen(
        paragraphs(bold(_("Events")), lines(*rows) if events else _("There are none here yet.")),
        *(
            [button(joined(f"{n}.", shorten(e.name, _NAME_ON_A_KEY)), ShowEvent(), e)]
            for n, (e, _zone) in numbered
        ),
        [
            button(_("‹ Newer"), ShowEvents(page - 1)) if page else None,
            button(_("Older ›"), ShowEvents(page + 1)) if has_more else None,
        ],
        [button(_("New event"), NewEvent()), close()],
    )


def overview(event: Event, round_: RoundSummary | None, zone: ZoneInfo) -> Screen:
    buttons = [
        button(_("Standings"), ShowTable(), event) if round_ else None,
        button(_("Pairings"), ShowRound(round_.number), event) if round_ else None,
        button(_("Join"), Join(), event, style="success") if event.state is State.SIGNUP else None,
        button(_("📋 Rules"), ShowRules(), event),
        files_button(event) if round_ else None,
        run_again_button(event) if event.state in OVER else None,
        button(_("⚙️ Manage"), Manage(), event),
    ]
    return screen(
        lines(titled(event.name), status(event, round_, zone)),
        *grid(buttons, 2),
        [back(ShowEvents())],
    )
