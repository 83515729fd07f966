"""/share, and all that somebody who has the read-only link can see.

Nothing is stored about them. Each of their buttons carries the link's token, and so ends with it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.app.model.chats import Actor
from bot.app.model.events import Event, State
from bot.app.model.outbox import Edit, OutboxMessage, Say
from bot.app.model.refusals import NotAboutTheLink, StaleButton
from bot.app.model.screens import Screen
from bot.app.queries import sections
from bot.app.services import sharing
from bot.chat.feature import On
from bot.chat.features.brackets import handlers as brackets
from bot.chat.features.brackets.payloads import ShowBracket, ShowRanking
from bot.chat.features.info.payloads import ShowRound
from bot.chat.features.prizes.handlers import clubs, prizes
from bot.chat.features.prizes.payloads import ExplainClub, ExplainPrize, ShowClubs, ShowPrizeList
from bot.chat.features.sharing.views import link as views
from bot.chat.features.sharing.views import web
from bot.chat.features.standings.handlers import tables
from bot.chat.features.standings.payloads import (
    PickPlayer,
    ShowCard,
    ShowCategoryTable,
    ShowCrosstable,
    ShowStatistics,
    ShowTable,
)
from bot.chat.features.teams.handlers.play import show_prizes
from bot.chat.features.teams.payloads import ShowPrizes
from bot.chat.request import Fit, Request
from bot.chat.ui.buttons import keyboard
from bot.chat.ui.callbacks import KINDS, Payload
from bot.chat.ui.reader import through_the_link


async def share(request: Request, event: Event) -> None:
    if request.words:
        if request.words.lower() not in ("off", "revoke"):
            raise NotAboutTheLink
        await revoke(request, event)
        return
    token, event = await sharing.token_for(request.work, event), await sections.whole_of(request.work, event)
    site = request.work.runner.site
    await request.show(views.link_card(event, token, sharing.mark_of(token), site))
    if site:
        await request.send(web.event_code(event, site.event_page(token)))


async def revoke(request: Request, event: Event, mark: int | None = None) -> None:
    """Whoever says "off" may have an older link in mind, so those that still work are offered."""
    work = request.work
    if not await sharing.revoke(work, event, mark):
        request.best_fit = Fit.IDLY
    said = views.revoked(event, is_on_the_clubs_page=await sharing.is_on_the_clubs_page(work, event))
    if others := await sharing.still_shared(work, request.chat):
        await request.show(views.revoked_but_for(said, others))
    else:
        await request.conclude(said)


async def _pairings(request: Request, event: Event, round_number: int = 0, page: int | None = None) -> None:
    snapshot = request.work.snapshot(event)
    if snapshot.bracket:
        await brackets.show(request, event, round_number)
    else:
        await request.show(views.pairings(snapshot, round_number, page or 0))


_LOOKS = (
    On(ShowTable).call(tables.standings),
    On(ShowCategoryTable).call(tables.category_standings),
    On(ShowCrosstable).call(tables.show_crosstable),
    On(ShowStatistics).call(tables.show_statistics),
    On(ShowCard).call(tables.show_card),
    On(PickPlayer).call(tables.choose_player),
    On(ShowBracket).call(brackets.show),
    On(ShowRanking).call(brackets.show_ranking),
    On(ShowPrizes).call(show_prizes),
    On(ShowPrizeList).call(prizes.show),
    On(ExplainPrize).call(prizes.explain),
    On(ShowClubs).call(clubs.show),
    On(ExplainClub).call(clubs.explain),
    On(ShowRound).call(_pairings),
)


@dataclass(slots=True, kw_only=True)
class _Visit(Request):
    """Every page leads on to the others, since a visitor has no commands."""

    event: Event
    sections: Sequence[Event]

    async def send(self, outgoing: OutboxMessage) -> None:
        assert isinstance(outgoing, Say | Edit)
        shown = outgoing.screen
        rows = keyboard(
            [views.main_buttons(self.event, shown), *views.section_buttons(self.event, self.sections)]
        )
        await Request.send(self, replace(outgoing, screen=Screen(shown.html, shown.keyboard + rows)))


async def open_link(request: Request, token: str) -> None:
    await _look(request, token, ShowTable(), 0)


async def look(request: Request, number: int, token: str, inner_code: str, inner_word: str = "") -> None:
    payload = KINDS[inner_code].read(number, inner_word) if inner_code in KINDS else None
    if request.callback is None or payload is None or not request.chat.is_private:
        raise StaleButton
    await _look(request, token, payload, request.callback.past_stage)


async def _look(request: Request, token: str, payload: Payload, past_stage: int) -> None:
    route = next((route for route in _LOOKS if route.kind is type(payload)), None)
    if route is None:
        raise StaleButton
    event = await sharing.event_behind(request.work, token)
    beside = await sections.of(request.work, event, State.RUNNING, State.FINISHED)
    wanted = request.callback.event_id if request.callback else 0
    event = next((each for each in beside if each.id == wanted), next(iter(beside), event))
    # Whoever they are, here they have no account, and so none of its rights.
    work = replace(request.work, actor=Actor(place=request.place))
    visit = _Visit(
        work,
        request.chat,
        request.place,
        request.is_tap,
        menu_id=request.menu_id,
        event=event,
        sections=beside,
    )
    with through_the_link(token):
        if event.state not in (State.RUNNING, State.FINISHED):
            await visit.show(views.nothing_to_see(event))
        else:
            await route.handler(
                visit, event.in_stage(past_stage) if payload.any_stage else event, **vars(payload)
            )
