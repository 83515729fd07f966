"""/lineup, /forfeit and /prizes."""

import re
from functools import partial

from bot.app.access import (
    entrant_pressed,
    organises,
    own_seats,
    require_teams,
    team_pressed,
)
from bot.app.model.events import Board, Event
from bot.app.model.refusals import ForfeitWouldOverwrite, NotEntered, StaleButton
from bot.app.model.teams import Lineup
from bot.app.queries import boards
from bot.app.queries.finding import player_named, seat_named
from bot.app.services import lineups, results
from bot.chat import chats
from bot.chat.announcing import tell
from bot.chat.features.refusals import refusal
from bot.chat.features.results.views import entered as words
from bot.chat.features.teams.handlers import rosters
from bot.chat.features.teams.views import lineups as views
from bot.chat.features.teams.views import matches, prizes
from bot.chat.request import Request
from bot.chat.typed import number_between
from core.model import Outcome

# After a name the number needs its r, or "Team 2" would lose it.
_TEAM_AND_ROUND = re.compile(r"(?:(.+) (?=r))?(?:r|round ?)?([0-9]{1,3})", re.IGNORECASE)


async def show_lineup(request: Request, event: Event, team_id: int = 0, number: int = 0) -> None:
    """Of the team named, or the sender's own. An organiser who captains none chooses one."""
    work = request.work
    require_teams(event)
    asked = _TEAM_AND_ROUND.fullmatch(request.words)
    name, typed_round = (asked[1], int(asked[2])) if asked else (request.words, 0)
    team_id = (await seat_named(work, event, name)).id if name else team_id
    if not team_id:
        own = await own_seats(work, event)
        if not any(side.is_represented_by(work.actor.id) for side in own) and await organises(work, event):
            await rosters.show_all(request, event)
            return
        if not own:
            raise NotEntered(event)
        team_id = max(own, key=lambda side: side.is_represented_by(work.actor.id)).id
    team = await team_pressed(work, event, team_id)
    ahead = (await lineups.of(work, event, team)).ahead
    number = number_between(str(typed_round), ahead[0], ahead[-1]) if asked else number
    await _show(request, event, await lineups.of(work, event, team, number))


async def bench(request: Request, event: Event, entrant_id: int, number: int, is_out: bool) -> None:
    work = request.work
    player = await entrant_pressed(work, event, entrant_id)
    if player.team_id is None:
        raise StaleButton
    team = await team_pressed(work, event, player.team_id)
    await _show(request, event, await lineups.bench(work, event, team, player, number, is_out))


async def publish_lineup(request: Request, event: Event, team_id: int, number: int = 0) -> None:
    team = await team_pressed(request.work, event, team_id)
    await _show(request, event, await lineups.publish(request.work, event, team, number))
    await request.confirm(views.published())


async def forfeit_typed(request: Request, event: Event, page: int = 0) -> None:
    """`/forfeit Rooks` names the team that is absent, and `/forfeit Ana` a player."""
    work = request.work
    playing = await boards.to_forfeit(work, event)
    if not request.words:
        await request.show(matches.forfeits(event, playing, page))
        return
    absent = await player_named(work, event, request.words)
    board = await results.match_of(work, event, absent)
    is_first = absent.id in (board.first.id, board.first.seat_id)
    outcome = Outcome.SECOND_BY_FORFEIT if is_first else Outcome.FIRST_BY_FORFEIT
    if absent.is_team:
        await _forfeit(request, event, board, outcome, confirmed=False)
    else:
        await request.confirm(words.several(await results.rule_on(work, event, [(board, outcome)]), event))


async def forfeit(
    request: Request, event: Event, game_id: int, outcome: Outcome, confirmed: bool = False
) -> None:
    board = await results.open_board(request.work, event, game_id)
    if board.fixture is None or outcome.played:
        raise StaleButton
    await _forfeit(request, event, board, outcome, confirmed=confirmed)


async def show_prizes(request: Request, event: Event, board: int = 0) -> None:
    require_teams(event)
    snapshot = request.work.snapshot(event)
    await request.show(prizes.page(snapshot if request.is_tap else snapshot.first_stage, board))


async def _forfeit(
    request: Request, event: Event, board: Board, outcome: Outcome, *, confirmed: bool
) -> None:
    try:
        await results.forfeit_match(request.work, event, board, outcome, confirmed=confirmed)
    except ForfeitWouldOverwrite as question:
        await request.show(refusal(question))
        return
    await request.conclude(matches.forfeited(await boards.whole_match(request.work, board)))


async def _show(request: Request, event: Event, lineup: Lineup) -> None:
    """A captain's plans are not for the other teams to see, so an organiser alone gets them in a group."""
    work, screen = request.work, partial(views.page, event, lineup)
    if request.chat.is_private or not lineup.team.side.is_represented_by(work.actor.id):
        await request.show(screen())
    elif chat := await chats.private_chat(work, event):
        await tell(work, chat, screen)
        await request.confirm(views.sent_privately())
    elif request.is_tap:
        request.answer = views.open_privately(event)
    else:
        await request.say(views.is_private(event))
