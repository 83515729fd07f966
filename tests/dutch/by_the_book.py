"""The Dutch system (FIDE C.04.3) the slow way: generate every candidate, and keep the first of the best.

It uses no matching and no bounds, and shares no code with the engine.
"""

from functools import cache
from itertools import groupby

from tests.dutch.book_order import candidates
from tests.dutch.book_players import (
    ABSOLUTE,
    BLACK,
    DOWN,
    STRONG,
    UP,
    WHITE,
    colour_difference,
    players_to_pair,
    preference,
    rank,
    white_and_black,
)

LARGEST_BRACKET = 9
LARGEST_FIELD = 22


class TooLarge(Exception):
    """The enumeration would take too long."""


def pair_by_the_book(stage, scoring, *, ignoring=()):
    """The boards as (White, Black) and then (receiver, 0) for the bye, or None if no pairing is legal.

    `ignoring` names quality criteria to leave out, to show that a position depends on them.
    """
    players = players_to_pair(stage, scoring)
    if len(players) > LARGEST_FIELD:
        raise TooLarge
    return _Round(players, len(stage.rounds) + 1, stage.initial_colour, ignoring).pair()


@cache
def may_meet(one, other):
    """C1 and C3."""
    (wish, strength), others = preference(one), preference(other)
    clash = strength == ABSOLUTE and others == (wish, ABSOLUTE)
    return other.id not in one.barred and (not clash or one.topscorer or other.topscorer)


class _Round:
    def __init__(self, players, number, initial_colour, ignoring):
        self.players, self.number = players, number
        self.initial_colour, self.ignoring = initial_colour, ignoring
        self.groups = [tuple(group) for _, group in groupby(players, key=lambda player: player.score)]
        self.can_finish, self.look_ahead = cache(self._can_finish), cache(self._look_ahead)
        may_meet.cache_clear()
        # C5: the lowest score whose holder can take the bye in some complete pairing.
        scores = sorted({player.score for player in players})
        self.bye_score = next((s for s in scores if self.can_finish(tuple(players), s)), None)

    def pair(self):
        if self.bye_score is None:
            return None
        pairs, movers = [], ()
        for index in range(len(self.groups)):
            best, movers = self._pair_bracket(movers, index)
            pairs += best
        # C.04.2, 3.6.
        pairs.sort(key=lambda pair: (-pair[0].score, -pair[0].score - pair[1].score, pair[0].tpn))
        boards = [white_and_black(pair, self.initial_colour) for pair in pairs]
        return [(white.id, black.id) for white, black in boards] + [(player.id, 0) for player in movers]

    def _can_finish(self, players, bye_score):
        """C4: all can be paired, but for one with this score who may take the bye (C2)."""
        if not players:
            return True
        if len(players) % 2:
            receivers = (p for p in players if p.may_get_bye and p.score == bye_score)
            return any(self.can_finish(_without(players, [p]), bye_score) for p in receivers)
        first, *others = players
        opponents = (p for p in others if may_meet(first, p))
        return any(self.can_finish(_without(others, [p]), bye_score) for p in opponents)

    def _legal_candidates(self, movers, index):
        """Those with the most pairs that C1 to C5 allow (so C6 is met), each with its downfloaters."""
        residents, lower = self.groups[index], sum(self.groups[index + 1 :], ())
        bracket = movers + residents
        if len(bracket) > LARGEST_BRACKET:
            raise TooLarge
        for count in range(len(bracket) // 2, -1, -1):
            # Exchanges bring up the same pairs again, and only the first time can count.
            legal = {}
            for pairs in candidates(movers, residents, count):
                if frozenset(pairs) not in legal and all(may_meet(*pair) for pair in pairs):
                    floaters = _without(bracket, sum(pairs, ()))
                    if self._goes_on(floaters, lower):
                        legal[frozenset(pairs)] = pairs, floaters
            if legal:
                return list(legal.values())
        return []

    def _goes_on(self, floaters, lower):
        """1.9: at most one drops out of the last bracket."""
        return (lower or len(floaters) <= 1) and self.can_finish(floaters + lower, self.bye_score)

    def _pair_bracket(self, movers, index):
        """3.8: `min` keeps the earliest among equals."""

        def quality(candidate):
            criteria = self._criteria(*candidate, movers, index)
            return [value for name, value in criteria.items() if name not in self.ignoring]

        return min(self._legal_candidates(movers, index), key=quality)

    def _look_ahead(self, floaters, index):
        if index == len(self.groups):
            return 0, []
        outcomes = ((len(left), _score_list(left)) for _, left in self._legal_candidates(floaters, index))
        return min(outcomes, default=(len(self.players), []))

    def _criteria(self, pairs, floaters, movers, index):
        return {
            "C7": _score_list(floaters),
            "C8": self.look_ahead(floaters, index + 1),
            "C9": self._unplayed_games_of_receiver(floaters),
            **self._colour_criteria(pairs),
            **self._float_criteria(pairs, floaters, movers),
        }

    def _unplayed_games_of_receiver(self, floaters):
        # Everybody below has less than the floater, so a lone floater with the bye's score gets the bye.
        if len(self.players) % 2 and len(floaters) == 1 and floaters[0].score == self.bye_score:
            return self.number - 1 - len(floaters[0].colours)
        return 0

    def _colour_criteria(self, pairs):
        after = [
            [*player.colours, colour]
            for pair in pairs
            if any(player.topscorer for player in pair)
            for player, colour in zip(white_and_black(pair, self.initial_colour), (WHITE, BLACK), strict=True)
        ]
        wishes = [(preference(one), preference(other)) for one, other in pairs]
        denied = [min(one[1], other[1]) for one, other in wishes if one[0] and one[0] is other[0]]
        return {
            "C10": sum(abs(colour_difference(colours)) > 2 for colours in after),
            "C11": sum(colours[-3:] in ([WHITE] * 3, [BLACK] * 3) for colours in after),
            "C12": len(denied),
            "C13": sum(strength >= STRONG for strength in denied),
        }

    def _float_criteria(self, pairs, floaters, movers):
        def down_again(back):
            return [p for p in floaters if p.floats.get(self.number - back) == DOWN]

        def up_again(back):
            return [(a, b) for a, b in pairs if a in movers and b.floats.get(self.number - back) == UP]

        def differences(back):
            return sorted((mover.score - resident.score for mover, resident in up_again(back)), reverse=True)

        # A mover who floats on has a larger score difference than any who is paired here.
        return {
            "C14": sum(p not in movers for p in down_again(1)),
            "C15": len(up_again(1)),
            "C16": sum(p not in movers for p in down_again(2)),
            "C17": len(up_again(2)),
            "C18": _score_list(p for p in down_again(1) if p in movers),
            "C19": differences(1),
            "C20": _score_list(p for p in down_again(2) if p in movers),
            "C21": differences(2),
        }


def _score_list(players):
    return [player.score for player in sorted(players, key=rank)]


def _without(players, gone):
    return tuple(player for player in players if player not in gone)
