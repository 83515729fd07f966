"""Mending the result of any round, and showing first what that changes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.app.access import board_pressed, current_round, organises, require_organiser
from bot.app.model.events import Board, EnteredResult, Event, State
from bot.app.model.refusals import DeadEnd, NotEnoughEntrants
from bot.app.model.snapshots import Snapshot
from bot.app.model.teams import with_board_result
from bot.app.model.undoing import Consequences
from bot.app.services import amending, cuts, no_shows, results
from bot.app.unit_of_work import UnitOfWork
from core.model import Match, MatchResult, Round, Stage, outcome_of
from core.reporting import Effect

Mended = tuple[Board, MatchResult | None]


async def board_to_mend(work: UnitOfWork, event: Event, game_id: int) -> Board:
    await require_organiser(work, event, State.RUNNING, State.FINISHED)
    return await board_pressed(work, event, game_id)


async def are_corrections(work: UnitOfWork, event: Event, results: Sequence[EnteredResult]) -> bool:
    """Of a round that is over, as against its postponed games being played at last."""
    if not any(each.has_a_new_result for each in results):
        return False
    board = results[0].board
    if event.state is State.FINISHED or board.stage < event.rules.stage:
        return True
    return (
        any(each.effect is Effect.CORRECTED for each in results)
        and board.round_number < (await current_round(work, event)).number
        and await organises(work, event, before_refusing=False)
    )


async def consequences(work: UnitOfWork, event: Event, mended: Sequence[Mended]) -> Consequences:
    """Of new outcomes for boards of one round, against the event as it is committed."""
    in_stage = event.in_stage(mended[0][0].stage)
    before, current = work.current_snapshot(in_stage), await current_round(work, event)
    after = work.worked_out(
        ("mended", event.id, event.revision),
        before.stage,
        partial(Snapshot.of, in_stage, _with_outcomes(in_stage, before.stage, mended)),
    )
    if in_stage.past_stage:
        return Consequences(before, after, None, False, await cuts.requalified(work, event, after))
    is_paired_from_it = mended[0][0].round_number < current.number and event.rules.system.by_score
    if event.state is not State.RUNNING or not is_paired_from_it:
        return Consequences(before, after, None, can_pair_again=False)
    published = before.stage.rounds[-1]
    try:
        otherwise = (await amending.as_paired_now(work, event, after.stage, "mended")).round
    except (DeadEnd, NotEnoughEntrants):
        return Consequences(before, after, len(published.matches), can_pair_again=False)
    same = {(match.first, match.second) for match in otherwise.matches}
    differing = sum((match.first, match.second) not in same for match in published.matches)
    return Consequences(before, after, differing, not await work.tx.boards.any_entered(current.id))


async def correct(
    work: UnitOfWork,
    event: Event,
    board: Board,
    outcome: MatchResult | None,
    seen: MatchResult | None,
    *,
    pair_again: bool,
) -> EnteredResult:
    """Pairing again is a step of its own in the log, so that /undo can take back just that."""
    found = await consequences(work, event, [(board, outcome)]) if pair_again else None
    pairing = None
    if found and found.boards_paired_otherwise is not None:
        pairing = await amending.pairing_again(work, event, found.after.stage, "mended")
    entered = await results.enter(work, event, board, outcome, seen, was_previewed=True)
    if pairing and entered.effect is not Effect.STALE:
        await amending.replace_round(work, event, pairing)
    return entered


def _with_outcomes(event: Event, stage: Stage, mended: Sequence[Mended]) -> Stage:
    def match_of(round_: Round, match: Match) -> Match:
        for board, result in mended:
            if (board.round_number, board.match_number) == (round_.number, match.board):
                match = with_board_result(match, board, result)
        return match

    def rounds_of(rounds: Sequence[Round]) -> tuple[Round, ...]:
        return tuple(replace(r, matches=tuple(match_of(r, match) for match in r.matches)) for r in rounds)

    back = {
        player.id
        for board, outcome in mended
        for player in no_shows.reinstated_by(board, outcome_of(outcome))
    }
    if back and event.state is State.RUNNING and not event.past_stage:
        stage = replace(
            stage, entrants=tuple(replace(e, withdrawn=False) if e.id in back else e for e in stage.entrants)
        )
    return replace(stage, rounds=rounds_of(stage.rounds), early=rounds_of(stage.early))
