"""What this feature's buttons carry."""

from bot.app.model.inquiries import Topic
from bot.chat.ui.callbacks import Payload
from core.model import EntrantId


class ExplainMine(Payload, code="whyme"):
    topic: Topic


class Explain(Payload, code="why", word="{topic}{number}{other:v}", any_stage=True):
    entrant_id: EntrantId
    topic: Topic
    number: int = 0
    other: EntrantId | None = None
