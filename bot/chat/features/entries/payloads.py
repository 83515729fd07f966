"""What this feature's buttons carry, and its questions."""

from enum import StrEnum

from bot.app.model.dialogs import Question
from bot.chat.ui.callbacks import Payload

WHOM_TAKEN_FOR = Question("somebody-else")  # subject: Recognitions
NEW_NAME = Question("name")  # subject: the entrant's id, as for the next three
NEW_RATING = Question("rating")
NEW_POSITION = Question("position")
FIXED_BOARD = Question("board")


class Games(StrEnum):
    """What becomes of those of somebody who is expelled."""

    STAND = "s"
    FORFEITED = "f"


class Join(Payload, code="join"): ...


class Leave(Payload, code="leave"): ...


class AddGuests(Payload, code="guests"): ...


class TypeGuests(Payload, code="gueststype"): ...


class BringGuests(Payload, code="bring"): ...


class TypeBrought(Payload, code="bringtype"): ...


class ShowRegulars(Payload, code="regulars"):
    page: int = 0


class AddLastGuests(Payload, code="lastguests"): ...


class AddRegular(Payload, code="regular"):
    person_id: int
    page: int = 0


class SomebodyElse(Payload, code="else", word="{entrant_id}{page:p}"):
    dialog_id: int
    entrant_id: int = 0
    page: int | None = None


class ShowPlayers(Payload, code="players"):
    page: int = 0


class ShowPlayer(Payload, code="player"):
    entrant_id: int


class EditPlayer(Payload, code="ask"):
    entrant_id: int
    question: Question


class MovePlayer(Payload, code="move"):
    entrant_id: int
    position: int


class RemovePlayer(Payload, code="remove"):
    entrant_id: int


class BringBack(Payload, code="back"):
    entrant_id: int


class Shuffle(Payload, code="shuffle"): ...


class GetClaimLink(Payload, code="claim"):
    entrant_id: int


class ClaimEntry(Payload, code="claimed"):
    token: str


class StayIn(Payload, code="in"):
    """`asked_about`: how many players the message asks about. It goes once its only question is answered."""

    entrant_id: int
    asked_about: int = 0


class Withdraw(Payload, code="out"):
    entrant_id: int
    asked_about: int = 0


class ShowRoll(Payload, code="roll"):
    page: int = 0


class CheckIn(Payload, code="present"): ...


class MarkPresent(Payload, code="mark"):
    """Entrant 0 is everybody."""

    entrant_id: int
    is_here: bool


class Expel(Payload, code="expel"):
    """Without `games`, it only asks."""

    entrant_id: int = 0
    games: Games | None = None


class Readmit(Payload, code="readmit"):
    entrant_id: int
