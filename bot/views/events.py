"""Lists of events."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from markupsafe import Markup

from bot.model.events import Event, RoundHead, State
from bot.model.presses import Action
from bot.model.screens import Screen
from bot.views.boards.words import round_title
from bot.views.keys import back, close, grid, key, screen
from bot.views.stages import formats_of
from bot.views.table.screens import export_keys
from bot.views.text import _, bold, joined, lines, named, paragraphs, titled
from core.names import shorten

EVENTS_PER_PAGE = 8

_NAME_ON_A_KEY = 26


def status(event: Event, round_: RoundHead | None = None) -> Markup:
    match event.state:
        case State.RUNNING:
            now = round_title(round_) if round_ and not event.rules.system.layout else _("under way")
        case State.FINISHED:
            now = _("finished {date}", date=datetime.fromtimestamp(event.finished_at or 0, UTC).date())
        case State.CANCELLED:
            now = _("cancelled")
        case State.DRAFT | State.SIGNUP:
            now = _("sign-up open")
    return joined(formats_of(event.rules), now, by=" · ")


def listing(events: Sequence[Event], page: int, *, has_more: bool) -> Screen:
    numbered = list(enumerate(events, page * EVENTS_PER_PAGE + 1))
    rows = (lines(joined(f"{n}.", named(event.name)), "     " + status(event)) for n, event in numbered)
    return screen(
        paragraphs(bold(_("Events")), lines(*rows) if events else _("There are none here yet.")),
        *([key(joined(f"{n}.", shorten(e.name, _NAME_ON_A_KEY)), Action.EVENT, e)] for n, e in numbered),
        [
            key(_("‹ Newer"), Action.EVENTS, number=page - 1) if page else None,
            key(_("Older ›"), Action.EVENTS, number=page + 1) if has_more else None,
        ],
        [key(_("New event"), Action.NEW), close()],
    )


def overview(event: Event, round_: RoundHead | None) -> Screen:
    keys = [
        key(_("Standings"), Action.TABLE, event) if round_ else None,
        key(_("Pairings"), Action.ROUND, event, round_.number) if round_ else None,
        key(_("Join"), Action.JOIN, event, style="success") if event.state is State.SIGNUP else None,
        key(_("📋 Rules"), Action.RULES, event),
        key(_("⚙️ Manage"), Action.MANAGE, event),
    ]
    return screen(
        lines(titled(event.name), status(event, round_)),
        *grid(keys, 2),
        export_keys(event) if round_ else [],
        [back(Action.EVENTS)],
    )


def which_file(event: Event, labels: Mapping[str, str] | None = None) -> Screen:
    """`labels` are by the kind of file."""
    keys = [key(label, Action.EXPORT, event, word=kind) for kind, label in (labels or {}).items()]
    question = _("Which file of {event} would you like?", event=titled(event.name))
    return screen(
        question, *grid(keys or export_keys(event), 2), [key(_("Berger tables"), Action.BERGER), close()]
    )


def file_on_its_way() -> Markup:
    return _("The file is on its way.")
