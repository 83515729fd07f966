"""A round with no legal pairing: who is stuck, and why."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.app.model.events import Event
from core.model import EntrantId
from core.pairing import Stuck
from core.refusals import Refusal


@dataclass(eq=False)
class DeadEnd(Refusal):
    event: Event
    round_number: int
    stuck: tuple[Stuck, ...]
    names: Mapping[EntrantId, str]
    colours_would_do: bool
    """Relaxing them is enough to pair it."""
