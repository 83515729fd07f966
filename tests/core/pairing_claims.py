"""Whether a reason given for a pairing is true, by enumeration and with none of the engine's code."""

from functools import cache
from math import inf

from core.kinds import RoundKind
from core.pairing.dutch import FloatCause
from core.pairing.explanation import causes, reasons
from core.pairing.explanation.causes import Hindrance
from core.pairing.explanation.reasons import ColourGround, Excuse, Occasion
from tests.dutch import by_the_book
from tests.dutch.book_players import ABSOLUTE, DOWN, UP, colour_difference, players_to_pair, preference


class _SwissClaims:
    def __init__(self, position):
        self.stage, matches = position.stage, position.pairing.matches
        self.ranked = players_to_pair(position.stage, position.scoring)
        self.player = {player.id: player for player in self.ranked}
        self.opponent = {m.first: m.second for m in matches} | {m.second: m.first for m in matches}
        self.white = {match.first for match in matches}
        self.byes = [b.entrant for r in self.stage.rounds for b in r.byes if b.kind is RoundKind.PAIRING_BYE]

    def hold(self, entrant, reason):
        return getattr(self, f"_{type(reason).__name__}_holds".lower())(self.player[entrant], reason)

    def _met(self, a, b):
        games = ((r.number, m) for r in self.stage.rounds for m in r.matches if m.outcome.played)
        return [number for number, match in games if {match.first, match.second} == {a.id, b.id}]

    def _below(self, me):
        return self.ranked[self.ranked.index(me) + 1 :]

    def _lands_on(self, player):
        """The score of the bracket in which they got their game."""
        opponent = self.player.get(self.opponent.get(player.id))
        return min(player.score, opponent.score) if opponent else self.BYE_LANDS_ON

    def _bracket(self, score):
        return [player for player in self.ranked if player.score >= score >= self._lands_on(player)]

    def _floaters(self, score):
        return [player for player in self._bracket(score) if self._lands_on(player) < score]

    def _halves(self, score):
        """The remainder, and its pairs by the order alone."""
        moved_down = {p.id for p in self._bracket(score) if p.score > score}
        rest = [p.id for p in self._bracket(score) if not {p.id, self.opponent.get(p.id)} & moved_down]
        rest += [p.id for p in self._floaters(score) if p.score == score and p.id not in rest]
        rest.sort(key=list(self.player).index)
        half = sum(self._lands_on(self.player[id_]) == score for id_ in rest) // 2
        return rest, [{a, b} for a, b in zip(rest[:half], rest[half:], strict=False)]

    def _first_in_line(self, floater):
        score = self._lands_on(floater)
        staying = [p for p in self._bracket(score) if p.score > score == self._lands_on(p)]
        return [p for p in self._bracket(score) if p.score == score][staying.index(floater)].id

    def _scoregroup_holds(self, me, claim):
        return (claim.score, claim.size) == (me.score, sum(p.score == me.score for p in self.ranked))

    def _accelerated_holds(self, me, claim):
        return claim.virtual_points == me.score - me.points

    def _halves_holds(self, me, claim):
        rest, pairs = self._halves(me.score)
        places = (rest[claim.place - 1], rest[claim.opponent_place - 1], claim.size)
        return places == (me.id, self.opponent[me.id], len(rest)) and {me.id, claim.opponent} in pairs

    def _floated_holds(self, me, claim):
        bracket, floaters = self._bracket(me.score), self._floaters(me.score)
        counts = (len(bracket), sum(p.score > me.score for p in bracket), len(floaters))
        cause_holds = {
            FloatCause.NO_OPPONENT: not any(self._may_meet(me, p) for p in bracket if p is not me),
            FloatCause.ODD_NUMBER: len(bracket) % 2 and len(floaters) == 1,
            FloatCause.NO_MORE_PAIRS: len(floaters) > 1,
        }[claim.cause]
        return me in floaters and cause_holds and counts == (claim.size, claim.arrivals, claim.floaters)

    def _floatedpast_holds(self, me, claim):
        return me.score > claim.score > self._lands_on(me)

    def _lastingroup_holds(self, me, _claim):
        return self._bracket(me.score)[-1] is me

    def _acrossgroups_holds(self, me, claim):
        floater, host = self.player[claim.floater], self.player[claim.host]
        return (
            {floater.id, host.id} == {me.id, self.opponent[me.id]}
            and claim.floater_score == floater.score > host.score == claim.host_score
            and claim.host_was_first_in_line == (self._first_in_line(floater) == host.id)
        )

    def _oddfield_holds(self, me, claim):
        facts = (len(self.ranked), not self._below(me))
        return me.id not in self.opponent and (claim.players, claim.ranked_last) == facts

    def _notmet_holds(self, _me, claim):
        one, other = self.player[claim.one], self.player[claim.other]
        higher, lower = sorted((one, other), key=self.ranked.index)
        if claim.occasion is Occasion.FIRST_IN_LINE:
            assert self._first_in_line(one) == other.id
        if claim.occasion is Occasion.ACROSS_HALVES:
            assert {one.id, other.id} in self._halves(one.score)[1]
        assert self.opponent.get(one.id) != other.id
        match claim.why:
            case causes.AlreadyMet(number):
                return number == self._met(one, other)[-1]
            case causes.PairedHigherUp():
                facts = causes.PairedHigherUp(higher.id, higher.score, lower.score)
                return claim.why == facts and self._lands_on(higher) > lower.score
        return self._is_why_not_paired(claim.why, higher, lower)

    def _notinstead_holds(self, me, claim):
        rival = self.player[claim.rival]
        assert rival in self._below(me)
        assert rival.score == me.score
        assert claim.is_bye == (me.id not in self.opponent)
        return self._is_why_not_instead(claim, me, rival)


