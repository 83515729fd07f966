"""/club: the way in to all that a club has outside its events."""

from bot.app.access import visible_club
from bot.app.queries import members, seasons
from bot.app.services import repeating
from bot.chat.features.club.views import home as views
from bot.chat.request import Request


async def show(request: Request, club_id: int = 0) -> None:
    work, club = request.work, await visible_club(request.work, request.chat, club_id)
    open_seasons = [season for season in await seasons.of(work, club) if not season.closed_at]
    await request.show(
        views.home(
            await members.rating_table(work, club, members.list_named(work, club, "")),
            open_seasons,
            await repeating.upcoming(work, club),
            await members.zone_of(work, club),
            await members.other_clubs(work, request.chat, club),
            has_a_site=work.runner.site is not None,
        )
    )
