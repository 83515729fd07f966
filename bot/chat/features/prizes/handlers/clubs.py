"""/clubs."""

from bot.app.model.events import Event
from bot.app.model.refusals import NoClubScore, StaleButton
from bot.chat.features.prizes.views import clubs as views
from bot.chat.features.standings.payloads import category_code
from bot.chat.request import Request


async def show(request: Request, event: Event, page: int = 0) -> None:
    if not event.rules.clubscore:
        raise NoClubScore
    await request.show(views.table(request.work.snapshot(event), page))


async def explain(request: Request, event: Event, club: str) -> None:
    snapshot = request.work.snapshot(event)
    clubs = snapshot.clubs
    found = next((each for each in clubs if category_code(each.name) == club), None)
    if found is None:
        raise StaleButton
    await request.show(views.explanation(snapshot, found, clubs))
