"""Reporting, correcting and disputing results."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby

from bot.app.access import (
    board_pressed,
    current_round,
    organises,
    own_account,
    require_organiser,
    require_state,
)
from bot.app.changes import ResultsEntered
from bot.app.model.events import (
    CHANGING_EFFECTS,
    Board,
    BracketChanges,
    EnteredResult,
    Event,
    LogKind,
    Participant,
    RoundSummary,
    State,
)
from bot.app.model.refusals import (
    DrawsAreOff,
    EmptyChair,
    ForfeitWouldOverwrite,
    JustEntered,
    NoMatchNow,
    NotYourBoard,
    OrganisersEnterResults,
    OrganisersRuling,
    OrganisersSplitResults,
    RoundIsOver,
    StaleButton,
    WhoWon,
    WouldVoid,
    WrongState,
)
from bot.app.model.teams import whole
from bot.app.services import board_lookup, brackets, no_shows
from bot.app.unit_of_work import UnitOfWork
from core import reporting
from core.formats.scores import TypedResults, as_shown
from core.match_rules import Called
from core.model import SPLIT_RESULTS, MatchResult, Outcome, Score, score_of
from core.names import in_a_row
from core.reporting import Effect, Record
from core.rules import Decider, Reporters

_Decided = tuple[Board, tuple[Record, Effect]]


async def open_round(work: UnitOfWork, event: Event, round_id: int) -> RoundSummary:
    """The round that a button was drawn for, which must be the one being played."""
    round_ = await work.tx.stages.current_round(event.id, event.past_stage)
    if round_ is None or round_.id != round_id:
        other = await work.tx.stages.find_round(event.id, round_id)
        if other is None:
            raise StaleButton
        if round_ is None:
            raise WrongState(event)
        raise RoundIsOver(other.number, other.stage if other.stage < event.rules.stage else None)
    require_state(event, State.RUNNING)
    return round_


async def open_board(work: UnitOfWork, event: Event, game_id: int) -> Board:
    """A game of the round being played, or one that is played outside its round."""
    board = await board_pressed(work, event, game_id)
    if board.postponed and board.stage == event.rules.stage:
        require_state(event, State.RUNNING)
    else:
        await open_round(work, event, board.round_id)
    return board


async def board_to_enter(work: UnitOfWork, event: Event, game_id: int) -> Board:
    """Any of the event's for an organiser, and for a player their own while it is open."""
    board = await board_pressed(work, event, game_id)
    has_a_side = board.player_with(work.actor.id) is not None
    if await organises(work, event, before_refusing=not has_a_side):
        return board
    if not has_a_side:
        raise NotYourBoard(board)
    return await open_board(work, event, game_id)


async def enter(
    work: UnitOfWork,
    event: Event,
    board: Board,
    outcome: MatchResult | None,
    seen: MatchResult | None,
    *,
    was_previewed: bool = False,
    as_a_player: bool = False,
) -> EnteredResult:
    """If it `was_previewed`, the later results of a bracket go where they no longer follow."""
    decision = await _decide(work, event, board, outcome, seen, as_a_player=as_a_player)
    (entered,) = await _apply(work, event, [(board, decision)], may_void=was_previewed)
    await _publish(work, event, [entered], was_previewed=was_previewed)
    return entered


async def rule_on(
    work: UnitOfWork, event: Event, rulings: Sequence[tuple[Board, MatchResult]]
) -> list[EnteredResult]:
    """An organiser's word on several boards, as one change."""
    entered = []
    with _as_a_list(len(rulings)):
        for _match, own in groupby(rulings, lambda ruling: (ruling[0].round_id, ruling[0].match_number)):
            decided = [(b, await _decide(work, event, b, outcome, b.record.result)) for b, outcome in own]
            entered += await _apply(work, event, decided)
    await _publish(work, event, entered)
    return entered


async def match_of(work: UnitOfWork, event: Event, team: Participant) -> Board:
    """In the round being played: the top board of a team's match, or a player's own."""
    board = await work.tx.boards.of_entrant((await current_round(work, event)).id, team.id)
    if board is None:
        raise NoMatchNow(team.name)
    return board


async def forfeit_match(
    work: UnitOfWork, event: Event, board: Board, outcome: Outcome, *, confirmed: bool
) -> list[EnteredResult]:
    """Every board of the team match that `board` is in. `outcome` is from the first team's side."""
    await require_organiser(work, event, State.RUNNING)
    absent = outcome is not Outcome.FIRST_BY_FORFEIT, outcome is not Outcome.SECOND_BY_FORFEIT
    rulings: list[tuple[Board, MatchResult]] = []
    boards = await work.tx.boards.of_match(board.round_id, board.match_number)
    if not confirmed and (played := sum(bool(b.record.outcome and b.record.outcome.played) for b in boards)):
        raise ForfeitWouldOverwrite(event, whole(boards), outcome, played)
    for each in boards:
        white, black = absent[::-1] if each.fixture and each.fixture.is_reversed else absent
        forfeit = Outcome.by_forfeit(white or each.empty_chairs[0], black or each.empty_chairs[1])
        rulings += [(each, forfeit)] if forfeit and not each.is_decider else []
    return await rule_on(work, event, rulings)


