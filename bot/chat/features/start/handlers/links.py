"""The deep links that bring something to the private chat. The link itself grants only a look."""

import re

from bot.app.services.sharing import follow_link
from bot.chat.features.club.handlers import club, erasure
from bot.chat.features.club.views.club import CLUB_LINK
from bot.chat.features.club.views.erasure import FORGET_LINK
from bot.chat.features.entries.handlers import players
from bot.chat.features.entries.views.guests import ASK_LINK, CLAIM_LINK
from bot.chat.features.exports import handlers as exports
from bot.chat.features.pairing.handlers import drafts
from bot.chat.features.pairing.views.overrides import DRAFT_LINK
from bot.chat.features.sharing.handlers import link as sharing
from bot.chat.features.sharing.handlers.web import open_desk
from bot.chat.features.sharing.views.link import SEE_LINK
from bot.chat.features.sharing.views.web import DESK_LINK
from bot.chat.features.teams.handlers.play import show_lineup
from bot.chat.features.teams.views.lineups import LINEUP_LINK
from bot.chat.features.why.handlers import why
from bot.chat.features.why.views.screens import WHY_LINK
from bot.chat.request import Request
from bot.chat.ui.birth_dates import FILE_LINK

_FOR_AN_EVENT = re.compile(
    rf"(?:(?P<why>{WHY_LINK})|(?P<lineup>{LINEUP_LINK})|(?P<desk>{DESK_LINK})|{DRAFT_LINK}"
    rf"|{ASK_LINK}(?P<guest>[0-9]{{1,15}})-|{FILE_LINK}(?P<file>[a-z0-9]+)-)(?P<key>.+)"
)


async def follow(request: Request) -> bool:
    """Whether the words after /start were such a link."""
    work, payload = request.work, request.words
    if payload.startswith(CLAIM_LINK):
        await players.offer(request, payload.removeprefix(CLAIM_LINK))
        return True
    if payload.startswith(SEE_LINK):
        await sharing.open_link(request, payload.removeprefix(SEE_LINK))
        return True
    if payload.startswith(CLUB_LINK):
        await club.open_link(request, payload.removeprefix(CLUB_LINK))
        return True
    if payload == FORGET_LINK:
        request.words = ""
        await erasure.forget(request)
        return True
    found = _FOR_AN_EVENT.fullmatch(payload)
    event = await follow_link(work, found["key"]) if found else None
    if found is None or event is None:
        return False
    request.words = ""
    if found["guest"]:
        await players.give_link(request, event, int(found["guest"]))
    elif found["file"]:
        await exports.open_link(request, event, found["file"])
    elif found["desk"]:
        await open_desk(request, event)
    elif found["lineup"]:
        await show_lineup(request, event)
    else:
        await (why.ask if found["why"] else drafts.show)(request, event)
    return True
