"""The rules card."""

from bot.app.model.events import Event
from bot.app.model.field import Entries
from bot.app.model.snapshots import Snapshot
from bot.documents.lettering import printable
from bot.documents.printing.layout import Paper, Printout
from bot.wording import rules as wording_rules
from bot.wording.text import _, plain, popup

_LINE_HEIGHT = 40


def rules_card(snapshot: Snapshot, _paper: Paper, _number: int | None) -> Printout:
    snapshot = snapshot.first_stage
    return _card(snapshot.event, len(snapshot.stage.entrants), snapshot.stage.planned_rounds)


def before_the_start(entries: Entries, _paper: Paper) -> Printout:
    return _card(entries.event, len(entries.placed), None)


def _card(event: Event, entrants: int, planned_rounds: int | None) -> Printout:
    lines = stated(event, entrants, planned_rounds)
    return Printout("rules", plain(_("Rules")), {"rules": lines}, len(lines) * _LINE_HEIGHT)


def stated(event: Event, entrants: int, planned_rounds: int | None) -> list[list[str]]:
    """Each with its heading first, if it has one."""
    rules = event.rules.model_copy(update={"time": event.info.time_control or event.rules.time})
    # An event that is only a file's has defaults for all the rules that the file doesn't state.
    summary = wording_rules.summary if event.id else wording_rules.essentials
    lines = popup(summary(rules, entrants, planned_rounds)).splitlines()
    return [printable(line).split(": ", 1) for line in lines]