async def enter_typed(
    work: UnitOfWork, event: Event, typed: TypedResults, *, names_the_sides: bool = False
) -> list[EnteredResult]:
    """All of the results or none, as one change. Naming the round reaches an earlier or a later one."""
    is_exact = typed.round is not None or event.rules.system.layout is not None
    require_state(event, State.RUNNING, *([State.FINISHED] if is_exact else []))
    current = await current_round(work, event)
    in_stage, number = await board_lookup.round_meant(work, event, typed)

    async def decide(board: Board, said: Outcome | Called, *, is_lone: bool = False) -> _Decided:
        is_open = (number == current.number or board.postponed) and not in_stage.past_stage
        if not (is_open and event.state is State.RUNNING) and not await organises(work, event):
            raise RoundIsOver(number, in_stage.past_stage)
        result = read(work, event, board, said)
        decision = await _decide(work, event, board, result, board.record.result)
        if not names_the_sides and await _may_be_turned(work, event, board, said, is_lone=is_lone):
            turned = event.match_rules_on(board).read(said.opposite, board.record.score)
            raise WhoWon(event, board, (turned, result), is_open and event.state is State.RUNNING)
        return board, decision

    entered, left = [], list(typed.entries)
    with _as_a_list(len(left)):
        while left:  # One at a time, since an entry may be for a match that an earlier one opens.
            board_number, said = left.pop(0)
            board = await board_lookup.typed_board(work, in_stage, number, board_number)
            decided = [await decide(board, said, is_lone=board_number is None)]
            mates = await _decided_with(work, board) if left else {}
            decided += [await decide(mates[n], other) for n, other in left if n in mates]
            left = [entry for entry in left if entry[0] not in mates] if mates else left
            entered += await _apply(work, event, decided)
    await _publish(work, event, entered)
    return entered


async def _decided_with(work: UnitOfWork, board: Board) -> dict[int | None, Board]:
    """The other boards of a team match in a bracket. Who goes on follows from all of them together."""
    if not (board.fixture and board.bracket_round) or board.is_decider:
        return {}
    boards = await work.tx.boards.of_match(board.round_id, board.match_number)
    return {each.number: each for each in boards if each.game_id != board.game_id and not each.is_decider}


@contextmanager
def _as_a_list(length: int) -> Iterator[None]:
    try:
        yield
    except WouldVoid as question:
        question.is_one_of_several = length > 1
        raise


async def object_to(work: UnitOfWork, event: Event, board: Board, seen: MatchResult | None) -> EnteredResult:
    decision = reporting.object_to(board.record, by=own_account(work).id, seen=seen)
    (entered,) = await _apply(work, event, [(board, decision)])
    await _publish(work, event, [entered])
    return entered


async def _may_be_turned(
    work: UnitOfWork, event: Event, board: Board, said: Outcome | Called, *, is_lone: bool
) -> bool:
    """Players say their own number first, except in chess, where 1-0 is White's. Organisers read the list."""
    parts = said.parts if isinstance(said, Called) else (said,)
    is_plain = all(
        isinstance(part, Outcome) and (event.rules.has_colours or not part.played) for part in parts
    )
    if is_plain or said == said.opposite or not board.second.is_represented_by(work.actor.id):
        return False
    return is_lone or not await organises(work, event, before_refusing=False)


def read(work: UnitOfWork, event: Event, board: Board, said: Outcome | Called) -> MatchResult:
    if said is Outcome.DRAW and not event.rules.draws:
        raise DrawsAreOff
    match_rules, record = event.match_rules_on(board), board.record
    # A result that awaits confirmation has not moved the score, so saying it again counts nothing twice.
    is_in_play = record.score is not None and record.outcome is None and record.unconfirmed is None
    if is_in_play and match_rules.may_repeat_a_game(said) and board_lookup.is_just_entered(work, board):
        raise JustEntered(board, board.number)
    return match_rules.read(said, record.score)


async def _checked(work: UnitOfWork, event: Event, board: Board, result: MatchResult) -> MatchResult:
    """As this match can have it, and decided at once if the rules give a level one to the higher seed."""
    if result is Outcome.DRAW and not event.rules.draws:
        raise DrawsAreOff
    match_rules = event.match_rules_on(board)
    score = score_of(result := match_rules.checked(result))
    if not (score and match_rules.awaits_decider(score) and event.rules.decider is Decider.SEED):
        return result
    stage_id = (await current_round(work, event.in_stage(board.stage))).stage_id
    first, second = [await work.tx.stages.seat_number(stage_id, side.seat_id) for side in board.players]
    return match_rules.after_game(score, Outcome.FIRST_WON if first < second else Outcome.SECOND_WON)


