"""Why /plan can't read what was typed."""

from dataclasses import dataclass

from core.refusals import Refusal


@dataclass(eq=False)
class UnreadablePlan(Refusal):
    words: str
