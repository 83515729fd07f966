"""The team Swiss's reasons. Bare article numbers are those of FIDE C.04.6."""

from collections.abc import Iterator
from fractions import Fraction

from core.model import Colour, EntrantId
from core.pairing.dutch import draw_initial_colour
from core.pairing.dutch.absolute import c2_allows_bye
from core.pairing.dutch.players import score_unit
from core.pairing.explanation.causes import AlreadyMet, Hindrance, TakenUp, TeamDrawback, WhyNot
from core.pairing.explanation.reasons import (
    Accelerated,
    ColourByNumber,
    ColoursSoFar,
    Excuse,
    Halves,
    NotMet,
    Occasion,
    PassedOver,
    Reason,
    UnfinishedGames,
)
from core.pairing.explanation.seats import matches_of, opponents_in, rounds_met
from core.pairing.explanation.team_counterfactual import why_not
from core.pairing.explanation.team_reasons import (
    FirstTeam,
    FirstToRise,
    Need,
    NotRisen,
    Precedence,
    TeamBye,
    TeamColour,
    TeamScore,
    Upfloated,
)
from core.pairing.matching.graph import Matching, first
from core.pairing.position import Position
from core.pairing.seating import bye_holder
from core.pairing.teams.colours import ColourRule, colour_of_first, first_and_other
from core.pairing.teams.records import Team
from core.pairing.teams.system import Bracket, pair_with_brackets, place_in_line_for_the_bye


