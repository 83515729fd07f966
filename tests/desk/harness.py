"""One event on a real database, changed a step at a time through the real services."""

import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, replace
from random import Random
from unittest.mock import patch

from bot.app.model.chats import Account, Actor, Place
from bot.app.model.events import Event, RoundSummary
from bot.app.model.refusals import BreaksRules
from bot.app.services import creation, entries, rounds
from bot.app.unit_of_work import Runner, UnitOfWork
from bot.chat.features.refusals import refusal
from bot.chat.reactions import react
from bot.storage.database import Database, open_database
from bot.storage.snapshots import Snapshots
from bot.storage.sql import Direct
from bot.wording.text import voice
from core.formats.roster.entries import Entry
from core.refusals import Refusal
from tests.support.clocks import ManualClock

BOT = "roundkeeper_bot"
GROUP = -100
ADMIN, FOUNDER = Account(1, "Adam"), Account(2, "Olga")
MEMBERS = (FOUNDER, *(Account(n, name) for n, name in enumerate(("Ana", "Ben", "Cleo", "Dev", "Éva"), 3)))
GUESTS = ("Finn", "Gus", "Hana", "Ivo", "Jo", "Kai", "Лев", "Mia", "Noor", "Pia", "Rui", "Sam", "Tom", "Ana")


class NothingToDo(Exception):
    """The event has no player, board or button that the action could be about."""


class _Admins:
    def recent(self, telegram_chat_id):
        return frozenset({ADMIN.id})

    async def fetch(self, telegram_chat_id):
        return frozenset({ADMIN.id})


class _Rehearsed(Exception):
    """Rolls a transaction back."""


@dataclass
class Turn:
    """What an action has to hand. The runner may start it several times, each with the same dice."""

    desk: "Desk"
    work: UnitOfWork
    event: Event
    round: RoundSummary | None
    dice: Random
    notes: list[str]

    def chance(self, probability):
        return self.dice.random() < probability

    def pick(self, choices):
        if not (choices := list(choices)):
            raise NothingToDo
        return self.note(self.dice.choice(choices))

    def note(self, value):
        """Adds to the step's line in a failure's report."""
        if hasattr(value, "game_id"):
            self.notes.append(f"r{value.round_number} board {value.number}")
        else:
            self.notes.append(str(getattr(value, "name", value)))
        return value

    def by(self, account):
        self.notes.append(f"by {account.name}")
        return replace(self.work, actor=Actor(account))

    def organiser(self):
        """Now and then it is somebody who may have no right to be one."""
        if self.chance(0.03):
            return self.by(self.dice.choice(MEMBERS))
        named = self.desk.column("SELECT account_id FROM organiser WHERE event_id = :event ORDER BY id")
        return self.by(self.dice.choice([member for member in MEMBERS if member.id in named] or [ADMIN]))

    def admin(self):
        return self.by(ADMIN)

    def speaker(self, player):
        """The player or their guardian; for a guest who has none, an organiser."""
        member = next((member for member in MEMBERS if member.id == player.representative_id), None)
        return self.by(member) if member else self.organiser()

    async def players(self):
        return await self.work.tx.entrants.of(self.event.id)

    async def player(self, suits=lambda player: True):
        return self.pick(filter(suits, await self.players()))

    async def board(self, which="1"):
        """`which` is a condition in SQL on a game, its round and the round being played, `:round`."""
        games = self.desk.column(
            f"""SELECT game.id FROM game JOIN round ON round.id = round_id JOIN stage ON stage.id = stage_id
            WHERE event_id = :event AND ({which}) ORDER BY game.id""",
            round=self.round and self.round.id,
        )
        if not games:
            raise NothingToDo
        return self.note(await self.work.tx.boards.find(self.event.id, self.dice.choice(games)))


