"""What this feature's buttons carry."""

from bot.chat.ui.callbacks import Payload


class ShowEvents(Payload, code="events"):
    page: int = 0


class ShowEvent(Payload, code="event"): ...


class ShowMe(Payload, code="me"): ...


class ShowRules(Payload, code="rules"): ...


class ShowRound(Payload, code="round", any_stage=True):
    """Round 0 is the latest. Without a page, it shows the tapper's own."""

    round_number: int = 0
    page: int | None = None


class ShowSchedule(Payload, code="schedule", any_stage=True):
    page: int = 0
