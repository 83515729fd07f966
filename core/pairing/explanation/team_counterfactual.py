"""What if a bracket of teams had been made otherwise? Teams are named by their rank in the field.

The bye and the brackets above stay as they were. The best bracket that grants a wish is then held against the
one that the engine made, criterion by criterion (FIDE C.04.6, 2.3).
"""

from collections.abc import Sequence
from dataclasses import replace

from core.pairing.explanation.causes import Hindrance, TeamDrawback, WhyNot
from core.pairing.matching.graph import Matching, Vertices, members, without
from core.pairing.teams import pairs
from core.pairing.teams.records import Team
from core.pairing.teams.system import Bracket
from core.pairing.teams.upfloaters import choose_upfloaters


def why_not(teams: Sequence[Team], actual: Bracket, team: int, hosts: Vertices) -> WhyNot:
    """Why `team` didn't meet one of `hosts`, who are residents of the bracket."""
    unpaired, bit = actual.unpaired, 1 << team
    everyone = unpaired.residents | unpaired.lower
    if not unpaired.graph[team] & hosts:
        return TeamDrawback.NO_OPPONENT_ABOVE
    graph = without(unpaired.graph, bit, everyone & ~hosts)
    if not Matching(graph, everyone).is_perfect:
        return TeamDrawback.REST_UNPAIRABLE
    # Counted among the residents, it is sure to be in the bracket.
    granted = replace(
        unpaired,
        graph=graph,
        residents=unpaired.residents | bit,
        lower_groups=[group & ~bit for group in unpaired.lower_groups if group != bit],
        next_group=unpaired.next_group & ~bit,
    )
    bracket = granted.residents | choose_upfloaters(granted)
    constrained = Bracket(unpaired, bracket ^ unpaired.residents, pairs.pair_bracket(teams, graph, bracket))
    made, missed = _merits(teams, actual), _merits(teams, constrained)
    return next(
        (drawback for drawback in made if made[drawback] != missed[drawback]), Hindrance.LATER_IN_ORDER
    )


def _merits(teams: Sequence[Team], bracket: Bracket) -> dict[TeamDrawback, object]:
    """In the order in which they decide."""
    unpaired, upfloaters = bracket.unpaired, bracket.upfloaters
    c8, c9, c10 = (sum(fault(*pair) for pair in bracket.pairs) for fault in pairs.CRITERIA)
    return {
        TeamDrawback.MORE_RISE: upfloaters.bit_count(),
        TeamDrawback.LOWER_SCORE_RISES: [teams[rank].score for rank in members(upfloaters)],
        TeamDrawback.NEXT_GROUP_SUFFERS: unpaired.c6_suits_next_group(upfloaters),
        TeamDrawback.RISES_AFTER_A_FLOAT: unpaired.c7_floating_again(upfloaters),
        TeamDrawback.LATER_IN_LINE: upfloaters,
        TeamDrawback.COLOURS_DENIED: c8,
        TeamDrawback.STRONG_COLOURS_DENIED: c9,
        TeamDrawback.HOSTS_AFTER_A_FLOAT: c10,
    }
