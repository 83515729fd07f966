"""Games outside any event. A player's word needs the opponent's, or an admin's."""

from dataclasses import replace

from bot.app import changes
from bot.app.access import is_club_admin, visible_club
from bot.app.model.chats import Chat
from bot.app.model.club import CasualGame, Member
from bot.app.model.refusals import (
    NotYourGame,
    NotYoursToConfirm,
    OnlyAnAdminRemoves,
    StaleButton,
    TwoNamesNeeded,
)
from bot.app.queries.members import list_named
from bot.app.services.members import note_a_change
from bot.app.unit_of_work import UnitOfWork
from core.model import Outcome

_THE_SAME_GAME_WITHIN = 24 * 3600


async def enter(
    work: UnitOfWork, club: Chat, one: Member, other: Member, outcome: Outcome, list_: str | None
) -> CasualGame:
    """The same words as those of a game that is waiting are about that game.

    Without a list it may be waiting in any, since the usual one changes with a club's first rated game.
    """
    if one.id == other.id:
        raise TwoNamesNeeded
    if other.is_represented_by(work.actor.id) and one.account_id != work.actor.id:
        one, other, outcome = other, one, outcome.opposite
    is_admin = is_club_admin(work, club)
    if not (is_admin or one.is_represented_by(work.actor.id)):
        raise NotYourGame
    await note_a_change(work, club)
    recent = await work.tx.casual.between(one.id, other.id, since=work.now - _THE_SAME_GAME_WITHIN)
    same = (
        game
        for game in recent
        if not game.is_confirmed
        and list_ in (None, game.list)
        and game.outcome is (outcome if game.first.id == one.id else outcome.opposite)
    )
    game = next(same, None) or await work.tx.casual.add(
        list_ or list_named(work, club, ""), one, other, outcome, work.now
    )
    return await _confirmed(work, game) if is_admin or _may_confirm(work, game) else game


async def pressed(work: UnitOfWork, chat: Chat, game_id: int) -> tuple[Chat, CasualGame]:
    game = await work.tx.casual.find(game_id)
    if game is None:
        raise StaleButton
    return await visible_club(work, chat, game.first.club_id), game


async def latest(work: UnitOfWork, club: Chat, *, skip: int, limit: int) -> list[CasualGame]:
    return await work.tx.casual.latest(club.id, skip=skip, limit=limit)


async def confirm(work: UnitOfWork, club: Chat, game: CasualGame) -> CasualGame:
    if not (_may_confirm(work, game) or is_club_admin(work, club)):
        raise NotYoursToConfirm(game.second.name)
    await note_a_change(work, club)
    return await _confirmed(work, game)


async def remove(work: UnitOfWork, club: Chat, game: CasualGame) -> None:
    """Either player can, until it counts."""
    is_a_player = any(each.is_represented_by(work.actor.id) for each in (game.first, game.second))
    if (game.is_confirmed or not is_a_player) and not is_club_admin(work, club):
        raise OnlyAnAdminRemoves if is_a_player else NotYourGame
    await note_a_change(work, club)
    await work.tx.casual.remove(game.id)
    await work.record(changes.RatingsMoved(club.id, game.at, (game.first.id, game.second.id)))


def _may_confirm(work: UnitOfWork, game: CasualGame) -> bool:
    """Nobody confirms their own game for a guest whom they have brought."""
    return game.second.is_represented_by(work.actor.id) and game.first.account_id != work.actor.id


async def _confirmed(work: UnitOfWork, game: CasualGame) -> CasualGame:
    await work.tx.members.put_on_the_list([game.first.id, game.second.id])
    await work.tx.casual.confirm(game.id)
    await work.record(changes.RatingsMoved(game.first.club_id, game.at, (game.first.id, game.second.id)))
    return replace(game, is_confirmed=True)
