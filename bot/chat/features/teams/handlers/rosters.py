"""/teams, and getting people into teams."""

from functools import partial

from bot.app.access import (
    entrant_pressed,
    organises,
    own_account,
    own_entry,
    require_state,
    require_teams,
    team_pressed,
)
from bot.app.model.dialogs import GUEST_NAMES
from bot.app.model.events import OPEN, Event, Participant, Role, State
from bot.app.model.refusals import NoSuchPlayer, StaleButton
from bot.app.model.screens import Screen
from bot.app.model.teams import Team
from bot.app.queries import entrants
from bot.app.queries.finding import seat_named
from bot.app.services import entries, teams
from bot.app.services.creation import checked_name
from bot.chat.announcing import tell_event, tell_players
from bot.chat.features.entries.handlers import added
from bot.chat.features.entries.views import entering, guests
from bot.chat.features.lists.views.lists import unread
from bot.chat.features.people import handlers as people
from bot.chat.features.teams.payloads import TEAM_NAME, TEAM_PLAYERS, WhomToSplit
from bot.chat.features.teams.views import pages, rosters
from bot.chat.request import Request
from core.formats.roster.entries import Choices
from core.formats.roster.reader import parted_at_a_comma, read_roster
from core.formats.roster.teams import read_teams
from core.formats.roster.values import parse_rating


async def show_all(request: Request, event: Event, page: int = 0) -> None:
    work = request.work
    listed, unattached = await entrants.teams(work, event), await entrants.without_a_team(work, event)
    await request.show(rosters.listing(event, listed, unattached, page))


async def show_team(request: Request, event: Event, team_id: int) -> None:
    await request.show(pages.team_page(event, await team_pressed(request.work, event, team_id)))


async def show_player(request: Request, event: Event, player: Participant) -> None:
    team = await entrants.team_of(request.work, event, player)
    await request.show(pages.player_page(event, player, team))


async def pick_team(request: Request, event: Event, entrant_id: int = 0, page: int = 0) -> None:
    work = request.work
    require_state(event, *OPEN)
    player = await entrant_pressed(work, event, entrant_id) if entrant_id else None
    await request.show(rosters.which_team(event, await entrants.teams(work, event), player, page))


async def put_in(request: Request, event: Event, team_id: int, entrant_id: int = 0) -> None:
    work, team = request.work, await team_pressed(request.work, event, team_id)
    if not entrant_id:
        async with people.joining(request, event):
            await _join(request, event, team)
        return
    player = await entrant_pressed(work, event, entrant_id)
    await teams.move(work, event, player, team)
    await show_team(request, event, team.id)


async def join_typed(request: Request, event: Event) -> None:
    """`/join Rooks` or `/join Rooks 1650`."""
    work = request.work
    name, _space, last = request.words.rpartition(" ")
    try:
        side, rating = await seat_named(work, event, request.words), None
    except NoSuchPlayer:
        if (rating := parse_rating(last)) is None:
            raise
        side = await seat_named(work, event, name)
    await _join(request, event, await team_pressed(work, event, side.id), rating or None)


async def _join(request: Request, event: Event, team: Team, rating: int | None = None) -> None:
    if team.side.withdrawn:
        side, how = await entries.rejoin(request.work, event, team.side)
        is_back = how is entries.Joined.AGAIN
        await request.confirm(
            await added.back_in(request, event, side) if is_back else entering.left(event, side)
        )
        return
    work, joiner = request.work, await teams.join(request.work, event, team, rating)
    if isinstance(joiner, Participant):
        await request.confirm(rosters.joined_team(event, joiner, team))
        return
    question = partial(rosters.wants_to_join, event, joiner, team, rating)
    await tell_players(work, event, [team.side], lambda _team: question())
    await tell_event(work, event, question)
    if request.is_tap or request.place != event.place:
        await request.confirm(rosters.asked_to_join(team), alert=True)


