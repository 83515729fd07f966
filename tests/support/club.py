"""A club in the stand-in, with the real bot behind it over HTTP and a real database file."""

import asyncio
import csv
import io
import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import chain

from bot.app.model.chats import Account, Actor
from bot.app.model.teams import by_match, whole
from bot.app.queries import boards, events
from bot.bootstrap import App
from bot.storage.outbox import READY_AT
from bot.wording.text import plain
from core.kinds import RoundKind
from tests.support.lulls import lull
from tests.support.screens import table_in

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gus", "Hana", "Ivo"]

_NEXT_SENDING = f"""SELECT min({READY_AT}) FROM outbox JOIN chat ON chat.id = chat_id
    WHERE reachable AND NOT EXISTS (
        SELECT 1 FROM hold
        WHERE hold.chat_id = chat.id AND active AND hold.thread_id IN (-1, outbox.thread_id))"""

_LEFT_OVER = (RoundKind.PAIRING_BYE, RoundKind.REST)
_LIVE_ROUNDS = """SELECT message_id, event_id, round_id FROM live_message JOIN chat ON chat.id = chat_id
    WHERE telegram_id = ? AND kind IN ('round', 'pairings') AND message_id
        AND round_id IN (SELECT id FROM round) ORDER BY message_id DESC"""


class Answer(str):
    """What the bot said, and the kind of refusal that this puts into words, if any."""

    refusal = None


