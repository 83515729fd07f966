"""What an event's stages are called, and the buttons between them."""

from markupsafe import Markup

from bot.model.callbacks import Action
from bot.model.events import Event
from bot.model.screens import Button
from bot.model.snapshots import Snapshot
from bot.views.buttons import Row, button
from bot.views.formats import format_name
from bot.views.text import _, n_
from core.groups import group_name
from core.model import EntrantId
from core.rules import Rules


def stage_name(rules: Rules) -> Markup:
    if rules.has_groups:
        return _("Groups")
    is_a_table = rules.stage > 1 and rules.system.layout is None
    return _("Finals") if is_a_table else format_name(rules.system.code)


def formats_of(rules: Rules) -> Markup:
    first = rules.in_stage(1)
    if not first.has_cut:
        return format_name(rules.format)
    return _("{first}, then {final}", first=stage_name(first), final=format_name(rules.then))


def group_title(number: int) -> Markup:
    return _("Group {group}", group=group_name(number))


def table_name(snapshot: Snapshot) -> Markup | None:
    """None where the event has just one."""
    if snapshot.group:
        return group_title(snapshot.group)
    event = snapshot.event
    return stage_name(event.rules) if event.past_stage or event.rules.stage > 1 else None


def who_goes_on(rules: Rules, groups: int | None) -> Markup:
    """`groups` is None while their number isn't known."""
    rules = rules.in_stage(1)
    if not rules.has_groups or groups == 1 or (groups is None and rules.cut):
        return _("the top {count}", count=rules.places_through(1))
    count = rules.places_through(groups or 1)
    return n_("the winner of each group", "the top {n} of each group", count)


def stage_buttons(event: Event) -> Row:
    """To the other stage of an event that has two, and to the ranking across both."""
    if event.past_stage:
        return [_to_the_present(event), button(_("Overall ranking"), Action.RANKING, event)]
    if event.rules.stage == 1:
        return []
    return [first_stage_button(event), button(_("Overall ranking"), Action.RANKING, event)]


def first_stage_button(event: Event) -> Button | None:
    if event.rules.stage == 1:
        return None
    first = event.in_stage(1)
    return button(_("{stage}: table", stage=stage_name(first.rules)), Action.TABLE, first)


def first_stage_card_button(snapshot: Snapshot, entrant: EntrantId) -> Button | None:
    first = snapshot.earlier
    return button(stage_name(first.event.rules), Action.CARD, first.event, entrant) if first else None


def bracket_buttons(event: Event) -> Row:
    return [
        button(_("🌳 Bracket"), Action.BRACKET, event),
        button(_("🖼 Picture"), Action.EXPORT, event, word="png"),
    ]


def _to_the_present(event: Event) -> Button:
    final = event.rules.in_stage(2)
    return button(f"{stage_name(final)} ›", Action.TABLE, event.at_present)
