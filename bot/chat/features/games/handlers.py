"""/postpone and /games, and settling the open boards."""

import re
from collections.abc import Sequence
from functools import partial

from bot.app.access import current_round, entrant_pressed, organises, own_seats, require_state
from bot.app.model.events import Board, Event, Participant, Settlement, State
from bot.app.model.live import LiveKind, Subject
from bot.app.model.refusals import WhichGuest
from bot.app.queries import boards as board_queries
from bot.app.queries import entrants, times
from bot.app.services import board_lookup, rescheduled, results, settling
from bot.app.unit_of_work import UnitOfWork
from bot.chat import posting
from bot.chat.announcing import tell
from bot.chat.features.games.payloads import NEW_DATE
from bot.chat.features.games.views import deadline, games
from bot.chat.features.results.cards import offer_outcomes
from bot.chat.features.standings.payloads import PickedFor
from bot.chat.features.standings.views import player_card
from bot.chat.request import Fit, Request
from core import vocabulary
from core.times import read_moment
from core.times.phrases import read_phrase
from core.vocabulary import in_english

_BOARD_FIRST = re.compile(
    r"(?P<marked>board ?|b|#)?(?P<board>[0-9]{1,5})(?:[,:]? (?P<date>.+))?", re.IGNORECASE
)


async def show_games(request: Request, event: Event) -> None:
    require_state(event, State.RUNNING)
    await posting.post(request.work, event, Subject(LiveKind.GAMES), request.place)


async def postpone_typed(request: Request, event: Event) -> None:
    """`/postpone fri 19:00` for one's own game, and `/postpone board 3 fri 19:00` for any."""
    work = request.work
    require_state(event, State.RUNNING)
    round_ = await current_round(work, event)
    own = await entrants.own(work, event)
    team, words = _named_first(await entrants.sides(work, event) if event.rules.boards else [], request.words)
    if team:
        await _postpone_the_match(request, event, team, words)
        return
    named, words = _named_first(own, request.words)
    players = [named] if named else [player for player in own if player.account_id] or own
    unplayed = await _open_games(request, event, players)
    found = None if named else _BOARD_FIRST.fullmatch(words)
    if found and (found["marked"] or not unplayed or read_phrase(words) is None or not found["date"]):
        number, words = int(found["board"]), (found["date"] or "").strip()
        board = await board_queries.numbered(work, round_, number)
        await postpone_until(request, event, board.game_id, words)
        return
    if len(players) > 1:
        raise WhichGuest("postpone", tuple(player.name for player in players))
    if not unplayed and await organises(work, event):
        if words:  # They may be the name of another event.
            request.best_fit = Fit.PARTLY
        await settle(request, event)
        return
    board = (unplayed or await board_lookup.own_boards(work, event, round_))[0]
    if words:
        await postpone_until(request, event, board.game_id, words)
    else:
        await _ask_when(request, event, board)


async def _ask_when(request: Request, event: Event, board: Board) -> None:
    """A group's talk never reaches the bot, so there the question opens the reply box."""
    if request.chat.is_private:
        await request.open_dialog(NEW_DATE, str(board.game_id), event)
        await request.show(games.when(event, board))
    else:
        await request.ask(event, NEW_DATE, str(board.game_id), games.ask_for_date(board))


async def _new_date(work: UnitOfWork, event: Event, typed: str) -> float | None:
    if in_english(vocabulary.Subject.VALUE, typed.strip(" -–—").lower()) in ("", "none", "no"):
        return None
    return read_moment(typed, await times.zone_of(work, event), work.now, needs_time=False)


async def _postpone_the_match(request: Request, event: Event, team: Participant, typed: str) -> None:
    work, date = request.work, await _new_date(request.work, event, typed)
    count = await rescheduled.postpone_match(work, event, team, date)
    await request.confirm(deadline.match_postponed(count, date, await times.zone_of(work, event)))


async def postpone(
    request: Request, event: Event, game_id: int, types_a_date: bool = False, has_no_date: bool = False
) -> None:
    board = await results.open_board(request.work, event, game_id)
    if has_no_date:
        await postpone_until(request, event, board.game_id, "")
        return
    await rescheduled.require_a_part_in(request.work, event, board)
    await _ask_when(request, event, board)


