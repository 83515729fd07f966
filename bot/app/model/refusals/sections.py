"""Refusals about sections, prizes and expulsions."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.app.model.events import Event
from core.refusals import Refusal
from core.sections import Allotment


@dataclass(eq=False)
class SectionsUnclear(Refusal):
    """The start waits for an organiser's look."""

    event: Event
    doubtful: Sequence[Allotment]
    empty: Sequence[str]


@dataclass(eq=False)
class NoSuchSection(Refusal):
    typed: str
    known: Sequence[str]


@dataclass(eq=False)
class InAnotherSection(Refusal):
    name: str
    section: Event


@dataclass(eq=False)
class ListedForAnotherSection(Refusal):
    name: str
    section: str


@dataclass(eq=False)
class SectionHasStarted(Refusal):
    name: str
    target: str


@dataclass(eq=False)
class SectionHasPrizes(Refusal):
    section: str


@dataclass(eq=False)
class NotOfASection(Refusal):
    option: str


@dataclass(eq=False)
class PairedInSections(Refusal):
    """The common list is never paired."""

    event: Event


@dataclass(eq=False)
class AloneInASection(Refusal):
    event: Event
    name: str
    section: str


class TooManyQuads(Refusal):
    pass


class NoClubScore(Refusal):
    pass


class NoPrizes(Refusal):
    pass


@dataclass(eq=False)
class NoSuchClub(Refusal):
    typed: str
    known: Sequence[str]


@dataclass(eq=False)
class CannotWin(Refusal):
    name: str


@dataclass(eq=False)
class IsExpelled(Refusal):
    name: str


class GamesMustStand(Refusal):
    """In a bracket, later matches rest on them, and a team's are many people's."""


class OnlyATeamIsExpelled(Refusal):
    pass