class DutchClaims(_SwissClaims):
    BYE_LANDS_ON = -inf

    def __init__(self, position):
        super().__init__(position)
        self.number = position.pairing.number
        self.book = by_the_book._Round(self.ranked, self.number, self.stage.initial_colour, ())

    _may_meet = staticmethod(by_the_book.may_meet)

    def _is_why_not_paired(self, why, higher, lower):
        if why is Hindrance.KEPT_APART:
            return lower.id in higher.barred and not self._met(higher, lower)
        if isinstance(why, causes.SameColour):
            bound = preference(higher) == preference(lower) == (why.colour, ABSOLUTE)
            return bound and not (higher.topscorer or lower.topscorer)
        is_direct = {
            12: preference(higher)[0] is preference(lower)[0],
            13: preference(higher)[0] is preference(lower)[0],
            15: lower.floats.get(self.number - 1) == UP and higher.score > lower.score,
            17: lower.floats.get(self.number - 2) == UP and higher.score > lower.score,
        }
        return self._is_verdict(why, lower.score, lambda pairs, _: (higher, lower) in pairs, is_direct)

    def _is_why_not_instead(self, claim, me, rival):
        is_direct = {
            9: len(rival.colours) < len(me.colours),
            14: rival.floats.get(self.number - 1) == DOWN,
            16: rival.floats.get(self.number - 2) == DOWN,
        }
        if claim.is_bye:
            return self._is_verdict(
                claim.why, self._lands_on(rival), lambda _, left: rival in left, is_direct, rival
            )
        return self._is_verdict(
            claim.why, me.score, lambda _, left: rival in left and me not in left, is_direct
        )

    def _is_verdict(self, why, score, wanted, is_direct, bye=None):
        book, bracket = self.book, tuple(self._bracket(score))
        movers = tuple(player for player in bracket if player.score > score)
        index = [group[0].score for group in book.groups].index(score)
        lower = sum(book.groups[index + 1 :], ())

        def can_finish(left, bye_score, rest=lower):
            """Two who were left over and then met each other would not have floated."""
            if not left:
                return book.can_finish(rest, bye_score)
            first, others = left[0], left[1:]
            takes_the_bye = bye in (None, first) and first.may_get_bye and first.score == bye_score
            if takes_the_bye and len(left + rest) % 2 and can_finish(others, bye_score, rest):
                return True
            hosts = (host for host in rest if first is not bye and self._may_meet(first, host))
            return any(can_finish(others, bye_score, tuple(p for p in rest if p is not h)) for h in hosts)

        def quality(pairs, left):
            criteria = {"C6": len(left), **book._criteria(pairs, left, movers, index)}
            return [(value, int(name[1:])) for name, value in criteria.items()]

        options = [option for option in _pairings(bracket, self._may_meet) if wanted(*option)]
        legal = [
            (pairs, left)
            for pairs, left in options
            if can_finish(left, book.bye_score) and not any(b in movers for _, b in pairs)
        ]
        if not legal:
            somehow = any(can_finish(left, p.score) for _, left in options for p in self.ranked)
            return why is (Hindrance.BYE_TO_HIGHER_SCORE if somehow else Hindrance.REST_UNPAIRABLE)
        made = [
            (a, b)
            for a in bracket
            for b in self._below(a)
            if b in bracket and self.opponent.get(a.id) == b.id
        ]
        actual, best = quality(made, tuple(self._floaters(score))), min(quality(*option) for option in legal)
        if best == actual:
            return why is Hindrance.LATER_IN_ORDER
        criterion = next(ours[1] for ours, theirs in zip(actual, best, strict=True) if ours != theirs)
        is_named_fairly = why.through is None or is_direct.get(criterion, True)
        return best > actual and why.drawback.value == criterion and is_named_fairly

    def _passedover_holds(self, me, claim):
        def is_excused(player):
            others = tuple(p for p in self.ranked if p is not player)
            return {
                Excuse.HAD_A_BYE: player.id in self.byes,
                Excuse.WON_WITHOUT_PLAYING: not player.may_get_bye and player.id not in self.byes,
                Excuse.NEEDED: player.may_get_bye
                and player.score < me.score
                and not self.book.can_finish(others, 0),
            }[claim.excuse]

        return list(claim.entrants) == [p.id for p in reversed(self._below(me)) if is_excused(p)]

    def _colourssofar_holds(self, me, claim):
        opponent = self.player[self.opponent[me.id]]
        return claim == reasons.ColoursSoFar(tuple(me.colours), opponent.id, tuple(opponent.colours))

    def _colourbynumber_holds(self, me, claim):
        higher, lower = sorted((me, self.player[self.opponent[me.id]]), key=self.ranked.index)
        facts = (higher.id, higher.tpn, higher.id in self.white, [])
        return (
            claim.higher,
            claim.number,
            claim.colour.value == "w",
            higher.colours + lower.colours,
        ) == facts

    def _colourdue_holds(self, me, claim):
        favoured, other, colour = self.player[claim.favoured], self.player[claim.other], claim.colour
        assert {favoured.id, other.id} == {me.id, self.opponent[me.id]}
        assert preference(favoured)[0] is colour
        assert (favoured.id in self.white) == (colour.value == "w")
        if claim.ground is ColourGround.BOTH_DUE:
            return preference(other)[0] is colour.opposite
        if claim.ground is ColourGround.ONLY_ONE_DUE:
            return not other.colours
        backwards = zip(reversed(favoured.colours), reversed(other.colours), strict=False)
        differing = [own for own, theirs in backwards if own is not theirs]
        widths = [abs(colour_difference(player.colours)) for player in (favoured, other)]
        is_level = preference(favoured) == preference(other)
        ground_holds = {
            ColourGround.MORE_UNEVEN: widths[0] > widths[1],
            ColourGround.TWICE_RUNNING: favoured.colours[-2:] == [colour.opposite] * 2 and not is_level,
            ColourGround.ALTERNATION: is_level and differing[:1] == [colour.opposite],
            ColourGround.HIGHER_RANKED: is_level and not differing and other in self._below(favoured),
        }[claim.ground]
        return preference(other)[0] is colour and ground_holds


