"""What this feature's buttons carry."""

from bot.app.model.pairings import Rescue
from bot.chat.ui.callbacks import Payload


class Begin(Payload, code="begin"):
    without_the_absent: bool = False


class NextRound(Payload, code="next"):
    after_round_id: int = 0


class Publish(Payload, code="publish"):
    round_number: int
    version: str = ""


class RescueRound(Payload, code="rescue"):
    round_number: int
    how: Rescue


class SetRounds(Payload, code="rounds"):
    count: int


class SwitchToRoundRobin(Payload, code="torr"): ...


class AskToFinish(Payload, code="finishask"):
    round_number: int = 0


class Finish(Payload, code="finish"):
    confirmed: bool = False
    in_round: int = 0


class CancelEvent(Payload, code="cancel"):
    confirmed: bool = False


class BeginAsItStands(Payload, code="beginall"):
    """Although some entries may be in the wrong section."""
