from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.options import BadOptionValue, read_format, read_options, with_options
from core.refusals import Refusal
from core.rules import Rules

SIMPLE = Rules(format="simple")


@pytest.mark.parametrize(
    ("text", "code", "rest"),
    [
        ("roundrobin Friday blitz", "roundrobin", "Friday blitz"),
        ("Round Robin", "roundrobin", ""),
        ("double round-robin: Cup", "double-roundrobin", "Cup"),
        ("simple swiss open", "simple", "open"),
        ("Friday simple", None, "Friday simple"),
    ],
)
def test_a_format_is_read_however_it_is_spelled(text, code, rest):
    assert read_format(text) == (code, rest)


@pytest.mark.parametrize(
    ("text", "options", "rest"),
    [
        ("rounds=5 Friday Points = 3-1-0, blitz", {"rounds": "5", "points": "3-1-0"}, "Friday blitz"),
        ("time=“10 min” Cup", {"time": "10 min"}, "Cup"),
        ("tie-breaks=BH, SB Cup", {"tiebreaks": "BH, SB"}, "Cup"),
        ("rounds= bye=0", {"rounds": "", "bye": "0"}, ""),
        ("Under 12 = fun", {}, "Under 12 = fun"),
    ],
)
def test_options_are_found_among_the_words_of_a_name(text, options, rest):
    assert read_options(text) == (options, rest)


@pytest.mark.parametrize("typed", ["1-½-0", "1-0.5-0", "1–0,5–0", "1-1/2-0"])
def test_points_are_exact(typed):
    assert with_options(SIMPLE, {"points": typed}).points == (1, Fraction(1, 2), 0)


@pytest.mark.parametrize("typed", ["1-1-0", "1-0-1", "3-1", "3-1-0-0", "101-1-0", "1-0.25-0", "a-b-c", ""])
def test_points_that_make_no_sense_are_refused(typed):
    with pytest.raises(BadOptionValue):
        with_options(SIMPLE, {"points": typed})


def test_a_bye_is_worth_a_win_unless_it_is_set():
    rules = with_options(SIMPLE, {"points": "3-1-0"})
    assert rules.scoring.pairing_bye == 3
    assert with_options(rules, {"bye": "0"}).scoring.pairing_bye == 0


def test_a_new_format_drops_the_rules_that_belonged_to_the_old():
    rules = with_options(SIMPLE, {"rounds": "9", "tiebreaks": "bh", "time": "5+3"})
    assert with_options(rules, {"format": "roundrobin"}) == Rules(format="roundrobin", time="5+3")


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    option=st.sampled_from(list(Rules.model_fields)),
    value=st.text("0123459-½./,noeauSBH ", max_size=9) | st.text(),
)
def test_any_value_is_refused_or_gives_rules_that_survive_storage(option, value):
    try:
        rules = with_options(SIMPLE, {option: value})
    except Refusal:
        return
    assert Rules.model_validate_json(rules.model_dump_json()) == rules
