"""A round robin played by whoever turns up."""

from collections import Counter
from collections.abc import Sequence, Set

from core.model import EntrantId
from core.pairing.matching.weighted import Pair, least_pairs

Fixture = tuple[int, EntrantId, EntrantId]
"""The round's number, White and Black."""


def most_games(games: Sequence[Fixture], present: Set[EntrantId]) -> list[Fixture]:
    """As many of the outstanding games as those present can play at once, in the order of their rounds.

    Of such sets, the one with the least sum of round numbers; then the one whose players have most games
    outstanding, so that whoever sits out can best afford to.
    """
    playable: dict[Pair, Fixture] = {}
    for game in sorted(games):
        _number, white, black = game
        if white in present and black in present:
            playable.setdefault((min(white, black), max(white, black)), game)
    if whole_round := _whole_first_round(list(playable.values())):
        return whole_round
    outstanding = Counter(player for _number, *players in games for player in players)
    most = max(outstanding.values(), default=0)
    prices = {
        pair: (number, 2 * most - outstanding[white] - outstanding[black])
        for pair, (number, white, black) in playable.items()
    }
    return sorted(playable[pair] for pair in least_pairs(prices))


def _whole_first_round(playable: Sequence[Fixture]) -> list[Fixture]:
    """The earliest round's games, if they occupy everyone: nothing can beat them, so no search is needed."""
    first = [game for game in playable if game[0] == playable[0][0]]
    seated, everyone = ({side for _, *sides in games for side in sides} for games in (first, playable))
    return first if 2 * len(first) == len(seated) >= len(everyone) - 1 else []
