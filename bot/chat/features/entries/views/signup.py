"""The sign-up card."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from bot.app.model.chats import Account
from bot.app.model.events import OPEN, Event, Participant, State
from bot.app.model.screens import Button, Screen
from bot.app.model.teams import Team
from bot.app.model.times import RoundTimes
from bot.chat.features.entries.payloads import BringGuests, CheckIn, Join, Leave
from bot.chat.features.entries.views.field import entry_list
from bot.chat.features.info.payloads import ShowRules
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.pairing.payloads import ShowByes
from bot.chat.features.rounds.payloads import Begin
from bot.chat.features.sections.payloads import PickSection, ShowSections
from bot.chat.features.teams.payloads import PickTeam, ShowTeams
from bot.chat.sides import sides_of
from bot.chat.ui.buttons import button, link, screen
from bot.wording.stages import formats_of
from bot.wording.text import (
    _,
    bold,
    deep_link,
    in_group,
    joined,
    lines,
    listed,
    named,
    paragraphs,
    titled,
)
from bot.wording.times import starts
from core.sections import Allotment


def card(
    event: Event,
    players: Sequence[Participant],
    organisers: Sequence[Account],
    times: RoundTimes,
    teams: Sequence[Team],
    sections: Mapping[str, Sequence[Allotment]] | None,
) -> Screen:
    """In a team event, `players` are those without a team."""
    time = event.rules.time
    heading = lines(
        joined("🏆", titled(event.name)),
        joined(formats_of(event.rules), named(time) if time else None, by=" · "),
        starts(times) if event.state is State.SIGNUP else None,
        _organised_by(organisers),
    )
    sides = sides_of(event)
    count = bold(sides.count(len(teams or players)))
    join = button(_("Join"), Join(), event, style="success")
    bring = button(_("Bring a guest"), BringGuests(), event) if in_group() and not teams else None
    notices = _notices_button(event)
    if event.state is State.FINISHED:
        return screen(paragraphs(heading, _("Finished with {players}.", players=count)))
    if event.state is State.RUNNING:
        has_room = event.rules.takes_late_entries and (event.rules.system.by_score or len(players) % 2)
        late = [button(_("Join late"), Join(), event), bring] if has_room else []
        if teams:
            late = [
                button(_("Join late"), PickTeam(), event),
                button(_("👥 Teams"), ShowTeams(), event),
            ]
        return screen(paragraphs(heading, _("Under way with {players}.", players=count)), late, [notices])
    return screen(
        paragraphs(
            heading,
            entry_list(event, players, sections) if sections else sides.entry_list(event, teams, players),
        ),
        *sides.signup_rows(event, teams),
        [join, button(_("Leave"), Leave(), event)],
        [
            button(_("🙋 I'm here"), CheckIn(), event, style="primary") if event.rules.checkin else None,
            button(_("Can't come"), ShowByes(), event)
            if times.spans_days and "byes" in event.rules.system.options
            else None,
            bring,
            button(_("🗂 Play up"), PickSection(), event) if event.rules.sections[1:] else None,
        ],
        [notices],
        [sides.add_button(event), button(_("📋 Rules"), ShowRules(), event)],
        [button(_("⚙️ Manage"), Manage(), event), button(_("▶️ Start"), Begin(), event)],
    )


def divided(event: Event, sections: Sequence[Event], organisers: Sequence[Account]) -> Screen:
    played = [each for each in sections if each.state in (*OPEN, State.FINISHED)]
    names = joined(*(named(each.section) for each in played), by=", ")
    is_on = any(each.state in OPEN for each in played)
    state = (
        _("Under way in these sections: {names}.", names=names)
        if is_on
        else _("Played in these sections: {names}.", names=names)
    )
    return screen(
        paragraphs(
            lines(joined("🏆", titled(event.name)), _organised_by(organisers)),
            state if played else _("cancelled"),
        ),
        [
            button(_("Join late"), Join(), event) if is_on else None,
            button(_("🗂 Sections"), ShowSections(), event),
        ],
        [_notices_button(event) if is_on else None],
    )


def _notices_button(event: Event) -> Button | None:
    label = _("🔔 Tell me my board privately")
    return link(label, deep_link(f"start={event.link_key}")) if in_group() else None


def _organised_by(organisers: Sequence[Account]) -> Markup | None:
    return (
        _("Organiser: {names}", names=listed([named(o.name) for o in organisers], 3)) if organisers else None
    )


def cancelled(event: Event) -> Screen:
    return screen(_("{event} was cancelled.", event=titled(event.name)))
