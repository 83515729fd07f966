"""Why a pairing is as it is: small cases, and every claim in simulated events checked by enumeration."""

import pickle
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from core.kinds import RoundKind
from core.model import Bye, Colour, KeepApart, Match
from core.pairing import FORMATS, pair_next_round
from core.pairing.berger import berger_table, meeting_rounds
from core.pairing.dutch import FloatCause
from core.pairing.explanation import counterfactual, explain_pairing, reasons
from core.pairing.explanation.causes import AlreadyMet, Drawback, Hindrance, Scheduled, Worse
from core.pairing.explanation.explain import RERUNS
from core.pairing.explanation.reasons import ColourGround, Excuse, NotInstead, NotMet, Occasion
from core.pairing.explanation.seats import AtBoard
from core.pairing.position import Position, position_before
from tests.core.events import CLASSIC, WITH_FORFEITS, new_stage, play_round, stage_of, withdraw
from tests.core.pairing_claims import DutchClaims, SimpleClaims
from tests.dutch.positions import favourites_win, position
from tests.dutch.simulator import Event, random_event, simulate

WHITE, BLACK = Colour.WHITE, Colour.BLACK


def paired(stage):
    return Position(stage, CLASSIC, 0, pair_next_round(stage, CLASSIC))


def why(stage, entrant, other=None):
    at = paired(stage)
    return explain_pairing(at, at.pairing, entrant, other).reasons


def test_every_format_is_explained():
    """A bracket is its own explanation, and a Keizer's is its table."""
    assert RERUNS.keys() == {code for code, format_ in FORMATS.items() if format_.layout is None} - {"keizer"}


def test_round_one_is_upper_half_against_lower_half():
    assert why(position(8), 6) == (reasons.Halves(2, 6, 2, 8), reasons.ColourByNumber(2, 2, BLACK))


def test_virtual_points_make_score_groups_in_round_one():
    assert why(position(8, accelerated=True), 1)[:3] == (
        reasons.ScoreGroup(1, 4),
        reasons.Accelerated(1),
        reasons.Halves(3, 1, 3, 4),
    )


def test_a_float_is_explained_by_what_would_have_happened_otherwise():
    stage = favourites_win(position(5))  # 1 and 2 beat 3 and 4, and 5 had the bye
    assert why(stage, 2) == (
        reasons.ScoreGroup(1, 3),
        reasons.Floated(1, FloatCause.ODD_NUMBER, size=3, arrivals=0, floaters=1),
        NotInstead(5, False, Worse(Drawback.DOWN_AGAIN, through=5)),
        reasons.AcrossGroups(2, 1, 3, 0, host_was_first_in_line=True),
        reasons.ColoursSoFar((BLACK,), 3, (BLACK,)),
        reasons.ColourDue(ColourGround.HIGHER_RANKED, 2, WHITE, 3),
        NotMet(2, 1, Occasion.NEIGHBOUR, Worse(Drawback.DOWN_AGAIN)),
        NotMet(2, 5, Occasion.NEIGHBOUR, Hindrance.LATER_IN_ORDER),
    )


def test_two_leaders_who_have_met_are_told_so_once():
    stage = position(6, "1 1-0 4, 5 0-1 2, 3 = 6", "2 = 1, 6 = 5, 4 = 3")
    for other, occasion in ((None, Occasion.NEIGHBOUR), (2, Occasion.ASKED)):
        about_two = [r for r in why(stage, 1, other) if isinstance(r, NotMet) and r.other == 2]
        assert about_two == [NotMet(1, 2, occasion, AlreadyMet(2))]


@pytest.mark.parametrize(
    ("earlier", "drawback"),
    [((), Drawback.COLOUR_DIFFERENCE), (("7 0-1 1, 8 0-1 2, 3 1-0 5, 4 1-0 6",), Drawback.COLOUR_THRICE)],
)
def test_leaders_bound_to_one_colour_could_meet_in_the_last_round_at_a_cost(earlier, drawback):
    rounds = (*earlier, "1 1-0 5, 2 1-0 6, 7 0-1 3, 8 0-1 4", "1 1-0 6, 2 1-0 5, 8 0-1 3, 7 0-1 4")
    stage = position(8, *rounds, planned=len(rounds) + 1)
    assert why(stage, 1, 2)[-1].why == Worse(drawback, through=2)


