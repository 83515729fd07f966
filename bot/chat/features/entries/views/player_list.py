"""The entry list as an organiser edits it: a page of players, and one of them."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.dialogs import Question
from bot.app.model.events import OPEN, Event, Participant, State
from bot.app.model.screens import Button, Screen
from bot.chat.features.entries.payloads import (
    FIXED_BOARD,
    NEW_NAME,
    NEW_POSITION,
    NEW_RATING,
    BringBack,
    EditPlayer,
    Expel,
    Games,
    GetClaimLink,
    MovePlayer,
    Readmit,
    RemovePlayer,
    ShowPlayer,
    ShowPlayers,
    Shuffle,
)
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.pairing.payloads import PickApart, ShowByes
from bot.chat.features.rating_report.payloads import ShowPlayerDetails
from bot.chat.features.sections.payloads import PickSection
from bot.chat.features.teams.payloads import ShowTeam
from bot.chat.ui.buttons import Page, back, button, grid, screen
from bot.chat.ui.prompts import Prompt
from bot.wording.team_names import fit_entrants
from bot.wording.text import _, joined, lines, n_, named, plain, titled
from core.names import shorten

PLAYERS_PER_PAGE = 16
_NAME_ON_A_KEY = 14


def players(event: Event, everyone: Sequence[Participant], page: int) -> Screen:
    part = Page.of(everyone, page, PLAYERS_PER_PAGE)
    shown = part.items
    names = (
        shorten(name, 2 * _NAME_ON_A_KEY) for name in fit_entrants([p.name for p in shown], _NAME_ON_A_KEY)
    )
    buttons = [
        button(
            joined(f"{position}.", "✗" if player.withdrawn else None, next(names)),
            ShowPlayer(player.id),
            event,
        )
        for position, player in enumerate(shown, part.start + 1)
    ]
    can_shuffle = event.state is State.SIGNUP and len(everyone) > 1
    count = n_("{n} player. Tap one to edit.", "{n} players. Tap one to edit.", len(everyone))
    return screen(
        lines(titled(event.name), count if everyone else _("Nobody has entered yet.")),
        *grid(buttons, 2),
        part.buttons(ShowPlayers, event),
        [back(Manage(), event), button(_("🔀 Shuffle"), Shuffle(), event) if can_shuffle else None],
    )


def player(event: Event, who: Participant, position: int, count: int) -> Screen:
    def ask(label: str, question: Question) -> Button:
        return button(label, EditPlayer(who.id, question), event)

    def move(label: str, target: int) -> Button | None:
        return button(label, MovePlayer(who.id, target), event) if 1 <= target <= count else None

    order: list[Button | None] = []
    leave = None
    if event.state is State.SIGNUP:
        order = [
            move(_("↑ Up"), position - 1),
            move(_("↓ Down"), position + 1),
            ask(_("Move to…"), NEW_POSITION),
        ]
        leave = button(_("Remove"), RemovePlayer(who.id), event, style="danger")
    elif who.expelled:
        leave = button(_("Lift the expulsion"), Readmit(who.id), event)
    elif event.state is State.RUNNING and who.withdrawn:
        leave = button(_("Bring back"), BringBack(who.id), event)
    elif event.state is State.RUNNING:
        leave = button(_("Withdraw"), RemovePlayer(who.id), event, style="danger")
    is_open = event.state in OPEN
    is_swiss = is_open and event.rules.system.by_score
    facts = joined(
        _("Team") if who.is_team else _("Guest") if who.account_id is None else _("Member"),
        _("rating {rating}", rating=who.rating) if who.rating else None if who.is_team else _("no rating"),
        _("{position} of {count} on the list", position=position, count=count),
        _("fixed board {board}", board=who.fixed_board) if who.fixed_board else None,
        _("expelled") if who.expelled else _("withdrawn") if who.withdrawn else None,
        by=" · ",
    )
    return screen(
        lines(titled(who.name), facts),
        [
            ask(_("Rename"), NEW_NAME),
            ask(_("Set rating"), NEW_RATING),
            None if who.is_team else button(_("FIDE id…"), ShowPlayerDetails(who.id), event),
        ],
        order,
        [
            button(_("Byes"), ShowByes(who.id), event) if "byes" in event.rules.system.options else None,
            button(_("Keep apart…"), PickApart(chosen=(who.id,)), event),
        ]
        if is_swiss
        else [],
        [
            ask(_("Fixed board…"), FIXED_BOARD) if is_open and not event.rules.system.layout else None,
            button(_("🔗 Link to claim"), GetClaimLink(who.id), event)
            if who.account_id is None and not who.is_team
            else None,
            button(_("Section…"), PickSection(who.id), event)
            if event.state is State.SIGNUP and (event.rules.sections or event.section)
            else None,
            button(_("Expel…"), Expel(who.id), event) if event.has_started and not who.expelled else None,
        ],
        [
            back(ShowTeam(who.id), event)
            if who.is_team
            else back(ShowPlayers((position - 1) // PLAYERS_PER_PAGE), event),
            leave,
        ],
    )


def ask_to_expel(event: Event, who: Participant, *, can_lose_games: bool) -> Screen:
    facts = {"name": titled(who.name), "event": titled(event.name)}
    return screen(
        lines(
            _("Expel {name} from {event}? They get no place and win nothing.", **facts),
            _("Their games can stand, or each can become a win by forfeit for the opponent.")
            if can_lose_games
            else None,
        ),
        [button(_("Expel, and the games stand"), Expel(who.id, Games.STAND), event, style="danger")],
        [
            button(_("Expel, and the opponents win"), Expel(who.id, Games.FORFEITED), event, style="danger")
            if can_lose_games
            else None
        ],
        [back(ShowPlayer(who.id), event)],
    )


def expelled(event: Event, who: Participant, games: Games) -> Markup:
    facts = {"name": titled(who.name), "event": titled(event.name)}
    if games is Games.STAND:
        return _("{name} is expelled from {event}, and their games stand. /undo takes it back.", **facts)
    return _(
        "{name} is expelled from {event}, and their opponents win by forfeit. /undo takes it back.", **facts
    )


def reordered() -> Markup:
    return _("Pairing numbers will follow the order of the list.")


def ask_about_player(question: Question, player: Participant) -> Prompt:
    name = named(player.name)
    text = {
        NEW_NAME: _("Reply with a new name for {name}.", name=name),
        NEW_RATING: _("Reply with the rating of {name}, or 0 for none.", name=name),
        FIXED_BOARD: _(
            "Reply with the board that {name} is to have from the next round, or 0 for any.", name=name
        ),
        NEW_POSITION: _("Reply with the place on the list for {name}.", name=name),
    }[question]
    return Prompt(text, plain(_("Type it here")))
