"""/join, /leave, /add and /bring."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.app.access import (
    entrant_pressed,
    organises,
    own_account,
    own_entry,
    require_organiser,
    require_state,
)
from bot.app.model.dialogs import BROUGHT_NAMES, GUEST_NAMES
from bot.app.model.events import OPEN, Event, Participant, State
from bot.app.model.files import PendingList
from bot.app.model.refusals import BoardsNeeded, WhichGuest
from bot.app.queries import boards, entrants, events, recognising
from bot.app.queries.finding import players_named
from bot.app.queries.sections import sorted_out
from bot.app.services import entries
from bot.app.services.entries import Joined
from bot.app.services.lists import first_choices
from bot.chat.features.cuts import views
from bot.chat.features.entries.handlers import added
from bot.chat.features.entries.views import attendance, entering, guests
from bot.chat.features.lists.handlers import lists
from bot.chat.features.lists.views.lists import unread
from bot.chat.features.people import handlers
from bot.chat.features.results.cards import offer_outcomes
from bot.chat.features.sections import handlers as sections
from bot.chat.features.teams.handlers import rosters
from bot.chat.features.teams.views.rosters import waits_for_a_team
from bot.chat.request import Fit, Request
from bot.chat.typed import rating_or_none
from bot.wording.text import joined, lines
from core.formats.roster.entries import Roster, Topic
from core.formats.roster.reader import parted_at_a_comma, read_roster
from core.formats.roster.teams import has_team_headings, read_teams
from core.rules import Reporters

_MOST_GAMES_ASKED_ABOUT = 3


async def join(request: Request, event: Event) -> None:
    event, chosen = await sections.to_join(request, event)
    async with handlers.joining(request, event):
        is_to_a_team = event.rules.boards and any(map(str.isalpha, request.words))
        await (rosters.join_typed(request, event) if is_to_a_team else _join(request, event, chosen))


async def _join(request: Request, event: Event, section: str | None) -> None:
    work, rating = request.work, rating_or_none(request.words) if request.words else None
    player, how = await entries.join(work, event, rating)
    match how:
        case Joined.NOW:
            told = entering.joined_now(event, player)
        case Joined.RERATED:
            told = entering.rerated(event, player)
        case Joined.AGAIN:
            told = await added.back_in(request, event, player)
        case Joined.TEAM_IS_OUT:
            told, request.best_fit = entering.left(event, player), Fit.IDLY
        case Joined.ALREADY:
            told, request.best_fit = entering.joined_already(event, player, rating), Fit.IDLY
    told = joined(told, await sections.placed(request, event, [player], section))
    if waiting := await _waiting(request, event, [player]):
        await request.confirm(joined(told if how is Joined.RERATED else None, waiting), alert=True)
    else:
        await request.confirm(told)
    if event.rules.boards and event.has_started and not player.is_team and player.team_id is None:
        await rosters.pick_team(request, event)


async def leave(request: Request, event: Event) -> None:
    if request.is_tap:
        # A tap meant for the sign-up list must not withdraw somebody from a round just paired.
        require_state(event, State.SIGNUP)
    leavers = await _leavers(request, event)
    if all(player.withdrawn for player in leavers):
        request.best_fit = Fit.IDLY
    await take_out(request, event, *leavers)


async def withdraw(request: Request, event: Event, entrant_id: int, asked_about: int = 0) -> None:
    """The answer to "still in?"."""
    require_state(event, State.RUNNING)
    player = await entrant_pressed(request.work, event, entrant_id)
    (told,) = await take_out(request, event, player)
    if asked_about == 1:
        await request.conclude(told)


async def take_out(request: Request, event: Event, *players: Participant) -> list[Markup]:
    """Returns what the sender was told of each."""
    await entries.leave(request.work, event, *players)
    return [await _confirm_leaving(request, event, player) for player in players]


async def _confirm_leaving(request: Request, event: Event, player: Participant) -> Markup:
    work, told = request.work, entering.left(event, player)
    has_declined = event.rules.stage > (await events.latest(work, event.id)).rules.stage
    open_games = (
        await boards.open_games_of(work, event, player) if event.has_started and not has_declined else []
    )
    if has_declined:
        told = views.declined(player.name)
    elif open_games:
        told = entering.left_a_game_open(event, player, open_games[0])
    await request.confirm(told)
    for board in [] if player.is_team else open_games[:_MOST_GAMES_ASKED_ABOUT]:
        if event.rules.results is not Reporters.ORGANISERS or await organises(work, event):
            await offer_outcomes(work, event, board, request.place, None)
    return told


async def add(request: Request, event: Event) -> None:
    if event.state in (State.PLANNED, State.DIVIDED):
        await add_list(request, event, request.words)
        return
    if event.rules.boards and await rosters.add_as_captain(request, event):
        return
    await require_organiser(request.work, event, *OPEN)
    if request.words or event.rules.boards or not await _show_regulars(request, event, None, 0):
        await add_list(request, event, request.words)


async def type_guests(request: Request, event: Event) -> None:
    await add_list(request, event, "")


async def bring(request: Request, event: Event) -> None:
    if (
        request.words
        or event.state not in OPEN
        or not await _show_regulars(request, event, own_account(request.work).id, 0)
    ):
        await bring_list(request, event, request.words)


async def type_brought(request: Request, event: Event) -> None:
    await bring_list(request, event, "")


async def regulars(request: Request, event: Event, page: int = 0) -> None:
    await _show_regulars(request, event, await _as_guardian(request, event), page, even_if_none=True)


async def add_regular(request: Request, event: Event, person_id: int, page: int = 0) -> None:
    player = await entries.add_regular(request.work, event, person_id)
    await request.confirm(await _waiting(request, event, [player]) or entering.joined_now(event, player))
    await _show_regulars(request, event, await _as_guardian(request, event), page, even_if_none=True)


async def add_last_guests(request: Request, event: Event) -> None:
    new = await entries.add_last_guests(request.work, event)
    await request.conclude(lines(entering.guests_added(event, new, ()), await _waiting(request, event, new)))


async def add_list(request: Request, event: Event, text: str, *, as_guardian: bool = False) -> None:
    event, chosen = await sections.list_of(request, event)
    text = await recognising.with_known_names_quoted(request.work, event, text)
    roster = read_roster(text, await first_choices(request.work, event))
    has_sections = roster.doubt and roster.doubt.topic is Topic.SECTION
    if roster.needs_a_look and not as_guardian and (has_sections or not has_team_headings(text)):
        await lists.offer(request, event, PendingList(text=text, section=chosen))
        return
    if not as_guardian:
        await require_organiser(request.work, event)
    if event.state is not State.DIVIDED or not roster.entries:
        await _add_roster(request, event, text, roster, chosen, as_guardian=as_guardian)
        return
    for section, own in await sorted_out(request.work, event, roster.entries):
        request.turn_to(section)
        request.work.names.recognised.clear()
        await _add_roster(
            request, section, text, replace(roster, entries=tuple(own)), None, as_guardian=as_guardian
        )
        roster, request.menu_id = Roster((), ()), None


async def _add_roster(
    request: Request, event: Event, text: str, roster: Roster, chosen: str | None, *, as_guardian: bool
) -> None:
    question = BROUGHT_NAMES if as_guardian else GUEST_NAMES
    if event.state is State.DIVIDED:
        await request.ask(event, question, "", guests.ask_for_guests())
        return
    teams = [team for team in read_teams(text).teams if team.name]
    is_of_teams = bool(event.rules.boards and teams)  # Different teams may well have players with one name.
    newcomers = await entries.not_on_the_list(
        request.work, event, roster.entries, as_guardian=as_guardian, only_the_withdrawn=is_of_teams
    )
    if event.rules.boards and not (as_guardian or request.work.names.recognised):
        await rosters.add_list(request, event, text)
        return
    squads = [team for team in teams if len(team.players) > 1]
    if (
        squads
        and has_team_headings(text)
        and "boards" in event.rules.system.options
        and not (event.rules.boards or event.has_started)
    ):
        raise BoardsNeeded(min(len(team.players) for team in squads))
    new = await entries.add_guests(request.work, event, newcomers, as_guardian=as_guardian)
    in_sections = await sections.placed(request, event, new, chosen)
    if not (roster.entries or roster.rejected):
        prompt = guests.ask_for_guests() if as_guardian else guests.or_a_file(guests.ask_for_guests())
        await request.ask(event, question, "", prompt)
        return
    await added.answer(
        request,
        event,
        entering.guests_added(event, new, roster.rejected),
        in_sections,
        unread(roster.unread),
        None if request.work.names.recognised else entering.two_people(parted_at_a_comma(text, newcomers)),
        guests.brought() if new and as_guardian else None,
        await _waiting(request, event, new),
        waits_for_a_team(new[0]) if new and event.rules.boards else None,
        more=question,
    )
    known = {each.entrant_id for each in request.work.names.recognised}
    await handlers.ask_about(
        request, event, [player for player in new if player.id not in known], is_typed=not as_guardian
    )


async def bring_list(request: Request, event: Event, text: str) -> None:
    await add_list(request, event, text, as_guardian=True)


async def _leavers(request: Request, event: Event) -> list[Participant]:
    work = request.work
    if not request.words:
        own = await entrants.own(work, event)
        if own and own[0].account_id is None:
            raise WhichGuest("leave", tuple(player.name for player in own))
        return [await own_entry(work, event)]
    return await players_named(work, event, request.words)


async def _as_guardian(request: Request, event: Event) -> int | None:
    return None if await organises(request.work, event) else own_account(request.work).id


async def _show_regulars(
    request: Request, event: Event, guardian_id: int | None, index: int, *, even_if_none: bool = False
) -> bool:
    """Whether there are any."""
    size = guests.REGULARS_PER_PAGE
    people = await entrants.regulars(
        request.work, event, only_own=bool(guardian_id), skip=index * size, limit=size + 1
    )
    question = BROUGHT_NAMES if guardian_id else GUEST_NAMES
    if people or even_if_none:
        last_time = 0 if guardian_id else len(await entries.last_guests(request.work, event))
        has_more, are_own = len(people) > size, bool(guardian_id)
        menu = guests.regulars(
            event, people[:size], index, has_more=has_more, are_own=are_own, last_time=last_time
        )
        await added.show_inviting(request, menu, await added.invite(request, event, question))
    if people and request.chat.is_private:  # There, people just type on.
        await request.open_dialog(question, "", event)
    return bool(people)


async def _waiting(request: Request, event: Event, players: Sequence[Participant]) -> str | None:
    return attendance.on_the_waiting_list(players, await entrants.waiting(request.work, event))