class Club:
    """People are named by their first names, and made when first named. Olga owns the group."""

    def __init__(self, telegram, database):
        self.telegram, self.clock, self.database = telegram, telegram.clock, database
        self.people = {}
        self.group = None
        self.worded = []
        """Each refusal with its wording, as the fixture overhears them."""
        self._app = self._running = self._watching = None

    def __getitem__(self, name):
        if name not in self.people:
            self.people[name] = self.telegram.user(name)
        return self.people[name]

    # The bot and its time

    async def start_bot(self, operation=None, *, wrong_clock=None):
        """With a clock of its own, the test moves time on by itself."""
        clock = wrong_clock or self.clock
        self._app = App(self.telegram.token, self.telegram.url, self.database, clock, operation)
        self._running = asyncio.create_task(self._app.run())
        await self.pause()
        self._watching = sqlite3.connect(self.database)
        if not wrong_clock:
            await self.settle()

    async def stop_bot(self):
        self._watching.close()
        self._app.stop()
        await self._running

    async def restart_bot(self, operation=None):
        await self.stop_bot()
        await self.start_bot(operation)

    async def found(self, *, kind="supergroup", admin=True):
        """Make a new group with the bot in it the club's group."""
        self.group = self.telegram.group("Chess club", owner=self["Olga"], kind=kind)
        self.group.add_bot(admin=admin)
        await self.settle()
        return self.group

    async def pause(self):
        """Until the bot has done all that it can without the clock moving."""
        async with asyncio.timeout(30):
            await lull(lambda: self._running.done() or (self._app.idle and self.telegram.settled))
        if self._running.done():
            self._running.result()
            raise AssertionError("The bot has stopped")

    async def settle(self):
        """Until everything has been sent, moving the clock as far as the flood limits need."""
        for _ in range(5000):
            await self.pause()
            ((moment,),) = self._watching.execute(_NEXT_SENDING).fetchall()
            if moment is None:
                return
            self.clock.move_to(max(moment, self.clock.now() + 0.1))
        raise AssertionError("The outbox never empties")

    async def wait(self, seconds):
        self.clock.move_to(self.clock.now() + seconds)
        await self.settle()

    def rows(self, query, *parameters):
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(query, parameters).fetchall()

    def change(self, statement):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            connection.execute(statement)

    # What people do

    async def say(self, name, text, chat=None, **how):
        """Returns the text of all that the bot posted in answer."""
        chat = chat or self.group
        self.worded.clear()
        said = self[name].say(chat, text, **how)
        await self.settle()
        return self._answer("\n".join(message.text for message in chat.bot_messages if message.id > said.id))

    async def tell(self, name, text):
        return await self.say(name, text, self[name].private)

    async def tap(self, name, message, label="", **how):
        """Returns the text of the pop-up."""
        self.worded.clear()
        tap = self[name].tap(message, label, **how)
        await self.settle()
        assert tap.is_answered
        return self._answer(tap.text)

    def _answer(self, text):
        """A refusal counts only if it reached the person. A pop-up may cut off its end."""
        answer = Answer(text)
        shown = (type(why) for why, screen in self.worded if plain(screen.html)[:20] in text)
        answer.refusal = next(shown, None)
        return answer

    async def call(self, name, service):
        """As another front would: `service(work, event)` on the club's latest event, past the chat."""

        async def body(work):
            work = replace(work, actor=Actor(Account(self[name].id, name)))
            return await service(work, await work.tx.events.get(self.rows("SELECT max(id) FROM event")[0][0]))

        result = await self._app.runner.run(body)
        await self.settle()
        return result

    async def begin(self, command="roundrobin", *, members=(), guests=(), options="next=manual"):
        """Numbers go by entry, members first. Rounds wait for /next unless the options say otherwise."""
        await self.say("Olga", f"/new {command} seeding=entry {options}")
        card = self.group.last
        for name in members:
            self[name].tap(card, "Join")
        if guests:
            self["Olga"].say(self.group, "/add " + ", ".join(guests))
        await self.say("Olga", "/begin")

    async def report(self, name, outcome):
        """`outcome` is "Draw", or such as "Ana won". They tap it from their own side."""
        winner = outcome.removesuffix(" won")
        return await self.tap(
            name, self.round, outcome if winner == outcome else "I won" if winner == name else "I lost"
        )

    async def pad(self, name="Olga"):
        """Asks for the results pad, and returns its last message."""
        await self.tap(name, self.round, "Results")
        return [
            m for m in (*self.group.bot_messages, *self[name].private.bot_messages) if m.text.startswith("📝")
        ][-1]

    async def manage(self, label, name="Olga"):
        """Taps it in the organiser's menu, under whichever subject it is. Returns that message."""
        await self.say(name, "/manage")
        menu = self.group.last
        if not any(label in each for each in menu.labels):
            await self.tap(name, menu, "More…")
            for subject in [each for each in menu.labels if each.endswith("›")]:
                await self.tap(name, menu, subject)
                if any(label in each for each in menu.labels):
                    break
                await self.tap(name, menu, "‹ Back")
        await self.tap(name, menu, label)
        return menu

    async def card(self, name, board):
        """Has the board's own card posted, with every result that they may enter."""
        await self.say(name, f"/result {board}")
        return self.group.last

    async def play_round(self, score="1-0"):
        unplayed = [board for board in await self._boards() if not (board.record.outcome or board.postponed)]
        return await self.say("Olga", "/result " + ", ".join(f"{board.number} {score}" for board in unplayed))

    async def ask(self, name, text, label, **how):
        """Sends a command that must be answered by a question, and taps `label` there."""
        await self.say(name, text, **how)
        question = self.group.last
        await self.tap(name, question, label)
        return question

    async def undo_the_last(self, name="Olga"):
        """Whoever's it is."""
        said = await self.say(name, "/undo")
        if "Took back" in said or not (question := self.group.last).labels:
            return said
        await self.tap(name, question, question.labels[-2])
        return question.text

    async def answer(self, name, label):
        """Taps it on the last message that has it, privately or in the group."""
        messages = (*self.group.bot_messages, *self[name].private.bot_messages)
        having = [m for m in messages if not m.deleted and any(label in each for each in m.labels)]
        return await self.tap(name, having[-1], label)

    async def finish_early(self):
        await self.say("Olga", "/finish")
        question = self.group.last
        await self.tap(
            "Olga", question, "Yes, finish it" if "Yes, finish it" in question.labels else "Finish anyway"
        )

    # What the club holds

    def entered(self, event):
        """The names on its list, with a ✗ before those who have withdrawn."""
        query = """SELECT iif(withdrawn, '✗', '') || name FROM entrant
            WHERE event_id = (SELECT max(id) FROM event WHERE name = ?) ORDER BY position"""
        return [name for (name,) in self.rows(query, event)]

    def results(self, event):
        query = """SELECT outcome FROM game JOIN round ON round.id = round_id
            JOIN stage ON stage.id = stage_id
            WHERE event_id = (SELECT max(id) FROM event WHERE name = ?) ORDER BY round.id, board"""
        return [outcome for (outcome,) in self.rows(query, event)]

    def state(self, event):
        return self.rows("SELECT state FROM event WHERE name = ? ORDER BY id DESC", event)[0][0]

    async def _read_the_round(self, query):
        """`query(work, event, round)`, of the round that the group was last shown."""
        _message, event_id, round_id = self._live_round()

        async def body(work):
            round_ = await work.tx.stages.find_round(event_id, round_id)
            return await query(work, await events.latest(work, event_id), round_)

        return await self._app.runner.run(body, wakes_others=False)

    async def _boards(self):
        return await self._read_the_round(
            lambda work, _, round_: boards.of_matches(work, round_, range(10**6))
        )

    async def pairs(self):
        """The names in each match. The round's message must have them in the same order."""
        matches = map(whole, by_match(await self._boards()))
        pairs, rest = [(match.first.name, match.second.name) for match in matches], self.round.text
        for name in chain(*pairs):
            _before, found, rest = rest.partition(name.split()[-1])  # A long name is shortened.
            assert found, f"{pairs} are paired, but the group sees:\n{self.round.text}"
        return pairs

    async def byes(self):
        """Those whom the pairing left without an opponent. The round's message must name them."""

        async def query(work, event, round_):
            stage = work.current_snapshot(event.in_stage(round_.stage)).stage
            left = [bye.entrant for bye in stage.rounds[round_.number - 1].byes if bye.kind in _LEFT_OVER]
            return [entrant.name for entrant in stage.entrants if entrant.id in left]

        names = await self._read_the_round(query)
        assert all(name in self.round.text for name in names)
        return names

    async def progress(self):
        """The round's number, and how many are planned."""

        async def query(_work, _event, round_):
            return round_.number, round_.planned_rounds

        return await self._read_the_round(query)

    # What people see

    def _live_round(self):
        live = self.rows(_LIVE_ROUNDS, self.group.id)
        return next((message, *rest) for id_, *rest in live if (message := self.group.get(id_)))

    @property
    def round(self):
        return self._live_round()[0]

    @property
    def table(self):
        return table_in(self.group.find("Standings ·"))

    async def games(self):
        await self.say("Olga", "/export games")
        return list(csv.DictReader(io.StringIO(self.group.documents[-1].content.decode())))