def test_those_kept_apart_or_absent_are_not_met():
    stage = position(5, keep_apart=(KeepApart(frozenset({1, 3}), range(1, 2)),))
    assert why(stage, 1, 3)[-1].why is Hindrance.KEPT_APART
    assert why(withdraw(stage, 5), 1, 5)[-1].why is Hindrance.NOT_IN_THE_ROUND


def test_asking_about_oneself_or_the_opponent_adds_nothing():
    assert why(position(8), 1, 1) == why(position(8), 1, 5) == why(position(8), 1)


def test_an_unfinished_game_is_part_of_the_score():
    assert why(position(4, "1 ? 3, 4 0-1 2"), 1)[:2] == (
        reasons.ScoreGroup(Fraction(1, 2), 2),
        reasons.UnfinishedGames(1),
    )


def test_whoever_was_not_paired_is_told_why():
    stage = withdraw(position(6, booked_byes=(Bye(2, RoundKind.HALF_BYE),)), 3)
    assert [why(stage, entrant) for entrant in (2, 3, 7)] == [
        (reasons.NotPaired(kind),)
        for kind in (RoundKind.HALF_BYE, RoundKind.WITHDRAWN, RoundKind.NOT_ENTERED)
    ]


def test_only_a_changed_opponent_colour_or_bye_is_by_hand():
    at = paired(position(7))  # 1-4, 5-2, 3-6, and 7 has the bye
    published = replace(
        at.pairing,
        matches=(Match(1, 5, 2), Match(2, 4, 1), Match(3, 3, 7)),
        byes=(Bye(6, RoundKind.PAIRING_BYE),),
    )
    told = {entrant: explain_pairing(at, published, entrant, 4) for entrant in (1, 2, 6, 7)}
    assert (told[1].seat, told[1].reasons) == (AtBoard(2, 4, BLACK), (reasons.ByHand(AtBoard(1, 4, WHITE)),))
    assert told[6].reasons == (reasons.ByHand(AtBoard(3, 3, BLACK)),)
    assert told[7].reasons == (reasons.ByHand(RoundKind.PAIRING_BYE),)
    assert told[2].reasons[0] == reasons.Halves(5, 2, 5, 7)


@pytest.mark.parametrize(
    "rounds",
    [("1 1-0 2, 3 1-0 4",), ("1 = 3, 4 = 2", "2 = 1, 3 = 4", "1 = 4, 2 = 3", "3 = 1, 2 = 4")],
    ids=["paired otherwise", "no legal pairing"],
)
def test_a_round_that_the_engine_does_not_make_has_no_reasons(rounds):
    at = position_before(position(4, *rounds), CLASSIC, 0, len(rounds))
    assert explain_pairing(at, at.pairing, 1).reasons == (reasons.NotOnRecord(),)


def test_a_second_bye_in_a_simple_swiss_passes_over_whoever_has_had_more():
    last = "1 1-0 2, 3 pairing-bye"
    stage = stage_of("simple", 3, "1 1-0 3, 2 pairing-bye", "2 1-0 3, 1 pairing-bye", last, last, "1 0-1 2")
    assert why(stage, 2)[-1] == reasons.PassedOver((3,), Excuse.HAD_MORE_BYES)


def test_a_round_robin_is_explained_by_its_table():
    stage = stage_of("double-roundrobin", 3, "2 = 3, 1 rest", "3 = 1, 2 rest", "1 = 2, 3 rest")
    assert why(stage, 1, 2) == (reasons.BergerRest(1, 3), NotMet(1, 2, Occasion.ASKED, Scheduled((3, 5))))
    assert why(withdraw(stage, 3), 2) == (
        reasons.BergerGame(2, 3, 3),
        reasons.ReturnGame(1),
        reasons.Forfeited(3),
    )


