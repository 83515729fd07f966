import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.model import Outcome
from core.refusals import Refusal
from core.reporting import Effect, Record, ResultSettled, enter, object_to, rule

ANA, BEN, OLGA = 1, 2, 3
WON, DRAW, LOST = Outcome.FIRST_WON, Outcome.DRAW, Outcome.SECOND_WON


def test_a_result_that_both_reported_is_no_longer_one_players_to_change():
    record, effect = enter(Record(WON, ANA), WON, by=BEN, seen=None)
    assert effect is Effect.AGREED
    record, effect = enter(record, DRAW, by=ANA, seen=WON)
    assert (record.outcome, record.claim, effect) == (WON, DRAW, Effect.DISPUTED)


def test_a_second_tap_on_another_button_of_the_same_keyboard_changes_nothing():
    assert enter(Record(WON, ANA), LOST, by=ANA, seen=None) == (Record(WON, ANA), Effect.STALE)


def test_the_players_can_end_their_own_dispute_either_way():
    disputed, _effect = enter(Record(WON, ANA), DRAW, by=BEN, seen=None)
    assert enter(disputed, DRAW, by=ANA, seen=WON)[0] == Record(DRAW, ANA, agreed=True)
    assert enter(disputed, WON, by=BEN, seen=WON)[0] == Record(WON, ANA, agreed=True)
    assert enter(disputed, LOST, by=ANA, seen=WON)[0].disputed


def test_a_ruling_ends_a_dispute_only_if_the_organiser_saw_the_result():
    disputed, _effect = object_to(Record(WON, OLGA), by=BEN, seen=WON)
    assert rule(disputed, WON, by=OLGA, seen=None) == (disputed, Effect.UNCHANGED)
    settled, _effect = rule(disputed, WON, by=OLGA, seen=WON)
    with pytest.raises(ResultSettled):
        enter(settled, DRAW, by=BEN, seen=WON)


_OUTCOMES = st.sampled_from([WON, DRAW, LOST])


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from([ANA, BEN]), _OUTCOMES | st.none(), _OUTCOMES | st.none())))
def test_no_player_ever_replaces_anothers_report_and_a_double_tap_changes_nothing(taps):
    def tap(record, by, outcome, seen):
        try:
            return (
                enter(record, outcome, by=by, seen=seen) if outcome else object_to(record, by=by, seen=seen)
            )[0]
        except Refusal:
            return record

    record = Record()
    for by, outcome, seen in taps:
        after = tap(record, by, outcome, seen)
        if record.outcome and by != record.reported_by:
            assert after.outcome is record.outcome
        assert tap(after, by, outcome, seen) == after
        record = after
