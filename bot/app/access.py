"""Who may do what. The answer comes from the database and Telegram's admin list, never from a button."""

from bot.app.model.chats import Account, Chat
from bot.app.model.events import Board, Event, Participant, Role, RoundSummary, State
from bot.app.model.refusals import (
    AdminsUnknown,
    AllMeetInARoundRobin,
    BracketIsFixed,
    NeedsAccount,
    NotAnAdmin,
    NotAnOrganiser,
    NoTeamsHere,
    NotEntered,
    NotInATeam,
    NotTheCaptain,
    SeveralClubs,
    StaleButton,
    WrongState,
)
from bot.app.model.teams import Team
from bot.app.unit_of_work import UnitOfWork


async def is_named_organiser(work: UnitOfWork, event: Event) -> bool:
    if work.actor.anonymous_admin_of == event.place.chat_id:
        return True
    return any(organiser.id == work.actor.id for organiser in await work.tx.events.organisers(event.whole_id))


async def organises(work: UnitOfWork, event: Event, *, before_refusing: bool = True) -> bool:
    """Its creator, a deputy, or an admin of its group. Nobody is refused on an admin list from the cache."""
    return await is_named_organiser(work, event) or await is_admin(
        work, event, before_refusing=before_refusing
    )


async def is_admin(work: UnitOfWork, event: Event, *, before_refusing: bool = True) -> bool:
    if work.actor.anonymous_admin_of == event.place.chat_id:
        return True
    chat = await work.tx.chats.get(event.place.chat_id)
    if work.actor.id is None or chat.is_private:
        return False
    admins = work.runner.admins.recent(chat.telegram_id)
    if admins is None or (before_refusing and work.actor.id not in admins):
        admins = admins_now(work, chat) or frozenset()
    return work.actor.id in admins


def admins_now(work: UnitOfWork, group: Chat) -> frozenset[int] | None:
    """None if Telegram won't say. Nobody gains rights from that."""
    return work.outside_transaction(
        ("admins", group.telegram_id), lambda: work.runner.admins.fetch(group.telegram_id)
    )


def is_club_admin(work: UnitOfWork, club: Chat) -> bool:
    """Never by a list from the cache: what this allows can't be taken back."""
    if work.actor.anonymous_admin_of == club.id or work.actor.id == club.telegram_id:
        return True
    return not club.is_private and work.actor.id in (admins_now(work, club) or ())


def require_club_admin(work: UnitOfWork, club: Chat) -> None:
    if not is_club_admin(work, club):
        raise NotAnAdmin


async def visible_club(work: UnitOfWork, chat: Chat, club_id: int = 0) -> Chat:
    """A club is seen in its own chat, and privately by its people. There 0 is the last that they were in."""
    if club_id == chat.id or not (club_id or chat.is_private):
        return chat
    clubs = await work.tx.members.clubs_of(work.actor.id) if chat.is_private else []
    if club_id and club_id not in clubs:
        raise StaleButton
    return await work.tx.chats.get(club_id or next(iter(clubs), chat.id))


async def club_to_change(work: UnitOfWork, chat: Chat) -> Chat:
    """For a typed command, which never guesses among clubs."""
    if chat.is_private and len(await work.tx.members.clubs_of(work.actor.id)) > 1:
        raise SeveralClubs
    return await visible_club(work, chat)


async def require_organiser(work: UnitOfWork, event: Event, *states: State) -> None:
    if not await organises(work, event):
        chat = await work.tx.chats.get(event.place.chat_id)
        if work.actor.id is not None and not chat.is_private and admins_now(work, chat) is None:
            raise AdminsUnknown
        raise NotAnOrganiser(
            tuple(organiser.name for organiser in await work.tx.events.organisers(event.whole_id))
        )
    if states:
        require_state(event, *states)


async def require_can_act_for(work: UnitOfWork, event: Event, player: Participant) -> None:
    """The player, the member who brought them, or an organiser."""
    if player.is_represented_by(work.actor.id):
        return
    if player.is_team and not await organises(work, event):
        raise NotTheCaptain(player.name)
    await require_organiser(work, event)


async def require_can_act_for_or_captain(work: UnitOfWork, event: Event, player: Participant) -> None:
    if not (await work.tx.entrants.seat_of(event.id, player)).is_represented_by(work.actor.id):
        await require_can_act_for(work, event, player)


def require_teams(event: Event) -> int:
    """Returns the number of boards."""
    if not event.rules.boards:
        raise NoTeamsHere
    return event.rules.boards


async def team_pressed(work: UnitOfWork, event: Event, team_id: int) -> Team:
    team = await work.tx.teams.find(event.id, team_id)
    if team is None:
        raise StaleButton
    return team


async def seat_of(work: UnitOfWork, event: Event, player: Participant) -> Participant:
    """Who stands for them in the pairings and the table."""
    if player.role is Role.SQUAD and player.team_id is None:
        raise NotInATeam(player.name)
    return await work.tx.entrants.seat_of(event.id, player)


async def own_seats(work: UnitOfWork, event: Event) -> list[Participant]:
    """The sender's entry and those of their guests or, in a team event, the teams that these are in."""
    own = await work.tx.entrants.represented_by(event.id, work.actor.id)
    seats = [await work.tx.entrants.seat_of(event.id, player) for player in own]
    return [seat for seat in dict.fromkeys(seats) if seat.role is not Role.SQUAD]


async def own_seat(work: UnitOfWork, event: Event) -> Participant | None:
    player = await work.tx.entrants.with_account(event.id, work.actor.id)
    seat = await work.tx.entrants.seat_of(event.id, player) if player else None
    return seat if seat and seat.role is not Role.SQUAD else None


def require_state(event: Event, *states: State) -> None:
    if event.state not in states:
        raise WrongState(event)


def require_a_swiss(event: Event) -> None:
    """For whatever would change who meets whom."""
    if not event.rules.system.by_score:
        raise BracketIsFixed if event.rules.system.layout else AllMeetInARoundRobin


def own_account(work: UnitOfWork) -> Account:
    if work.actor.account is None:
        raise NeedsAccount
    return work.actor.account


async def own_entry(work: UnitOfWork, event: Event) -> Participant:
    player = await work.tx.entrants.with_account(event.id, own_account(work).id)
    if player is None:
        raise NotEntered(event)
    return player


async def entrant_pressed(work: UnitOfWork, event: Event, entrant_id: int) -> Participant:
    player = await work.tx.entrants.find(event.id, entrant_id)
    if player is None:
        raise StaleButton
    return player


async def board_pressed(work: UnitOfWork, event: Event, game_id: int) -> Board:
    board = await work.tx.boards.find(event.id, game_id)
    if board is None:
        raise StaleButton
    return board


async def board_if_playing(work: UnitOfWork, event: Event, round_: RoundSummary) -> Board | None:
    player = await work.tx.entrants.with_account(event.id, work.actor.id)
    return await work.tx.boards.of_entrant(round_.id, player.id) if player else None


async def current_round(work: UnitOfWork, event: Event) -> RoundSummary:
    round_ = await work.tx.stages.current_round(event.id, event.past_stage)
    if round_ is None:
        raise WrongState(event)
    return round_


async def visible_event(work: UnitOfWork, chat: Chat, event_id: int) -> Event:
    """An event is seen in its own chat, and privately by those who have a part in it."""
    event = await work.tx.events.find(event_id)
    if event is not None:
        if event.place.chat_id == chat.id:
            return event
        if chat.is_private and await work.tx.events.involves(event.whole_id, own_account(work).id):
            return event
    raise StaleButton
