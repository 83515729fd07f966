import pytest

from core.formats.roster.reader import read_roster
from tests.fuzz.fuzzing import fuzz, within_reason
from tests.fuzz.parsers import PARSERS


@pytest.mark.parametrize("name", PARSERS)
def test_damaged_input_is_read_or_refused_in_words(name):
    fuzz(PARSERS[name], 25, is_repeatable=True)


@pytest.mark.parametrize("sign", "-:([")
def test_a_long_run_of_signs_before_a_name_is_read_soon(sign):
    with within_reason():
        roster = read_roster(f"{sign * 3000}    1. Ana Ruiz 1950\nBen 1800")
    assert "Ben" in [entry.name for entry in roster.entries]


def test_a_line_full_of_namesakes_is_read_soon():
    with within_reason():
        roster = read_roster(f"{'0' * 6000} Ana 1950,{'Ben,2,St' * 1000}\nCleo 1800")
    assert "Cleo" in [entry.name for entry in roster.entries]
