"""Refusals about who is asking, where, and when."""

from dataclasses import dataclass

from bot.app.model.events import Event
from core.refusals import Refusal


class Unclear(Refusal):
    """The request could succeed in this event, but its sender must first say more, or say it again."""


@dataclass(eq=False)
class RefusedInEach(Refusal):
    reasons: tuple[tuple[Event, Refusal], ...]


class NotAboutTheLink(Refusal):
    """What follows /share is not "off"."""


class NoEvent(Refusal):
    pass


class StaleButton(Refusal):
    """The button is unknown, belongs to another chat, or names something that is gone."""


class StaleCommand(Unclear):
    """The command waited out an outage, and may no longer be what its sender wants."""


class NeedsAccount(Refusal):
    """The sender is an anonymous admin or a channel."""


@dataclass(eq=False)
class ChatNotAllowed(Refusal):
    telegram_id: int


class NotYourQuestion(Refusal):
    pass


@dataclass(eq=False)
class NotAnOrganiser(Refusal):
    organisers: tuple[str, ...]


@dataclass(eq=False)
class WrongState(Refusal):
    event: Event


@dataclass(eq=False)
class NoSuchEvent(Refusal):
    name: str


class AdminsUnknown(Refusal):
    """Telegram failed to list them."""


class LastOrganiser(Refusal):
    pass


@dataclass(eq=False)
class NotTheChief(Refusal):
    name: str


class OrganisersEnterResults(Refusal):
    pass
