"""The basic rules of a Swiss (FIDE C.04.1) that a round breaks."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from core.model import Colour, EntrantId, Round, Stage
from core.pairing import dutch, teams, uschess
from core.pairing.dutch.absolute import c1_no_rematch, c2_allows_bye
from core.pairing.dutch.players import Player
from core.pairing.keizer import recent_meetings
from core.pairing.registry import FORMATS
from core.pairing.seating import bye_holder, is_past_the_difference, is_third_in_a_row, players_among
from core.pairing.uschess.players import in_force
from core.scoring import Scoring


class Rule(Enum):
    REMATCH = "rematch"
    KEPT_APART = "kept-apart"
    TEAM_MATES = "team-mates"
    SECOND_BYE = "second-bye"
    THIRD_IN_A_ROW = "third-in-a-row"
    COLOUR_IMBALANCE = "colour-imbalance"


@dataclass(frozen=True, slots=True)
class Breach:
    rule: Rule
    entrants: tuple[EntrantId, ...]
    """Ascending. Two for a game that shouldn't be, and otherwise one."""


def breaches(stage: Stage, scoring: Scoring, round_: Round) -> frozenset[Breach]:
    """Colour limits are reported even in a topscorer's last game, where the Dutch system allows them.

    Teams have no colour limits (FIDE C.04.6, 0).
    """
    format_ = FORMATS[stage.format]
    if not format_.by_score:
        return frozenset()
    players = {player.id: player for player in players_among(stage, scoring, round_.paired)}
    clubs = in_force(stage.clubs, round_.number)
    found: set[Breach] = set()
    for match in round_.matches:
        white, black = players[match.first], players[match.second]
        found.update(_of_the_pair(white, black))
        if any(white.id in team and black.id in team for team in clubs):
            found.add(Breach(Rule.TEAM_MATES, tuple(sorted((white.id, black.id)))))
        if format_.colours and not format_.for_teams:
            found.update(_of_the_colour(white, Colour.WHITE), _of_the_colour(black, Colour.BLACK))
    if stage.keizer:  # Only its gap bars a rematch, and it has no limit on colours or byes.
        recent = recent_meetings(stage)
        return frozenset(b for b in found if b.rule is Rule.KEPT_APART or frozenset(b.entrants) in recent)
    holder = bye_holder(round_)
    if holder is not None and _is_second_bye(stage, players[holder]):
        found.add(Breach(Rule.SECOND_BYE, (holder,)))
    return frozenset(found)


def _of_the_pair(a: Player, b: Player) -> Iterator[Breach]:
    both = tuple(sorted((a.id, b.id)))
    if not c1_no_rematch(a, b):
        yield Breach(Rule.REMATCH, both)
    if b.id in a.kept_apart:
        yield Breach(Rule.KEPT_APART, both)


def _of_the_colour(player: Player, colour: Colour) -> Iterator[Breach]:
    if is_third_in_a_row(player, colour):
        yield Breach(Rule.THIRD_IN_A_ROW, (player.id,))
    if is_past_the_difference(player, colour):
        yield Breach(Rule.COLOUR_IMBALANCE, (player.id,))


def _is_second_bye(stage: Stage, player: Player) -> bool:
    """Only the chess systems count an unplayed win as a bye."""
    if FORMATS[stage.format].pair in (dutch.pair, teams.pair, uschess.pair):
        return not c2_allows_bye(player)
    return any(bye_holder(earlier) == player.id for earlier in stage.rounds)
