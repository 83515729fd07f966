"""What this feature's buttons carry."""

from enum import StrEnum
from typing import Annotated

from bot.chat.ui.callbacks import Payload, digits

AccountId = Annotated[int, digits(16)]


class Manage(Payload, code="manage"): ...


class Tools(StrEnum):
    PLAYERS = "players"
    ROUNDS = "rounds"
    RULES = "rules"
    PLACES = "places"
    FILES = "files"
    EVENT = "event"


class ShowMore(Payload, code="more"):
    subject: Tools | None = None


class ShowLog(Payload, code="log"):
    page: int = 0


class PostAgainHere(Payload, code="here"): ...


class Undo(Payload, code="undo", word="{stays:keep}"):
    """`stays`: it stands under a message of its own, and not in the organiser's menu."""

    entry_id: int = 0
    stays: bool = False


class Redo(Payload, code="redo", word="{stays:keep}"):
    undo_id: int
    stays: bool = False


class ShowOrganisers(Payload, code="organisers"):
    page: int = 0


class AddDeputy(Payload, code="deputy"):
    entrant_id: int


class RemoveDeputy(Payload, code="deputydrop"):
    account_id: AccountId


class HandOver(Payload, code="handover"):
    confirmed: bool
    account_id: AccountId


class TakeCharge(Payload, code="takeover"): ...


class CancelJob(Payload, code="stopjob"):
    dialog_id: int
