"""What a club has outside its events: members, casual games and seasons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from bot.app.model.chats import Chat
from bot.app.model.events import Event, Person
from bot.app.model.history import Attendance, Occasion, Tally
from bot.app.model.snapshots import Snapshot
from core.details import Details
from core.formats.roster.entries import Entry
from core.model import EntrantId, Outcome
from core.ratings import PROVISIONAL_UNDER, Period, RatedGame, Term
from core.seasons import Finisher, SeasonRow, SeasonRules, ranked_among_themselves
from core.standings.categories import belongs

EVENTS_PER_PAGE = 8  # of a career


@dataclass(frozen=True, slots=True)
class Member:
    """Any person of the club, with an account or without."""

    id: int
    club_id: int
    name: str
    account_id: int | None
    guardian_id: int | None
    retired_at: float | None
    is_erased: bool

    def is_represented_by(self, account_id: int | None) -> bool:
        return account_id is not None and account_id == (self.account_id or self.guardian_id)


class MemberRow(NamedTuple):
    member: Member
    attendance: Attendance | None
    is_retired: bool


class MemberFacts(NamedTuple):
    member: Member
    details: Details
    entry_ratings: Mapping[str, int | None]
    """By list."""


class RatingRow(NamedTuple):
    rank: int
    member: Member
    last: Period
    recent_change: int

    @property
    def is_provisional(self) -> bool:
        return self.last.games < PROVISIONAL_UNDER


class RatingTable(NamedTuple):
    club: Chat
    list: str
    rows: Sequence[RatingRow]
    left_off: int
    lists: Sequence[str]
    today: date


class RatingSum(NamedTuple):
    """One day's change of one person."""

    member: Member
    list: str
    periods: Sequence[Period]
    position: int
    terms: Sequence[tuple[Term, str]]
    """Each with the opponent's name."""


class Appearance(NamedTuple):
    occasion: Occasion
    tally: Tally
    place: tuple[int, int] | None
    """And the size of the field, once the event is over."""


class Career(NamedTuple):
    member: Member
    tally: Tally
    events: int
    ratings: Mapping[str, Sequence[Period]]
    """By list."""
    page: Sequence[Appearance] = ()


class Meetings(NamedTuple):
    one: Member
    other: Member
    games: Sequence[tuple[Occasion, RatedGame]]
    """The latest first."""


@dataclass(frozen=True, slots=True)
class CasualGame:
    id: int
    list: str
    first: Member
    second: Member
    outcome: Outcome
    at: float
    is_confirmed: bool


@dataclass(frozen=True, slots=True)
class Season:
    id: int
    club_id: int
    name: str
    rules: SeasonRules
    opened_at: float
    closed_at: float | None


class Placing(NamedTuple):
    """An event's final table, by people. Whoever never played is not in it."""

    finishers: Sequence[Finisher]
    categories: Mapping[str, frozenset[int]]

    @classmethod
    def of(cls, snapshot: Snapshot, people: Mapping[EntrantId, int], played: frozenset[int]) -> "Placing":
        is_by_points = not (snapshot.bracket or snapshot.earlier or snapshot.groups)
        finishers, ranks = list[Finisher](), dict[int, int]()
        categories: dict[str, set[int]] = {name: set() for name in snapshot.event.rules.categories}
        for row in (row for row in snapshot.ranking if not row.entrant.expelled):
            own = (people.get(each.id, 0) for each in row.entrant.players or [row.entrant])
            if present := tuple(person for person in own if person in played):
                rank = ranks.setdefault(row.rank, len(finishers) + 1)
                score = row.points if is_by_points else None
                finishers.append(Finisher(present, rank, score))
                for name in (name for name in categories if belongs(row.entrant, name)):
                    categories[name].update(present)
        return cls(finishers, {name: frozenset(members) for name, members in categories.items()})

    def place_of(self, person: int) -> tuple[int, int] | None:
        return next(
            ((each.rank, len(self.finishers)) for each in self.finishers if person in each.people), None
        )


class SeasonTable(NamedTuple):
    season: Season
    events: Sequence[tuple[Event, date]]
    """In the order in which they finished."""
    rows: Sequence[SeasonRow]
    members: Mapping[int, Member]
    categories: Mapping[str, frozenset[int]]

    def of_category(self, name: str) -> "SeasonTable":
        return self._replace(
            rows=ranked_among_themselves([r for r in self.rows if r.person in self.categories[name]])
        )


class Listing(NamedTuple):
    """A line of a list of members, and whom it means."""

    entry: Entry
    known: Person | None
