"""About members, ratings, casual games and seasons."""

from dataclasses import dataclass

from bot.app.model.club import Member
from core.refusals import Refusal


class SeveralClubs(Refusal):
    pass


@dataclass(eq=False)
class NoSuchMember(Refusal):
    name: str
    candidates: tuple[Member, ...] = ()
    are_guesses: bool = True


class NotAMemberYet(Refusal):
    pass


@dataclass(eq=False)
class NameTaken(Refusal):
    name: str


@dataclass(eq=False)
class NoSuchList(Refusal):
    name: str
    known: tuple[str, ...]


@dataclass(eq=False)
class NotRatedYet(Refusal):
    name: str


class NoRatings(Refusal):
    pass


class TwoNamesNeeded(Refusal):
    pass


class UnreadableGame(Refusal):
    pass


class NotYourGame(Refusal):
    pass


@dataclass(eq=False)
class NotYoursToConfirm(Refusal):
    opponent: str


class OnlyAnAdminRemoves(Refusal):
    pass


@dataclass(eq=False)
class TooManyMembers(Refusal):
    limit: int


@dataclass(eq=False)
class NoSuchSeason(Refusal):
    name: str
    known: tuple[str, ...] = ()


@dataclass(eq=False)
class WhichSeason(Refusal):
    names: tuple[str, ...]


@dataclass(eq=False)
class TooManySeasons(Refusal):
    limit: int


@dataclass(eq=False)
class NotInTheSeason(Refusal):
    name: str
    season: str


@dataclass(eq=False)
class NoFinishedEvent(Refusal):
    name: str


class RepeatedAlready(Refusal):
    pass


class UnclearList(Refusal):
    pass


@dataclass(eq=False)
class EmptySeason(Refusal):
    name: str
