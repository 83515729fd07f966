"""The buttons that enter, take back or dispute a result: a player's, and those of an organiser's pad."""

from collections.abc import Callable
from functools import partial

from bot.app.access import current_round, organises, require_organiser
from bot.app.model.chats import Place
from bot.app.model.events import Board, EnteredResult, Event, State
from bot.app.model.live import ResultButtons
from bot.app.model.outbox import Priority
from bot.app.model.refusals import NotPlaying, OrganisersEnterResults, StaleButton, WouldVoid
from bot.app.model.screens import Screen
from bot.app.queries import boards
from bot.app.services import board_lookup, results, settling
from bot.chat import pads
from bot.chat.announcing import tell, tell_organisers
from bot.chat.features.games.views import deadline
from bot.chat.features.refusals import refusal
from bot.chat.features.results.cards import offer_outcomes
from bot.chat.features.results.payloads import ResultChange
from bot.chat.features.results.views import card, pad
from bot.chat.features.results.views import entered as words
from bot.chat.request import Request
from core.model import MatchResult, Outcome, outcome_of
from core.reporting import Effect, NoResultToObjectTo
from core.rules import Reporters


async def own_outcome(
    request: Request, event: Event, round_id: int, outcome: Outcome, entrant_id: int = 0
) -> None:
    """`outcome` is as if the tapper were named first."""
    work, round_ = request.work, await results.open_round(request.work, event, round_id)
    seats = [
        seat
        for seat in await board_lookup.own_seats(work, event, round_)
        if entrant_id in (0, seat.player.id)
    ]
    if not (seats and outcome.is_usual):
        raise StaleButton
    if event.rules.results is Reporters.ORGANISERS and not await organises(work, event):
        raise OrganisersEnterResults
    if seats[1:]:
        await _follow_up(request, event, partial(card.whose_result, event, round_, seats, outcome))
        return
    (seat,) = seats
    if postponed := await board_lookup.postponed_beside(work, event, seat):
        await _follow_up(request, event, partial(card.which_game, event, [*postponed, seat], outcome))
        return
    if last := board_lookup.just_played(work, seat, outcome):
        # The tap may be about that match, or about the next.
        if last.record.outcome is not seat.as_on(last, outcome):
            await offer_outcomes(work, event, seat.board, request.place, None)
            await request.confirm(words.which_match(last, seat.board), alert=True)
            return
        seat = seat._replace(board=last)
    await _enter_outcome(request, event, seat.board, seat.as_on(seat.board, outcome))
    if entrant_id:
        await request.close_menu()


async def _enter_outcome(request: Request, event: Event, board: Board, outcome: Outcome) -> None:
    record = board.record
    said = record.unconfirmed or record.result
    is_own = record.reported_by == request.work.actor.id
    match_rules = event.match_rules_on(board)
    result = said if outcome_of(said) is outcome else match_rules.at_one_tap(record.score, outcome)
    if result is None:
        await pick_score(request, event, board.game_id, outcome)
        return
    # They have not seen what somebody else has entered, so even an organiser's tap is only a player's word.
    seen = record.result if is_own or record.outcome is None else None
    as_a_player = (
        record.outcome is not None and not is_own and event.rules.results is not Reporters.ORGANISERS
    )
    await _enter(
        request, event, board, ResultChange(result, seen), as_a_player=as_a_player, says_how_to_mend=True
    )


async def pick_score(request: Request, event: Event, game_id: int, outcome: Outcome) -> None:
    board = await results.board_to_enter(request.work, event, game_id)
    await _follow_up(request, event, partial(card.which_score, event, board, outcome))


async def _follow_up(request: Request, event: Event, question: Callable[[], Screen]) -> None:
    """Privately where that is possible, since a new message in the group moves the round's buttons."""
    if chat := await request.aside(event):
        await tell(request.work, chat, question, priority=Priority.PLAY)
        await request.confirm(words.one_more_tap(is_elsewhere=True), alert=True)
    else:
        await request.show(question())
        await request.confirm(words.one_more_tap(is_elsewhere=False))


async def say_wrong(request: Request, event: Event, round_id: int) -> None:
    """It takes back the tapper's own word, and objects to anybody else's."""
    work, round_ = request.work, await results.open_round(request.work, event, round_id)
    seats = await board_lookup.own_seats(work, event, round_)
    told = (next((b for b in (s.board, s.before) if b and b.was_entered), None) for s in seats)
    entered = list(dict.fromkeys(filter(None, told)))
    if not entered:
        raise NoResultToObjectTo
    if entered[1:]:
        await _follow_up(request, event, partial(card.which_is_wrong, event, entered))
    else:
        await wrong_on(request, event, entered[0].game_id, entered[0].record.result)


