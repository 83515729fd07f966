"""What a screen shows differently where the sides are teams. A view asks once, with `sides_of`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from bot.app.model.events import Board, Event, Participant, RoundSummary
from bot.app.model.screens import Button
from bot.app.model.snapshots import Snapshot
from bot.app.model.teams import Team
from bot.chat.features.entries.payloads import AddGuests, ShowPlayers, TypeGuests
from bot.chat.features.entries.views import field
from bot.chat.features.rounds.views import board_lines
from bot.chat.features.teams.payloads import ShowForfeits, ShowTeams
from bot.chat.features.teams.views import prizes, rosters
from bot.chat.ui.buttons import Row, button
from bot.wording import cards
from bot.wording.text import _, n_
from core.model import EntrantId


@dataclass(frozen=True, slots=True)
class Sides:
    count: Callable[[int], Markup]
    entry_list: Callable[[Event, Sequence[Team], Sequence[Participant]], Markup]
    """On the sign-up card. Beside teams, the participants are those who have none."""
    signup_rows: Callable[[Event, Sequence[Team]], list[Row]]
    add_button: Callable[[Event], Button]
    list_button: Callable[[Event], Button]
    play_tools: Callable[[Event], list[Button]]
    """What an organiser has during a round, beside the usual."""
    board_lines: Callable[[Snapshot, RoundSummary, Sequence[Board]], Markup]
    performance: Callable[[Snapshot, EntrantId], Markup | None]


PLAYERS = Sides(
    count=lambda count: n_("{n} player", "{n} players", count),
    entry_list=lambda event, _teams, players: field.entry_list(event, players),
    signup_rows=lambda _event, _teams: [],
    add_button=lambda event: button(_("➕ Add guests"), AddGuests(), event),
    list_button=lambda event: button(_("👥 Players"), ShowPlayers(), event),
    play_tools=lambda _event: [],
    board_lines=board_lines.of_players,
    performance=cards.performance,
)
TEAMS = Sides(
    count=lambda count: n_("{n} team", "{n} teams", count),
    entry_list=rosters.field,
    signup_rows=rosters.card_rows,
    add_button=lambda event: button(_("➕ Add teams"), TypeGuests(), event),
    list_button=lambda event: button(_("👥 Teams"), ShowTeams(), event),
    play_tools=lambda event: [button(_("🚫 Forfeit a match"), ShowForfeits(), event)],
    board_lines=lambda snapshot, _round, boards: board_lines.of_teams(snapshot, boards),
    performance=prizes.players_of,
)


def sides_of(event: Event) -> Sides:
    return TEAMS if event.rules.boards else PLAYERS
