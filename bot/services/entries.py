"""Entering and leaving an event."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from bot.model.chats import Account
from bot.model.events import Board, Change, Event, Player, State
from bot.model.live import LiveKind
from bot.model.refusals import EventFull, NoLateEntry
from bot.services import posting
from bot.services.access import current_round, own_account, require_organiser, require_state
from bot.services.entry_list import rate
from bot.services.finding import OPEN
from bot.services.rounds import set_timer
from bot.services.work import Work
from core.formats.roster import Entry
from core.names import distinct_name, shorten
from core.seeding import with_latecomers

_USERNAME_WIDTH = 10


class Joined(Enum):
    NOW = auto()
    ALREADY = auto()
    AGAIN = auto()


async def join(work: Work, event: Event, rating: int | None) -> tuple[Player, Joined]:
    account = own_account(work)
    require_state(event, *OPEN)
    player = await work.tx.entrants.with_account(event.id, account.id)
    if player is None:
        taken = await _names_with_room_for(work, event, 1)
        player = await work.tx.entrants.add_member(event, account.id, _name_for(account, taken), rating)
        await _entered(work, event, [player])
        return player, Joined.NOW
    if rating is not None and not event.has_started:
        player = await rate(work, event, player, rating)
    if player.withdrawn:
        return await bring_back(work, event, player), Joined.AGAIN
    return player, Joined.ALREADY


async def add_guests(work: Work, event: Event, entries: Sequence[Entry]) -> list[Player]:
    await require_organiser(work, event, *OPEN)
    taken = await _names_with_room_for(work, event, len(entries))
    guests = []
    for entry in entries:
        name = distinct_name(entry.name, taken)
        taken.add(name.casefold())
        guests.append(await work.tx.entrants.add_guest(event, name, entry.rating))
    if guests:
        await _entered(work, event, guests)
    return guests


async def bring_back_guests(
    work: Work, event: Event, entries: Sequence[Entry]
) -> tuple[list[Player], list[Entry]]:
    """A name that a withdrawn guest has means that guest. Returns them, and the entries that are left."""
    players = await work.tx.entrants.of(event.id) if event.has_started else []
    away = {p.name.casefold(): p for p in players if p.withdrawn and p.account_id is None}
    returned, newcomers = [], []
    for entry in entries:
        if guest := away.pop(entry.name.casefold(), None):
            returned.append(await bring_back(work, event, guest))
        else:
            newcomers.append(entry)
    return returned, newcomers


async def leave(work: Work, event: Event, player: Player) -> Board | None:
    """Before the start the entry goes. After it the player withdraws; returns a game left open."""
    await _require_self_or_organiser(work, event, player)
    if event.state is State.SIGNUP:
        await work.tx.entrants.remove(player.id)
        await work.log(event, Change.REMOVED, player.name)
        await posting.redraw(work, event, LiveKind.SIGNUP)
        return None
    await _set_withdrawn(work, event, player, True)
    board = await work.tx.boards.of_entrant((await current_round(work, event)).id, player.id)
    return board if board and board.record.outcome is None else None


async def bring_back(work: Work, event: Event, player: Player) -> Player:
    await _require_self_or_organiser(work, event, player)
    await _set_withdrawn(work, event, player, False)
    return replace(player, withdrawn=False)


async def _require_self_or_organiser(work: Work, event: Event, player: Player) -> None:
    if player.account_id is None or player.account_id != work.actor.id:
        await require_organiser(work, event)
    require_state(event, *OPEN)


async def _set_withdrawn(work: Work, event: Event, player: Player, withdrawn: bool) -> None:
    if player.withdrawn != withdrawn:
        await work.tx.entrants.set_withdrawn(player.id, withdrawn)
        await work.log(event, Change.WITHDREW if withdrawn else Change.RETURNED, player.name)
        await set_timer(work, event)
        await posting.redraw_event(work, event)


async def _names_with_room_for(work: Work, event: Event, newcomers: int) -> set[str]:
    system = event.rules.system
    if event.has_started and (system.all_play_all or (await current_round(work, event)).is_last):
        raise NoLateEntry(last_round=not system.all_play_all)
    players = await work.tx.entrants.of(event.id)
    if len(players) + newcomers > system.max_entrants:
        raise EventFull(system.max_entrants)
    return {player.name.casefold() for player in players}


def _name_for(account: Account, taken: set[str]) -> str:
    """A username tells a member from a namesake better than a number does."""
    if account.name.casefold() in taken and account.username:
        return distinct_name(f"{account.name} ({shorten(account.username, _USERNAME_WIDTH)})", taken)
    return distinct_name(account.name, taken)


async def _entered(work: Work, event: Event, players: Sequence[Player]) -> None:
    if event.has_started:
        stage_id = (await current_round(work, event)).stage_id
        latecomers = [player.entrant for player in players]
        order = with_latecomers(await work.tx.stages.field(stage_id), latecomers, event.rules.seeding)
        await work.tx.stages.reseat(stage_id, [entrant.id for entrant in order])
    await work.log(event, Change.ENTERED, ", ".join(player.name for player in players))
    await set_timer(work, event)
    await posting.redraw_event(work, event)
