"""Everything the stand-in knows, and the rules for which messages reach the bot."""

import itertools

from .audit import Audit
from .chats import Chat, Membership
from .clock import Clock, Signal
from .errors import Json
from .faults import Fault
from .files import Files
from .flood import FloodControl
from .menus import Menus
from .model import Message, User
from .schema import schema_from_environment
from .taps import Tap
from .updates import UpdateQueue


class World:
    def __init__(self, clock: Clock, bot: User, *, privacy_mode: bool, tap_deadline: float) -> None:
        self.clock, self.bot = clock, bot
        self.privacy_mode, self.tap_deadline = privacy_mode, tap_deadline
        self.is_a_test_server = False
        """There a Mini App may have a plain HTTP address."""
        self.other_bot = User(7_000_000_002, "Other Bot", username="other_bot", is_bot=True)
        self.users: dict[int, User] = {bot.id: bot}
        self.chats: dict[int, Chat] = {}
        self.taps: dict[str, Tap] = {}
        self.faults: list[Fault] = []
        self.changed = Signal()
        self.audit = Audit()
        self.schema = schema_from_environment()
        self.updates = UpdateQueue(clock, self.changed)
        self.flood = FloodControl(self.audit)
        self.files = Files()
        self.menus = Menus()
        # Past 32 bits, as real ids are.
        self.ids = itertools.count(5_000_000_001)

    def date(self) -> int:
        return int(self.clock.now())

    def user_named(self, username: str) -> User | None:
        return next((user for user in self.users.values() if user.username.lower() == username.lower()), None)

    def post(self, message: Message) -> Message:
        message.date = self.date()
        message.chat.append(message)
        if message.sender in (self.bot, self.other_bot) and not message.service:
            message.chat.last_bot_to_post = message.sender
        self.changed.fire()
        return message

    def offer(self, message: Message, kind: str = "message") -> Message:
        """Send the bot an update about a message, if it is one that the bot may see."""
        if self._reaches_bot(message):
            self.emit(kind, message.to_json())
        return message

    def emit(self, kind: str, payload: Json) -> None:
        update = self.updates.push(kind, payload)
        if update and self.schema:
            for problem in self.schema.check_update(update):
                self.audit.flag(f"the stand-in broke the schema: {problem}")
        self.changed.fire()

    def emit_bot_status(self, chat: Chat, by: User, old: Membership, new: Membership) -> None:
        members = {"old_chat_member": old.to_json(self.bot), "new_chat_member": new.to_json(self.bot)}
        self.emit(
            "my_chat_member", {"chat": chat.to_json(), "from": by.to_json(), "date": self.date()} | members
        )

    def _reaches_bot(self, message: Message) -> bool:
        if message.chat.kind == "private":
            return True
        membership = message.chat.membership(self.bot)
        if not membership.is_present:
            return False
        if message.service or membership.is_admin or not self.privacy_mode:
            return True
        return self._addressee(message) is self.bot

    def _addressee(self, message: Message) -> User | None:
        """The one bot in privacy mode that gets a message: a reply outranks a command."""
        if message.reply_to and message.reply_to.sender in (self.bot, self.other_bot):
            return message.reply_to.sender
        first = next(iter(message.entities), None)
        # Nothing confirms that a command in a caption is delivered, so here it is not.
        if message.document or not first or (first.type, first.offset) != ("bot_command", 0):
            return None
        _, _, username = first.text_in(message.text).partition("@")
        return self.user_named(username) if username else message.chat.last_bot_to_post
