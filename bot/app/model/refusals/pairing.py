"""Refusals about changes to a pairing."""

from dataclasses import dataclass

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
