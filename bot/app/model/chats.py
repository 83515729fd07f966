"""Where things happen, and who does them."""

from dataclasses import dataclass

NO_TOPIC = 0
SUPERGROUPS_BELOW = -1_000_000_000_000  # Telegram's ids; those of basic groups lie between this and 0


@dataclass(frozen=True, slots=True)
class Chat:
    """A club's group or a person's private chat. `id` is ours; Telegram's can change."""

    id: int
    telegram_id: int
    title: str
    language: str
    reachable: bool
    can_pin: bool | None
    greeted_at: float | None
    language_is_settled: bool = False
    menu_edition: int | None = None

    @property
    def is_private(self) -> bool:
        return self.telegram_id > 0


@dataclass(frozen=True, slots=True)
class Place:
    """A chat, or one topic of it."""

    chat_id: int
    thread_id: int = NO_TOPIC


@dataclass(frozen=True, slots=True)
class Account:
    id: int
    name: str
    username: str | None = None
    """Known only while its owner is the one asking."""


@dataclass(frozen=True, slots=True)
class Actor:
    """Who is asking. A timer has no account, and neither has an anonymous admin."""

    account: Account | None = None
    anonymous_admin_of: int | None = None
    place: Place | None = None
    """Where they are, and so needn't be told again what they see there."""
    reads_an_answer: bool = False
    """It is said in that place for all to see, and not to them alone."""

    @property
    def id(self) -> int | None:
        return self.account.id if self.account else None
