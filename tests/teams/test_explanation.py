"""Every claim about a team's pairing is checked by enumeration, and the words are read once."""

from dataclasses import replace
from random import Random

from bot.chat.features.why.views.pairing import gist, section
from bot.wording.text import plain
from core.kinds import RoundKind
from core.model import Colour
from core.pairing.explanation import causes, reasons, team_reasons
from core.pairing.explanation.causes import Hindrance, TeamDrawback
from core.pairing.explanation.explain import RERUNS
from core.pairing.explanation.reasons import Excuse
from core.pairing.explanation.team_reasons import Need
from core.pairing.position import Position
from tests.bot.chat.features.why.test_pairing_wording import explained, snapshot_of
from tests.dutch.simulator import simulate
from tests.teams.by_the_book import Book
from tests.teams.positions import team_stage
from tests.teams.simulator import OLYMPIAD, random_team_event

_BY_MERIT = (*list(TeamDrawback)[-8:], Hindrance.LATER_IN_ORDER)
SEEDS = (25, 27, 79, 176, 499)
"""Between them, they bring up every kind of answer."""


class Claims:
    """For a stage whose ids are its pairing numbers."""

    def __init__(self, stage, scoring, pairing):
        self.book = book = Book(stage, scoring)
        self.pairs = [tuple(sorted((match.first, match.second))) for match in pairing.matches]
        self.white = {match.first for match in pairing.matches}
        self.level = {team: max(map(book.score.get, pair)) for pair in self.pairs for team in pair}
        self.had_bye = {b.entrant for r in stage.rounds for b in r.byes if b.kind is RoundKind.PAIRING_BYE}

    def waiting(self, level):
        return frozenset(team for team in self.level if self.level[team] <= level)

    def candidates(self, level):
        """Every legal way to make and pair the bracket, with its merits."""
        book, teams = self.book, self.waiting(level)
        for rising in book.legal_sets(teams):
            merit = book.merit_of_set(teams, rising)
            for pairs in book.pairings(book.top_group(teams).union(rising)):
                if all(level in map(book.score.get, pair) for pair in pairs):
                    yield (*merit, *book.merit_of_pairs(pairs, rising)), pairs

    def first_loss(self, level, is_wished):
        candidates = list(self.candidates(level))
        wished = [merit for merit, pairs in candidates if any(map(is_wished, pairs))]
        if not wished:
            return TeamDrawback.REST_UNPAIRABLE
        return next(
            why for why, a, b in zip(_BY_MERIT, min(candidates)[0], min(wished), strict=True) if a != b
        )

    def why_not_met(self, one, other):
        book, pair = self.book, tuple(sorted((one, other)))
        if pair in book.barred or not self.level.keys() >= {one, other}:
            return None
        level = max(self.level[one], self.level[other])
        if level in (book.score[one], book.score[other]):
            return self.first_loss(level, pair.__eq__)
        if self.level[one] == self.level[other]:
            return TeamDrawback.BOTH_ROSE
        return causes.TakenUp(max(pair, key=self.level.get), level)

    def need(self, level):
        book = self.book
        residents = book.top_group(self.waiting(level))
        risen = sum(self.level[team] == level for team in self.level) - len(residents)
        if risen == 1:
            return Need.ALONE if len(residents) == 1 else Need.ODD_NUMBER
        spare = range(-1, 1 - risen, -1)  # two stand-ins fewer than rose, who may meet any resident
        has_room = any(all(b > 0 for _, b in pairs) for pairs in book.pairings(residents.union(spare)))
        return Need.BELOW if has_room else Need.WITHIN

    def first_below(self, level):
        below = [team for team in self.level if self.level[team] < level]
        return min((-self.book.score[team], team) for team in below)

    def excuse(self, rival, holder):
        book = self.book
        if rival in book.no_bye:
            return Excuse.HAD_A_BYE if rival in self.had_bye else Excuse.WON_WITHOUT_PLAYING
        if book.score[rival] == book.score[holder] and len(book.colours[rival]) < len(book.colours[holder]):
            return Excuse.PLAYED_FEWER
        return None if book.can_pair(book.present - {rival}) else Excuse.NEEDED

    def of_the_opponent(self, team, reason):
        book = self.book
        match reason:
            case reasons.NotMet(one, other, _, why):
                given = isinstance(why, causes.AlreadyMet | Hindrance) and why is not Hindrance.LATER_IN_ORDER
                return self.why_not_met(one, other) == (None if given else why)
            case team_reasons.Upfloated(upfloater, score, level, need):
                return (book.score[upfloater], self.level[upfloater], self.need(level)) == (
                    score,
                    level,
                    need,
                )
            case team_reasons.FirstToRise(upfloater):
                return (-book.score[upfloater], upfloater) < self.first_below(self.level[team])
            case team_reasons.NotRisen(rival, TeamDrawback.NO_OPPONENT_ABOVE):
                hosts = book.top_group(self.waiting(self.level[team]))
                return not any(book.can_pair(frozenset({rival, host})) for host in hosts)
            case team_reasons.NotRisen(rival, why):
                level = self.level[team]
                return (rival, why) == (
                    self.first_below(level)[1],
                    self.first_loss(level, lambda p: rival in p),
                )
            case reasons.Halves(opponent, place, opponent_place, size):
                line = sorted(each for each in self.level if self.level[each] == self.level[team])
                return (len(line), line[place - 1], line[opponent_place - 1]) == (size, team, opponent)
        return None

    def hold(self, team, reason):
        book = self.book
        match reason:
            case team_reasons.TeamScore(score, size, _):
                return (score, size) == (book.score[team], sum(book.score[t] == score for t in book.present))
            case reasons.Accelerated(points):
                return book.points[book.primary][team] + points == book.score[team]
            case team_reasons.TeamBye(teams):
                return team not in self.level and teams == len(book.present)
            case reasons.PassedOver(rivals, excuse):
                return all(self.excuse(rival, team) is excuse for rival in rivals)
            case team_reasons.TeamColour(rule, side, colour, other):
                first = book.first_team(side, other)
                decides = [bool(each) for each in book.colour_rules(first, side + other - first)].index(True)
                is_due = rule not in (2, 3, 4, 7) or book.wish(side)[0] == colour.value.upper()
                return decides + 1 == rule and is_due and (side in self.white) == (colour is Colour.WHITE)
            case team_reasons.FirstTeam(first) | reasons.ColourByNumber(first):
                return first == book.first_team(*next(pair for pair in self.pairs if team in pair))
            case reasons.ColoursSoFar(own):
                return "".join(colour.value.upper() for colour in own) == book.colours[team]
        return self.of_the_opponent(team, reason)