async def wrong_on(request: Request, event: Event, game_id: int, seen: MatchResult | None) -> None:
    work = request.work
    board = await results.open_board(work, event, game_id)
    if board.player_with(work.actor.id) is None:
        raise NotPlaying
    if board.record.is_only_the_word_of(work.actor.id):
        await _enter(request, event, board, ResultChange(None, seen))
    else:
        await _answer(request, event, await results.object_to(work, event, board, seen))


async def open_pad(request: Request, event: Event, round_id: int = 0) -> None:
    work = request.work
    await require_organiser(work, event, State.RUNNING)
    round_ = await results.open_round(work, event, round_id or (await current_round(work, event)).id)
    if await boards.are_all_in(work, round_):
        late = await boards.count_postponed(work, event)
        await request.confirm(deadline.settled(0, late) if late else pad.none_is_open(), alert=True)
        return
    private = await request.aside(event)
    await pads.post(work, event, round_, Place(private.id) if private else request.place)
    await request.close_menu()
    if private:
        await request.confirm(pad.sent_privately(), alert=True)


async def show_absences(request: Request, event: Event, round_id: int, page: int = 0) -> None:
    round_ = await results.open_round(request.work, event, round_id)
    unplayed = [b for b in await settling.open_boards(request.work, event, round_) if not b.record.outcome]
    if unplayed:
        await request.show(pad.absences(event, round_, unplayed, page))
    else:
        await request.confirm(pad.none_is_open())


async def my_result(request: Request, event: Event, round_id: int) -> None:
    round_ = await results.open_round(request.work, event, round_id)
    own = board_lookup.unplayed_first(await board_lookup.own_boards(request.work, event, round_))
    for board in own:
        await offer_outcomes(request.work, event, board, request.place, request.live)
    await request.confirm(words.outcomes_offered(own))


async def pick_board(request: Request, event: Event, game_id: int) -> None:
    board = await results.open_board(request.work, event, game_id)
    await offer_outcomes(request.work, event, board, request.place, request.live)
    await request.confirm(words.outcomes_offered([board]))


async def tapped(request: Request, event: Event, game_id: int, change: ResultChange) -> None:
    await _enter(request, event, await results.open_board(request.work, event, game_id), change)


async def _enter(
    request: Request,
    event: Event,
    board: Board,
    change: ResultChange,
    *,
    as_a_player: bool = False,
    says_how_to_mend: bool = False,
) -> None:
    work = request.work
    try:
        entered = await results.enter(work, event, board, *change, as_a_player=as_a_player)
    except WouldVoid as question:  # It comes before anything is written.
        await request.say(refusal(question))
        if not await organises(work, event):
            await tell_organisers(work, event, partial(refusal, question))
        return
    await _answer(request, event, entered, says_how_to_mend=says_how_to_mend)


async def offer_others(request: Request, event: Event, game_id: int) -> None:
    board = await results.board_to_enter(request.work, event, game_id)
    is_organiser = await organises(request.work, event, before_refusing=False)
    height = ResultButtons.for_an_organiser(board) if is_organiser else ResultButtons.OUTCOMES
    await request.say(card.other_results(event, board, height))


async def tapped_in_the_menu(request: Request, event: Event, game_id: int, change: ResultChange) -> None:
    await tapped(request, event, game_id, change)
    await request.close_menu()


async def object_to(
    request: Request, event: Event, round_id: int, seen: MatchResult | None = None, number: int = 0
) -> None:
    """A notice's button names the board. The round's means the one that somebody else has entered."""
    work = request.work
    own = await board_lookup.own_boards(
        work, event, await results.open_round(work, event, round_id), ever=True
    )
    board = max(
        own,
        key=lambda b: (
            b.number == number,
            b.record.outcome is not None,
            b.record.reported_by != work.actor.id,
        ),
    )
    await _answer(request, event, await results.object_to(work, event, board, seen or board.record.result))


async def _answer(
    request: Request, event: Event, entered: EnteredResult, *, says_how_to_mend: bool = False
) -> None:
    board = entered.board
    if entered.effect is Effect.STALE:
        await offer_outcomes(request.work, event, board, request.place, request.live)
    needs_reading = entered.effect in (Effect.STALE, Effect.PROPOSED) or board.record.disputed
    needs_reading |= event.match_rules_on(board).awaits_decider(board.record.score)
    if says_how_to_mend and board.record.is_only_the_word_of(request.work.actor.id):
        await request.confirm(words.with_how_to_mend(entered, event), alert=True)
    else:
        await request.confirm(words.one(entered, event), alert=needs_reading)
