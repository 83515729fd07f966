"""The organiser's list of players, and the link by which a guest claims an entry."""

from functools import partial

from bot.app.access import entrant_pressed, require_can_act_for, require_organiser, team_pressed
from bot.app.model.dialogs import Question
from bot.app.model.events import Event, Participant, Role, State
from bot.app.model.refusals import StaleButton
from bot.app.model.screens import Answer
from bot.app.queries import entrants, events
from bot.app.queries.finding import player_named
from bot.app.services import claims, constraints, entries, entry_list, expulsions, teams
from bot.chat import chats
from bot.chat.announcing import tell
from bot.chat.features.entries.handlers import added
from bot.chat.features.entries.handlers.entering import take_out
from bot.chat.features.entries.payloads import FIXED_BOARD, NEW_NAME, NEW_POSITION, NEW_RATING, Games
from bot.chat.features.entries.views import guests, player_list
from bot.chat.features.teams.handlers import rosters
from bot.chat.request import Request
from bot.chat.typed import number_between, rating_or_none
from core.limits import MAX_ENTRANTS

QUESTIONS = (NEW_NAME, NEW_RATING, NEW_POSITION, FIXED_BOARD)


async def show_list(request: Request, event: Event, page: int = 0) -> None:
    if event.rules.boards:
        await rosters.show_all(request, event)
        return
    await request.show(player_list.players(event, await entrants.to_manage(request.work, event), page))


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
    await show_list(request, event)


async def remove(request: Request, event: Event, entrant_id: int) -> None:
    player = await entrants.one_to_manage(request.work, event, entrant_id)
    position = await entrants.position_of(request.work, event, player)
    await take_out(request, event, player)
    await show_list(request, event, position // player_list.PLAYERS_PER_PAGE)


async def bring_back(request: Request, event: Event, entrant_id: int) -> None:
    player = await entries.bring_back(
        request.work, event, await entrants.one_to_manage(request.work, event, entrant_id)
    )
    await request.confirm(await added.back_in(request, event, player))
    await _show_player(request, event, player)


async def expel(request: Request, event: Event, entrant_id: int = 0, games: Games | None = None) -> None:
    work = request.work
    await require_organiser(work, event, State.RUNNING, State.FINISHED)
    if not (entrant_id or request.words):
        await show_list(request, event)
        return
    player = await (
        entrant_pressed(work, event, entrant_id) if entrant_id else player_named(work, event, request.words)
    )
    if games is None:
        await expulsions.require_expellable(work, event, player)
        await request.show(
            player_list.ask_to_expel(event, player, can_lose_games=expulsions.can_lose_games(event))
        )
        return
    await expulsions.expel(work, event, player, games_stand=games is Games.STAND)
    await request.conclude(player_list.expelled(event, player, games))


async def readmit(request: Request, event: Event, entrant_id: int) -> None:
    await expulsions.readmit(
        request.work, event, await entrants.one_to_manage(request.work, event, entrant_id)
    )
    await show_one(request, event, entrant_id)


async def _show_player(request: Request, event: Event, player: Participant) -> None:
    if player.role is Role.SQUAD:
        await rosters.show_player(request, event, player)
        return
    everyone = await entrants.sides(request.work, event)
    await request.show(player_list.player(event, player, everyone.index(player) + 1, len(everyone)))


async def give_link(request: Request, event: Event, entrant_id: int) -> None:
    """Only ever privately, since whoever opens it first has the entry."""
    work = request.work
    guest = await entrant_pressed(work, event, entrant_id)
    await require_can_act_for(work, event, guest)
    chat = request.chat if request.chat.is_private else await chats.private_chat(work, event)
    if chat is None:
        request.answer = Answer(url=guests.ask_for_link_privately(event, guest))
        return
    await tell(
        work, chat, partial(guests.claim_link, event, guest, await claims.token_for(work, event, guest))
    )
    if not request.chat.is_private:
        await request.confirm(guests.link_sent())


async def offer(request: Request, token: str) -> None:
    await request.say(guests.is_this_you(*await claims.offered(request.work, token), token))


async def claim(request: Request, token: str) -> None:
    await request.conclude(guests.claimed(*await claims.claim(request.work, token)))