async def _decide(
    work: UnitOfWork,
    event: Event,
    board: Board,
    outcome: MatchResult | None,
    seen: MatchResult | None,
    *,
    as_a_player: bool = False,
) -> tuple[Record, Effect]:
    side, reporters = board.player_with(work.actor.id), event.rules.results
    outcome = outcome and await _checked(work, event, board, outcome)
    if any(board.empty_chairs) and outcome not in (
        Outcome.by_forfeit(*board.empty_chairs),
        Outcome.DOUBLE_FORFEIT,
    ):
        raise EmptyChair(board.number)
    if outcome is None and side and board.record.is_only_the_word_of(work.actor.id):
        return reporting.take_back(board.record, seen=seen)
    own_forfeit = Outcome.SECOND_BY_FORFEIT if side == board.first else Outcome.FIRST_BY_FORFEIT
    is_played = isinstance(outcome, Score) or (outcome is not None and outcome.played)
    is_split = outcome in SPLIT_RESULTS
    players_word = side is not None and ((is_played and not is_split) or outcome is own_forfeit)
    players_word = players_word and reporters is not Reporters.ORGANISERS
    # The usual case, a player's first word, needs no look at the admin list.
    first_result = players_word and board.record.outcome is None and reporters is Reporters.PLAYERS
    if not (first_result or as_a_player) and await organises(work, event, before_refusing=not players_word):
        return reporting.rule(board.record, outcome, by=work.actor.id, seen=seen)
    if side is None:
        raise NotYourBoard(board)
    if is_split:
        raise OrganisersSplitResults
    if outcome is None or not players_word:
        raise OrganisersEnterResults if reporters is Reporters.ORGANISERS else OrganisersRuling
    can_be_confirmed = board.opponent_of(side).representative_id not in (None, work.actor.id) and is_played
    word = reporting.propose if reporters is Reporters.CONFIRMED and can_be_confirmed else reporting.enter
    return word(board.record, outcome, by=own_account(work).id, seen=seen)


async def _apply(
    work: UnitOfWork, event: Event, decided: Sequence[_Decided], *, may_void: bool = False
) -> list[EnteredResult]:
    """For boards of one match. What that does to a bracket is told with the last that changes."""
    results = [(board, record.result) for board, (record, _effect) in decided if record != board.record]
    moved = await brackets.follow_results(work, event, results, may_void=may_void)
    return [
        await _save(work, event, board, decision, moved if results and board is results[-1][0] else None)
        for board, decision in decided
    ]


async def _save(
    work: UnitOfWork,
    event: Event,
    board: Board,
    decision: tuple[Record, Effect],
    bracket_changes: BracketChanges | None,
) -> EnteredResult:
    record, effect = decision
    if record == board.record:
        return EnteredResult(board, board, Effect.UNCHANGED if effect is Effect.PROPOSED else effect)
    at, is_first = work.now if effect in CHANGING_EFFECTS else None, board.record.outcome is None
    await work.tx.boards.save(board.game_id, record, at=at, is_first=is_first)
    is_reopened = board.record.outcome is not None and record.outcome is None
    if is_reopened and board.round_id != (await current_round(work, event)).id:
        await work.tx.boards.postpone(board.game_id)  # or nobody could enter it again
    entered = EnteredResult(
        board,
        await work.tx.boards.find(event.id, board.game_id) or board,
        effect,
        bracket_changes=bracket_changes,
    )
    return await no_shows.follow_up(work, event, entered)


async def _publish(
    work: UnitOfWork, event: Event, entered: Sequence[EnteredResult], *, was_previewed: bool = False
) -> None:
    changes, entry_id = [each for each in entered if each.is_a_change], 0
    if changes:
        only_objections = all(each.effect is Effect.DISPUTED for each in changes)
        subject = (f"{len(changes)}× " if len(changes) > 2 else "") + in_a_row(map(_score_line, changes))
        entry_id = await work.log(event, LogKind.OBJECTION if only_objections else LogKind.RESULT, subject)
    for each in changes:  # Only for the record: taking back the result takes these back.
        for player in each.dropped:
            await work.log(event, LogKind.DROPPED, player.name)
        for player in each.reinstated:
            await work.log(event, LogKind.REINSTATED, player.name)
    await work.record(ResultsEntered(event, entered, entry_id, was_previewed))


def _score_line(entered: EnteredResult) -> str:
    board, was = entered.board, entered.before.record
    result = board.record.unconfirmed or board.record.result
    line = f"{board.first.name} {as_shown(result) if result else '–'} {board.second.name}"
    return (
        f"{line} (← {as_shown(was.result)})" if was.outcome and was.result and was.result != result else line
    )