@pytest.mark.parametrize("double", [False, True])
def test_the_rounds_of_a_meeting_are_those_of_the_table(double):
    for players in range(2, 12):
        table = berger_table(players, double=double)
        for a, b in combinations(range(1, players + 1), 2):
            listed = tuple(n for n, boards in enumerate(table, 1) if (a, b) in boards or (b, a) in boards)
            assert meeting_rounds(players, b, a, double=double) == listed


def test_question_and_answer_can_cross_to_another_process():
    at = paired(favourites_win(position(5)))
    explanation = explain_pairing(*pickle.loads(pickle.dumps((at, at.pairing, 2, 4))))
    assert pickle.loads(pickle.dumps(explanation)) == explain_pairing(at, at.pairing, 2, 4)


def checked(claims, at, chance):
    """Everybody's reasons, each with somebody to ask about. Yields the kinds that were claimed."""
    rerun, ids = RERUNS[at.stage.format](at), sorted(at.pairing.paired)
    for entrant in ids:
        other = chance.choice([None, *(e for e in ids if e not in (entrant, claims.opponent.get(entrant)))])
        for reason in rerun.reasons(entrant, other):
            assert claims.hold(entrant, reason), (entrant, reason, at)
            why_not = getattr(reason, "why", None)
            details = (getattr(reason, name, None) for name in ("cause", "excuse", "ground"))
            yield from (*details, getattr(why_not, "drawback", why_not))


def test_every_claim_about_a_dutch_pairing_is_true():
    seen, chance = set(), Random(1)
    for event in (random_event(seed, 5, 11) for seed in range(60)):
        for step in (step for step in simulate(event) if step.pairing and step.before.rounds):
            at = Position(step.before, event.scoring, 0, step.pairing)
            seen.update(checked(DutchClaims(at), at, chance))
    assert seen >= {*FloatCause, *ColourGround, Excuse.HAD_A_BYE, Excuse.WON_WITHOUT_PLAYING, Excuse.NEEDED}
    assert seen >= {Hindrance.REST_UNPAIRABLE, Hindrance.BYE_TO_HIGHER_SCORE, Hindrance.LATER_IN_ORDER}
    assert seen >= {Drawback(number) for number in (*range(6, 10), *range(12, 18))}
    assert Hindrance.UNTRACED not in seen


def test_every_claim_about_a_simple_swiss_is_true():
    seen, chance = set(), Random(2)
    for players in (4, 5, 6, 7, 8, 9) * 2:
        stage = new_stage("simple", players)
        for _ in range(players + 3):
            at = paired(stage)
            seen.update(checked(SimpleClaims(at), at, chance))
            stage = play_round(stage, chance, WITH_FORFEITS)
    assert seen >= {*FloatCause, Excuse.HAD_A_BYE, Excuse.SAVES_A_REMATCH}
    assert seen >= {Hindrance.REMATCHES, Hindrance.HALVES, Hindrance.HAD_THE_BYE}


def test_leaving_out_the_lower_field_gives_the_same_answer_or_none(monkeypatch):
    answers = Counter()
    for step in list(simulate(Event(players=23, rounds=8, seed=3, forfeits=0.05)))[2:]:
        rerun = RERUNS["swiss"](Position(step.before, CLASSIC, 0, step.pairing))
        for entrant in step.pairing.paired:
            whole = [reason for reason in rerun.reasons(entrant, None) if hasattr(reason, "why")]
            with monkeypatch.context() as patch:
                patch.setattr(counterfactual, "MOST_SEARCHED", 8)
                for reason in (r for r in rerun.reasons(entrant, None) if hasattr(r, "why")):
                    assert reason in whole or reason.why is Hindrance.UNTRACED
                    answers[getattr(reason.why, "drawback", reason.why)] += 1
    assert answers[Drawback.COLOURS_DENIED] > 10
    assert answers[Hindrance.UNTRACED] > 0


def test_a_large_bracket_is_not_searched():
    assert why(position(200), 1, 2)[-1] == NotMet(1, 2, Occasion.ASKED, Hindrance.UNTRACED)
