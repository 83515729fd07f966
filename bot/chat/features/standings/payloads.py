"""What this feature's buttons carry, and its questions."""

import zlib
from collections.abc import Iterable
from enum import StrEnum

from bot.app.model.dialogs import Question
from bot.app.model.refusals import StaleButton
from bot.chat.ui.callbacks import Payload

CATEGORY_NAME = Question("category")


class PickedFor(StrEnum):
    CARD = "card"
    WHY = "why"
    EARLY = "early"


def category_code(name: str) -> str:
    """A name may not fit a button's data, and a position in the list would go stale."""
    return f"{zlib.crc32(name.casefold().encode()):x}"


def name_pressed(names: Iterable[str], code: str) -> str:
    if name := next((name for name in names if category_code(name) == code), None):
        return name
    raise StaleButton


class ShowTable(Payload, code="table", any_stage=True):
    page: int = 0
    round_number: int = 0


class PostTable(Payload, code="newtable"): ...


class ShowCategoryTable(Payload, code="cattable", any_stage=True):
    page: int
    category: str


class ShowCrosstable(Payload, code="cross", any_stage=True):
    """The page of players, and that of rounds or opponents."""

    down: int = 0
    across: int = 0


class ShowStatistics(Payload, code="stats", any_stage=True): ...


class ShowCard(Payload, code="card", any_stage=True):
    entrant_id: int = 0
    page: int = 0


class PickPlayer(Payload, code="who", any_stage=True):
    page: int = 0
    purpose: PickedFor = PickedFor.CARD


class SetColumn(Payload, code="col"):
    is_shown: bool
    column: str


class AddCategory(Payload, code="catadd"):
    suggestion: int


class AskCategory(Payload, code="catask"): ...


class ShowCategory(Payload, code="cat"):
    page: int
    category: str


class DropCategory(Payload, code="catdrop"):
    category: str


class PutInCategory(Payload, code="catin"):
    entrant_id: int
    category: str


class TakeOutOfCategory(Payload, code="catout"):
    entrant_id: int
    category: str


class SetAge(Payload, code="catage"):
    """Which of those that are offered for the category."""

    choice: int
    category: str
