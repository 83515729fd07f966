"""Seeded events paired by the engine, with every round put to a reference as well."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random

from core.model import Stage
from tests.dutch import references
from tests.dutch.by_lot import pair_by_lot
from tests.dutch.by_the_book import TooLarge, pair_by_the_book
from tests.dutch.simulator import Event, simulate


@dataclass(frozen=True)
class Reference:
    pair: Callable
    largest_field: int
    keeps_board_order: bool


# gacrux breaks ties between boards by the pair's smaller number, and bbpPairings sorts them without virtual
# points. C.04.2, 3.6 does neither, so their order of boards is counted apart from their pairs and colours.
REFERENCES = {
    "gacrux": Reference(references.gacrux, 60, keeps_board_order=False),
    "enumeration": Reference(pair_by_the_book, 20, keeps_board_order=True),
    "no-shortcuts": Reference(references.without_shortcuts, 60, keeps_board_order=True),
}


def bbp_pairings(binary):
    return Reference(partial(references.bbp_pairings, binary), 60, keeps_board_order=False)


@dataclass(frozen=True)
class Disagreement:
    event: Event = field(repr=False)
    stage: Stage = field(repr=False)
    where: str
    ours: object
    theirs: object


def as_played(event):
    """Each position of the event, with the engine's boards."""
    return ((step.before, references.boards(step.pairing)) for step in simulate(event))


def as_last_rounds(event):
    """Only a last round has topscorers, so the rules on them are seldom tried unless every round is one."""
    for step in simulate(event):
        stage = replace(step.before, planned_rounds=len(step.before.rounds) + 1)
        yield stage, references.engine(stage, event.scoring)


def after_lots(event):
    """The earlier rounds were paired by lot, and every other position is a last round."""
    for step in simulate(event, partial(pair_by_lot, chance=Random(event.seed))):
        number = len(step.before.rounds) + 1
        stage = replace(step.before, planned_rounds=number + (number + event.seed) % 2)
        yield stage, references.engine(stage, event.scoring)


POSITIONS = {"as-played": as_played, "last-rounds": as_last_rounds, "after-lots": after_lots}


def disagreements(event, reference, tally: Counter, positions=as_played):
    """`tally` counts the rounds compared, the dead ends among them, and all that is passed over."""
    for stage, ours in positions(event):
        try:
            theirs = reference.pair(stage, event.scoring)
        except TooLarge:
            tally["too large to enumerate"] += 1
            continue
        except references.NoAnswer as failure:
            theirs = failure
        tally["rounds"] += 1
        tally["with no legal pairing"] += ours is None
        if ours == theirs:
            continue
        if not reference.keeps_board_order and _same_games(ours, theirs):
            tally["with boards in another order"] += 1
            continue
        where = f"seed {event.seed}, {event.players} players, round {len(stage.rounds) + 1}"
        yield Disagreement(event, stage, where, ours, theirs)


def _same_games(ours, theirs):
    return isinstance(ours, list) and isinstance(theirs, list) and sorted(ours) == sorted(theirs)
