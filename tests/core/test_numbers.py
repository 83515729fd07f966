from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.formats.numbers import format_points, parse_points


@pytest.mark.parametrize(
    ("points", "text"),
    [
        ("0", "0"),
        ("1/2", "½"),
        ("4.5", "4½"),
        ("12.25", "12¼"),
        ("0.75", "¾"),
        ("100", "100"),
        ("0.4", "0.4"),
        ("1/3", "0.3333"),
        ("-1.5", "-1½"),
    ],
)
def test_points_are_written_as_on_a_wall_chart(points: str, text: str) -> None:
    assert format_points(Fraction(points)) == text


@pytest.mark.parametrize("text", ["1½", "1 ½", "1.5", "1,5", "3/2", "1 1/2", " 1.50 "])
def test_one_and_a_half(text: str) -> None:
    assert parse_points(text) == Fraction(3, 2)


@pytest.mark.parametrize(
    "text", ["", ".", "one", "-1", "1/0", "1e999999999", "nan", "1_0", "²", "9" * 10_000]
)
def test_anything_else_is_no_number(text: str) -> None:
    assert parse_points(text) is None


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 10**6))
def test_what_is_written_reads_back(hundredths: int) -> None:
    points = Fraction(hundredths, 100)
    assert parse_points(format_points(points)) == points
