"""The sign-up card."""

from collections.abc import Container, Sequence

from markupsafe import Markup

from bot.app.model.chats import Account
from bot.app.model.events import Event, Participant, State
from bot.app.model.field import waiting_list, with_a_place
from bot.app.model.screens import Button, Screen
from bot.app.model.teams import Team
from bot.app.model.times import RoundTimes
from bot.chat.features.entries.payloads import AddGuests, BringGuests, CheckIn, Join, Leave, TypeGuests
from bot.chat.features.info.payloads import ShowRules
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.rounds.payloads import Begin
from bot.chat.features.teams.payloads import PickTeam, ShowTeams
from bot.chat.features.teams.views import rosters
from bot.chat.ui.buttons import button, link, screen
from bot.wording.stages import formats_of
from bot.wording.text import (
    _,
    and_more,
    bold,
    deep_link,
    in_group,
    joined,
    lines,
    listed,
    n_,
    named,
    paragraphs,
    titled,
)
from bot.wording.times import starts
from core.model import Entrant, EntrantId
from core.names import fit_names, shorten

_MOST_LISTED = 40
_NAME_WIDTH = 32


def card(
    event: Event,
    players: Sequence[Participant],
    organisers: Sequence[Account],
    times: RoundTimes,
    teams: Sequence[Team] = (),
) -> Screen:
    """In a team event, `players` are those without a team."""
    time = event.rules.time
    heading = lines(
        joined("🏆", titled(event.name)),
        joined(formats_of(event.rules), named(time) if time else None, by=" · "),
        starts(times) if event.state is State.SIGNUP else None,
        _("Organiser: {names}", names=listed([named(o.name) for o in organisers], 3)) if organisers else None,
    )
    count = bold(n_("{n} player", "{n} players", len(players)))
    field = _field(event, players) if players else _("Sign-up is open. Tap Join to play.")
    if event.rules.boards:
        count, field = bold(n_("{n} team", "{n} teams", len(teams))), rosters.field(event, teams, players)
    join = button(_("Join"), Join(), event, style="success")
    bring = button(_("Bring a guest"), BringGuests(), event) if in_group() and not teams else None
    notices = (
        link(_("🔔 Tell me my board privately"), deep_link(f"start={event.link_key}")) if in_group() else None
    )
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
        paragraphs(heading, field),
        *(rosters.card_rows(event, teams) if event.rules.boards else []),
        [join, button(_("Leave"), Leave(), event)],
        [
            button(_("🙋 I'm here"), CheckIn(), event, style="primary") if event.rules.checkin else None,
            bring,
        ],
        [notices],
        [add_button(event), button(_("📋 Rules"), ShowRules(), event)],
        [button(_("⚙️ Manage"), Manage(), event), button(_("▶️ Start"), Begin(), event)],
    )


def add_button(event: Event) -> Button:
    if event.rules.boards:
        return button(_("➕ Add teams"), TypeGuests(), event)
    return button(_("➕ Add guests"), AddGuests(), event)


def _field(event: Event, players: Sequence[Participant]) -> Markup:
    rules = event.rules
    placed, waiting = with_a_place(players, rules), waiting_list(players, rules)
    here = {player.id for player in players if player.present and rules.checkin}
    count = n_("{n} player", "{n} players", len(placed))
    queue = [
        joined(named(shorten(player.name, _NAME_WIDTH)), "✓" if player.id in here else None)
        for player in waiting
    ]
    return lines(
        joined(
            bold(count),
            n_("{n} place", "{n} places", rules.cap) if rules.cap else None,
            _("{count} checked in", count=len(here)) if rules.checkin else None,
            by=" · ",
        ),
        numbered_list([player.entrant for player in placed], keep_last=10, ticked=here),
        _("Waiting list: {names}", names=listed(queue, 10)) if queue else None,
    )


def cancelled(event: Event) -> Screen:
    return screen(_("{event} was cancelled.", event=titled(event.name)))


def numbered_list(
    entrants: Sequence[Entrant], *, keep_last: int = 0, ticked: Container[EntrantId] = ()
) -> Markup:
    """A long list loses its middle, so that whoever has just joined can be seen."""
    numbered = list(enumerate(entrants, 1))
    hidden = max(len(numbered) - _MOST_LISTED, 0)
    head = _MOST_LISTED - keep_last
    del numbered[head : head + hidden]
    names = fit_names([entrant.name for _number, entrant in numbered], _NAME_WIDTH)
    rows = [
        joined(
            f"{number}.",
            named(name),
            f"· {entrant.rating}" if entrant.rating else None,
            "✓" if entrant.id in ticked else None,
        )
        for (number, entrant), name in zip(numbered, names, strict=True)
    ]
    return lines(*rows[:head], and_more(hidden), *rows[head:])
