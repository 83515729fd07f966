"""/pair: reviewing a draft, and changing the round being played."""

import re
from collections.abc import Callable
from functools import partial

from bot.app.model.events import Event
from bot.app.model.pairings import Amendment, Move, PairingDraft, reseated
from bot.app.model.refusals import BreaksRules, DeadEnd, PairingChanged, TwoPlayersNeeded
from bot.app.model.screens import Answer, Screen
from bot.app.queries.finding import seat_named
from bot.app.services import amending, drafts
from bot.chat import chats
from bot.chat.announcing import tell
from bot.chat.features.pairing.views import drafts as views
from bot.chat.features.pairing.views import overrides
from bot.chat.features.refusals import refusal
from bot.chat.request import Request
from core.model import EntrantId

_BETWEEN_NAMES = re.compile(r",| [-–—] | v(?:s\.?)? | and ", re.IGNORECASE)


async def show(
    request: Request,
    event: Event,
    round_number: int = 0,
    page: int = 0,
    move: Move = Move.SWAP,
    chosen: int = 0,
) -> None:
    """Typed with two names, it pairs them; the first has White."""
    work = request.work
    try:
        draft = await drafts.draft_of(work, event, round_number)
    except DeadEnd as why:
        await request.show(refusal(why))
        return
    if request.words:
        names = _BETWEEN_NAMES.split(request.words)
        players = [
            await seat_named(work, event, name) for name in (names if len(names) > 1 else names[0].split())
        ]
        if len(set(players)) != 2 or len(players) != 2:
            raise TwoPlayersNeeded
        await _amend(request, draft, Amendment(Move.PAIR, players[0].id, players[1].id), "", confirmed=False)
    else:
        await _show(request, draft, partial(views.page, draft, page, move, EntrantId(chosen) or None))


async def amend(
    request: Request,
    event: Event,
    round_number: int,
    move: Move,
    first: EntrantId,
    second: EntrantId,
    version: str = "",
    confirmed: bool = False,
) -> None:
    draft = await drafts.draft_of(request.work, event, round_number)
    await _amend(request, draft, Amendment(move, first, second), version, confirmed=confirmed)


async def pair_again(request: Request, event: Event, round_number: int, version: str = "") -> None:
    before = await drafts.draft_of(request.work, event, round_number)
    draft = await amending.start_afresh(request.work, event, round_number, version)
    if draft is None:
        await request.confirm(views.paired_again(round_number))
        if version:  # Otherwise the button is under an announcement, which stays.
            await request.close_menu()
    elif draft.round == before.round:
        await request.confirm(views.unchanged(), alert=True)
    else:
        await show_draft(request, draft)


async def show_draft(request: Request, draft: PairingDraft, index: int = 0) -> None:
    await _show(request, draft, partial(views.page, draft, index))


async def _amend(
    request: Request, before: PairingDraft, change: Amendment, version: str, *, confirmed: bool
) -> None:
    event = before.event
    try:
        draft = await amending.amend(
            request.work, event, before.round.number, change, version, confirmed=confirmed
        )
    except BreaksRules as error:
        await _show(request, before, partial(views.warning, before, change, error.breaches))
        return
    except PairingChanged as why:
        await request.refuse(refusal(why))
        await show_draft(request, before)
        return
    moved = reseated(before.round, draft.round)
    is_told = not draft.official and bool(moved) and request.place == event.place
    if version or draft.official:
        board = next((m.board for m in draft.round.matches if change.second in (m.first, m.second)), 1)
        await show_draft(request, draft, (board - 1) // views.BOARDS_PER_PAGE)
    elif request.is_tap:
        await request.close_menu()
    elif not is_told:
        await request.say(views.amended(draft, moved) if moved else Screen(str(views.unchanged())))


async def _show(request: Request, draft: PairingDraft, screen: Callable[[], Screen]) -> None:
    """A draft is never shown in a group."""
    event = draft.event
    if request.chat.is_private or not draft.official:
        await request.show(screen())
    elif chat := await chats.private_chat(request.work, event):
        await tell(request.work, chat, screen)
        await request.confirm(overrides.draft_sent())
    elif request.is_tap:
        request.answer = Answer(url=overrides.draft_link(event))
    else:
        await request.say(overrides.ready_for_review(event, draft.round.number, []))
