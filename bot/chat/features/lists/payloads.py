"""What this feature's buttons carry, and its questions."""

from enum import StrEnum
from typing import Annotated

from bot.app.model.dialogs import Question
from bot.chat.ui.callbacks import Codec, Payload
from core.formats.roster.entries import Column

WHICH_READING = Question("list")  # subject: a PendingList

Answers = Annotated[str, Codec("[a-z]+", str)]
"""A letter for each doubt so far: a for its first option."""


class Menu(StrEnum):
    COLUMNS = "C"
    COLUMN = "M"
    HEADER = "H"
    SPELLINGS = "E"


class ShowList(Payload, code="list", word="{answers}{page}"):
    dialog_id: int
    answers: Answers = ""
    page: int = 0


class AddList(Payload, code="addlist"):
    dialog_id: int
    answers: Answers = ""


class OpenListMenu(Payload, code="listmenu", word="{answers}{menu}{number}"):
    """The number is a page, or a column's position."""

    dialog_id: int
    menu: Menu
    number: int
    answers: Answers = ""


class ChangeList(Payload, code="listset", word="{answers}{menu}{number}{column}"):
    """The number is a column's position, a line, or one of the spellings."""

    dialog_id: int
    menu: Menu
    number: int
    answers: Answers = ""
    column: Column | None = None
