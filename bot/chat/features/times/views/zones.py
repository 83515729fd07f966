"""Choosing a time zone."""

from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.app.model.chats import Chat
from bot.app.model.events import Event
from bot.app.model.screens import Screen
from bot.chat.features.times.payloads import AskZone, SetZone, ShowTimes, ShowZones
from bot.chat.ui.buttons import Page, back, button, close, grid, screen, ticked
from bot.wording.moments import city, time_of_day, zone_name
from bot.wording.text import _, joined, lines, titled
from core.names import without_accents
from core.times.zones import UTC, zones_in

_PER_PAGE = 24


def card(zone: ZoneInfo | None, now: float) -> Screen:
    return screen(_standing(zone, now))


def menu(event: Event | None, zone: ZoneInfo | None, region: str, page: int, now: float) -> Screen:
    regions = _regions()
    if region not in regions:
        buttons = [button(label, ShowZones(region=name), event) for name, label in regions.items()]
        return screen(
            lines(_standing(zone, now), _("Choose a region, or send /timezone and your city.")),
            [button(_("✏️ Type a city"), AskZone(), event) if event else None],
            *grid([*buttons, button(zone_name(UTC), SetZone(UTC.key), event)], 3),
            [back(ShowTimes(), event) if event else close()],
        )
    names = sorted(zones_in(region), key=lambda name: without_accents(city(name)))
    part = Page.of(names, page, _PER_PAGE)
    buttons = [
        button(ticked(city(name), zone is not None and name == zone.key), SetZone(name), event)
        for name in part.items
    ]
    return screen(
        _("{region}: tap a city that is on your time.", region=regions[region]),
        *grid(buttons, 3),
        part.buttons(lambda target: ShowZones(target, region), event),
        [back(ShowZones(), event)],
    )


def chosen(other_club: Chat | None, zone: ZoneInfo, now: float) -> Markup:
    """`other_club` is named where the zone was set from outside it."""
    return joined(
        "✅", joined(titled(other_club.title) if other_club else None, _standing(zone, now), by=": ")
    )


def _standing(zone: ZoneInfo | None, now: float) -> Markup:
    if zone is None:
        return _("No time zone is set here yet, so times are in UTC.")
    return _(
        "Times are in {zone}, where it is now {time}.", zone=zone_name(zone), time=time_of_day(now, zone)
    )


def _regions() -> dict[str, Markup]:
    return {
        "Europe": _("Europe"),
        "America": _("Americas"),
        "Asia": _("Asia"),
        "Africa": _("Africa"),
        "Australia": _("Australia"),
        "Pacific": _("Pacific"),
        "Atlantic": _("Atlantic"),
        "Indian": _("Indian Ocean"),
    }
