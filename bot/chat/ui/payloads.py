"""The buttons that any feature may show."""

from typing import Annotated

from bot.chat.ui.callbacks import Payload, digits

Rating = Annotated[int, digits(4)]


class Close(Payload, code="close"): ...


class ChooseEvent(Payload, code="which"):
    """`name_length`: how many characters of the command's words were this event's name."""

    dialog_id: int
    name_length: int = 0


class ChoosePerson(Payload, code="whichwho"):
    dialog_id: int
    chosen_id: int


class RepeatInEvent(Payload, code="also"):
    dialog_id: int


class ThroughTheLink(Payload, code="see", word="{token}:{inner_code}:{inner_word}"):
    """Any button, as a visitor gets it. It carries the read-only link, and so ends with it."""

    number: int
    token: str
    inner_code: str
    inner_word: str = ""