def claims_made(seeds):
    for event in (random_team_event(seed, 7, 10) for seed in seeds):
        chance = Random(1)
        for step in (step for step in simulate(event) if step.pairing and not event.late_entries):
            claims = Claims(step.before, event.scoring, step.pairing)
            rerun = RERUNS["teams"](Position(step.before, event.scoring, 0, step.pairing))
            for team in sorted(step.pairing.paired):
                mates = {side for pair in claims.pairs if team in pair for side in pair} | {team}
                other = chance.choice([None, *sorted(set(range(1, event.players + 1)) - mates)])
                for reason in rerun.reasons(team, other):
                    assert claims.hold(team, reason), (event.seed, step.pairing.number, team, reason)
                    yield from (getattr(reason, name, None) for name in ("why", "need", "excuse", "rule"))


def test_every_claim_is_true():
    seen = set(claims_made(SEEDS))
    assert seen >= {*TeamDrawback, *Need, *range(2, 10), Excuse.PLAYED_FEWER, Excuse.NEEDED, Excuse.HAD_A_BYE}


def told(stage, team, other=None):
    return plain(section(snapshot_of(stage), explained(stage, team, other, OLYMPIAD))).splitlines()


def test_a_float_reads_as_a_story():
    stage = team_stage(6, "1 1111 4, 5 000= 2, 3 111= 6")
    assert told(stage, 4, 5) == [
        "Round 2: Pawns has Black on the top board against Knights, match 2",
        "Pairing is by match points. Pawns went into the round on 0 points, in a score group of 3.",
        "An odd number were left to pair on 2 points, so Pawns floated up from 0.",
        "Pawns was next in line to float up, by score and then by pairing number.",
        "The upper half plays the lower half, in order: of the 4 paired in the group, "
        "Pawns was number 4 and Knights number 2.",
        "Colours before this round: Pawns ⚫, Knights ⚫.",
        "Past colours favoured neither, so Knights, the first team of the two, changed from Black to White.",
        "Knights counts as first for having more match points.",
        "Why didn't Pawns meet Queens? "
        "Higher scores go first, and Pawns had floated up to the group on 2 points.",
    ]
    assert gist(snapshot_of(stage), explained(stage, 4, None, OLYMPIAD)).startswith("An odd number")


def test_a_bye_names_who_was_passed_over():
    assert told(team_stage(7, "1 1111 4, 5 ---- 2, 3 1111 6, 7 zero-bye"), 6)[2:] == [
        "With 7 teams, one is left over: Kings. "
        "It goes by the lowest score, then most matches played, then the last pairing number.",
        "On the same score, but had played fewer matches: Castles.",
    ]


def test_a_round_robin_speaks_of_teams_and_matches():
    stage = replace(team_stage(5), format="team-roundrobin")
    assert told(stage, 1, 2) == [
        "Round 1: Rooks rests",
        "Each team rests in turn. By FIDE's Berger table, now it is number 1, Rooks.",
        "Why didn't Rooks meet Knights? The table puts their match in round 2.",
    ]
    assert told(stage, 2) == [
        "Round 1: Knights has White on the top board against Queens, match 1",
        "FIDE's Berger table fixes every match by pairing number: Knights is 2, and Queens is 5.",
    ]
