"""The record of what the bot asked for, and of what it did wrong."""

from dataclasses import dataclass, field
from typing import Any

from .errors import Json


@dataclass
class Call:
    """One request. `status` stays None while it runs, or if it never took effect."""

    method: str
    at: float
    params: Json = field(default_factory=dict)
    status: int | None = None
    result: Any = field(default=None, repr=False)
    error: str = ""
    fault: str = ""

    @property
    def chat_id(self) -> int | None:
        return self.params.get("chat_id")


class Audit:
    def __init__(self) -> None:
        self.calls: list[Call] = []
        self.expected_errors: list[str] = []
        self._breaches: list[str] = []
        self._refused: list[Call] = []

    def flag(self, violation: str) -> None:
        self._breaches.append(violation)

    def flag_unless_expected(self, call: Call) -> None:
        self._refused.append(call)

    @property
    def violations(self) -> list[str]:
        # Judged on reading, so that a test may declare an error before or after provoking it.
        expected = [text.lower() for text in self.expected_errors]
        return self._breaches + [
            f"{call.method} was refused: {call.error} (parameters: {str(call.params)[:300]})"
            for call in self._refused
            if not any(text in call.error.lower() for text in expected)
        ]
