"""Who is in before the start, and who waits for a place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.app.model.events import Event, Participant
from bot.app.model.teams import Team
from core.model import Entrant, EntrantId
from core.rules import Rules
from core.sections import Allotment, by_section


@dataclass(frozen=True, slots=True)
class Entries:
    """Who has entered an event, with their details. A team has its squad."""

    event: Event
    placed: Sequence[Entrant]
    waiting: Sequence[Entrant] = ()
    without_a_team: Sequence[Entrant] = ()
    checked_in: frozenset[EntrantId] = frozenset()
    allotments: Sequence[Allotment] = ()
    """Of those with a place, where it is to be played in sections."""

    @property
    def by_section(self) -> dict[str, list[Allotment]]:
        return by_section(self.event.rules.sections, self.allotments)


def waiting_list(players: Sequence[Participant], rules: Rules) -> list[Participant]:
    """By when they entered, whatever the order of the list. It is never stored, and so moves up by itself."""
    return sorted(players, key=lambda player: player.id)[rules.cap :] if rules.cap else []


def with_a_place(players: Sequence[Participant], rules: Rules) -> list[Participant]:
    waiting = set(waiting_list(players, rules))
    return [player for player in players if player not in waiting]


def starters(players: Sequence[Participant], rules: Rules) -> list[Participant]:
    """The place of somebody who hasn't checked in goes to whoever waits and has."""
    takes_all = rules.checks_in_each_round or not rules.checkin
    return with_a_place([player for player in players if player.present or takes_all], rules)


def starting_teams(teams: Sequence[Team], rules: Rules) -> list[Team]:
    """With those of their players who have checked in. One that has nobody doesn't start."""
    here = (replace(t, players=tuple(p for p in t.players if p.present or not rules.checkin)) for t in teams)
    manned = {team.side: team for team in here if team.players}
    return [manned[side] for side in with_a_place(list(manned), rules)]
