"""The way from one round's screen to its neighbours'."""

from collections.abc import Callable

from bot.app.model.events import Event
from bot.app.model.screens import Button
from bot.chat.ui.buttons import button
from bot.chat.ui.callbacks import Payload
from bot.wording.text import _


def round_pager(
    number: int, rounds: range, to_round: Callable[[int], Payload], event: Event
) -> list[Button | None]:
    """The round before and the round after, each None unless it is among `rounds`."""
    labels = {
        number - 1: _("‹ Round {round}", round=number - 1),
        number + 1: _("Round {round} ›", round=number + 1),
    }
    return [button(label, to_round(n), event) if n in rounds else None for n, label in labels.items()]