class TeamRerun:
    def __init__(self, position: Position) -> None:
        self._stage, self._by_games = position.stage, position.scoring.by_games
        self._initial = position.stage.initial_colour or draw_initial_colour(position.seed)
        self._unit = score_unit(position.stage, position.scoring)
        pairing = pair_with_brackets(position.stage, position.scoring, position.seed)
        self.round, self._teams = pairing.round, pairing.teams
        self._rank = {team.id: rank for rank, team in enumerate(self._teams)}
        self._bracket = {team: b for b in pairing.brackets for pair in b.pairs for team in pair}

    def reasons(self, entrant: EntrantId, other: EntrantId | None) -> Iterator[Reason]:
        team = self._team(entrant)
        yield from self._score(team)
        if team in self._bracket:
            opponent = self._team(opponents_in(self.round)[entrant])
            if team.score != opponent.score:
                yield from self._float(min(team, opponent, key=lambda side: side.score))
            yield from self._choice_of(team, opponent, unless_about=other)
            yield from self._colours(team, opponent)
        else:
            yield from self._bye(team)
        if other is not None:
            why = (
                self._why_not_met(team, self._team(other))
                if other in self._rank
                else Hindrance.NOT_IN_THE_ROUND
            )
            yield NotMet(entrant, other, Occasion.ASKED, why)

    def _score(self, team: Team) -> Iterator[Reason]:
        scores = [each.score for each in self._teams]
        if self._stage.rounds or scores[0] != scores[-1]:
            yield TeamScore(self._points(team), scores.count(team.score), self._by_games)
        if virtual := self._points(team) - team.primary:
            yield Accelerated(virtual)
        games = (game for _, match in matches_of(self._stage, team.id) for game in match.games)
        if count := sum(game.outcome is None for game in games):
            yield UnfinishedGames(count)

    def _bye(self, team: Team) -> Iterator[Reason]:
        """3.4. Whoever may have it and stood earlier in line can only have been passed over for 3.4.1."""
        yield TeamBye(len(self._teams))
        had_one, place = set(map(bye_holder, self._stage.rounds)), place_in_line_for_the_bye(team)

        def excuse(rival: Team) -> Excuse | None:
            if c2_allows_bye(rival) and place_in_line_for_the_bye(rival) < place:
                return Excuse.NEEDED
            if self._rank[rival.id] <= self._rank[team.id]:
                return None
            if c2_allows_bye(rival):
                return Excuse.PLAYED_FEWER
            return Excuse.HAD_A_BYE if rival.id in had_one else Excuse.WON_WITHOUT_PLAYING

        excuses = {rival.id: excuse(rival) for rival in reversed(self._teams)}
        for kind in Excuse:
            if rivals := tuple(rival for rival in excuses if excuses[rival] is kind):
                yield PassedOver(rivals, kind)

    def _float(self, upfloater: Team) -> Iterator[Reason]:
        """3.5."""
        bracket = self._bracket[upfloater]
        yield Upfloated(upfloater.id, self._points(upfloater), self._level_of(bracket), _need(bracket))
        rival = first(bracket.unpaired.lower ^ bracket.upfloaters)
        if rival > self._rank[upfloater.id]:
            yield FirstToRise(upfloater.id)
        elif rival >= 0:
            yield NotRisen(
                self._teams[rival].id, why_not(self._teams, bracket, rival, bracket.unpaired.residents)
            )

    def _choice_of(self, team: Team, opponent: Team, unless_about: EntrantId | None) -> Iterator[Reason]:
        """3.6: the least identifier of all is upper half against lower half, by pairing number."""
        line = sorted((side for pair in self._bracket[team].pairs for side in pair), key=lambda t: t.number)
        place = line.index(team)
        across = (place + len(line) // 2) % len(line)
        if (due := line[across]) is not opponent:
            if due.id != unless_about:
                yield NotMet(team.id, due.id, Occasion.ACROSS_HALVES, self._why_not_met(team, due))
        elif len(line) > 2 or team.score == opponent.score:
            yield Halves(opponent.id, place + 1, across + 1, len(line))

    def _colours(self, team: Team, opponent: Team) -> Iterator[Reason]:
        """4.3."""
        leader, follower = first_and_other(team, opponent)
        colour, rule = colour_of_first(leader, follower, self._initial)
        if rule is ColourRule.PAIRING_NUMBER:
            yield ColourByNumber(leader.id, leader.number, colour)
            return
        yield ColoursSoFar(team.colours, opponent.id, opponent.colours)
        got = {leader: colour, follower: colour.opposite}
        deciding = _deciding_side(rule, got)
        yield TeamColour(rule, deciding.id, got[deciding], (follower if deciding is leader else leader).id)
        if rule in (ColourRule.FIRST_TEAMS_PREFERENCE, ColourRule.FIRST_TEAM_ALTERNATES):
            yield FirstTeam(leader.id, _precedence(leader, follower), self._by_games)

    def _why_not_met(self, one: Team, other: Team) -> WhyNot:
        if met := rounds_met(self._stage, one.id, other.id):
            return AlreadyMet(met[-1])
        if other.id in one.kept_apart:
            return Hindrance.KEPT_APART
        if one not in self._bracket or other not in self._bracket:
            return Hindrance.HAD_THE_BYE
        # Their one chance was in the bracket that took the first of them.
        earlier, later = sorted((one, other), key=lambda t: (-self._level_of(self._bracket[t]), -t.score))
        bracket = self._bracket[earlier]
        if self._points(earlier) == self._level_of(bracket):
            return why_not(self._teams, bracket, self._rank[later.id], 1 << self._rank[earlier.id])
        if self._bracket[later] is bracket:
            return TeamDrawback.BOTH_ROSE
        return TakenUp(earlier.id, self._level_of(bracket))

    def _team(self, entrant: EntrantId) -> Team:
        return self._teams[self._rank[entrant]]

    def _points(self, team: Team) -> Fraction:
        return team.score * self._unit

    def _level_of(self, bracket: Bracket) -> Fraction:
        return self._points(self._teams[first(bracket.unpaired.residents)])


def _need(bracket: Bracket) -> Need:
    residents, risen = bracket.unpaired.residents, bracket.upfloaters.bit_count()
    if risen == 1:
        return Need.ALONE if residents.bit_count() == 1 else Need.ODD_NUMBER
    return (
        Need.WITHIN
        if Matching(bracket.unpaired.graph, residents).unmatched.bit_count() == risen
        else Need.BELOW
    )


def _deciding_side(rule: ColourRule, got: dict[Team, Colour]) -> Team:
    """`got` has the first team first."""
    leader, follower = got
    match rule:
        case ColourRule.ONLY_PREFERENCE | ColourRule.STRONG_PREFERENCE:
            return max(got, key=lambda side: side.strength)
        case ColourRule.COLOUR_DIFFERENCE | ColourRule.LAST_DIFFERED:
            return leader if got[leader] is Colour.WHITE else follower
    return follower if rule is ColourRule.OTHER_TEAM_ALTERNATES else leader


def _precedence(leader: Team, follower: Team) -> Precedence:
    if leader.primary != follower.primary:
        return Precedence.PRIMARY_SCORE
    return Precedence.SECONDARY_SCORE if leader.secondary != follower.secondary else Precedence.PAIRING_NUMBER
