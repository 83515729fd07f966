"""What the outbox holds. Its messages are stored as JSON, so fields may be added but never renamed."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Literal

from bot.app.model.chats import Chat
from bot.app.model.screens import Document, Screen


class Priority(IntEnum):
    PLAY = 0  # pairings, and buttons that somebody is waiting for
    REPLY = 10
    NEWS = 11  # what follows from a change, and so stands under the reply to it
    REDRAW = 20
    TABLE = 30
    LEFTOVER = 35  # replies to somebody who has had their share of a group's budget
    NOTICE = 40
    OLD_NOTICE = 50


@dataclass(frozen=True, slots=True)
class Say:
    screen: Screen
    reply_to: int | None = None
    dialog_id: int | None = None
    """The question that a reply to this answers."""
    only_now: bool = False
    """It would mislead later, so it is not sent again after a refusal."""
    do: Literal["say"] = "say"


@dataclass(frozen=True, slots=True)
class Receipt:
    """A short confirmation. Those that queue up go out as one message."""

    html: str
    dialog_id: int | None = None
    do: Literal["receipt"] = "receipt"


@dataclass(frozen=True, slots=True)
class Greet:
    screen: Screen
    do: Literal["greet"] = "greet"


@dataclass(frozen=True, slots=True)
class Ask:
    html: str
    placeholder: str
    dialog_id: int
    do: Literal["ask"] = "ask"


@dataclass(frozen=True, slots=True)
class Upload:
    document: Document
    do: Literal["upload"] = "upload"


@dataclass(frozen=True, slots=True)
class Illustrate:
    """Send the picture of an event's bracket, as it is at that moment."""

    event_id: int
    dialog_id: int | None = None
    """Where its message is noted, to be taken back."""
    do: Literal["illustrate"] = "illustrate"


@dataclass(frozen=True, slots=True)
class Export:
    """Send a file of one of the kinds in `bot.documents.kinds`, from the event as it is at that moment."""

    event_id: int
    kind: str
    variant: str = ""
    stage: int | None = None
    """The latest, unless given."""
    for_organiser: bool = False
    """Anybody else learns only the years of people's births."""
    asked_by: int | None = None
    do: Literal["export"] = "export"


@dataclass(frozen=True, slots=True)
class PrintBerger:
    """Send blank Berger tables, which need no event."""

    words: str
    do: Literal["berger"] = "berger"


@dataclass(frozen=True, slots=True)
class Typeset:
    """Send a document that is about no one event, as it was when it was asked for."""

    name: str
    template: str
    sheet: dict[str, Any]
    pixels_per_point: float | None
    caption_html: str
    do: Literal["typeset"] = "typeset"


@dataclass(frozen=True, slots=True)
class Draw:
    """Post or edit the job's live message, from the database as it is at that moment."""

    do: Literal["draw"] = "draw"


@dataclass(frozen=True, slots=True)
class Edit:
    message_id: int
    screen: Screen
    do: Literal["edit"] = "edit"


@dataclass(frozen=True, slots=True)
class RemoveButtons:
    message_id: int
    do: Literal["no-buttons"] = "no-buttons"


@dataclass(frozen=True, slots=True)
class Pin:
    message_id: int
    do: Literal["pin"] = "pin"


@dataclass(frozen=True, slots=True)
class Unpin:
    message_id: int
    do: Literal["unpin"] = "unpin"


@dataclass(frozen=True, slots=True)
class Delete:
    message_id: int
    do: Literal["delete"] = "delete"


@dataclass(frozen=True, slots=True)
class SetMenus:
    """Give the chat command menus in its language, as that is at the moment of sending."""

    do: Literal["menus"] = "menus"


@dataclass(frozen=True, slots=True)
class CheckGroup:
    """List its admins, which shows whether the group has been upgraded and whether the bot may pin."""

    do: Literal["check"] = "check"


FileMessage = Illustrate | Export | PrintBerger | Typeset
OutboxMessage = (
    Say
    | Receipt
    | Greet
    | Ask
    | Upload
    | FileMessage
    | Draw
    | Edit
    | RemoveButtons
    | Pin
    | Unpin
    | Delete
    | SetMenus
    | CheckGroup
)


@dataclass(frozen=True, slots=True)
class OutboxRow:
    """A message in the outbox."""

    id: int
    chat: Chat
    thread_id: int
    priority: Priority
    outgoing: OutboxMessage
    live_id: int | None
    version: int
    attempts: int
    event_id: int | None = None
    """The event that it is about."""
    refused_since: float | None = None
