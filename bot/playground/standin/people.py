"""What a person can do. Anything that a Telegram app would not let them do raises ValueError."""

import re

from .chats import GENERAL_TOPIC, Chat, Membership
from .groups import Group, channel_json
from .links import deep_link
from .model import ANONYMOUS_ADMIN, CHANNEL_SENDER, Button, Message, User, present
from .taps import Tap
from .text import MAX_CAPTION, MAX_TEXT, typed_text
from .world import World

MAX_NAME = 64


class Person(User):
    """To rename someone, assign to `first_name`, `last_name` or `username`."""

    def __init__(self, world: World, first_name: str, last_name: str, username: str, language: str) -> None:
        if not first_name or max(len(first_name), len(last_name)) > MAX_NAME:
            raise ValueError(f"A name has 1 to {MAX_NAME} characters.")
        super().__init__(next(world.ids), first_name, last_name, username, language)
        self.private = Chat(self.id, "private", bot=world.bot, user=self)
        self._world = world
        world.users[self.id] = self
        world.chats[self.id] = self.private

    def say(
        self,
        chat: Chat,
        text: str,
        *,
        topic: int | None = None,
        reply_to: Message | None = None,
        anonymous: bool = False,
        as_channel: str = "",
    ) -> Message:
        text, entities = typed_text(text)
        if not 1 <= len(text) <= MAX_TEXT:
            raise ValueError(f"A message has 1 to {MAX_TEXT} characters.")
        message = Message(chat, self, text, entities, reply_to=reply_to, thread_id=topic)
        return self._send(message, anonymous=anonymous, as_channel=as_channel)

    def upload(
        self,
        chat: Chat,
        name: str,
        content: bytes,
        *,
        caption: str = "",
        topic: int | None = None,
        reply_to: Message | None = None,
    ) -> Message:
        caption, entities = typed_text(caption)
        if not content or len(caption) > MAX_CAPTION:
            raise ValueError(f"A file can't be empty, and its caption has at most {MAX_CAPTION} characters.")
        document = self._world.files.store(name, content)
        message = Message(
            chat, self, caption, entities, document=document, reply_to=reply_to, thread_id=topic
        )
        return self._send(message)

    def edit(self, message: Message, text: str) -> None:
        if message.sender is not self:
            raise ValueError(f"{self.name} did not write {message}")
        message.text, message.entities = typed_text(text)
        message.edit_date = self._world.date()
        message.edits += 1
        self._world.offer(message, "edited_message")
        self._world.changed.fire()

    def delete(self, message: Message) -> None:
        """The bot is not told."""
        message.deleted = True
        self._world.changed.fire()

    def tap(
        self,
        message: Message,
        button: str | re.Pattern[str] | Button = "",
        *,
        data: str | None = None,
        inaccessible: bool = False,
    ) -> Tap:
        """Tap by label. A Button kept from before an edit makes a stale tap, and `data` a forged one."""
        if data is None:
            button = button if isinstance(button, Button) else message.button(button)
            if button.url:
                raise ValueError(f"{button.text!r} is a link: follow its url instead")
            data = button.data
        world = self._world
        tap = Tap(str(next(world.ids)), self, message, data, world.clock.now() + world.tap_deadline)
        world.taps[tap.id] = tap
        if inaccessible or message.deleted:
            shown = {"chat": message.chat.to_json(), "message_id": message.id, "date": 0}
        else:
            shown = message.to_json()
        query = {
            "id": tap.id,
            "from": self.to_json(),
            "chat_instance": str(message.chat.id),
            "message": shown,
        }
        world.emit("callback_query", query | present(data=data))
        return tap

    def follow(self, url: str, *, group: Group | None = None) -> Message:
        """Open a t.me link to the bot and press Start. A `startgroup` link needs the group to add it to."""
        bot = self._world.bot
        link = deep_link(url, bot.username)
        if link is None:
            raise ValueError(f"{url!r} is not a link to @{bot.username}")
        payload = link.payload if link.is_valid else ""
        if not link.to_group:
            self.unblock()
            return self.say(self.private, f"/start {payload}")
        if group is None:
            raise ValueError("This link adds the bot to a group, and needs to be told which.")
        if link.asks_to_pin and group.membership(self).status != "creator":
            raise ValueError(f"This link lists only the groups in which {self.name} can appoint admins.")
        if not group.membership(bot).is_present:
            group.add_bot(admin=link.asks_to_pin, by=self)
        return self.say(group, f"/start@{bot.username} {payload}")

    def block(self) -> None:
        if not self.blocked:
            self.blocked = True
            self._world.emit_bot_status(self.private, self, Membership("member"), Membership("kicked"))

    def unblock(self) -> None:
        if self.blocked:
            self.blocked = False
            self._world.emit_bot_status(self.private, self, Membership("kicked"), Membership("member"))

    def deactivate(self) -> None:
        self.deactivated = True

    def _send(self, message: Message, *, anonymous: bool = False, as_channel: str = "") -> Message:
        chat = message.chat
        if message.reply_to:
            message.thread_id = message.reply_to.thread_id
        self._check_may_write(message)
        if isinstance(chat, Group):
            chat.add(self)
        else:
            self.started = True
        if as_channel:
            message.sender, message.sender_chat = CHANNEL_SENDER, channel_json(as_channel)
        elif anonymous or chat.membership(self).anonymous:
            if not chat.membership(self).is_admin:
                raise ValueError(f"{self.name} is not an admin of {chat}, so can't be anonymous")
            message.sender, message.sender_chat = ANONYMOUS_ADMIN, chat.to_json()
        return self._world.offer(self._world.post(message))

    def _check_may_write(self, message: Message) -> None:
        chat = message.chat
        if chat.kind == "private" and (chat is not self.private or self.blocked):
            raise ValueError(f"{self.name} can't write in {chat}")
        if chat.silences(self):
            raise ValueError(f"Only admins may write in {chat}")
        if chat.migrated_to or chat.is_deleted:
            raise ValueError(f"{chat} is gone; after a migration, use the group that migrate() returned")
        if message.thread_id or chat.kind == "forum":
            state = chat.topics.get(message.thread_id or GENERAL_TOPIC, "deleted")
            if state == "deleted" or (state == "closed" and not chat.membership(self).is_admin):
                raise ValueError(f"Topic {message.thread_id} of {chat} is {state}")
