"""One team, and one of its players, as a captain or an organiser edits them."""

from markupsafe import Markup

from bot.app.model.events import OPEN, Event, Participant
from bot.app.model.screens import Button, Screen
from bot.app.model.teams import Team
from bot.chat.features.entries.payloads import (
    NEW_NAME,
    NEW_RATING,
    BringBack,
    EditPlayer,
    GetClaimLink,
    MovePlayer,
    RemovePlayer,
    ShowPlayer,
)
from bot.chat.features.standings.payloads import ShowCard
from bot.chat.features.teams.payloads import (
    AskTeamPlayers,
    MakeCaptain,
    PickTeam,
    ShowLineup,
    ShowTeam,
    ShowTeams,
)
from bot.chat.ui.buttons import back, button, close, grid, screen
from bot.wording.text import _, fitted, joined, lines, named, paragraphs, titled

_NAME_WIDTH = 14


def team_page(event: Event, team: Team) -> Screen:
    (rated,) = event.rules.with_ratings([team.entrant])
    names = fitted([player.name for player in team.players], _NAME_WIDTH)
    is_open = event.state in OPEN
    return screen(
        paragraphs(
            joined(titled(team.name), str(rated.rating or ""), named(event.name), by=" · "),
            lines(
                *(
                    joined(f"{board}.", joined(named(player.name), *_facts(event, team, player), by=" · "))
                    for board, player in enumerate(team.players, 1)
                )
            )
            or _("It has no players yet."),
        ),
        *grid(
            (
                button(joined(f"{board}.", named(name)), ShowPlayer(player.id), event)
                for board, (player, name) in enumerate(zip(team.players, names, strict=True), 1)
            ),
            2,
        ),
        [
            button(_("📝 Line-up"), ShowLineup(team.id), event),
            button(_("➕ Add players"), AskTeamPlayers(team.id), event),
        ]
        if is_open
        else [],
        [
            button(_("Rename"), EditPlayer(team.id, NEW_NAME), event),
            button(_("Card"), ShowCard(team.id), event) if event.has_started else None,
            button(_("⚙️ Manage"), ShowPlayer(team.id), event),
        ],
        [back(ShowTeams(), event), close()],
    )


def player_page(event: Event, player: Participant, team: Team | None) -> Screen:
    board = [other.id for other in team.players].index(player.id) + 1 if team else 0
    is_open = event.state in OPEN

    def move(label: str, target: int) -> Button | None:
        is_there = team is not None and 1 <= target <= len(team.players)
        return button(label, MovePlayer(player.id, target), event) if is_there and is_open else None

    leave = button(_("Remove"), RemovePlayer(player.id), event, style="danger")
    if event.has_started and team:
        leave = button(_("Withdraw"), RemovePlayer(player.id), event, style="danger")
    if player.withdrawn:
        leave = button(_("Bring back"), BringBack(player.id), event)
    where = _("{team}, board {board}", team=named(team.name), board=board) if team else _("no team")
    can_move = is_open and not (team and event.has_started)
    return screen(
        lines(titled(player.name), joined(where, *_facts(event, team, player), by=" · ")),
        [
            button(_("Rename"), EditPlayer(player.id, NEW_NAME), event),
            button(_("Set rating"), EditPlayer(player.id, NEW_RATING), event),
        ],
        [move(_("↑ Up"), board - 1), move(_("↓ Down"), board + 1)],
        [
            button(_("Make captain"), MakeCaptain(player.id), event)
            if team and is_open and team.captain != player
            else None,
            button(_("Into a team…"), PickTeam(player.id), event) if can_move else None,
        ],
        [
            button(_("🔗 Link to claim"), GetClaimLink(player.id), event)
            if player.account_id is None
            else None
        ],
        [
            back(ShowTeam(team.id), event) if team else back(ShowTeams(), event),
            leave if is_open else None,
        ],
    )


def _facts(event: Event, team: Team | None, player: Participant) -> list[Markup | str | None]:
    return [
        str(player.rating or ""),
        _("captain") if team and team.captain == player else None,
        _("reserve") if team and player in team.players[event.rules.boards :] else None,
        _("guest") if player.account_id is None else None,
        _("withdrawn") if player.withdrawn else None,
    ]
