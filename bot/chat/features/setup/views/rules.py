"""The rules card."""

from markupsafe import Markup

from bot.app.model.events import Event
from bot.app.model.screens import Button, Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.entries.views.field import numbered_list
from bot.chat.features.info.payloads import ShowSchedule
from bot.chat.features.manage.payloads import Manage
from bot.chat.ui.buttons import button, close, screen
from bot.wording.rules import summary
from bot.wording.stages import group_title
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, and_more, bold, joined, lines, listed, named, paragraphs, titled
from core.groups import fields_of
from core.model import Stage

_MOST_LISTED = 40


def card(event: Event, entrants: int, planned_rounds: int | None) -> Screen:
    return screen(_card(event, entrants, planned_rounds), [schedule_button(event), close()])


def start_post(snapshot: Snapshot) -> Screen:
    """The rules, and the pairing numbers as they were drawn."""
    snapshot = snapshot.earlier or snapshot
    event, stage = snapshot.event, snapshot.stage
    numbers = _("Seeds") if snapshot.bracket else _("Pairing numbers")
    return screen(
        paragraphs(
            _card(event, len(stage.entrants), stage.planned_rounds),
            _groups(stage) if snapshot.groups else lines(bold(numbers), numbered_list(stage.entrants)),
        ),
        [schedule_button(event), button(_("⚙️ Manage"), Manage(), event)],
    )


def schedule_button(event: Event) -> Button | None:
    known = event.has_started and event.rules.system.schedule is not None
    return button(_("📅 Schedule"), ShowSchedule(), event) if known else None


def _groups(stage: Stage) -> Markup:
    fields = fields_of(stage)
    shown = fields[: max(_MOST_LISTED // len(fields[0]), 1)]
    return lines(
        *(
            joined(
                bold(group_title(n)),
                listed([named(fit_entrant(e.name, 20)) for e in field], _MOST_LISTED),
                by=": ",
            )
            for n, field in enumerate(shown, 1)
        ),
        and_more(len(fields) - len(shown)),
    )


def _card(event: Event, entrants: int, planned_rounds: int | None) -> Markup:
    return lines(
        joined(bold(_("Rules")), titled(event.name), by=" · "), summary(event.rules, entrants, planned_rounds)
    )
