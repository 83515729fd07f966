"""What this feature's buttons carry."""

from bot.chat.ui.callbacks import Payload


class ComparePlans(Payload, code="plan"):
    """No longer drawn, but still on buttons in chats."""

    players: int = 0
    time: str = ""


class ShowPlan(Payload, code="pl"):
    players: int
    plan: str


class UsePlan(Payload, code="plnew"):
    players: int
    plan: str
