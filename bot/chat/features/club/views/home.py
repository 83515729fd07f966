"""The club's home."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from bot.app.model.chats import Chat
from bot.app.model.club import RatingTable, Season
from bot.app.model.events import Event, State
from bot.app.model.screens import Screen
from bot.chat.features.club.payloads import ShowClub, ShowClubFile
from bot.chat.features.club.views.club import title
from bot.chat.features.info.payloads import ShowEvents
from bot.chat.features.members.payloads import ShowMembers, ShowOwnCareer
from bot.chat.features.ratings.payloads import ShowCasual, ShowRatings, list_code
from bot.chat.features.repeating.payloads import ShowSeries
from bot.chat.features.repeating.views import outlook, series_name
from bot.chat.features.seasons.payloads import ShowSeason, ShowSeasons
from bot.chat.features.sharing.payloads import ShareClub
from bot.chat.ui.buttons import button, close, grid, screen
from bot.wording.text import _, joined, lines, listed, named

_MOST_SHOWN = 3


def home(
    ratings: RatingTable,
    seasons: Sequence[Season],
    series: Sequence[tuple[Event, float | None]],
    zone: ZoneInfo,
    others: Sequence[Chat],
    *,
    has_a_site: bool,
) -> Screen:
    club, code, series = ratings.club, list_code(ratings.list), series[:_MOST_SHOWN]
    best = [joined(named(row.member.name), str(row.last.after)) for row in ratings.rows[:_MOST_SHOWN]]
    return screen(
        lines(
            joined("🏠", title(club)),
            _("Best rated: {names}", names=listed(best, _MOST_SHOWN)) if best else None,
            *(outlook(event, _coming(event) or held_at, zone) for event, held_at in series),
        ),
        *grid(
            (button(joined("🏆", named(each.name)), ShowSeason(each.id)) for each in seasons[:_MOST_SHOWN]), 2
        ),
        [
            button(_("Ratings"), ShowRatings(club.id, code)),
            button(_("Seasons"), ShowSeasons(club.id)),
            button(_("Members"), ShowMembers(club.id)),
        ],
        [
            button(_("My career"), ShowOwnCareer(club.id)),
            button(_("A casual game"), ShowCasual(club.id, code)),
        ],
        *grid(
            (button(joined("🔁", named(series_name(event))), ShowSeries(), event) for event, _at in series), 2
        ),
        *grid(
            (
                button(
                    joined("🏠", _("This chat") if each.is_private else named(each.title)), ShowClub(each.id)
                )
                for each in others[:8]
            ),
            2,
        ),
        [button(_("🔗 Share the club's page"), ShareClub(club.id)) if has_a_site else None],
        [button(_("Events"), ShowEvents()), button(_("Club's file"), ShowClubFile(club.id)), close()],
    )


def _coming(event: Event) -> float | None:
    """Its own date, while its sign-up is open."""
    return (
        event.repetition.held_at if event.state is State.SIGNUP and event.repetition.state == "on" else None
    )
