"""All that a club has played, and the ratings that follow from it."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from core.ratings import RatedGame, Ratings, rate
from core.rules import UNRATED


class Tally(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @classmethod
    def of(cls, person: int, games: Iterable[RatedGame]) -> "Tally":
        count = Counter(game.half_points(person) for game in games)
        return cls(count[2], count[1], count[0])


@dataclass(frozen=True, slots=True)
class Occasion:
    """The games of one event, or the casual games of some weeks in one list."""

    version: Hashable
    event_id: int
    """0 for casual games."""
    name: str
    list: str
    began: date
    games: Sequence[RatedGame]
    """The earliest first. Only those that were played."""
    entered: Mapping[int, int] = field(default_factory=dict)
    """The ratings that people entered with."""
    games_of: Mapping[int, Sequence[RatedGame]] = field(init=False, compare=False)

    def __post_init__(self) -> None:
        games_of: dict[int, list[RatedGame]] = {}
        for game in self.games:
            games_of.setdefault(game.first, []).append(game)
            games_of.setdefault(game.second, []).append(game)
        object.__setattr__(self, "games_of", games_of)

    def reaches(self, day: date) -> bool:
        return bool(self.games) and self.games[-1].day >= day


class StatedRating(NamedTuple):
    person_id: int
    list: str
    is_start: bool
    rating: int | None
    day: date


class RatingList(NamedTuple):
    starts: Mapping[int, int]
    ratings: Ratings


class Attendance(NamedTuple):
    events: int
    games: int
    last_day: date


@dataclass(frozen=True, slots=True)
class History:
    occasions: Mapping[Hashable, Occasion] = field(default_factory=dict)
    stated: Sequence[StatedRating] = ()
    """The earliest first."""
    lists: Mapping[str, RatingList] = field(default_factory=dict)
    """Those that have a game."""

    @property
    def size(self) -> int:
        return self.games_since(date.min)

    def games_since(self, day: date) -> int:
        return sum(len(each.games) for each in self.occasions.values() if each.reaches(day))

    def updated(self, occasions: Mapping[Hashable, Occasion], stated: Sequence[StatedRating]) -> "History":
        """Only the days from the earliest change on are rated again."""
        gone = [old for key, old in self.occasions.items() if occasions.get(key) is not old]
        new = [each for key, each in occasions.items() if self.occasions.get(key) is not each]
        lists = {}
        for name in {each.list for each in occasions.values() if each.games} - {UNRATED}:
            own = [each for each in occasions.values() if each.list == name]
            before, after = (
                Counter(g for e in part if e.list == name for g in e.games) for part in (gone, new)
            )
            changed = [game.day for game in (before - after) + (after - before)]
            lists[name] = _rated(own, [s for s in stated if s.list == name], self.lists.get(name), changed)
        return History(occasions, stated, lists)

    def games_of(self, person: int) -> Iterator[tuple[Occasion, Sequence[RatedGame]]]:
        return ((each, each.games_of[person]) for each in self.occasions.values() if person in each.games_of)

    def attendance(self) -> dict[int, Attendance]:
        events, games, last = Counter[int](), Counter[int](), dict[int, date]()
        for each in self.occasions.values():
            events.update(each.games_of.keys() if each.event_id else ())
            for person, own in each.games_of.items():
                games[person] += len(own)
                if own[-1].day > last.get(person, date.min):
                    last[person] = own[-1].day
        return {person: Attendance(events[person], games[person], day) for person, day in last.items()}

    def gains_in(self, event_id: int) -> dict[int, int]:
        event = self.occasions.get(event_id)
        return self.lists[event.list].ratings.gains(event.games) if event and event.list in self.lists else {}


def _rated(
    occasions: Sequence[Occasion], stated: Sequence[StatedRating], old: RatingList | None, changed: list[date]
) -> RatingList:
    first_days: dict[int, date] = {}
    for each in occasions:
        for person, own in each.games_of.items():
            if own[0].day < first_days.get(person, date.max):
                first_days[person] = own[0].day
    starts, since = _starts(occasions, stated, first_days), date.min
    if old:
        restarted = [
            day for person, day in first_days.items() if starts.get(person) != old.starts.get(person)
        ]
        since = min(changed + restarted, default=date.max)
    games = (game for each in occasions if each.reaches(since) for game in each.games if game.day >= since)
    return RatingList(starts, rate(games, starts, old and old.ratings.before(since)))


def _starts(
    occasions: Sequence[Occasion], stated: Sequence[StatedRating], first_days: Mapping[int, date]
) -> dict[int, int]:
    """The first rating that each had by the day of their first game, unless an admin has set another."""
    known = [(each.began, each.event_id, each.entered) for each in occasions]
    known += [(s.day, 0, {s.person_id: s.rating}) for s in stated if s.rating and not s.is_start]
    starts: dict[int, int] = {}
    for day, _id, ratings in sorted(known, key=lambda each: each[:2]):
        for person in ratings.keys() - starts.keys():
            if day <= first_days.get(person, date.max):
                starts[person] = ratings[person]
    overrides = {each.person_id: each.rating for each in stated if each.is_start}
    return starts | {person: rating for person, rating in overrides.items() if rating}
