"""What is said of a simple Swiss that had players to keep apart."""

from dataclasses import replace

from core.model import KeepApart
from core.pairing import pair_next_round
from core.pairing.dutch import FloatCause
from core.pairing.explanation import explain_pairing
from core.pairing.explanation.causes import Hindrance
from core.pairing.explanation.reasons import Excuse, Floated, NotInstead, NotMet, Occasion, PassedOver
from core.pairing.position import Position
from tests.core.events import CLASSIC, new_stage, stage_of


def why(stage, entrant, *groups):
    stage = replace(stage, keep_apart=tuple(KeepApart(frozenset(group), range(1, 9)) for group in groups))
    at = Position(stage, CLASSIC, 0, pair_next_round(stage, CLASSIC))
    return explain_pairing(at, at.pairing, entrant).reasons


def test_the_game_across_the_halves_was_ruled_out():
    assert NotMet(1, 3, Occasion.ACROSS_HALVES, Hindrance.KEPT_APART) in why(
        new_stage("simple", 4), 1, {1, 3}
    )


def test_a_leader_floats_from_the_only_other_leader():
    reasons = why(stage_of("simple", 4, "1 1-0 3, 2 1-0 4"), 1, {1, 2})
    assert Floated(1, FloatCause.NO_OPPONENT, 2, 0, 2) in reasons


def test_a_bye_that_moved_up_is_not_blamed_on_a_rematch():
    assert PassedOver((3,), Excuse.NEEDED) in why(new_stage("simple", 3), 2, {1, 2})


def test_a_float_is_blamed_on_whichever_rule_caused_it():
    byes = stage_of("simple", 4, "1 full-bye, 2 full-bye, 3 full-bye")
    assert NotInstead(3, False, Hindrance.REST_UNPAIRABLE) in why(byes, 2, {3, 4})
    played = stage_of("simple", 4, "1 full-bye, 2 full-bye, 3 1-0 4")
    assert NotInstead(3, False, Hindrance.REMATCHES) in why(played, 2, {1, 4})
