"""What this feature's buttons carry, and its questions."""

from enum import StrEnum

from bot.app.model.dialogs import Question
from bot.chat.ui.callbacks import Payload

MEMBER_FACT = Question("of-club-member")  # subject: the person's id, a Fact, and a list's name
MEMBER_LIST = Question("of-club-list")  # subject: the club's id
LIST_SHOWN = Question("members-shown")  # subject: the club's id, and a PendingList


class Fact(StrEnum):
    NAME = "n"
    RATING = "r"
    START = "s"
    DETAILS = "d"


class ShowMembers(Payload, code="members"):
    club_id: int
    page: int = 0


class ShowCareer(Payload, code="career"):
    person_id: int
    page: int = 0


class ShowOwnCareer(Payload, code="mycareer"):
    club_id: int


class ShowMeetings(Payload, code="meetings"):
    person_id: int
    other_id: int
    page: int = 0


class EditMember(Payload, code="member"):
    person_id: int


class AskFact(Payload, code="memberask"):
    person_id: int
    fact: Fact
    list_code: str = ""


class AskOwnDetails(Payload, code="mydetails"):
    club_id: int


class Retire(Payload, code="retire"):
    person_id: int
    is_retired: bool


class ShowMergeWith(Payload, code="mergewith"):
    person_id: int
    page: int = 0


class AskForList(Payload, code="memberlist"):
    club_id: int


class LoadList(Payload, code="memberload"):
    dialog_id: int
