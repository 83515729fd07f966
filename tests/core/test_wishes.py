"""Typed requests for byes and for keeping apart."""

import pytest

from core.formats.constraints import read_apart, read_bye
from core.kinds import RoundKind

HALF, ZERO, FULL = RoundKind.HALF_BYE, RoundKind.ZERO_BYE, RoundKind.FULL_BYE


@pytest.mark.parametrize(
    ("text", "expected"),
    {
        "": ("", (), HALF),
        "3": ("", (3,), HALF),
        "round 3 zero": ("", (3,), ZERO),
        "3 0": ("", (3,), ZERO),
        "r2, r4 ½": ("", (2, 4), HALF),
        "Ana  Ruiz 2-4 Full-point": ("Ana Ruiz", (2, 3, 4), FULL),
        "2 and 3 for Ana": ("Ana", (2, 3), HALF),
        "Player 7 r3": ("Player 7", (3,), HALF),
        "cancel 3": ("", (3,), None),
        "Ana": ("Ana", (), HALF),
    }.items(),
)
def test_a_bye(text, expected):
    asked = read_bye(text)
    assert (asked.name, asked.rounds, asked.kind) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    {
        "Ana Eva": (["Ana", "Eva"], None),
        "Ana Ruiz and Eva": (["Ana Ruiz", "Eva"], None),
        "Ana, Eva, Finn rounds 1-3": (["Ana", "Eva", "Finn"], range(1, 4)),
        "Ana, Eva, in round 2": (["Ana", "Eva"], range(2, 3)),
        "Player 1, Player 2": (["Player 1", "Player 2"], None),
    }.items(),
)
def test_keeping_apart(text, expected):
    assert read_apart(text) == expected
