"""What a test can do to a group."""

from __future__ import annotations

from typing import Literal

from .chats import GENERAL_TOPIC, Chat, Membership
from .errors import Json
from .model import LINKED_CHANNEL, Message, User
from .text import typed_text
from .world import World

GroupKind = Literal["group", "supergroup", "forum"]
MigrationSignal = Literal["to", "from", "member"]
_SUPERGROUP_BASE = -1_000_000_000_000


def channel_json(title: str) -> Json:
    return {"id": _SUPERGROUP_BASE - 42, "type": "channel", "title": title}


class Group(Chat):
    def __init__(self, world: World, title: str, owner: User, kind: GroupKind) -> None:
        base = 0 if kind == "group" else _SUPERGROUP_BASE
        super().__init__(base - next(world.ids), kind, bot=world.bot, title=title)
        self.owner = owner
        self._world = world
        self.members[owner] = Membership("creator", can_pin=True)
        world.chats[self.id] = self
        if kind == "forum":
            # Message 1 is the chat's own creation, so no topic can take General's id.
            world.post(Message(self, owner, service={"supergroup_chat_created": True}))

    def add(self, *people: User) -> None:
        """Make people members, without a service message."""
        for person in people:
            if not self.membership(person).is_present:
                self.members[person] = Membership("member")

    def remove(self, person: User) -> None:
        self.members[person] = Membership("left")
        self._announce({"left_chat_member": person.to_json()}, by=person)

    def promote(self, person: User, *, anonymous: bool = False) -> None:
        """An anonymous admin speaks as the group and is missing from getChatAdministrators."""
        status: Literal["creator", "administrator"] = "creator" if person is self.owner else "administrator"
        self.members[person] = Membership(status, can_pin=True, anonymous=anonymous)

    def demote(self, person: User) -> None:
        self.members[person] = Membership("member")

    def add_bot(self, *, admin: bool = False, can_pin: bool = True, by: User | None = None) -> None:
        """Add the bot, or add it again. It hears of this twice, as it does from Telegram."""
        self._set_bot(Membership("administrator", can_pin=can_pin) if admin else Membership("member"), by)
        self._announce({"new_chat_members": [self._world.bot.to_json()]}, by=by)

    def promote_bot(self, *, can_pin: bool = True) -> None:
        self._set_bot(Membership("administrator", can_pin=can_pin))

    def demote_bot(self) -> None:
        self._set_bot(Membership("member"))

    def mute_bot(self, *, documents_only: bool = False) -> None:
        self._set_bot(Membership("restricted", can_send_text=documents_only, can_send_documents=False))

    def unmute_bot(self) -> None:
        self._set_bot(Membership("member"))

    def kick_bot(self, *, ban: bool = True) -> None:
        self._announce({"left_chat_member": self._world.bot.to_json()})
        self._set_bot(Membership("kicked" if ban else "left"))

    def delete(self) -> None:
        self.is_deleted = True

    def pin(self, message: Message) -> None:
        """The owner pins a message of the club's own."""
        self.set_pinned(message, True)
        self._announce({"pinned_message": message.to_json(nested=True)}, topic=message.thread_id)

    def other_bot_says(self, text: str) -> Message:
        """`@other_bot` posts, and so takes over the bare commands. Bots never see each other."""
        text, entities = typed_text(text)
        return self._world.post(Message(self, self._world.other_bot, text, entities))

    def linked_channel_says(self, text: str, *, channel: str = "News") -> Message:
        text, entities = typed_text(text)
        message = Message(self, LINKED_CHANNEL, text, entities, sender_chat=channel_json(channel))
        return self._world.offer(self._world.post(message))

    def create_topic(self, name: str) -> int:
        """Returns the topic's thread id."""
        if self.kind != "forum":
            raise ValueError(f"{self} is not a forum")
        created = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
        message = self._world.post(Message(self, self.owner, service=created))
        message.thread_id = message.id
        self.topics[message.id] = "open"
        return self._world.offer(message).id

    def close_topic(self, topic: int | None) -> None:
        """None stands for General."""
        self.topics[topic or GENERAL_TOPIC] = "closed"
        self._announce({"forum_topic_closed": {}}, topic=topic)

    def reopen_topic(self, topic: int | None) -> None:
        self.topics[topic or GENERAL_TOPIC] = "open"
        self._announce({"forum_topic_reopened": {}}, topic=topic)

    def delete_topic(self, topic: int) -> None:
        """The topic goes with all its messages, and the bot is not told."""
        self.topics[topic] = "deleted"
        for message in self.timeline:
            message.deleted = message.thread_id == topic
        self._world.changed.fire()

    def migrate(self, *signals: MigrationSignal) -> Group:
        """Become a supergroup, which is returned, and send these signals in this order.

        With no signals the bot can learn of it only from a 400, until `signal_migration` is called.
        """
        if self.kind != "group" or self.migrated_to:
            raise ValueError(f"{self} is not a basic group")
        supergroup = Group(self._world, self.title, self.owner, "supergroup")
        supergroup.members = dict(self.members)
        supergroup.last_bot_to_post = self.last_bot_to_post
        self.migrated_to = supergroup
        self.signal_migration(*signals)
        return supergroup

    def signal_migration(self, *signals: MigrationSignal) -> None:
        """Send "to" in this old chat, "from" in the new one, or "member": my_chat_member in the new one."""
        supergroup = self.migrated_to
        if not isinstance(supergroup, Group):
            raise ValueError(f"{self} has not migrated")
        for signal in signals:
            if signal == "to":
                self._announce({"migrate_to_chat_id": supergroup.id})
            elif signal == "from":
                supergroup._announce({"migrate_from_chat_id": self.id})
            else:
                membership = supergroup.membership(self._world.bot)
                self._world.emit_bot_status(supergroup, self.owner, Membership("left"), membership)

    def _set_bot(self, membership: Membership, by: User | None = None) -> None:
        old = self.membership(self._world.bot)
        self.members[self._world.bot] = membership
        self._world.emit_bot_status(self, by or self.owner, old, membership)

    def _announce(self, service: Json, *, by: User | None = None, topic: int | None = None) -> None:
        self._world.offer(self._world.post(Message(self, by or self.owner, service=service, thread_id=topic)))
