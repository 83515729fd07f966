"""The rules card."""

from markupsafe import Markup

from bot.app.model.events import Event
from bot.app.model.screens import Button, Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.entries.views.field import numbered_list
from bot.chat.features.info.payloads import ShowRules, ShowSchedule
from bot.chat.sides import sides_of
from bot.chat.ui.buttons import button, close, screen
from bot.chat.ui.reader import is_in_the_club
from bot.wording.rules import summary
from bot.wording.stages import formats_of, group_title
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, and_more, bold, joined, lines, listed, n_, named, paragraphs, titled
from core.groups import fields_of
from core.model import Stage

_MOST_LISTED = 40


def card(event: Event, entrants: int, planned_rounds: int | None, snapshot: Snapshot | None) -> Screen:
    """After the start, with the pairing numbers as they were drawn."""
    field = _field(snapshot.first_stage) if snapshot else None
    heading = joined(bold(_("Rules")), titled(event.name), by=" · ")
    rules = lines(heading, summary(event.rules, entrants, planned_rounds))
    return screen(paragraphs(rules, field), [schedule_button(event), close()])


def start_post(snapshot: Snapshot) -> Screen:
    snapshot = snapshot.first_stage
    event, stage = snapshot.event, snapshot.stage
    rounds = None if snapshot.bracket or stage.keizer else n_("{n} round", "{n} rounds", stage.planned_rounds)
    gist = (
        formats_of(event.rules),
        sides_of(event).count(len(stage.entrants)),
        rounds,
        named(event.rules.time or ""),
    )
    return screen(
        lines(_("{event} has started.", event=titled(event.name)), joined(*gist, by=" · ")),
        [button(_("📋 Rules"), ShowRules(), event)],
    )


def _field(snapshot: Snapshot) -> Markup:
    if snapshot.groups:
        return _groups(snapshot.stage)
    return lines(
        bold(_("Seeds") if snapshot.bracket else _("Pairing numbers")), numbered_list(snapshot.stage.entrants)
    )


def schedule_button(event: Event) -> Button | None:
    known = event.has_started and event.rules.system.schedule is not None and is_in_the_club()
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
