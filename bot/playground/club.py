"""The demo club: ten members, their group, and what each has read."""

from .standin import Chat, Message, Person, StandIn

TITLE = "Riverside Chess Club"
# Some have pressed Start in private and some have not, as in any club.
_STARTED = {
    "Olga": True,
    "Ana": True,
    "Ben": True,
    "Chen": False,
    "Dev": True,
    "Elif": False,
    "Femi": True,
    "Greta": False,
    "Hugo": False,
    "Ines": False,
}


class Club:
    def __init__(self, telegram: StandIn) -> None:
        self.telegram = telegram
        self.members = [telegram.user(name) for name in _STARTED]
        self.admin = self.members[0]
        self.group = telegram.group(TITLE, owner=self.admin, members=self.members)
        self.group.add_bot(admin=True)
        self._read_up_to: dict[Person, int] = {}
        for member in self.members:
            if _STARTED[member.name]:
                # The bot's welcome is old news too, so it gets no unread mark.
                self._read_up_to[member] = member.say(member.private, "/start").id + 1

    def member(self, name: str) -> Person:
        for member in self.members:
            if member.name == name:
                return member
        raise ValueError(f"There is no member called {name}.")

    def chat(self, member: Person, which: str) -> Chat:
        if which not in ("group", "private"):
            raise ValueError(f"There is no chat called {which}.")
        return self.group if which == "group" else member.private

    def unread(self, member: Person) -> list[Message]:
        return [m for m in member.private.bot_messages if m.id > self._read_up_to.get(member, 0)]

    def mark_read(self, member: Person) -> None:
        if unread := self.unread(member):
            self._read_up_to[member] = unread[-1].id
            self.telegram.changed.fire()
