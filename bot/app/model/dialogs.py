"""Questions that wait for an answer."""

from dataclasses import dataclass
from typing import NewType

OPENING, PODIUM = "opening", "podium"  # a bracket's two pictures


Question = NewType("Question", str)
"""What a dialog asks. The values are stored. A feature has its own beside its buttons' payloads."""

WHICH_EVENT = Question("which-event")  # subject: a Pending, as for the next two
WHICH_PERSON = Question("which-person")
OTHER_EVENT = Question("other-event")
MISSED_STEP = Question("missed-step")  # no question, but a note that a stale command was refused
# No question either. Subject: a picture, or the log's entry that it told of and what its buttons offer.
ANNOUNCEMENT = Question("announcement")
CANCEL_JOB = Question("cancel-job")  # subject: the id of its event, if it has one
GUEST_NAMES = Question("guests")
BROUGHT_NAMES = Question("bring")


@dataclass(frozen=True, slots=True)
class Dialog:
    id: int
    account_id: int | None
    question: Question
    event_id: int | None
    subject: str
    menu_message_id: int | None
    message_id: int | None

    @property
    def about(self) -> int:
        """Its event. An invitation to name more guests has it as its subject: only a reply answers that."""
        is_an_invitation = self.question in (GUEST_NAMES, BROUGHT_NAMES) and self.subject
        return self.event_id or (int(self.subject) if is_an_invitation else 0)
