"""Failures that a test orders in advance."""

from dataclasses import dataclass
from typing import Literal

from .audit import Call

FaultKind = Literal["400", "401", "403", "404", "429", "500", "502", "delay", "drop_before", "drop_after"]


@dataclass
class Fault:
    """Set `remaining` to 0 to call it off."""

    method: str
    kind: FaultKind
    chat_id: int | None
    remaining: int
    seconds: int
    reason: str

    def strikes(self, call: Call) -> bool:
        # A wildcard spares polling: it would spend itself there before the call it was meant for.
        named = call.method != "getUpdates" if self.method == "*" else self.method == call.method
        return self.remaining > 0 and named and self.chat_id in (None, call.chat_id)


def take_fault(faults: list[Fault], call: Call) -> Fault | None:
    fault = next((fault for fault in faults if fault.strikes(call)), None)
    if fault:
        fault.remaining -= 1
        call.fault = fault.kind
    return fault
