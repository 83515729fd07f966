"""Random evenings with brackets, longer matches, groups and a cut. DESK_SEEDS adds seeds here too."""

from collections import Counter

import pytest

from bot.app.model.events import State
from bot.app.services import corrections, creation, cuts, results
from core.formats.scores import TypedResults
from core.match_rules import Called
from core.model import Outcome, Score
from core.options import options_of
from core.rules import FINAL_FORMATS
from tests.desk.actions import ACTIONS, Action, always, in_play, play_is_over, started
from tests.desk.evening import Evening
from tests.desk.harness import NothingToDo, open_desk
from tests.desk.options import some_options
from tests.desk.test_random_evenings import MORE_SEEDS, never_succeeded

_FORMATS = ("knockout", "double-knockout", "groups", "cards", "esports", "swiss", "roundrobin")
_VALUES = {
    "bestof": ("1", "1", "2", "3"),
    "finalbestof": ("same", "3"),
    "cut": ("none", "2", "3", "4"),
    "then": FINAL_FORMATS[:3],
    "third": ("yes", "no"),
    "reset": ("yes", "no"),
    "decider": ("play", "play", "seed"),
    "rounds": ("1", "2"),
    "wins": ("1", "2"),
    "losses": ("2", "3"),
}
_GAMES = [outcome for outcome in Outcome if outcome.is_usual]


async def enter_a_game(turn):
    board = await turn.board("round.id = :round AND outcome IS NULL")
    typed = TypedResults(None, ((board.number, Called((turn.pick(_GAMES),), game=0)),))
    (reported,) = await results.enter_typed(turn.speaker(turn.pick(board.players)), turn.event, typed)
    return reported.effect.name


async def enter_a_decider(turn):
    board = await turn.board("round.id = :round AND outcome IS NULL")
    match_rules = turn.event.match_rules_on(board)
    level = (Score(1, 1),) if match_rules.in_goals else (Outcome.DRAW,) * match_rules.best_of
    typed = TypedResults(None, ((board.number, Called((*level, turn.pick(_GAMES)))),))
    (reported,) = await results.enter_typed(turn.organiser(), turn.event, typed)
    return "decided" if reported.board.record.outcome else None


async def enter_the_scores(turn):
    if not (turn.round and (boards := await turn.work.tx.boards.waited_for(turn.round.id))):
        raise NothingToDo
    scores = []
    for board in boards:
        match_rules = turn.event.match_rules_on(board)
        figures = [
            match_rules.wins_needed,
            turn.dice.randrange(match_rules.best_of - match_rules.wins_needed + 1),
        ]
        score = (
            Called((Score(*turn.dice.sample(figures, 2)),)) if match_rules.has_scores else Outcome.FIRST_WON
        )
        scores.append((board.number, score))
    await results.enter_typed(turn.organiser(), turn.event, TypedResults(None, tuple(scores)))


async def reverse_a_result(turn):
    board = await turn.board("outcome IN ('1-0', '0-1')")
    other = Outcome.SECOND_WON if board.record.outcome is Outcome.FIRST_WON else Outcome.FIRST_WON
    work = turn.organiser()
    found = await corrections.consequences(work, turn.event, [(board, other)])
    reported = await corrections.correct(
        work, turn.event, board, other, board.record.result, pair_again=False
    )
    if found.requalified:
        return "before the cut"
    voided = [board.number for board in reported.bracket_changes.voided] if reported.bracket_changes else []
    assert voided == [match.board for match in (found.after.bracket.void if found.after.bracket else ())]
    return "voids" if voided else None


async def add_a_cut(turn):
    work = turn.organiser()
    await cuts.make_now(work, await creation.change_rules(work, turn.event, {"cut": turn.pick("2346")}))
    return turn.event.state.name


async def cut_again(turn):
    await cuts.make_again(
        turn.organiser(), turn.event, turn.round.stage_id if turn.round else 0, with_results=True
    )


async def change_the_matches(turn):
    option = turn.pick(["third", "reset", "bestof", "finalbestof"])
    await creation.change_rules(turn.organiser(), turn.event, {option: turn.pick(_VALUES[option])})


OWN = [
    Action(enter_a_game, in_play, 10, ("PLAYED_ON", "RECORDED")),
    Action(
        enter_a_decider, lambda now: in_play(now) and now.rules.match_rules().needs_winner, 10, ("decided",)
    ),
    Action(enter_the_scores, in_play, 14, ()),
    Action(reverse_a_result, started, 3, ("voids", "before the cut")),
    Action(add_a_cut, lambda now: play_is_over(now) and now.rules.can_be_cut, 12, ("RUNNING",)),
    Action(cut_again, lambda now: now.rules.stage > 1 and now.state is not State.CANCELLED, 1, ()),
    Action(change_the_matches, always, 2, ()),
]


async def anything_goes(folder, seed, *, steps, draws_every):
    async with open_desk(folder / f"stages-{seed}.db", seed) as desk:
        dice, format_ = desk.dice, _FORMATS[seed % len(_FORMATS)]
        options = some_options(dice, format_) | {"cap": "none", "checkin": "no"}
        options |= {
            option: dice.choice(_VALUES[option]) for option in options_of(format_) if option in _VALUES
        }
        if dice.random() < 0.2:
            options |= {"goals": "yes", "bestof": "1", "finalbestof": "same"}
        await desk.create(
            format_, options, members=3, guests=dice.randint(0, 1 if format_ == "roundrobin" else 5)
        )
        evening = Evening(desk, draws_every=draws_every)
        await evening.step(ACTIONS["begin"].run)
        await evening.play([*OWN, *ACTIONS.values()], steps)
        await evening.play_out()
        await evening.rewind()
        return evening.succeeded


async def test_every_action_keeps_the_invariants_in_every_stage(tmp_path):
    succeeded = Counter()
    for seed in range(4 * len(_FORMATS)):
        succeeded += await anything_goes(tmp_path, seed, steps=60, draws_every=10)
        if seed >= len(_FORMATS) - 1 and not never_succeeded(OWN, succeeded):
            break
    assert never_succeeded(OWN, succeeded) == []


if MORE_SEEDS:

    @pytest.mark.parametrize("seed", MORE_SEEDS)
    async def test_more_seeds(tmp_path, seed):
        await anything_goes(tmp_path, seed, steps=120, draws_every=2)
