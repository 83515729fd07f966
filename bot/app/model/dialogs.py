"""Questions that wait for an answer."""

from dataclasses import dataclass
from enum import StrEnum

PODIUM = "podium"


class Question(StrEnum):
    WHICH_EVENT = "which-event"  # subject: a Pending, as for the next two
    WHICH_PERSON = "which-person"
    OTHER_EVENT = "other-event"
    MISSED_STEP = "missed-step"  # no question, but a note that a stale command was refused
    ANNOUNCEMENT = "announcement"  # no question either; subject: the log's entry that it told of, or PODIUM
    CANCEL_JOB = "cancel-job"  # subject: the id of its event, if it has one
    SOMEBODY_ELSE = "somebody-else"  # subject: Recognitions
    GUESTS = "guests"
    LIST = "list"  # subject: a PendingList
    OPTION = "option"  # subject: its name
    CATEGORY = "category"
    BRING = "bring"
    TEAM = "team"
    TEAM_PLAYERS = "team-players"  # subject: the team's id
    BOARD = "board"  # subject: the entrant's id
    DATE = "date"  # subject: the game's id
    SCORE = "score"  # subject: the game's id
    START_TIME = "start-time"  # subject: the round's number
    ZONE = "zone"
    TAKEOVER = "takeover"  # subject: the file, as JSON
    PARTICULAR = "particular"  # subject: which
    DETAILS = "details"  # subject: the entrant's id, or 0 for a list
    NAME = "name"  # subject: the entrant's id
    RATING = "rating"
    CLUB_FILE = "club-file"  # subject: the id of the chat that it is to go into
    POSITION = "position"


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
        is_an_invitation = self.question in (Question.GUESTS, Question.BRING) and self.subject
        return self.event_id or (int(self.subject) if is_an_invitation else 0)
