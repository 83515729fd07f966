"""The desk's two addresses: an empty page for anybody, and its calls, each of which is authorised afresh."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple, TypeVar

from aiohttp import web
from markupsafe import Markup
from pydantic import ValidationError

from bot.app.model.chats import Account, Actor
from bot.app.model.events import Event
from bot.app.model.refusals import AdminsUnknown, ChatNotAllowed, NotAnOrganiser
from bot.app.queries import desk
from bot.app.services import desks
from bot.app.unit_of_work import Runner, UnitOfWork
from bot.documents.pages.templating import asset, policy
from bot.locales import speaking, spoken
from bot.web.answers import answer, language_of, packed
from bot.web.desk import acting, screens
from bot.web.desk.actions import Asked
from bot.web.desk.credentials import Credentials
from bot.web.desk.questions import Question
from bot.web.limits import Busy, Rates
from bot.wording.text import _, plain, speak_of, voice
from core.refusals import Refusal

T = TypeVar("T")

_WAIT_SECONDS, _LEAST_PAUSE = 20, 0.2
_AT_ONCE, _A_SECOND = 300, 10
_COST_OF_A_REFUSAL = 30  # Each makes us ask Telegram for the group's admins.
_TELEGRAM_WEB = "frame-ancestors https://web.telegram.org https://*.telegram.org"


class _Served(NamedTuple):
    screen: screens.Screen
    language: str
    question: Question | None


class Desk:
    def __init__(
        self,
        runner: Runner,
        credentials: Credentials,
        bot_username: str,
        allowed_chats: frozenset[int],
        worded: Callable[[Refusal], str],
    ) -> None:
        self._runner, self._credentials, self._bot_username = runner, credentials, bot_username
        self._allowed_chats, self._worded = allowed_chats, worded
        self._has_news = asyncio.Event()
        self.rates = Rates(_AT_ONCE, _A_SECOND)

    def routes(self) -> list[web.RouteDef]:
        base = "/desk/{event:[0-9]{1,15}}/"
        return [web.get(base, _page), web.post(f"{base}call", self._call)]

    def ring(self) -> None:
        self._has_news.set()
        self._has_news = asyncio.Event()

    async def _call(self, request: web.Request) -> web.Response:
        init_data = request.headers.get("Authorization", "").removeprefix("tma ")
        account = self._credentials.account(init_data, self._runner.clock.now())
        if account is None:
            raise web.HTTPUnauthorized(headers={"WWW-Authenticate": "tma"})
        self.rates.take(account.id)
        event_id = int(request.match_info["event"])
        try:
            asked = Asked.model_validate_json(await request.read())
        except ValidationError:
            raise web.HTTPBadRequest from None
        if asked.action and not asked.key:
            raise web.HTTPBadRequest
        try:
            if asked.since is not None and not asked.action:
                await asyncio.shield(self._run(account, event_id, _only_the_right, changes=False))
                await self._until_changed(event_id, asked.since)
            # Somebody who goes away must not cut a transaction off, since others share its commit.
            served = await asyncio.shield(self._serve(account, event_id, asked))
        except AdminsUnknown:
            raise Busy from None
        except (NotAnOrganiser, ChatNotAllowed):
            self.rates.take(account.id, _COST_OF_A_REFUSAL)
            raise web.HTTPForbidden from None
        return answer(request, await asyncio.to_thread(self._drawn, served), "application/json")

    async def _run(
        self,
        account: Account,
        event_id: int,
        body: Callable[[UnitOfWork, Event], Awaitable[T]],
        *,
        changes: bool,
    ) -> T:
        async def authorised(work: UnitOfWork) -> T:
            work = replace(work, actor=Actor(account), allowed_chats=self._allowed_chats)
            work, event, language = await desks.sit_down(work, event_id)
            with voice(language, self._bot_username, in_group=False):
                speak_of(event)
                return await body(work, event)

        return await self._runner.run(authorised, wakes_others=changes)

    async def _until_changed(self, event_id: int, since: int) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_WAIT_SECONDS):
                has_news = self._has_news  # Taken before each read, or a commit during it would be missed.
                while await desk.revision(self._runner, event_id) == since:
                    await has_news.wait()
                    await asyncio.sleep(_LEAST_PAUSE)
                    has_news = self._has_news

    async def _serve(self, account: Account, event_id: int, asked: Asked) -> _Served:
        async def act(work: UnitOfWork, event: Event) -> Question | None:
            if asked.action is None or await desks.is_done(work, asked.key):
                return None
            question = await acting.act(work, event, asked.action, self._worded)
            if question is None:
                await desks.mark_done(work, asked.key)
            return question

        async def read(work: UnitOfWork, event: Event) -> _Served:
            return _Served(await screens.read(work, event, asked, self._worded), spoken(), question)

        question = await self._run(account, event_id, act, changes=True) if asked.action else None
        return await self._run(account, event_id, read, changes=False)

    def _drawn(self, served: _Served) -> bytes:
        screen = served.screen
        with voice(served.language, self._bot_username, in_group=False):
            speak_of(screen.event)
            state = {
                "revision": screen.event.revision,
                "tab": screen.tab,
                "round": screen.round_id,
                "language": served.language,
                "words": _words(),
                "head": screen.head(),
                "main": screen.main(),
                "question": served.question and screens.said(served.question),
            }
        return packed(json.dumps(state, ensure_ascii=False))


async def _only_the_right(_work: UnitOfWork, _event: Event) -> None:
    """Nobody else may wait for an event to change."""


def _words() -> dict[str, str]:
    """Those that the page says by itself."""
    words = {
        "unsaved": _("Not saved yet:"),
        "offline": _("No connection. This may be out of date."),
        "expired": _("Open the desk again from its button in Telegram."),
        "refused": _("Only the event's organisers can use its desk."),
        "failed": _("That was not saved, through a fault of mine:"),
        "another": _("The round has changed. These are other boards."),
        "nobody": _("Nobody here has that name."),
        "close": _("Close"),
        "find": _("Find a name"),
    }
    return {key: plain(text) for key, text in words.items()}


async def _page(request: web.Request) -> web.Response:
    """It knows neither the event nor the visitor, since their initData never leaves the browser by itself."""
    headers = {"Content-Security-Policy": f"{policy(*_assets())}; {_TELEGRAM_WEB}"}
    return answer(request, _empty_page(language_of(request)), headers=headers)


def _assets() -> tuple[Markup, Markup]:
    own = screens.PACKAGE
    script = asset("morph.js") + asset("telegram.js", own) + asset("desk.js", own)
    return asset("base.css") + asset("desk.css", own), script


@cache
def _empty_page(language: str) -> bytes:
    style, script = _assets()
    with speaking(language):
        page = screens.render(
            "desk.html", title="Roundkeeper", style=style, script=script, own_policy="", words=_words()
        )
    return packed(page)