async def admit(
    request: Request, event: Event, team_id: int, person_id: int, rating: int = 0, refuses: bool = False
) -> None:
    work, team = request.work, await entrants.team_to_lead(request.work, event, team_id)
    person = await entrants.person_pressed(work, event, person_id)
    if person.account_id is None:
        raise StaleButton
    if refuses and all(p.account_id != person.account_id for p in team.players):
        told = partial(rosters.not_admitted, person, team)
    else:
        player = await teams.admit(work, event, team, person, rating or None)
        told = partial(rosters.joined_team, event, player, team)
        await people.ask_about(request, event, [player])
    await request.conclude(told())
    if request.place != event.place:
        await tell_event(work, event, lambda: Screen(str(told())))


async def ask_for_team(request: Request, event: Event) -> None:
    require_teams(event)
    require_state(event, *OPEN)
    own_account(request.work)
    await request.ask(event, TEAM_NAME, "", rosters.ask_for_team_name())


async def take_team(request: Request, event: Event, _subject: str, text: str) -> None:
    async with people.joining(request, event):
        await _found(request, event, text)


async def _found(request: Request, event: Event, text: str) -> None:
    """An organiser who answers with whole teams gets those."""
    work = request.work
    if any(team.name for team in read_teams(text).teams) and await organises(work, event):
        await add_list(request, event, text)
        return
    if team := await teams.named(work, event, checked_name(text)):
        await _join(request, event, team)
        return
    team = await teams.found(work, event, checked_name(text))
    player = await own_entry(work, event)
    await request.confirm(rosters.joined_team(event, player, team))


async def add_list(request: Request, event: Event, text: str) -> None:
    listed = read_teams(text, request.work.year)
    new = await teams.add(request.work, event, listed.teams)
    if not (new or listed.rejected):
        await request.ask(event, GUEST_NAMES, "", guests.or_a_file(rosters.ask_for_teams()))
        return
    parted = entering.two_people(parted_at_a_comma(text, [p for team in listed.teams for p in team.players]))
    left_out = entering.not_added(listed.rejected), unread(listed.unread)
    await added.answer(request, event, rosters.added(new), parted, *left_out, more=GUEST_NAMES)


async def add_as_captain(request: Request, event: Event) -> bool:
    """Whether the list was just of players for the sender's own team."""
    work, listed = request.work, read_teams(request.words, request.work.year)
    own = [team for team in await entrants.teams(work, event) if team.side.is_represented_by(work.actor.id)]
    team = next(
        (t for t in own if [(e.name or "").casefold() for e in listed.teams] == [t.name.casefold()]), None
    )
    if team:
        players = await teams.add_players(work, event, team, listed.teams[0].players)
        left_out = entering.not_added(listed.rejected), unread(listed.unread)
        await added.answer(request, event, rosters.added([(team, players)]), *left_out)
    return team is not None


async def ask_for_players(request: Request, event: Event, team_id: int) -> None:
    team = await entrants.team_to_lead(request.work, event, team_id)
    await request.ask(event, TEAM_PLAYERS, str(team.id), guests.ask_for_guests())


async def take_players(request: Request, event: Event, team_id: str, text: str) -> None:
    team = await entrants.team_to_lead(request.work, event, int(team_id))
    roster = read_roster(text, Choices(this_year=request.work.year))
    await teams.add_players(request.work, event, team, roster.entries)
    if roster.rejected or roster.unread or request.work.names.recognised:
        await added.answer(request, event, entering.not_added(roster.rejected), unread(roster.unread))
    await show_team(request, event, team.id)


async def make_captain(request: Request, event: Event, entrant_id: int) -> None:
    player = await entrant_pressed(request.work, event, entrant_id)
    if player.role is not Role.SQUAD:
        raise StaleButton
    team = await team_pressed(request.work, event, player.seat_id)
    await teams.make_captain(request.work, event, team, player)
    await show_team(request, event, team.id)


async def split_fairly(request: Request, event: Event, whom: WhomToSplit | None = None) -> None:
    """It asks first, if that would replace any teams."""
    work = request.work
    require_teams(event)
    require_state(event, State.SIGNUP)
    if whom is None and await entrants.to_manage(work, event):
        await request.show(rosters.whom_to_split(event, len(await entrants.without_a_team(work, event))))
        return
    everybody = whom is not WhomToSplit.THE_REST
    count = await teams.split_fairly(work, event, everybody=everybody, name_after=rosters.named_after)
    await request.confirm(rosters.split(count))
    await request.close_menu()
