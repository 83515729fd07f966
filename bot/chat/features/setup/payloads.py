"""What this feature's buttons carry, and its questions."""

from bot.app.model.dialogs import Question
from bot.chat.ui.callbacks import Payload

OPTION_VALUE = Question("option")  # subject: the option's name


class NewEvent(Payload, code="new"): ...


class ShowFormats(Payload, code="formats"):
    less_usual: bool = False


class SameAsLast(Payload, code="same"):
    source_id: int = 0
    """The event to copy; 0 is the club's last."""


class RunAgain(Payload, code="rerun"): ...


class ShowOptions(Payload, code="options"):
    everything: bool = False


class ShowOption(Payload, code="option"):
    option: str


class SetOption(Payload, code="set", word="{option}={value}"):
    option: str
    value: str


class AskOption(Payload, code="type"):
    option: str


class OpenSignup(Payload, code="open"): ...
