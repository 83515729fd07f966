"""/result, and scores that are typed."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.app.access import board_if_playing, current_round, organises, require_state
from bot.app.model.events import CLOCKS_DIFFER, EnteredResult, Event, State
from bot.app.model.live import LiveKind, Subject
from bot.app.model.refusals import RoundNeeded, ScoreNeeded, StaleCommand
from bot.app.queries import boards
from bot.app.services import board_lookup, corrections, result_sentences, results
from bot.chat import posting
from bot.chat.features.results.cards import offer_outcomes
from bot.chat.features.results.handlers import tapping
from bot.chat.features.results.payloads import MATCH_SCORE
from bot.chat.features.results.views import entered as words
from bot.chat.reactions.corrections import uncalled
from bot.chat.request import Fit, Request
from core.formats.result_sentences import Sentence, read_sentences
from core.formats.scores import (
    BadScore,
    MissingBoard,
    MissingScore,
    TypedResults,
    read_results,
    read_score,
    split_off_the_round,
)
from core.reporting import Effect

_MOST_DECIDERS_ASKED = 4
_A_WHILE, _JUST_OVER = 5 * 60, 10 * 60


async def typed_results(request: Request, event: Event) -> None:
    if not request.words:
        await _offer_buttons(request, event)
        return
    if re.fullmatch("[0-9]{1,6}", request.words):
        require_state(event, State.RUNNING)
        round_ = await current_round(request.work, event)
        board = await board_lookup.typed_board(request.work, event, round_.number, int(request.words))
        await offer_outcomes(request.work, event, board, request.place, None)
        return
    try:
        typed = read_results(request.words, matches=event.rules.has_match_scores)
    except (BadScore, MissingBoard, MissingScore):
        where, words = split_off_the_round(request.words)
        if not (sentences := read_sentences(words)):
            raise
        await _enter_sentences(request, event, where, sentences)
    else:
        await _enter(request, event, typed, is_own=[board for board, _said in typed.entries] == [None])


async def _enter_sentences(
    request: Request, event: Event, where: TypedResults, sentences: Sequence[Sequence[Sentence]]
) -> None:
    work = request.work
    require_state(event, State.RUNNING, State.FINISHED)
    try:
        typed = await result_sentences.as_typed(work, event, where, sentences)
    except ScoreNeeded as needed:
        board = await results.board_to_enter(work, event, needed.board.game_id)
        if sentences[1:] or board.record.outcome or where.round:
            raise
        await offer_outcomes(work, event, board, request.place, None)
        return
    is_own = all(not readings[0].player and not readings[0].opponent for readings in sentences)
    await _enter(request, event, typed, is_own=is_own, names_the_sides=True)


async def ask_for_score(request: Request, event: Event, game_id: int) -> None:
    board = await results.board_to_enter(request.work, event, game_id)
    await request.ask(event, MATCH_SCORE, str(board.game_id), words.ask_for_score(event, board))


async def take_score(request: Request, event: Event, game_id: str, text: str) -> None:
    board = await results.board_to_enter(request.work, event, int(game_id))
    await request.close_menu()
    where = TypedResults(board.round_number, (), board.stage)
    try:
        said = read_score(text)
    except BadScore:
        if not (sentences := read_sentences(text)):
            raise
        await _enter_sentences(request, event, where, sentences)
    else:  # The question has said whose number comes first.
        await _enter(request, event, replace(where, entries=((board.number, said),)), names_the_sides=True)


async def _enter(
    request: Request,
    event: Event,
    typed: TypedResults,
    *,
    is_own: bool = False,
    names_the_sides: bool = False,
) -> None:
    """`is_own`: it names no board and no player."""
    work = request.work
    is_after_the_end = event.state is State.FINISHED and not (
        typed.round or event.rules.system.layout or is_own
    )
    if is_after_the_end and await organises(work, event):
        typed = replace(typed, round=(await current_round(work, event)).number)
    entered = await results.enter_typed(work, event, typed, names_the_sides=names_the_sides)
    await _require_up_to_date(request, event, typed, entered)
    request.overwrites = any(each.contradicts for each in entered)
    if is_after_the_end and not (request.names_the_event or names_the_sides):
        is_likely = request.overwrites and work.now - (event.finished_at or 0) < _JUST_OVER
        request.best_fit = Fit.WHOLLY if is_likely else Fit.PARTLY
        raise RoundNeeded(event, entered[0].board.round_number)
    if is_own and _is_done_with(request, entered[0]):
        request.best_fit = Fit.PARTLY
    is_announced = await corrections.are_corrections(work, event, entered)
    level = [r.board for r in entered if event.match_rules_on(r.board).awaits_decider(r.board.record.score)]
    is_only_level = len(entered) == 1 and bool(level)  # its card says it all
    if not (is_announced or is_only_level or await _is_said_by_a_dispute_card(request, event, entered)):
        news = [await uncalled(work, event, each, request.chat.id) for each in entered]
        await request.confirm(words.several(news, event))
    for board in level[:_MOST_DECIDERS_ASKED]:
        await offer_outcomes(work, event, board, request.place, None)


async def _require_up_to_date(
    request: Request, event: Event, typed: TypedResults, entered: Sequence[EnteredResult]
) -> None:
    """A result that has waited changes none that stands, and goes to no round that its sender hadn't seen."""
    work, sent_at = request.work, request.sent_at
    if sent_at is None:
        return
    if request.follows_a_missed_step:  # It may be for the round or the event that was to open.
        raise StaleCommand
    for before in (each.before for each in entered if each.contradicts):
        is_newer = (before.reported_at or 0) > sent_at + CLOCKS_DIFFER
        is_unseen = is_newer and before.record.reported_by != work.actor.id
        if request.is_stale or is_unseen:
            raise StaleCommand
    if typed.round is None and (request.is_stale or request.has_waited):
        paired_at = await boards.last_paired_at(work, event)
        if paired_at > sent_at + CLOCKS_DIFFER:
            raise StaleCommand


def _is_done_with(request: Request, entered: EnteredResult) -> bool:
    """A game whose result has stood for a while is less likely to be meant than one that is open."""
    before, work = entered.before, request.work
    is_a_repeat = before.record.reported_by == work.actor.id and not entered.contradicts
    return bool(before.record.outcome) and (is_a_repeat or work.now - (before.reported_at or 0) > _A_WHILE)


async def _is_said_by_a_dispute_card(request: Request, event: Event, entered: list[EnteredResult]) -> bool:
    if [each.effect for each in entered] != [Effect.DISPUTED]:
        return False
    subject = Subject(LiveKind.BOARD, entered[0].board.round_id, entered[0].board.number)
    return await posting.is_waiting(request.work, event, subject, request.chat.id)


async def _offer_buttons(request: Request, event: Event) -> None:
    """A player gets their own board while it is open; an organiser gets the pad."""
    work = request.work
    require_state(event, State.RUNNING)
    round_ = await current_round(work, event)
    board = await board_if_playing(work, event, round_)
    if not any(own.record.outcome is None for own in await boards.own_if_any(work, event, round_)):
        request.best_fit = Fit.PARTLY
    if (board is None or board.record.outcome) and await organises(
        work, event, before_refusing=board is None
    ):
        await tapping.open_pad(request, event)
        return
    for own in board_lookup.unplayed_first(await board_lookup.own_boards(work, event, round_)):
        await offer_outcomes(work, event, own, request.place, None)
