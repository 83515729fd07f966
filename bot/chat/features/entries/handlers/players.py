"""The organiser's list of players."""

from bot.app.access import require_organiser, team_pressed
from bot.app.model.dialogs import Question
from bot.app.model.events import Event, Participant, Role
from bot.app.model.refusals import StaleButton
from bot.app.queries import entrants, events
from bot.app.services import constraints, entries, entry_list, teams
from bot.chat.features.entries.handlers.entering import take_out
from bot.chat.features.entries.payloads import FIXED_BOARD, NEW_NAME, NEW_POSITION, NEW_RATING
from bot.chat.features.entries.views import entering, player_list
from bot.chat.features.teams.handlers import rosters
from bot.chat.request import Request
from bot.chat.typed import number_between, rating_or_none
from core.limits import MAX_ENTRANTS

QUESTIONS = (NEW_NAME, NEW_RATING, NEW_POSITION, FIXED_BOARD)


async def show_list(request: Request, event: Event, page: int = 0) -> None:
    await _show_page(request, event, page)


async def show_one(request: Request, event: Event, entrant_id: int) -> None:
    player = await entrants.one_to_manage(request.work, event, entrant_id)
    if player.is_team:
        await require_organiser(request.work, event)
    await _show_player(request, event, player)


async def ask(request: Request, event: Event, entrant_id: int, question: Question) -> None:
    player = await entrants.one_to_manage(request.work, event, entrant_id)
    if question not in QUESTIONS:
        raise StaleButton
    if not (player.is_team and question == NEW_NAME):
        await require_organiser(request.work, event)
    await request.ask(event, question, str(player.id), player_list.ask_about_player(question, player))


async def take_answer(question: Question, request: Request, event: Event, subject: str, text: str) -> None:
    entrant_id = int(subject)
    work, player = request.work, await entrants.one_to_manage(request.work, event, entrant_id)
    if question == NEW_NAME:
        player = await entry_list.rename(work, event, player, text)
    elif question == NEW_RATING:
        player = await entry_list.rate(work, event, player, rating_or_none(text))
    elif player.role is Role.SQUAD:
        raise StaleButton
    elif question == FIXED_BOARD:
        await constraints.fix_board(work, event, player, number_between(text, 0, MAX_ENTRANTS // 2) or None)
        player = await entrants.one_to_manage(request.work, event, entrant_id)
    else:
        count = (await events.size(work, event)).entrants
        await entry_list.move(work, event, player, number_between(text, 1, count))
    if player.is_team and question == NEW_NAME:
        await rosters.show_team(request, event, player.id)
        return
    await _show_player(request, event, player)


async def move(request: Request, event: Event, entrant_id: int, position: int) -> None:
    player = await entrants.one_to_manage(request.work, event, entrant_id)
    work, position = request.work, number_between(str(position), 1, MAX_ENTRANTS)
    if player.role is Role.SQUAD:
        await teams.reorder(work, event, await team_pressed(work, event, player.seat_id), player, position)
    else:
        await entry_list.move(work, event, player, position)
        await request.confirm(player_list.reordered())
    await _show_player(request, event, player)


async def shuffle(request: Request, event: Event) -> None:
    await entry_list.shuffle(request.work, event)
    await request.confirm(player_list.reordered())
    await _show_page(request, event, 0)


async def remove(request: Request, event: Event, entrant_id: int) -> None:
    player = await entrants.one_to_manage(request.work, event, entrant_id)
    position = await entrants.position_of(request.work, event, player)
    await take_out(request, event, player)
    await _show_page(request, event, position // player_list.PLAYERS_PER_PAGE)


async def bring_back(request: Request, event: Event, entrant_id: int) -> None:
    player = await entries.bring_back(
        request.work, event, await entrants.one_to_manage(request.work, event, entrant_id)
    )
    await request.confirm(entering.came_back(event, player, await events.latest_round(request.work, event)))
    await _show_player(request, event, player)


async def _show_page(request: Request, event: Event, page: int) -> None:
    if event.rules.boards:
        await rosters.show_all(request, event)
        return
    await request.show(player_list.players(event, await entrants.to_manage(request.work, event), page))


async def _show_player(request: Request, event: Event, player: Participant) -> None:
    if player.role is Role.SQUAD:
        await rosters.show_player(request, event, player)
        return
    everyone = await entrants.sides(request.work, event)
    await request.show(player_list.player(event, player, everyone.index(player) + 1, len(everyone)))
