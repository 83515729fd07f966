"""What an event's stages and groups are called, and who goes on from them."""

from markupsafe import Markup

from bot.app.model.snapshots import Snapshot
from bot.wording.formats import format_name
from bot.wording.text import _, n_
from core.groups import group_name
from core.rules import Rules


def stages_of(snapshot: Snapshot) -> list[Snapshot]:
    """In the order of play."""
    return [snapshot.earlier, snapshot] if snapshot.earlier else [snapshot]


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


def plan_line(rules: Rules, groups: int | None) -> Markup:
    if not rules.in_stage(1).has_cut:
        return _("No top cut is planned.")
    return _("Then: {plan}", plan=who_plays_on(rules, groups))


def who_plays_on(rules: Rules, groups: int | None) -> Markup:
    return _("{format} for {who}", format=format_name(rules.then), who=who_goes_on(rules, groups))
