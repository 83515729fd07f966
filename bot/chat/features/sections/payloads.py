"""What this feature's buttons carry. A section is named by `category_code`."""

from bot.chat.ui.callbacks import Payload


class ShowSections(Payload, code="secs"): ...


class ShowSection(Payload, code="sec"):
    page: int
    section: str


class PickSection(Payload, code="secpick"):
    """Entrant 0 is whoever taps."""

    entrant_id: int = 0


class ChooseSection(Payload, code="secset"):
    """No section leaves it to the rules."""

    entrant_id: int
    section: str = ""
