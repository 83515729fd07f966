"""The entry list as an organiser edits it: a page of players, and one of them."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.dialogs import Question
from bot.app.model.events import Event, Participant, State
from bot.app.model.screens import Button, Screen
from bot.chat.ui.buttons import Page, back, button, grid, screen
from bot.chat.ui.callbacks import Action
from bot.wording.team_names import fit_entrants
from bot.wording.text import _, joined, lines, n_, titled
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
            Action.PLAYER,
            event,
            player.id,
        )
        for position, player in enumerate(shown, part.start + 1)
    ]
    can_shuffle = event.state is State.SIGNUP and len(everyone) > 1
    count = n_("{n} player. Tap one to edit.", "{n} players. Tap one to edit.", len(everyone))
    return screen(
        lines(titled(event.name), count if everyone else _("Nobody has entered yet.")),
        *grid(buttons, 2),
        part.buttons(lambda label, target: button(label, Action.PLAYERS, event, target)),
        [back(Action.MANAGE, event), button(_("🔀 Shuffle"), Action.SHUFFLE, event) if can_shuffle else None],
    )


def player(event: Event, who: Participant, position: int, count: int) -> Screen:
    def ask(label: str, question: Question) -> Button:
        return button(label, Action.ASK_ABOUT, event, who.id, question)

    def move(label: str, target: int) -> Button | None:
        return button(label, Action.MOVE, event, who.id, str(target)) if 1 <= target <= count else None

    order: list[Button | None] = []
    leave = None
    if event.state is State.SIGNUP:
        order = [
            move(_("↑ Up"), position - 1),
            move(_("↓ Down"), position + 1),
            ask(_("Move to…"), Question.POSITION),
        ]
        leave = button(_("Remove"), Action.REMOVE, event, who.id, style="danger")
    elif event.state is State.RUNNING and who.withdrawn:
        leave = button(_("Bring back"), Action.BRING_BACK, event, who.id)
    elif event.state is State.RUNNING:
        leave = button(_("Withdraw"), Action.REMOVE, event, who.id, style="danger")
    is_open = event.state in (State.SIGNUP, State.RUNNING)
    is_swiss = is_open and event.rules.system.by_score
    facts = joined(
        _("Team") if who.is_team else _("Guest") if who.account_id is None else _("Member"),
        _("rating {rating}", rating=who.rating) if who.rating else None if who.is_team else _("no rating"),
        _("{position} of {count} on the list", position=position, count=count),
        _("fixed board {board}", board=who.fixed_board) if who.fixed_board else None,
        _("withdrawn") if who.withdrawn else None,
        by=" · ",
    )
    return screen(
        lines(titled(who.name), facts),
        [
            ask(_("Rename"), Question.NAME),
            ask(_("Set rating"), Question.RATING),
            None if who.is_team else button(_("FIDE id…"), Action.DETAILS_OF, event, who.id),
        ],
        order,
        [
            button(_("Byes"), Action.BYES, event, who.id) if "byes" in event.rules.system.options else None,
            button(_("Keep apart…"), Action.PICK_APART, event, word=str(who.id)),
        ]
        if is_swiss
        else [],
        [
            ask(_("Fixed board…"), Question.BOARD) if is_open and not event.rules.system.layout else None,
            button(_("🔗 Link to claim"), Action.CLAIM_LINK, event, who.id)
            if who.account_id is None and not who.is_team
            else None,
        ],
        [
            back(Action.TEAM, event, who.id)
            if who.is_team
            else back(Action.PLAYERS, event, (position - 1) // PLAYERS_PER_PAGE),
            leave,
        ],
    )


def reordered() -> Markup:
    return _("Pairing numbers will follow the order of the list.")
