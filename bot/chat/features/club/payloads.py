"""What this feature's buttons carry, and its questions."""

from bot.app.model.dialogs import Question
from bot.chat.ui.callbacks import Payload

CLUB_FILE = Question("club-file")  # subject: the id of the chat that it is to go into


class ExportClub(Payload, code="clubout"):
    chat_id: int


class LoadClub(Payload, code="clubin"):
    chat_id: int


class ClaimOwnEntries(Payload, code="clubme"): ...


class ForgetGuest(Payload, code="forget", word="{confirmed:!}"):
    person_id: int
    confirmed: bool = False


class ForgetMe(Payload, code="forgetme"): ...


class ShowClub(Payload, code="club"):
    club_id: int


class ShowClubFile(Payload, code="clubfile"):
    club_id: int
