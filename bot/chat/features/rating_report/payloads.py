"""What this feature's buttons carry, and its questions."""

from bot.app.model.dialogs import Question
from bot.chat.ui.callbacks import Payload
from core.formats.typed_info import InfoField

INFO_VALUE = Question("particular")  # subject: an InfoField
PLAYER_DETAILS = Question("details")  # subject: the entrant's id, or 0 for a list


class ShowRatingReport(Payload, code="report"): ...


class AskInfo(Payload, code="reportask"):
    which: InfoField


class ShowDetails(Payload, code="details"):
    page: int = 0


class ShowPlayerDetails(Payload, code="detailsof"):
    """`choice` is a sex or a title to give them first, or a dash for no title."""

    entrant_id: int
    choice: str = ""


class AskDetails(Payload, code="detailsask"):
    """Entrant 0 asks for a list."""

    entrant_id: int = 0
