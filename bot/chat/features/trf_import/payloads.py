"""What this feature's buttons carry, and its questions."""

from bot.app.model.dialogs import Question
from bot.chat.ui.callbacks import Payload

IMPORT_THIS = Question("takeover")  # subject: the file, as JSON


class ImportTrf(Payload, code="trf"):
    """With the number of rounds, where the file states none."""

    dialog_id: int
    rounds: int | None = None