class SimpleClaims(_SwissClaims):
    BYE_LANDS_ON = inf  # so that it is in no bracket

    def __init__(self, position):
        super().__init__(position)
        self._times_met = cache(lambda a, b: len(self._met(a, b)))
        self.made = [(self.player[m.first], self.player[m.second]) for m in position.pairing.matches]

    def _may_meet(self, a, b):
        return not self._met(a, b)

    def _rematches(self, pairs):
        times = [self._times_met(*pair) for pair in pairs]
        return sum(map(bool, times)), sum(times)

    def _fewest_without(self, bye):
        others = tuple(player for player in self.ranked if player is not bye)
        return min(self._rematches(pairs)[0] for pairs, _ in _pairings(others, floats=False))

    def _is_why_not_paired(self, why, higher, lower):
        if why is Hindrance.HAD_THE_BYE:
            return not {higher.id, lower.id} <= self.opponent.keys()
        return (
            why is Hindrance.HALVES and higher in self._bracket(lower.score) and self._may_meet(higher, lower)
        )

    def _is_why_not_instead(self, claim, me, rival):
        bracket = set(self._bracket(me.score))
        staying = bracket - {*self._floaters(me.score), rival} | {me}
        rest = bracket - staying | {p for p in self.ranked if p.score < me.score and p.id in self.opponent}
        best = [
            min(self._rematches(p) for p, _ in _pairings(tuple(part), floats=False))
            for part in (staying, rest)
        ]
        actual = self._rematches([pair for pair in self.made if pair[0] in staying | rest])
        return claim.why is Hindrance.REMATCHES and tuple(map(sum, zip(*best, strict=True))) > actual

    def _passedover_holds(self, me, claim):
        def is_excused(player):
            more = self.byes.count(player.id) - self.byes.count(me.id)
            if claim.excuse is not Excuse.SAVES_A_REMATCH:
                return more > 0 and player in self._below(me)
            is_ahead = more < 0 or (more == 0 and player in self._below(me))
            return is_ahead and self._fewest_without(player) > self._rematches(self.made)[0]

        return list(claim.entrants) == [p.id for p in reversed(self.ranked) if is_excused(p)]

    def _rematch_holds(self, me, claim):
        byes = self.ranked if len(self.ranked) % 2 else [None]
        is_fewest = self._rematches(self.made)[0] == min(map(self._fewest_without, byes))
        return is_fewest and claim.last_in_round == self._met(me, self.player[self.opponent[me.id]])[-1]


def _pairings(players, may_meet=lambda a, b: True, *, floats=True):
    """Every set of pairs among the players, each with those whom it leaves over."""
    if not players:
        yield (), ()
        return
    first, *others = players
    if floats:
        yield from ((pairs, (first, *left)) for pairs, left in _pairings(others, may_meet))
    for opponent in (other for other in others if may_meet(first, other)):
        rest = [other for other in others if other is not opponent]
        yield from (
            (((first, opponent), *pairs), left) for pairs, left in _pairings(rest, may_meet, floats=floats)
        )
