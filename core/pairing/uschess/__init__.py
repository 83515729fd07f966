"""The US Chess Swiss: rules 27 to 29 of the Official Rules of Chess, 7th edition.

Inside this package a player is their rank, with 0 leading, and a set of players is an integer with a bit for
each. `system` gives the `bye` and then goes down the score groups. For each, `drops` settles who leaves it,
`odd_player` lets colours have a say in that, and `halves` pairs those who stay.
"""

from core.pairing.uschess.system import is_pairable, pair, pair_with_reasons

__all__ = ["is_pairable", "pair", "pair_with_reasons"]
