"""Somebody can't come to a round that is paired already."""

from markupsafe import Markup

from bot.app.model.events import Board, Event, Participant
from bot.app.model.screens import Button, Screen
from bot.chat.features.pairing.payloads import PairWithout
from bot.chat.features.results.payloads import EnterFromMenu, ResultChange
from bot.chat.features.teams.payloads import ForfeitMatch
from bot.chat.ui.buttons import button, close, screen
from bot.wording.keizer import worth
from bot.wording.text import _, lines, named
from core.kinds import RoundKind
from core.model import Outcome


def what_now(event: Event, player: Participant, number: int, board: Board | None, kind: RoundKind) -> Screen:
    """Without a `board`, they have the pairing's own bye."""
    facts = {
        "name": named(player.name),
        "round": number,
        "points": worth(event.rules, kind),
    }
    take_out = PairWithout(player.id, number, kind)
    if board is None:
        return screen(
            _("{name} can't come to round {round}, and has its bye. Give {points} instead?", **facts),
            [button(_("Take out"), take_out, event), close()],
        )
    return screen(
        lines(
            _("{name} can't come to round {round}, which is paired already.", **facts),
            _("Taking {name} out, for {points}, pairs every board without a result again.", **facts),
            _("A forfeit gives the game to the opponent, and moves nobody."),
        ),
        [button(_("Take out and pair again"), take_out, event, style="primary")],
        [_forfeit_button(event, player, board), close()],
    )


def _forfeit_button(event: Event, player: Participant, board: Board) -> Button:
    is_first = player.id == (board.fixture.first if board.fixture else board.first).id
    outcome = Outcome.SECOND_BY_FORFEIT if is_first else Outcome.FIRST_BY_FORFEIT
    if board.fixture:
        return button(_("Forfeit"), ForfeitMatch(board.game_id, outcome), event)
    return button(
        _("Forfeit"), EnterFromMenu(board.game_id, ResultChange(outcome, board.record.result)), event
    )


def passed_on(number: int) -> Markup:
    return _("Round {round} is paired already, so an organiser is asked what to do.", round=number)


def taken_out(player: Participant, number: int) -> Markup:
    return _(
        "✋ {name} is out of round {round}. If your game has no result yet, check your board.",
        name=named(player.name),
        round=number,
    )
