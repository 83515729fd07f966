"""The stand-in as a test holds it: start it, fill it with people, break it, and read the verdict."""

import asyncio
import contextlib
import math
import secrets
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Self, TypeVar, get_args

from aiohttp import web

from . import mini_apps
from .audit import Call
from .chats import Chat
from .clock import Clock, RealClock
from .errors import Json
from .faults import Fault, FaultKind
from .groups import Group, GroupKind
from .methods import METHODS
from .model import User
from .people import Person
from .taps import Tap
from .transport import Transport
from .world import World

LOOPBACK = "127.0.0.1"
_RECHECK_SECONDS = 0.05
T = TypeVar("T")


class StandIn:
    def __init__(
        self, *, clock: Clock | None = None, tap_deadline: float = 10, privacy_mode: bool = True
    ) -> None:
        self.clock = clock or RealClock()
        self.port = 0
        self.bot = User(7_000_000_001, "Roundkeeper", username="roundkeeper_bot", is_bot=True)
        self.token = f"{self.bot.id}:{secrets.token_urlsafe(26)}"
        self._world = World(self.clock, self.bot, privacy_mode=privacy_mode, tap_deadline=tap_deadline)
        self.changed = self._world.changed
        self._transport = Transport(self._world, self.token)

    async def __aenter__(self) -> Self:
        # No access log: every path holds the token.
        self._runner = web.AppRunner(
            self._transport.app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, LOOPBACK, self.port).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()
        await self._transport.abandon_calls()

    @property
    def url(self) -> str:
        """Scheme, host and port; a client appends `/bot<token>` or `/file/bot<token>`."""
        return f"http://{LOOPBACK}:{self.port}"

    def self_host(self, *, local: Path | None = None) -> None:
        """Such a server serves no files. Run with --local, it names them by their paths in that folder."""
        self._world.files.are_served = False
        self._world.files.local_folder = local and local / self.token / "documents"

    def be_a_test_server(self) -> None:
        self._world.is_a_test_server = True

    def init_data(self, user: User) -> str:
        return mini_apps.init_data(self.token, user, self.clock.now())

    def open_mini_app(self, user: User, url: str) -> str:
        """The address that their Telegram would load."""
        return mini_apps.launch_url(url, self.init_data(user))

    # People and chats

    def user(
        self,
        first_name: str,
        last_name: str = "",
        *,
        username: str = "",
        language: str = "en",
        started: bool = False,
    ) -> Person:
        """`started` lets the bot write to them without telling it so; `say(private, "/start")` does both."""
        person = Person(self._world, first_name, last_name, username, language)
        person.started = started
        return person

    def group(
        self, title: str, *, owner: User, members: Iterable[User] = (), kind: GroupKind = "supergroup"
    ) -> Group:
        """A group without the bot. Whoever speaks in it becomes a member."""
        group = Group(self._world, title, owner, kind)
        group.add(*members)
        return group

    def menu(self, user: User, chat: Chat) -> dict[str, str]:
        """The commands, with descriptions, that this person is offered in this chat."""
        return self._world.menus.shown_to(user, chat)

    # Updates

    @property
    def settled(self) -> bool:
        """The bot has confirmed every update and is waiting in a long poll."""
        return self._world.updates.settled

    @property
    def pending_updates(self) -> int:
        return self._world.updates.pending

    @property
    def updates(self) -> list[Json]:
        """Every update queued so far, confirmed or not."""
        return self._world.updates.history

    def inject(self, update: Json) -> Json:
        """Queue any JSON unchecked. It gets the next update_id unless it has one."""
        return self._world.updates.push_raw(update)

    def repeat_update(self, update: Json | None = None) -> None:
        """Deliver an update again under its old id: by default the latest."""
        self.inject(update or self.updates[-1])

    def jump_update_ids(self, next_id: int) -> None:
        self._world.updates.next_id = next_id

    def set_webhook(self, url: str) -> None:
        """As if an earlier deployment had left one: polling gets 409 until deleteWebhook."""
        self._world.updates.webhook_url = url

    async def until(self, condition: Callable[[], T | None], within: float = 10) -> T:
        """Wait until the condition gives something true, and return it. `within` is in real seconds."""
        async with asyncio.timeout(within):
            while not (outcome := condition()):
                # The condition may also look at things that change without the stand-in knowing.
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_RECHECK_SECONDS):
                        await self.changed.wait()
        return outcome

    # Faults

    def fail(
        self,
        method: str,
        kind: FaultKind,
        *,
        chat: Chat | None = None,
        times: int = 1,
        seconds: int = 5,
        reason: str = "",
    ) -> Fault:
        """Spoil the next calls of a method, or with "*" of any but getUpdates.

        `seconds` is the length of a delay, or the retry_after of a 429. `reason` is the text of a 400.
        """
        if kind not in get_args(FaultKind) or (method != "*" and method.lower() not in METHODS):
            raise ValueError(f"There is no fault {kind!r} for {method!r}")
        name = method if method == "*" else METHODS[method.lower()].name
        fault = Fault(name, kind, chat.id if chat else None, times, seconds, reason)
        self._world.faults.append(fault)
        return fault

    # The verdict

    @property
    def calls(self) -> list[Call]:
        return self._world.audit.calls

    def calls_to(self, method: str, chat: Chat | None = None) -> list[Call]:
        return [c for c in self.calls if c.method == method and (chat is None or c.chat_id == chat.id)]

    @property
    def taps(self) -> list[Tap]:
        return list(self._world.taps.values())

    def expect_error(self, *substrings: str) -> None:
        """Allow, from start to end, the 400s whose description holds one of these in any letter case."""
        self._world.audit.expected_errors.extend(substrings)

    def excuse_taps(self, *taps: Tap) -> None:
        """Allow these taps, or all so far, to be answered late, twice or never."""
        for tap in taps or self.taps:
            tap.excused = True

    @property
    def violations(self) -> list[str]:
        """So far: a tap that can still be answered in time is not one yet."""
        return self._violations(self.clock.now())

    def assert_clean(self) -> None:
        """For the end of a test, when any tap still unanswered counts too."""
        if violations := self._violations(math.inf):
            raise AssertionError("\n- ".join(["The bot broke Telegram's rules:", *violations]))

    def _violations(self, now: float) -> list[str]:
        return self._world.audit.violations + [v for tap in self.taps if (v := tap.violation(now))]
