"""/bracket, and the overall ranking."""

from bot.app.model.events import Event
from bot.app.model.outbox import Illustrate
from bot.app.model.refusals import NoBracket
from bot.chat.features.brackets.views import chart
from bot.chat.features.standings.views import ranking
from bot.chat.request import Request


async def show(request: Request, event: Event, page: int = 0) -> None:
    """Typed, it sends the picture too."""
    snapshot = request.work.snapshot(event)
    if snapshot.bracket is None:
        raise NoBracket
    await request.show(chart.page(snapshot, page))
    if not request.is_tap:
        await request.send(Illustrate(event.id))


async def show_ranking(request: Request, event: Event, page: int = 0) -> None:
    await request.show(ranking.page(request.work.snapshot(event), page))
