"""Brackets. A layout says who can meet where; a `Bracket` is a layout with a stage's results in it."""

from core.pairing.knockout.bracket import Bracket
from core.pairing.knockout.double import double_elimination
from core.pairing.knockout.heats import Heat, Seat, Vacancy
from core.pairing.knockout.layout import Layout, Loser, Seed, Shape, Slot, Source, Winner, seed_order
from core.pairing.knockout.single import single_elimination
from core.pairing.knockout.update import Appearance, BracketUpdate, Stored

__all__ = [
    "Appearance",
    "Bracket",
    "BracketUpdate",
    "Heat",
    "Layout",
    "Loser",
    "Seat",
    "Seed",
    "Shape",
    "Slot",
    "Source",
    "Stored",
    "Vacancy",
    "Winner",
    "double_elimination",
    "seed_order",
    "single_elimination",
]
