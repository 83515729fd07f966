"""One seeded stretch of the soak: a stand-in, a database, some clubs, and the bot's process."""

import asyncio
import sqlite3
import time
from collections import Counter, defaultdict
from itertools import islice
from random import Random

from bot.playground.standin import StandIn
from tests.soak import checks
from tests.soak.browsers import Browsers
from tests.soak.clubs import PROGRAMME, Club
from tests.soak.faults import FAULTS
from tests.soak.process import BotProcess
from tests.support.clocks import ManualClock

_GLANCE_SECONDS = 0.008
_POLLING = ("getMe", "deleteWebhook", "getUpdates")
_WEIGHINGS = 10
_MOST_URGING = 15
_MOST_STEPS_TO_FINISH = 300
_STUCK_AFTER_SECONDS = 120
_CUT_SHORT = """SELECT round.id FROM game JOIN round ON round.id = round_id
    JOIN round AS next ON next.stage_id = round.stage_id AND next.number > round.number AND next.opened
    WHERE outcome IS NULL"""
_COUNTED = {
    "sections": "event WHERE parent_id AND state = 'finished'",
    "events_with_prizes": "event WHERE json_array_length(rules, '$.prizes.lists') AND state = 'finished'",
    "split_results": "game WHERE outcome IN ('0-0', '½-0', '0-½')",
    "expelled": "entrant WHERE expelled",
    "casual_games": "casual_game",
    "seasons": "season",
    "repeated_events": "event WHERE json_extract(repetition, '$.held_at')",
}


class Stuck(Exception):
    pass


async def soak(folder, seed, *, kills, updates, clubs=None, sabotage=None, faults=()):
    """Until both counts are reached and every fault has struck. Returns counts, and problems by check."""
    async with StandIn(clock=ManualClock()) as telegram:
        evening = Evening(telegram, folder / f"soak-{seed}.db", seed, sabotage, is_long=updates > 1000)
        evening.bot.set(is_weighed=not kills)
        await evening.bot.start()
        problems = {}
        try:
            await evening.run(kills, updates, clubs or len(PROGRAMME), faults or FAULTS)
            problems |= await checks.problems_in_play(evening)
            await evening.finish_all()
        except Stuck as stuck:
            problems["progress"] = [str(stuck)]
        finally:
            await evening.browsers.close()
            await evening.bot.kill()
            evening.bot.close()
        for check, lines in (await checks.problems(evening)).items():
            problems.setdefault(check, []).extend(lines)
        totals = evening.totals()
        if evening.megabytes:
            print("Megabytes:", *map(round, evening.megabytes))
        evening.close_reader()
        if problems:
            (folder / f"soak-{seed}.txt").write_text("\n".join(evening.traffic()))
        return totals, problems


