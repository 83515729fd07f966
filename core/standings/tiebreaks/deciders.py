"""What settles a tie when play is over: a playoff (article 3), or a drawing of lots (4.2)."""

from collections.abc import Iterator, Sequence
from hashlib import blake2s

from core.model import EntrantId, Pace, PlayoffGame
from core.standings.crosstable import Crosstable
from core.standings.tiebreaks.splits import Group, Split, by_sums
from core.standings.tiebreaks.working import Modifiers


def playoff(group: Group, table: Crosstable, how: Modifiers) -> Iterator[Split]:
    """Rapid games first, then blitz among those still level, then Armageddon; then afresh for each part.

    Games of one pace decide nothing until everybody in the group has played one.
    """
    parts = [group]
    for pace in Pace:
        level, parts = parts, []
        for entrants in level:
            games = playoff_games(entrants, table.stage.playoff, pace)
            if not yet_to_play(entrants, games):
                split = _split(entrants, games, pace)
                yield split
                parts += split.parts
            else:
                parts.append(entrants)
    for part in parts if len(parts) > 1 else ():
        yield from playoff(part, table, how)


def playoff_games(group: Group, games: Sequence[PlayoffGame], pace: Pace | None = None) -> list[PlayoffGame]:
    return [g for g in games if pace in (None, g.pace) and g.first in group and g.second in group]


def yet_to_play(group: Group, games: Sequence[PlayoffGame]) -> list[EntrantId]:
    played = {side for game in games for side in (game.first, game.second)}
    return [entrant for entrant in group if entrant not in played]


def _split(group: Group, games: Sequence[PlayoffGame], pace: Pace) -> Split:
    sums = dict.fromkeys(group, 0)
    for game in games:
        for side in (game.first, game.second):
            sums[side] += 1 if game.winner is None else 2 * (game.winner == side)
    return Split(by_sums(sums), sums, 2, pace=pace)


def lots(group: Group, table: Crosstable, _how: Modifiers) -> Iterator[Split]:
    """Each pairing number has one lot, so a corrected result never draws again for those it leaves level."""
    seed = table.stage.lots
    if seed is not None:
        order = sorted(
            group, key=lambda entrant: blake2s(f"{seed}:{table.numbers[entrant]}".encode()).digest()
        )
        yield Split([[entrant] for entrant in order])
