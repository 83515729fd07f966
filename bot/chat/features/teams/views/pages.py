"""One team, and one of its players, as a captain or an organiser edits them."""

from markupsafe import Markup

from bot.app.model.dialogs import Question
from bot.app.model.events import Event, Participant, State
from bot.app.model.screens import Button, Screen
from bot.app.model.teams import Team
from bot.chat.ui.buttons import back, button, close, grid, screen
from bot.chat.ui.callbacks import Action
from bot.wording.text import _, fitted, joined, lines, named, paragraphs, titled

_NAME_WIDTH = 14


def team_page(event: Event, team: Team) -> Screen:
    (rated,) = event.rules.with_ratings([team.entrant])
    names = fitted([player.name for player in team.players], _NAME_WIDTH)
    is_open = event.state in (State.SIGNUP, State.RUNNING)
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
                button(joined(f"{board}.", named(name)), Action.PLAYER, event, player.id)
                for board, (player, name) in enumerate(zip(team.players, names, strict=True), 1)
            ),
            2,
        ),
        [
            button(_("📝 Line-up"), Action.LINEUP, event, team.id),
            button(_("➕ Add players"), Action.ASK_PLAYERS, event, team.id),
        ]
        if is_open
        else [],
        [
            button(_("Rename"), Action.ASK_ABOUT, event, team.id, Question.NAME),
            button(_("Card"), Action.CARD, event, team.id) if event.has_started else None,
            button(_("⚙️ Manage"), Action.PLAYER, event, team.id),
        ],
        [back(Action.TEAMS, event), close()],
    )


def player_page(event: Event, player: Participant, team: Team | None) -> Screen:
    board = [other.id for other in team.players].index(player.id) + 1 if team else 0
    is_open = event.state in (State.SIGNUP, State.RUNNING)

    def move(label: str, target: int) -> Button | None:
        is_there = team is not None and 1 <= target <= len(team.players)
        return button(label, Action.MOVE, event, player.id, str(target)) if is_there and is_open else None

    leave = button(_("Remove"), Action.REMOVE, event, player.id, style="danger")
    if event.has_started and team:
        leave = button(_("Withdraw"), Action.REMOVE, event, player.id, style="danger")
    if player.withdrawn:
        leave = button(_("Bring back"), Action.BRING_BACK, event, player.id)
    where = _("{team}, board {board}", team=named(team.name), board=board) if team else _("no team")
    can_move = is_open and not (team and event.has_started)
    return screen(
        lines(titled(player.name), joined(where, *_facts(event, team, player), by=" · ")),
        [
            button(_("Rename"), Action.ASK_ABOUT, event, player.id, Question.NAME),
            button(_("Set rating"), Action.ASK_ABOUT, event, player.id, Question.RATING),
        ],
        [move(_("↑ Up"), board - 1), move(_("↓ Down"), board + 1)],
        [
            button(_("Make captain"), Action.MAKE_CAPTAIN, event, player.id)
            if team and is_open and team.captain != player
            else None,
            button(_("Into a team…"), Action.PICK_TEAM, event, player.id) if can_move else None,
        ],
        [
            button(_("🔗 Link to claim"), Action.CLAIM_LINK, event, player.id)
            if player.account_id is None
            else None
        ],
        [
            back(Action.TEAM, event, team.id) if team else back(Action.TEAMS, event),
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