class Desk:
    def __init__(self, runner, reader, seed):
        self.runner, self.dice = runner, Random(seed)
        self.event_id = None
        self.steps = []
        self._reader = reader

    def rows(self, query, **values):
        """Straight from the file, past the bot's own stores."""
        return self._reader.execute(query, {"event": self.event_id, **values}).fetchall()

    def column(self, query, **values):
        return [row[0] for row in self.rows(query, **values)]

    async def found_club(self):
        """With a past event, whose players are the club's regulars."""

        async def found(work):
            for account in (ADMIN, *MEMBERS):
                await work.tx.accounts.meet(account)
            for account in MEMBERS[:4]:
                await work.tx.chats.meet(account.id, account.name)
            await work.tx.chats.meet(GROUP, "Chess club")

        await self.runner.run(found)
        await self.create("simple", {}, members=0, guests=4)
        await self._as_founder(rounds.begin)
        await self._as_founder(rounds.finish, confirmed=True)

    async def create(self, format_, options, *, members, guests):
        async def draft(work):
            place = Place((await work.tx.chats.find(GROUP)).id)
            return await creation.draft(replace(work, actor=Actor(FOUNDER)), place, "Friday", format_)

        with patch("secrets.randbits", return_value=self.dice.getrandbits(62)):
            self.event_id = (await self.runner.run(draft)).id
        await self._as_founder(creation.change_rules, options)
        await self._as_founder(creation.open_signup)
        for member in self.dice.sample(MEMBERS, members):
            await self._as(member, entries.join, some_rating(self.dice))
        names = self.dice.sample(GUESTS, guests)
        await self._as_founder(entries.add_guests, [Entry(name, some_rating(self.dice)) for name in names])
        self.steps = [f"{format_}, {members} members and {guests} guests, {options}"]

    async def step(self, action):
        """Returns what the action does, or the refusal, which is rolled back and worded as in the bot."""
        seed, notes = self.dice.getrandbits(32), []

        async def attempt(work):
            notes.clear()
            try:
                async with work.tx.attempt():
                    return await action(await self._turn(work, seed, notes))
            except Refusal as why:
                if not isinstance(why, BreaksRules):  # Its handler words that one, as a question.
                    with voice("en", BOT, in_group=True):
                        refusal(why)
                notes.append(f"refused: {type(why).__name__}")
                return why

        self.steps.append(action.__name__)
        try:
            return await self.runner.run(attempt)
        finally:
            self.steps[-1] += f": {', '.join(notes)}"

    async def rehearse(self, action):
        """Returns what the action does, and keeps none of it."""

        async def rehearsal(work):
            raise _Rehearsed(await action(await self._turn(work, 0, [])))

        try:
            await self.runner.run(rehearsal)
        except _Rehearsed as rehearsed:
            return rehearsed.args[0]

    async def _turn(self, work, seed, notes):
        event, round_ = (
            await work.tx.events.get(self.event_id),
            await work.tx.stages.current_round(self.event_id),
        )
        return Turn(self, work, event, round_, Random(seed), notes)

    async def _as_founder(self, service, *arguments, **options):
        await self._as(FOUNDER, service, *arguments, **options)

    async def _as(self, account, service, *arguments, **options):
        async def call(work):
            event = await work.tx.events.get(self.event_id)
            await service(replace(work, actor=Actor(account)), event, *arguments, **options)

        await self.runner.run(call)


def some_rating(dice):
    return dice.randrange(1000, 2200, 50) if dice.random() < 0.85 else None


@asynccontextmanager
async def open_desk(path, seed):
    """Any failure inside is given the seed and the steps that led to it."""
    async with open_database(path):
        pass
    with closing(_connect(path)) as writer, closing(_connect(path)) as reader, closing(_connect(path)) as own:
        database = Database(Direct(writer), Direct(reader))  # A thread's hops would take most of the time.
        desk = Desk(
            Runner(database, ManualClock(), _Admins(), Snapshots(), lambda: None, react=react),
            own,
            seed,
        )
        try:
            await desk.found_club()
            yield desk
        except Exception as failure:
            failure.add_note("\n".join([f"Seed {seed}:", *desk.steps]))
            raise


def _connect(path):
    connection = sqlite3.connect(path, isolation_level=None, cached_statements=512)
    connection.row_factory = sqlite3.Row
    connection.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = OFF")
    return connection
