"""/bracket, and the overall ranking."""

from bot.handlers.request import Request
from bot.model.events import Event
from bot.model.outbox import Illustrate
from bot.model.refusals import NoBracket
from bot.views.brackets import chart
from bot.views.table import ranking


async def show(request: Request, event: Event) -> None:
    """Typed, it sends the picture too."""
    snapshot = request.work.snapshot(event)
    if snapshot.bracket is None:
        raise NoBracket
    await request.show(chart.page(snapshot, request.number))
    if not request.callback:
        await request.send(Illustrate(event.id))


async def show_ranking(request: Request, event: Event) -> None:
    await request.show(ranking.page(request.work.snapshot(event), request.number))
