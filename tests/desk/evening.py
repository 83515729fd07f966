"""Random steps at a desk, with the invariants checked after each."""

from collections import Counter

from bot.app.model.events import Settlement, State
from bot.app.model.pairings import Rescue
from bot.app.model.refusals import DeadEnd, NotEnoughEntrants, TieOnTheCutLine
from bot.app.services import playoffs, rounds, settling
from core.refusals import Refusal
from core.rules import Rules
from tests.desk import invariants
from tests.desk.actions import Situation, take_back
from tests.desk.harness import NothingToDo
from tests.desk.undoing import History

_OUT_OF_PLACE = 0.08
_BESIDE_THE_FACTS = ("log", "timer", "cue", "claim", "draft", "live_message", "outbox")


class Evening:
    def __init__(self, desk, *, draws_every):
        self.desk, self.succeeded = desk, Counter()
        self._history = History(desk)
        self._draws_every = draws_every
        self._changes = 0

    async def play(self, actions, steps):
        for _ in range(steps):
            await self.step(self._choose(actions).run)

    async def play_out(self):
        """Through every round that is left, by what the desk offers."""
        while self.situation().state is State.CANCELLED:
            await self.step(take_back)
        for _ in range(100):
            if self.situation().state is not State.RUNNING:
                await invariants.check_what_is_shown(self.desk)
                return
            outcome = await self.step(_move_on)
            assert not isinstance(outcome, Refusal), "the way on is refused"
        raise AssertionError("the event goes on for ever")

    async def rewind(self):
        while not isinstance(await self.step(take_back), Refusal):
            pass

    async def step(self, action):
        desk, before = self.desk, self._beside_the_facts()
        try:
            outcome = await desk.step(action)
        except NothingToDo:
            desk.steps.pop()
            return None
        changed = self._history.follow() or before != self._beside_the_facts()
        if isinstance(outcome, Refusal):
            assert not changed, "a refusal changed something"
        elif changed:
            self.succeeded.update([action.__name__, f"{action.__name__}: {outcome}"])
            await invariants.check_the_facts(desk)
            self._changes += 1
            if self._changes % self._draws_every == 0:
                await invariants.check_what_is_shown(desk)
        return outcome

    def situation(self):
        ((state, rules),) = self.desk.rows("SELECT state, rules FROM event WHERE id = :event")
        current = self.desk.rows(
            """SELECT round.number, round.number >= planned_rounds, count(outcome) > 0,
                min(postponed OR (outcome IS NOT NULL AND objected_by IS NULL))
            FROM stage JOIN round ON stage_id = stage.id JOIN game ON round_id = round.id
            WHERE event_id = :event AND opened GROUP BY round.id
            ORDER BY stage.number DESC, round.number DESC LIMIT 1"""
        )
        stages = len(self.desk.rows("SELECT id FROM stage WHERE event_id = :event"))
        in_force = Rules.model_validate_json(rules).in_stage(stages or 1)
        return Situation(State(state), in_force, *(current or [[0] * 4])[0])

    def _choose(self, actions):
        """Mostly one that has a chance, and by preference one that this evening hasn't seen."""
        dice, now = self.desk.dice, self.situation()
        if dice.random() > _OUT_OF_PLACE:
            actions = [action for action in actions if action.suits(now)] or actions
        weights = [action.weight * (1 if self.succeeded[action.name] else 2) for action in actions]
        return dice.choices(actions, weights)[0]

    def _beside_the_facts(self):
        return [self.desk.rows(f"SELECT * FROM {table}") for table in _BESIDE_THE_FACTS]


async def _move_on(turn):
    work, event, round_ = turn.admin(), turn.event, turn.round
    if await settling.open_boards(work, event, round_):
        can_draw = not (event.rules.match_rules().needs_winner or event.rules.system.layout)
        await settling.settle(work, event, round_, Settlement.DRAWS if can_draw else Settlement.FORFEITS)
        return
    try:
        await rounds.advance(work, event)
    except DeadEnd:
        await rounds.rescue(work, event, round_.number + 1, Rescue.REMATCHES)
    except TieOnTheCutLine:
        await playoffs.draw_lots(work, event)
    except NotEnoughEntrants:
        await rounds.finish(work, event, confirmed=True)
