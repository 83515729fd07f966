"""A request that may have to wait for its sender to say which event or person was meant."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

SOMEBODY_ELSE = 0
"""As a pick: a name means none of those whom the club knows by it."""


@dataclass(frozen=True, slots=True)
class Pending:
    """A command, the answer to a question, or a tap. It is stored as JSON, so fields are never renamed."""

    sent_at: float
    words: str = ""
    command: str = ""
    question: str = ""
    subject: str = ""
    """That of the question."""
    button: str = ""
    picks: Mapping[str, int] = field(default_factory=dict)
    """Whom the sender has said that each unclear name means, by the casefolded name."""
    names_the_event: bool = False
    """By its name, by a reply, or by the answer to a question."""
    asked: str = ""
    """The name that they are being asked about."""

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @classmethod
    def from_json(cls, stored: str) -> "Pending":
        return cls(**json.loads(stored))