class Evening:
    def __init__(self, telegram, database, seed, sabotage, *, is_long):
        self.telegram, self.database, self.is_long = telegram, database, is_long
        self.seed, self.dice = seed, Random(seed)
        self.bot = BotProcess(telegram, database, sabotage)
        self.browsers = Browsers(telegram, self.bot.port)
        self.clubs = []
        self.counts = Counter()
        self.poisoned = 0
        self.updates_before_absence = 0
        """Telegram has forgotten so many, and can't repeat them."""
        self.rounds_cut_short = set()
        self.megabytes = []
        """The bot's memory after each tenth of the updates, if it is never killed."""
        self.calls_before_kills = []
        """For each kill, the calls whose answers the bot may not have stored."""
        self._calls_at_last_rest = 0
        self._notes = defaultdict(list)
        self._reader = None

    def rows(self, query, *parameters):
        if self._reader is None:
            self._reader = sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True, timeout=60)
            self._reader.row_factory = sqlite3.Row
        return self._reader.execute(query, parameters).fetchall()

    def close_reader(self):
        """Left open, it would spare the next bot the recovery of the database's log."""
        if self._reader:
            self._reader.close()
        self._reader = None

    def totals(self):
        return (
            self.counts
            + self.browsers.counts
            + Counter(
                updates=len(self.telegram.updates),
                calls=len(self.telegram.calls),
                results=sum(len(club.acknowledged) for club in self.clubs),
                rounds=len(self.rows("SELECT 1 FROM round WHERE opened")),
                finished_events=len(self.rows("SELECT 1 FROM event WHERE state = 'finished'")),
                **{name: len(self.rows(f"SELECT 1 FROM {rows}")) for name, rows in _COUNTED.items()},
            )
        )

    def traffic(self):
        """The bot's calls, with the updates that they brought, between the faults."""
        for number, call in enumerate(self.telegram.calls):
            yield from self._notes[number]
            yield f"{call} {call.result if call.method == 'getUpdates' else ''}"

    def _note(self, line):
        self._notes[len(self.telegram.calls)].append(f"== {line} at {self.telegram.clock.now()}")

    async def run(self, kills, updates, clubs, faults):
        await self.catch_up()
        numbers = range((self.seed - 1) * clubs, self.seed * clubs)
        self.clubs = [Club(self.telegram, self.browsers, self.rows, self.dice, n) for n in numbers]
        await self.step(2)
        faults = [name for name in faults if kills or name not in ("outage", "long_absence")]
        deck = self.dice.sample(faults, len(faults))
        while deck or len(self.telegram.updates) < updates or self.counts["kills"] < kills:
            name = deck.pop() if deck else self.dice.choice(faults)
            self._note(name)
            await FAULTS[name](self, self.dice.choice(self.clubs))
            self.counts[name] += 1
            if not kills and len(self.telegram.updates) >= updates * (len(self.megabytes) + 1) / _WEIGHINGS:
                self.megabytes.append(self.bot.megabytes)
            while self.counts["kills"] < kills * min(len(self.telegram.updates) / updates, 1):
                await self.kill(down_for=self.dice.uniform(1, 5))
        await self.until_all_is_sent()

    async def finish_all(self):
        for club in self.clubs:
            club.is_closing = True
        for _ in range(_MOST_STEPS_TO_FINISH):
            if not self.rows("SELECT 1 FROM event WHERE state = 'running'"):
                await self.until_all_is_sent()
                return
            for club in self.clubs:
                club.act()
            await self.catch_up()
            await self.pass_time(6)
        raise Stuck("The events never end")

    def play(self):
        for club in self.dice.sample(self.clubs, max(len(self.clubs) // 3, 1)):
            club.act()

    async def step(self, times=1):
        for _ in range(times):
            self.play()
            await self.catch_up()
            await self.pass_time(self.dice.uniform(1, 4))

    async def random_moment(self):
        """In the thick of the work: after some of the bot's calls, and then between two of them."""
        calls = len(self.telegram.calls) + self.dice.randrange(8)
        await self._until(lambda: len(self.telegram.calls) >= calls, patience=0.3)
        await asyncio.sleep(self.dice.uniform(0, 0.03))

    async def kill(self, down_for):
        self._move_clock(1)
        self.play()
        await self.random_moment()
        self._require_life()
        await self.bot.kill()
        self._note("kill")
        await asyncio.sleep(_GLANCE_SECONDS)  # for requests that were already on the wire
        self.calls_before_kills.append(range(self._calls_at_last_rest, len(self.telegram.calls)))
        self.counts["kills"] += 1
        self.play()
        self._move_clock(down_for)
        self.close_reader()
        await self.bot.start()
        if self.dice.random() < 0.7:  # Otherwise the next fault strikes while it starts.
            await self.catch_up()

    async def stay_away(self, seconds, meanwhile):
        """From a moment of rest. The clubs play on just before the bot is back."""
        await self.bot.kill()
        self.counts["kills"] += 1
        meanwhile()
        self._move_clock(seconds)
        self.updates_before_absence = len(self.telegram.updates)
        for club in self.clubs:
            club.act()
        self.close_reader()
        await self.bot.start()

    async def pass_time(self, seconds, patience=1):
        self._move_clock(seconds)
        if await self._until(lambda: self.bot.is_idle, patience):
            self._calls_at_last_rest = len(self.telegram.calls)

    async def catch_up(self):
        """Until the bot has worked off every update. It may be waiting for the clock, after a fault."""
        give_up = time.monotonic() + _STUCK_AFTER_SECONDS
        while True:
            await self._until(lambda: self.telegram.settled or self._is_backing_off(), patience=0.5)
            await self._until(lambda: not self.browsers.are_waiting, patience=0.1)
            is_polling = self.telegram.settled
            await self.pass_time(0.01 if is_polling else 5, patience=0.5)
            self._require_life()
            if (
                is_polling
                and self.bot.is_idle
                and not self.browsers.are_waiting
                and not self.rows("SELECT 1 FROM inbox WHERE state IN ('waiting', 'held')")
            ):
                break
            if time.monotonic() > give_up:
                raise Stuck("The bot does not work off its updates")
            if is_polling:
                self._move_clock(0.5)
        self.rounds_cut_short |= {row[0] for row in self.rows(_CUT_SHORT)}
        for club in self.clubs:
            club.catch_up()
            if club.times_urged > _MOST_URGING:
                raise Stuck(f"An event does not go on: {club.group.last.text}")

    def _is_backing_off(self):
        polls = (call for call in reversed(self.telegram.calls) if call.method in _POLLING)
        return any(call.fault or call.error for call in islice(polls, 1))

    async def until_all_is_sent(self):
        for _ in range(500):
            await self.catch_up()
            if not self.rows(
                "SELECT 1 FROM outbox UNION ALL SELECT 1 FROM timer WHERE purpose = 'next-round'"
            ):
                return
            await self.pass_time(5)
        left = self.rows("SELECT chat_id, substr(errand, 1, 60) FROM outbox LIMIT 5")
        holds = self.rows(
            "SELECT chat_id, active, since - ?1, retry_at - ?1 FROM hold", self.telegram.clock.now()
        )
        raise Stuck(f"The outbox never empties: {[*map(tuple, left)]}; holds: {[*map(tuple, holds)]}")

    def _require_life(self):
        if not self.bot.is_alive:
            raise Stuck("The bot has stopped by itself")

    def _move_clock(self, seconds):
        clock = self.telegram.clock
        clock.move_to(clock.now() + seconds)
        self.bot.set(time=clock.now())

    async def _until(self, condition, patience):
        give_up = time.monotonic() + patience
        while not condition():
            if time.monotonic() > give_up:
                return False
            await asyncio.sleep(_GLANCE_SECONDS)
        return True
