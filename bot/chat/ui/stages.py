"""What an event's stages are called, and the buttons between them."""

from bot.app.model.events import Event
from bot.app.model.screens import Button
from bot.app.model.snapshots import Snapshot
from bot.chat.features.brackets.payloads import ShowBracket, ShowRanking
from bot.chat.features.exports.payloads import ExportFile
from bot.chat.features.standings.payloads import ShowCard, ShowTable
from bot.chat.ui.buttons import Row, button
from bot.chat.ui.reader import is_in_the_club
from bot.wording.stages import stage_name
from bot.wording.text import _
from core.model import EntrantId


def stage_buttons(event: Event) -> Row:
    """To the other stage of an event that has two, and to the ranking across both."""
    if event.past_stage:
        other: Button | None = button(
            f"{stage_name(event.rules.in_stage(2))} ›", ShowTable(), event.at_present
        )
    else:
        other = first_stage_button(event)
    return [other, button(_("Overall ranking"), ShowRanking(), event)] if other else []


def first_stage_button(event: Event) -> Button | None:
    if event.rules.stage == 1:
        return None
    first = event.in_stage(1)
    return button(_("{stage}: table", stage=stage_name(first.rules)), ShowTable(), first)


def first_stage_card_button(snapshot: Snapshot, entrant: EntrantId) -> Button | None:
    first = snapshot.earlier
    return button(stage_name(first.event.rules), ShowCard(entrant), first.event) if first else None


def bracket_buttons(event: Event) -> Row:
    return [
        button(_("🌳 Bracket"), ShowBracket(), event),
        button(_("🖼 Picture"), ExportFile("png"), event) if is_in_the_club() else None,
    ]
