"""The rounds, matches and time of an event, worked out from its rules before anybody has entered."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.limits import MIN_ENTRANTS
from core.model import Race, Section
from core.pairing.knockout import Layout, Loser, Seed, Shape, Source, Winner
from core.records import spread
from core.rules import Rules

_CHANGEOVER_MINUTES = 5


@dataclass(frozen=True, slots=True)
class StageForecast:
    rules: Rules
    fields: tuple[int, ...]
    """The size of each group, or of the whole field."""
    best_of: tuple[int, ...]
    """For each round that may be played, its longest match."""
    matches: int
    each: tuple[int, int]
    """The fewest and the most matches that one entrant plays. A bye is none."""
    resets: int = 0
    """How many of the rounds, each of one match, may not be needed."""
    is_exact: bool = True

    @property
    def rounds(self) -> int:
        return len(self.best_of)


@dataclass(frozen=True, slots=True)
class Forecast:
    """A reset that may not be needed is counted in."""

    stages: tuple[StageForecast, ...]

    @property
    def rounds(self) -> int:
        return sum(stage.rounds for stage in self.stages)

    @property
    def matches(self) -> int:
        return sum(stage.matches for stage in self.stages)

    @property
    def resets(self) -> int:
        return sum(stage.resets for stage in self.stages)

    @property
    def each(self) -> tuple[int, int]:
        field = sum(self.stages[0].fields)
        sure = sum(stage.each[0] for stage in self.stages if sum(stage.fields) == field)
        return sure, sum(stage.each[1] for stage in self.stages)

    @property
    def best_of(self) -> int:
        return max(max(stage.best_of) for stage in self.stages)

    def minutes(self, game_minutes: int, round_minutes: int | None = None) -> int:
        """A round lasts until its slowest match has gone the distance, unless a timer ends it."""
        rounds = (round_minutes or games * game_minutes for stage in self.stages for games in stage.best_of)
        return sum(rounds) + (self.rounds - 1) * _CHANGEOVER_MINUTES


def forecast(rules: Rules, players: int) -> Forecast:
    first = _stage(rules, players)
    through = going_through(rules, players)
    return Forecast((first, _stage(rules.in_stage(2), through)) if through >= MIN_ENTRANTS else (first,))


def going_through(rules: Rules, players: int) -> int:
    """To the second stage; 0 if there is none."""
    fields = _fields(rules, players)
    return sum(min(size, rules.places_through(len(fields))) for size in fields)


def _fields(rules: Rules, players: int) -> tuple[int, ...]:
    groups = rules.groups_for(players)
    size, larger = divmod(players, groups)
    return (size + 1,) * larger + (size,) * (groups - larger)


def _stage(rules: Rules, players: int) -> StageForecast:
    if layout := rules.system.layout:
        return _bracket(rules, players, layout(Shape(players, rules.third, rules.reset)))
    if rules.system.all_play_all:
        return _round_robins(rules, _fields(rules, players))
    if race := rules.race:
        return _race(rules, players, race)
    rounds = rules.rounds_for(players)
    each = rounds - players % 2, rounds
    return StageForecast(rules, (players,), (rules.best_of,) * rounds, rounds * (players // 2), each)


def _round_robins(rules: Rules, fields: Sequence[int]) -> StageForecast:
    rounds = [rules.system.default_rounds(size) for size in fields]
    matches = [count * (size // 2) for count, size in zip(rounds, fields, strict=True)]
    each = [2 * count // size for count, size in zip(matches, fields, strict=True)]
    best_of = (rules.best_of,) * max(rounds)
    return StageForecast(rules, tuple(fields), best_of, sum(matches), (min(each), max(each)))


def _race(rules: Rules, players: int, race: Race) -> StageForecast:
    found = spread(players, race.rounds, race)
    # An even field has no bye until somebody has finished; in an odd one, a bye can be one of the wins.
    each = min(race.wins - players % 2, race.losses), found.rounds
    best_of = (rules.best_of,) * found.rounds
    return StageForecast(rules, (players,), best_of, found.matches, each, is_exact=found.is_exact)


def _bracket(rules: Rules, players: int, layout: Layout) -> StageForecast:
    best_of: dict[int, int] = {}
    for wave, round_ in {(slot.wave, slot.round) for slot in layout.slots}:
        best_of[wave] = max(best_of.get(wave, 1), rules.match_rules(round_).best_of)
    resets = sum(slot.round.section is Section.RESET for slot in layout.slots)
    waves = tuple(best_of[wave] for wave in sorted(best_of))
    return StageForecast(rules, (players,), waves, len(layout.slots), _paths(layout), resets)


def _paths(layout: Layout) -> tuple[int, int]:
    """The shortest and the longest way through a bracket."""
    ahead: dict[Source, tuple[int, int]] = {}
    for slot in reversed(layout.slots):
        won, lost = ahead.get(Winner(slot.board), (0, 0)), ahead.get(Loser(slot.board), (0, 0))
        is_certain = slot.round.section is not Section.RESET
        ahead |= dict.fromkeys(slot.sources, (is_certain + min(won[0], lost[0]), 1 + max(won[1], lost[1])))
    fewest, most = zip(*(path for source, path in ahead.items() if isinstance(source, Seed)), strict=True)
    return min(fewest), max(most)