async def postpone_until(request: Request, event: Event, game_id: int, typed: str) -> None:
    work, date = request.work, await _new_date(request.work, event, typed)
    board = await rescheduled.postpone(work, event, await results.open_board(work, event, game_id), date)
    if board.asked_by is None:
        await _confirm_postponed(request, event, board)
        return
    await request.conclude(games.asked())


async def cannot_come(request: Request, event: Event) -> None:
    work = request.work
    require_state(event, State.RUNNING)
    if not await entrants.own(work, event) and await organises(work, event):
        await request.say(games.somebody_cannot_come(event, await current_round(work, event)))
        return
    players = await entrants.own_or_refused(work, event)
    unplayed = await _open_games(request, event, players)
    question = partial(games.cannot_come, event, unplayed, is_last=(await current_round(work, event)).is_last)
    if chat := await request.aside(event):
        await tell(work, chat, question)
        await request.confirm(games.asked_privately(), alert=True)
    else:
        await request.say(question())


async def agree(
    request: Request, event: Event, game_id: int, date_seen: int | None = None, declines: bool = False
) -> None:
    work = request.work
    asked = await results.open_board(work, event, game_id)
    board = await rescheduled.answer(work, event, asked, None if declines else date_seen)
    if not declines and date_seen is not None:
        await _confirm_postponed(request, event, board)
        return
    await request.conclude(games.declined(board))


async def show_opponents(request: Request, event: Event, entrant_id: int = 0, page: int = 0) -> None:
    """One's own remaining games; somebody who isn't playing chooses whose."""
    work = request.work
    outstanding = rescheduled.outstanding(work, event)
    snapshot = work.current_snapshot(event)
    own = await own_seats(work, event)
    if not entrant_id and len(own) != 1:
        await request.show(player_card.whose(snapshot, 0, PickedFor.EARLY))
        return
    player = await entrant_pressed(work, event, entrant_id) if entrant_id else own[0]
    theirs = [game for game in outstanding if player.id in (game[1].first, game[1].second)]
    await request.show(games.opponents(snapshot, player, theirs, page))


async def play_early(request: Request, event: Event, entrant_id: int, round_number: int) -> None:
    work = request.work
    player = await entrant_pressed(work, event, entrant_id)
    board = await rescheduled.bring_forward(work, event, player, round_number)
    if board.fixture:
        await show_games(request, event)
    else:
        await offer_outcomes(work, event, board, request.place, None)
    await request.close_menu()


async def call_games(request: Request, event: Event) -> None:
    await rescheduled.call_games(request.work, event)
    await request.close_menu()


async def settle(request: Request, event: Event, round_id: int = 0, how: Settlement | None = None) -> None:
    work = request.work
    round_ = await results.open_round(work, event, round_id or (await current_round(work, event)).id)
    if how is None:
        boards = await settling.open_boards(work, event, round_)
        zone = await times.zone_of(work, event)
        await request.show(deadline.open_boards(event, round_, boards, zone))
        return
    entered, postponed = await settling.settle(work, event, round_, how)
    await request.conclude(deadline.settled(len(entered), postponed))


async def _open_games(request: Request, event: Event, players: Sequence[Participant]) -> list[Board]:
    work = request.work
    return [board for player in players for board in await board_queries.open_games_of(work, event, player)]


async def _confirm_postponed(request: Request, event: Event, board: Board) -> None:
    if request.place == event.place:
        await request.close_menu()
    else:
        await request.show(games.postponed(event, board, await times.zone_of(request.work, event)))


def _named_first(players: Sequence[Participant], words: str) -> tuple[Participant | None, str]:
    """The one whose name, or first name, the words begin with, and the other words."""
    for player in sorted(players, key=lambda player: -len(player.name) if player.is_team else 0):
        for name in (player.name,) if player.is_team else (player.name, player.name.split()[0]):
            if found := re.fullmatch(rf"{re.escape(name)}(?:[,:]? (.*))?", words, re.IGNORECASE):
                return player, found[1] or ""
    return None, words
