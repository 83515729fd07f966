"""Telegram's errors, sorted by what we do about them. Its wording is no contract, so it is read only here."""

from datetime import timedelta
from enum import Enum, auto
from json import JSONDecodeError

from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter, TelegramError

from bot.chat.delivery.transport import NeverLeft


class Fault(Enum):
    ALREADY_SO = auto()
    MESSAGE_GONE = auto()
    TOO_OLD_TO_DELETE = auto()
    BAD_MARKUP = auto()
    MIGRATED = auto()
    MUTED = auto()
    NO_FILES = auto()
    NO_PINNING = auto()
    TOPIC_CLOSED = auto()
    TOPIC_GONE = auto()
    UNREACHABLE = auto()
    FLOOD = auto()
    NOT_SENT = auto()
    MAYBE_SENT = auto()
    REJECTED = auto()  # our own fault, which no retry mends
    UNKNOWN = auto()


_KNOWN = (
    ("message is not modified", Fault.ALREADY_SO),
    ("message to delete not found", Fault.ALREADY_SO),
    ("message can't be deleted", Fault.TOO_OLD_TO_DELETE),
    ("message to unpin not found", Fault.ALREADY_SO),
    ("query is too old", Fault.ALREADY_SO),
    ("message to pin not found", Fault.MESSAGE_GONE),
    ("message to edit not found", Fault.MESSAGE_GONE),
    ("message_id_invalid", Fault.MESSAGE_GONE),
    ("message can't be edited", Fault.MESSAGE_GONE),
    ("can't parse entities", Fault.BAD_MARKUP),
    ("manage pinned messages", Fault.NO_PINNING),
    ("rights to send documents", Fault.NO_FILES),
    ("chat_send_docs_forbidden", Fault.NO_FILES),
    ("not enough rights to send", Fault.MUTED),
    ("have no write access", Fault.MUTED),
    ("chat_write_forbidden", Fault.MUTED),
    ("chat_restricted", Fault.MUTED),
    ("chat_send_plain_forbidden", Fault.MUTED),
    ("chat_guest_send_forbidden", Fault.MUTED),
    ("user_banned_in_channel", Fault.MUTED),
    ("topic_closed", Fault.TOPIC_CLOSED),
    ("message thread not found", Fault.TOPIC_GONE),
    ("topic_deleted", Fault.TOPIC_GONE),
    ("chat not found", Fault.UNREACHABLE),
    ("blocked by the user", Fault.UNREACHABLE),
    ("can't initiate conversation", Fault.UNREACHABLE),
    ("user is deactivated", Fault.UNREACHABLE),
    ("bot was kicked", Fault.UNREACHABLE),
    ("bot is not a member", Fault.UNREACHABLE),
    ("chat was deleted", Fault.UNREACHABLE),
    ("too long", Fault.REJECTED),
    ("too_long", Fault.REJECTED),
    ("text is empty", Fault.REJECTED),
    ("must be non-empty", Fault.REJECTED),
    ("button_data_invalid", Fault.REJECTED),
    ("no text in the message", Fault.REJECTED),
)


def fault_of(error: TelegramError) -> Fault:
    text = error.message.lower()
    match error:
        case RetryAfter():
            return Fault.FLOOD
        case ChatMigrated():
            return Fault.MIGRATED
        case Forbidden() | InvalidToken() if is_from_a_gateway(error):
            return Fault.NOT_SENT
        case BadRequest() | Forbidden():
            return next((fault for words, fault in _KNOWN if words in text), Fault.UNKNOWN)
        case InvalidToken() if "not found" in text:
            return Fault.REJECTED  # a server that lacks the method; a refused token is the poller's to report
    if "too large" in text:
        return Fault.REJECTED
    return Fault.NOT_SENT if isinstance(error, NeverLeft) else Fault.MAYBE_SENT


def is_from_a_gateway(error: BaseException) -> bool:
    """Telegram answers in JSON. The library goes by the status alone, whoever's error page it is."""
    cause = error.__cause__
    return cause is not None and (isinstance(cause, JSONDecodeError) or is_from_a_gateway(cause))


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return (wait.total_seconds() if isinstance(wait, timedelta) else wait) + 1
