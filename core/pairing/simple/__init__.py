"""The simple Swiss, for games without colours.

Inside this package a player is their rank: 0 leads, by score and then by pairing number. The rules,
each of which only chooses among the pairings that the earlier ones leave:

1. As few games as possible between players kept apart, then as few rematches, over the whole field.
2. The bye to whoever has had fewest, and among those to the lowest-ranked.
3. Rematches between those who have met least often.

Then for each score group from the top, together with those who floated down into it:

4. As many pairs as possible.
5. The highest-ranked stay, so that the lowest float down.
6. Those who floated in meet the highest they can.
7. The others play upper half against lower half, transposing before exchanging.
"""

from core.pairing.simple.system import default_rounds, pair

__all__ = ["default_rounds", "pair"]
