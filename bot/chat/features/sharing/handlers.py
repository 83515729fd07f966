"""/share, and all that somebody who has the read-only link can see.

Nothing is stored about them. Each of their buttons carries the link's token, and so ends with it.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace

from bot.app.model.chats import Actor
from bot.app.model.events import Event, State
from bot.app.model.outbox import Edit, OutboxMessage, Say
from bot.app.model.refusals import NotAboutTheLink, StaleButton
from bot.app.model.screens import Screen
from bot.app.services import sharing
from bot.chat.features.brackets import handlers
from bot.chat.features.sharing import views
from bot.chat.features.standings.handlers import tables
from bot.chat.features.teams.handlers.play import show_prizes
from bot.chat.request import Fit, Request
from bot.chat.ui.buttons import keyboard
from bot.chat.ui.callbacks import ABOUT_ANY_STAGE, Action, CallbackData
from bot.chat.ui.reader import through_the_link


async def share(request: Request, event: Event) -> None:
    if request.words:
        if request.words.lower() not in ("off", "revoke"):
            raise NotAboutTheLink
        await revoke(request, event)
        return
    token = await sharing.token_for(request.work, event)
    await request.show(views.link_card(event, token, sharing.mark_of(token)))


async def revoke(request: Request, event: Event) -> None:
    """Whoever says "off" may have an older link in mind, so those that still work are offered."""
    work = request.work
    if not await sharing.revoke(work, event, request.number if request.callback else None):
        request.best_fit = Fit.IDLY
    if others := await sharing.still_shared(work, request.chat):
        await request.show(views.revoked_but_for(event, others))
    else:
        await request.conclude(views.revoked(event))


async def _pairings(request: Request, event: Event) -> None:
    snapshot = request.work.snapshot(event)
    if snapshot.bracket:
        await handlers.show(request, event)
    else:
        await request.show(views.pairings(snapshot, request.number, request.small_word))


_LOOKS: Mapping[str, Callable[[Request, Event], Awaitable[None]]] = {
    Action.TABLE: tables.standings,
    Action.CATEGORY_TABLE: tables.category_standings,
    Action.CROSSTABLE: tables.show_crosstable,
    Action.STATISTICS: tables.show_statistics,
    Action.CARD: tables.show_card,
    Action.WHO: tables.choose_player,
    Action.BRACKET: handlers.show,
    Action.RANKING: handlers.show_ranking,
    Action.PRIZES: show_prizes,
    Action.ROUND: _pairings,
}


@dataclass(slots=True, kw_only=True)
class _Visit(Request):
    """Every page leads on to the others, since a visitor has no commands."""

    event: Event

    async def send(self, outgoing: OutboxMessage) -> None:
        assert isinstance(outgoing, Say | Edit)
        shown = outgoing.screen
        rows = keyboard([views.main_buttons(self.event, shown)])
        await Request.send(self, replace(outgoing, screen=Screen(shown.html, shown.keyboard + rows)))


async def open_link(request: Request, token: str) -> None:
    await _look(request, token, CallbackData(Action.TABLE))


async def look(request: Request) -> None:
    token, _colon, rest = request.word.partition(":")
    action, _colon, word = rest.partition(":")
    if request.callback is None or action not in _LOOKS or not request.chat.is_private:
        raise StaleButton
    await _look(request, token, replace(request.callback, action=Action(action), word=word))


async def _look(request: Request, token: str, callback: CallbackData) -> None:
    event = await sharing.event_behind(request.work, token)
    # Whoever they are, here they have no account, and so none of its rights.
    work = replace(request.work, actor=Actor(place=request.place))
    visit = _Visit(
        work,
        request.chat,
        request.place,
        request.is_tap,
        callback=callback,
        menu_id=request.menu_id,
        event=event,
    )
    with through_the_link(token):
        if event.state not in (State.RUNNING, State.FINISHED):
            await visit.show(views.nothing_to_see(event))
        else:
            in_view = event.in_stage(callback.past_stage) if callback.action in ABOUT_ANY_STAGE else event
            await _LOOKS[callback.action](visit, in_view)
