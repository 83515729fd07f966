"""Refusals about pairing: a round with no legal pairing, and changes to one that has."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.app.model.events import Event
from core.model import EntrantId
from core.pairing import Stuck
from core.pairing.editing import Breach
from core.refusals import Refusal


class PairingChanged(Refusal):
    pass


@dataclass(eq=False)
class BreaksRules(Refusal):
    breaches: tuple[Breach, ...]


@dataclass(eq=False)
class RoundHasResults(Refusal):
    number: int


class NoSuchRescue(Refusal):
    pass


class TwoPlayersNeeded(Refusal):
    pass


@dataclass(eq=False)
class DeadEnd(Refusal):
    event: Event
    round_number: int
    stuck: tuple[Stuck, ...]
    names: Mapping[EntrantId, str]
    colours_would_do: bool
    """Relaxing them is enough to pair it."""
