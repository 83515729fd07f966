"""The page's shortcuts. They tap the same buttons as people would, and skip the waits between."""

import asyncio
import random
import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from . import past, reading
from .clock import FastClock
from .club import Club
from .reading import Outcomes, RoundPage
from .samples import SAMPLES
from .standin import Button, Message, Person, Tap

JOINERS = 7
DRAW_CHANCE = 0.2
_MOST_GAMES = 100
_COMMANDS = {"event": "/share", "hall": "/share", "club": "/share club", "desk": "/desk"}
# While waiting, time moves in steps small enough for the bot to keep its pacing.
_STEP_SECONDS, _LONG_STEP_SECONDS = 1, 3
_STEP_REAL_SECONDS = 0.02
_PAD_PATIENCE, _REDRAW_PATIENCE = 10, 90
_NEXT_ROUND_PATIENCE, _EVENING_PATIENCE = 150, 3000


class Autoplay:
    """Each shortcut returns a sentence for the person who asked, or raises ValueError with one."""

    def __init__(self, club: Club, clock: FastClock, seed: int | None = None) -> None:
        self._club, self._clock = club, clock
        self._one_at_a_time = asyncio.Lock()
        self._random = random.Random(seed)

    async def everyone_joins(self) -> str:
        async with self._one_at_a_time:
            card = reading.sign_up_card(self._club.group)
            if card is None or (join := reading.button_for(card, reading.JOIN)) is None:
                raise ValueError("No sign-up is open. Create an event first, and tap Open sign-up.")
            joiners = self._club.members[:JOINERS]
            for member in joiners:
                await self._tap(member, card, join)
            if not await self._hurry(lambda: all(_names(card.text, m) for m in joiners), _REDRAW_PATIENCE):
                return f"{JOINERS} members tapped Join. The card shows who got in."
            return f"{JOINERS} members have joined. Now tap Start."

    async def play_round(self) -> str:
        async with self._one_at_a_time:
            rounds = reading.current_rounds(self._club.group)
            if not rounds:
                raise ValueError("There is no round to play in the group. Create an event and Start it.")
            were_open = [_open_lines(pages) for pages in rounds]
            for pages in rounds:
                await self._play(pages)
            return [
                await self._await_next(pages[-1], lines, is_a_section=bool(rounds[1:]))
                for pages, lines in zip(rounds, were_open, strict=True)
            ][-1]

    async def _play(self, pages: list[RoundPage]) -> None:
        # In a bracket a player's tap could be taken for the match that they have only just ended.
        if pages[0].number:
            for page in pages:
                await self._play_own_games(page)
            await self._hurry(lambda: not any(page.open_boards for page in pages), _PAD_PATIENCE)
        if any(page.open_boards for page in pages):
            await self._play_by_the_pad(pages[-1])
            await self._hurry(lambda: False, _PAD_PATIENCE)
        if any(page.is_disputed for page in pages):
            raise ValueError("A result is disputed. As an organiser, tap Results to settle it.")

    async def send_a_sample(self, which: str) -> str:
        if which not in SAMPLES:
            raise ValueError(f"There is no sample called {which}.")
        group, admin = self._club.group, self._club.admin
        sample = SAMPLES[which](datetime.fromtimestamp(self._clock.now(), UTC).year)
        async with self._one_at_a_time:
            sent = admin.upload(group, sample.file_name, sample.content, caption=sample.command)
            await self._hurry(
                lambda: any(
                    each.id > sent.id and reading.button_for(each, reading.LIST)
                    for each in group.bot_messages
                ),
                _REDRAW_PATIENCE,
            )
        return (
            "Olga has sent a made-up list. As Olga, tap Sections and then Add them. All else is under Manage."
        )

    async def play_a_past(self) -> str:
        async with self._one_at_a_time:
            group, admin = self._club.group, self._club.admin
            if reading.progress(group) != "create":
                raise ValueError(
                    "A past can only come before the first event. Restart the playground for one."
                )
            admin.say(group, past.OPENING)
            for week in range(1, past.WEEKS + 1):
                for member, words in past.evening(self._club, week, self._random):
                    member.say(group, words)
                if not await self._hurry(
                    partial(self._has_podiums, week), _EVENING_PATIENCE, _LONG_STEP_SECONDS
                ):
                    raise ValueError("The bot did not finish the evening. Its terminal may say why.")
                self._clock.skip(past.WEEK_SECONDS)
            asked = admin.say(group, past.CLOSING)
            await self._hurry(lambda: group.bot_messages[-1].id > asked.id, _REDRAW_PATIENCE)
            return f"The club has played for {past.WEEKS} weeks. Tap Ratings or the season, or send /new."

    async def address_of(self, view: str) -> str:
        """Olga asks for it in the group, where she would."""
        if view not in _COMMANDS:
            raise ValueError(f"There is no page called {view}.")
        admin, group = self._club.admin, self._club.group
        if view != "club" and reading.progress(group) == "create":
            raise ValueError("Create an event first.")
        async with self._one_at_a_time:
            before = self._said_to(admin)

            def address() -> str | None:
                new = (each for each in self._said_to(admin) if each not in before)
                return next(filter(None, map(reading.address_in, new)), None)

            admin.say(group, _COMMANDS[view], reply_to=None if view == "club" else reading.latest_card(group))
            await self._hurry(lambda: bool(address()), _REDRAW_PATIENCE)
            if (found := address()) is None:
                raise ValueError("The bot gave no address. Its answer in the group says why.")
        return (
            self._club.telegram.open_mini_app(admin, found)
            if view == "desk"
            else found + "hall" * (view == "hall")
        )

    def _has_podiums(self, count: int) -> bool:
        return sum(map(reading.is_a_podium, self._club.group.bot_messages)) >= count

    async def skip(self, seconds: int) -> str:
        async with self._one_at_a_time:
            await self._hurry(lambda: False, seconds)
            return f"The clock has moved on {seconds} seconds."

    async def _play_own_games(self, page: RoundPage) -> None:
        for line in page.open_boards.values() if page.own_outcomes else ():
            if players := [member for member in self._club.members if _names(line, member)]:
                await self._enter(self._random.choice(players), page.message, page.own_outcomes)

    async def _play_by_the_pad(self, page: RoundPage) -> None:
        """For guests, and whatever else is left. Matches that open meanwhile wait for the next press."""
        organiser, before = self._organiser(), self._said_to(self._organiser())
        if (button := reading.button_for(page.message, reading.PAD)) is None:
            return

        def pads() -> list[Message]:
            return [
                each for each in self._said_to(organiser) if each not in before and reading.is_a_pad(each)
            ]

        await self._tap(organiser, page.message, button)
        await self._hurry(lambda: bool(pads()), _PAD_PATIENCE)
        await self._hurry(lambda: False, _PAD_PATIENCE)
        for pad, game in [(each, game) for each in pads() for game in reading.outcomes_by_game(each)]:
            for _game in range(_MOST_GAMES):
                if await self._enter(organiser, pad, reading.outcomes_by_game(pad).get(game, ())):
                    break
                await self._hurry(lambda: False, _STEP_SECONDS)

    async def _enter(self, member: Person, message: Message, outcomes: Outcomes) -> bool:
        """With the score, where the bot asks for one. Whether that was the end of the match."""
        if not outcomes:
            return True
        before = self._said_to(member)
        tap = await self._tap(member, message, self._pick(outcomes))

        def question() -> Message | None:
            new = (each for each in self._said_to(member) if each not in before)
            return next((each for each in new if reading.button_for(each, reading.FROM_A_MENU)), None)

        names_no_board = not any(map(str.isdigit, tap.text.rpartition(" · ")[2]))
        if names_no_board and await self._hurry(lambda: bool(question()), _REDRAW_PATIENCE):
            asked = question()
            assert asked is not None
            (scores,) = reading.outcomes_by_game(asked).values()
            tap = await self._tap(member, asked, self._random.choice(scores))
        return "✅" in tap.text

    def _said_to(self, member: Person) -> list[Message]:
        return [*self._club.group.bot_messages, *member.private.bot_messages]

    def _organiser(self) -> Person:
        name = reading.organiser_name(self._club.group)
        return next((member for member in self._club.members if member.name == name), self._club.admin)

    def _pick(self, outcomes: Outcomes) -> Button:
        weights = [DRAW_CHANCE if reading.is_draw(button) else (1 - DRAW_CHANCE) / 2 for button in outcomes]
        return self._random.choices(outcomes, weights)[0]

    async def _await_next(self, over: RoundPage, were_open: set[str], *, is_a_section: bool) -> str:
        group, own = self._club.group, over if is_a_section else None

        def following() -> RoundPage | None:
            pages = reading.current_round(group, own)
            # A match just played still looks open until the group's budget allows the redraw.
            is_new = pages and (pages[0].heading != over.heading or _open_lines(pages) - were_open)
            return pages[0] if is_new else None

        def is_finished() -> bool:
            is_closed = all(page.heading != over.heading for page in reading.current_round(group, own))
            return is_closed and reading.progress(group) == "finished"

        await self._hurry(
            lambda: bool(following()) or is_finished() or reading.cut_waits_for_a_tie(group),
            _NEXT_ROUND_PATIENCE,
        )
        played = f"Round {over.number} is played" if over.number else "These matches are played"
        if is_finished():
            return "That was the last round: see the podium."
        if reading.cut_waits_for_a_tie(group):
            return f"{played}, and a tie on the cut line is to be settled."
        if (page := following()) is None:
            return f"{played}. An organiser can send /next to go on."
        if page.number > over.number:
            return f"{played}, and round {page.number} is open."
        return f"{played}, and the cut is made." if over.number else f"{played}, and the next are open."

    async def _tap(self, member: Person, message: Message, button: Button) -> Tap:
        try:
            return await member.tap(message, button).answered()
        except TimeoutError:
            raise ValueError("The bot did not answer. Its terminal may say why.") from None

    async def _hurry(self, is_done: Callable[[], bool], patience: float, step: float = _STEP_SECONDS) -> bool:
        """Run the clock on until `is_done`, for at most `patience` clock seconds."""
        give_up = self._clock.now() + patience
        while not is_done():
            if self._clock.now() >= give_up:
                return False
            if not self._is_bot_busy():
                self._clock.skip(step)
            await asyncio.sleep(_STEP_REAL_SECONDS)
        return True

    def _is_bot_busy(self) -> bool:
        """Skipping time now would make the bot late through no fault of its own."""
        telegram, now = self._club.telegram, self._clock.now()
        return not telegram.settled or any(not t.is_answered and now < t.deadline for t in telegram.taps)


def _open_lines(pages: list[RoundPage]) -> set[str]:
    return {line for page in pages for line in page.open_boards.values()}


def _names(text: str, member: Person) -> bool:
    return bool(re.search(rf"\b{member.name}\b", text))
