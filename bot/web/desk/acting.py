"""Carrying out what the desk asks for, by the same services as the chat."""

from collections.abc import Callable
from typing import assert_never

from bot.app.access import entrant_pressed
from bot.app.model.events import Event
from bot.app.model.pairings import Amendment
from bot.app.model.refusals import (
    BreaksRules,
    ChangedMeanwhile,
    DeadEnd,
    NotCheckedIn,
    SectionsUnclear,
    WithoutATeam,
    WouldVoid,
)
from bot.app.queries import desk, events, times, twins
from bot.app.services import (
    amending,
    constraints,
    creation,
    drafts,
    entries,
    rescheduled,
    results,
    rounds,
    undo,
)
from bot.app.unit_of_work import UnitOfWork
from bot.web.desk import actions, questions
from bot.web.desk.questions import Question
from bot.wording import breaches
from core.formats.scores import read_score
from core.model import EntrantId
from core.refusals import Refusal
from core.reporting import Effect


async def act(
    work: UnitOfWork, event: Event, action: actions.Action, worded: Callable[[Refusal], str]
) -> Question | None:
    """None if it is done. Anything else has changed nothing."""
    try:
        async with work.tx.attempt():
            return await _carry_out(work, event, action)
    except BreaksRules as error:
        assert isinstance(action, actions.Amend)
        draft = await drafts.draft_of(work, event, action.round)
        return questions.anyway(breaches.warning(error.breaches, draft.names), action)
    except (WouldVoid, NotCheckedIn, WithoutATeam, SectionsUnclear) as error:
        is_confirmable = isinstance(action, actions.Enter | actions.GoOn | actions.Publish)
        return questions.anyway(worded(error), action) if is_confirmable else Question(worded(error))
    except DeadEnd as error:
        return questions.dead_end(worded(error), error)
    except Refusal as error:
        return Question(worded(error))


async def _carry_out(work: UnitOfWork, event: Event, action: actions.Action) -> Question | None:
    match action:
        case actions.Enter():
            return await _enter(work, event, action)
        case actions.Choose():
            board = await results.open_board(work, event, action.game)
            return questions.results(event, board, action.outcome, await times.zone_of(work, event))
        case actions.Tick():
            await _tick(work, event, action)
        case actions.Book():
            player = await entrant_pressed(work, event, action.entrant)
            if (await desk.attendance(work, event)).byes.get(player.id) not in (action.seen, action.kind):
                raise ChangedMeanwhile
            await constraints.book(work, event, player, [action.round], action.kind)
        case actions.Amend():
            change = Amendment(action.move, EntrantId(action.first), EntrantId(action.second))
            await amending.amend(
                work, event, action.round, change, action.version, confirmed=action.confirmed
            )
        case actions.Publish() | actions.GoOn() | actions.Relax():
            return await _go_on(work, event, action)
        case actions.Undo():
            return await _undo(work, event, action)
        case _:
            assert_never(action)
    return None


async def _enter(work: UnitOfWork, event: Event, action: actions.Enter) -> Question | None:
    board = await results.open_board(work, event, action.game)
    result, seen = actions.result_of(action.result), actions.result_of(action.seen)
    if action.typed is not None:
        result = results.read(work, event, board, read_score(action.typed))
    entered = await results.enter(work, event, board, result, seen, was_previewed=action.confirmed)
    return questions.entered_meanwhile(entered.board) if entered.effect is Effect.STALE else None


async def _tick(work: UnitOfWork, event: Event, action: actions.Tick) -> None:
    """The first tick opens the check-in, as the chat's list does."""
    player = await entrant_pressed(work, event, action.entrant)
    if event.has_started:
        await rescheduled.start_the_evening(work, event)
        player = await entrant_pressed(work, event, action.entrant)
    elif not event.rules.checkin:
        event = await creation.change_rules(work, event, {"checkin": "yes"})
    await entries.mark_present(work, event, [player], action.is_here)


async def _go_on(
    work: UnitOfWork, event: Event, action: actions.Publish | actions.GoOn | actions.Relax
) -> Question | None:
    if not event.has_started and (found := await twins.on_the_list(work, event)):
        return questions.may_be_one_person(found[0])
    if isinstance(action, actions.Publish):
        if not (event.has_started or action.confirmed):
            await rounds.require_everybody(work, event)
        await rounds.publish_draft(work, event, action.round, action.version)
    elif isinstance(action, actions.Relax):
        await rounds.rescue(work, event, action.round, action.how)
    elif action.after:
        await rounds.advance(work, event, after_round_id=action.after)
    else:
        await rounds.begin(work, event, without_the_absent=action.confirmed, as_it_stands=action.confirmed)
    return None


async def _undo(work: UnitOfWork, event: Event, action: actions.Undo) -> Question | None:
    if action.confirmed:
        await undo.undo(work, event, expected_entry_id=action.entry)
        return None
    if (last := await events.last_undoable(work, event)) is None:
        raise ChangedMeanwhile
    return questions.undo(last)
