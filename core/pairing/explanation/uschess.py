"""The reasons by US Chess rules: the engine's own record of what it did, from one player's side."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from core.model import Colour, EntrantId
from core.pairing.acceleration import virtual_points_of
from core.pairing.explanation import uschess_reasons as us
from core.pairing.explanation.causes import AlreadyMet, Hindrance, WhyNot
from core.pairing.explanation.reasons import (
    Accelerated,
    ColoursSoFar,
    NotMet,
    Occasion,
    Reason,
    ScoreGroup,
    UnfinishedGames,
)
from core.pairing.explanation.seats import matches_of, opponents_in, rounds_met
from core.pairing.explanation.uschess_reasons import Aim, DropCause, Exemption
from core.pairing.matching.graph import first
from core.pairing.matching.weighted import Pair
from core.pairing.position import Position
from core.pairing.uschess import pair_with_reasons
from core.pairing.uschess.bye import in_line_for_the_bye
from core.pairing.uschess.colours import ColourRule
from core.pairing.uschess.faults import UNRATED_GAP, Fault, has
from core.pairing.uschess.halves import Switch
from core.pairing.uschess.odd_player import Substitution
from core.pairing.uschess.system import PairedGroup


class UsChessRerun:
    def __init__(self, position: Position) -> None:
        self._stage, self._scoring = position.stage, position.scoring
        self._pairing = pair_with_reasons(position.stage, position.scoring, position.seed)
        self._field = self._pairing.field
        self._players = self._field.players
        self.round = self._pairing.round
        self._opponent = opponents_in(self.round)

    def reasons(self, entrant: EntrantId, other: EntrantId | None) -> Iterator[Reason]:
        rank = self._field.rank_of[entrant]
        yield from self._score(rank)
        if entrant in self._opponent:
            for group in self._pairing.groups:
                yield from self._drop(rank, group)
                yield from self._between_groups(rank, group)
                yield from self._within_the_group(rank, group)
            yield from self._game(rank, self._field.rank_of[self._opponent[entrant]])
        else:
            yield us.FullPointBye(len(self._players))
            yield from self._spared_the_bye(rank)
        if other is not None:
            yield NotMet(entrant, other, Occasion.ASKED, self._why_not_met(entrant, other))

    def _score(self, rank: int) -> Iterator[Reason]:
        player, groups = self._players[rank], self._field.groups
        if self._stage.rounds or len(groups) > 1:
            yield ScoreGroup(player.score, next(group for group in groups if group >> rank & 1).bit_count())
        if points := virtual_points_of(player.id, self._stage, self._scoring):
            yield Accelerated(points)
        if count := sum(match.outcome is None for _, match in matches_of(self._stage, player.id)):
            yield UnfinishedGames(count)

    def _spared_the_bye(self, receiver: int) -> Iterator[Reason]:
        line = list(in_line_for_the_bye(self._field))
        ahead = set(line[: line.index(receiver)])
        spared: defaultdict[Exemption, list[EntrantId]] = defaultdict(list)
        for rank in sorted(ahead.union(range(receiver + 1, len(self._players))), reverse=True):
            player = self._players[rank]
            if rank in ahead:
                exemption = Exemption.NEEDED
            elif player.had_a_free_point:
                exemption = Exemption.FREE_POINT
            elif player.had_a_half_point_bye and not self._players[receiver].had_a_half_point_bye:
                exemption = Exemption.HALF_POINT_BYE
            else:
                exemption = Exemption.UNRATED
            spared[exemption].append(player.id)
        return (us.SparedTheBye(tuple(entrants), exemption) for exemption, entrants in spared.items())

    def _drop(self, rank: int, paired: PairedGroup) -> Iterator[Reason]:
        step, leaving = paired.step, paired.drops.leaving
        if leaving >> rank & 1:
            cause = self._cause_of_drop(rank, paired)
            yield us.Dropped(self._players[rank].score, cause)
            if cause not in (DropCause.ALONE, DropCause.NO_OPPONENT) and paired.planned.leaving >> rank & 1:
                line = self._field.in_line_to_drop(step.group)
                stayed = [
                    rival for rival in line[: line.index(rank)] if not paired.planned.leaving >> rival & 1
                ]
                if stayed:
                    yield us.KeptInTheGroup(self._id(stayed[0]))
                elif rank == line[0]:
                    yield us.FirstToDrop(self._players[rank].rating is not None)
        if paired.drops.still_passing(step) >> rank & 1:
            yield us.DroppedPast(self._players[first(step.next_group)].score)

    def _cause_of_drop(self, rank: int, paired: PairedGroup) -> DropCause:
        group = paired.step.group
        if group.bit_count() == 1:
            return DropCause.ALONE
        if not paired.field.graph[rank] & group:
            return DropCause.NO_OPPONENT
        return DropCause.ODD_NUMBER if paired.drops.leaving.bit_count() == 1 else DropCause.TOO_FEW_GAMES

    def _between_groups(self, rank: int, paired: PairedGroup) -> Iterator[Reason]:
        free = paired.step.next_group
        for index, (floater, host) in enumerate(paired.planned.games):
            changes = [change for change in paired.substitutions if change.index == index]
            if rank in (floater, host) or any(rank in change.after for change in changes):
                best = first(paired.field.graph[floater] & free)
                passed_over = None if best == host else self._id(best)
                yield us.Hosted(self._id(floater), self._id(host), self._players[host].score, passed_over)
                for change in changes:
                    yield from self._substitution(change, (floater, host))
            free ^= 1 << host

    def _substitution(self, change: Substitution, planned: Pair) -> Iterator[Reason]:
        (old_floater, old_host), (floater, host) = change.before, change.after
        is_odd_player = floater != old_floater
        old, new = (old_floater, floater) if is_odd_player else (old_host, host)
        points = self._known(change.points, (planned[0 if is_odd_player else 1], new))
        yield us.Substituted(self._id(old), self._id(new), is_odd_player, Aim[change.purpose.name], points)
        if is_odd_player and host != old_host:
            yield us.Hosted(self._id(floater), self._id(host), self._players[host].score, None)

    def _within_the_group(self, rank: int, paired: PairedGroup) -> Iterator[Reason]:
        halves = paired.halves
        if (natural := _opponent_in(halves.natural, rank)) is None:
            return
        yield us.NaturalPairing(self._id(natural), 2 * len(halves.natural))
        for switch in halves.switches:
            if (opponent := _opponent_in(switch.after, rank)) is not None:
                a, b = self._mended_by(switch, rank, paired)
                aim = self._bar_between(a, b) if switch.purpose is Fault.BARRED else Aim[switch.purpose.name]
                points = self._known(switch.points, [rank for game in switch.before for rank in game])
                yield us.Switched(switch.kind, self._id(opponent), aim, points, (self._id(a), self._id(b)))

    def _mended_by(self, switch: Switch, rank: int, paired: PairedGroup) -> Pair:
        """The player's own game, if it had that fault."""
        faulty = (game for game in switch.before if has(paired.field.faults(*game), switch.purpose))
        return max(faulty, key=lambda game: rank in game)

    def _bar_between(self, one: int, other: int) -> Aim:
        if self._id(other) in self._players[one].met:
            return Aim.REMATCH
        return Aim.KEPT_APART if self._field.kept_apart[one] >> other & 1 else Aim.TEAM_MATES

    def _game(self, rank: int, opponent: int) -> Iterator[Reason]:
        own, other = self._players[rank], self._players[opponent]
        white, black = (own, other) if own.id in self._pairing.colour_rules else (other, own)
        rule = self._pairing.colour_rules[white.id]
        if rule is not ColourRule.TOSS:
            colours = (tuple(filter(None, player.colours)) for player in (own, other))
            yield ColoursSoFar(next(colours), other.id, next(colours))
        got = {white: Colour.WHITE, black: Colour.BLACK}
        favoured = other if own.claim.due is not got[own] and other.claim.due is got[other] else own
        yield us.ColourGiven(rule, favoured.id, got[favoured])
        if self._field.team_mates[rank] >> opponent & 1:
            yield us.Unmended(Aim.TEAM_MATES)
        if fault := self._field.colour_faults(rank, opponent):
            yield us.Unmended(Aim[Fault(fault).name])

    def _why_not_met(self, one: EntrantId, other: EntrantId) -> WhyNot:
        if other not in self._field.rank_of:
            return Hindrance.NOT_IN_THE_ROUND
        if met := rounds_met(self._stage, one, other):
            return AlreadyMet(met[-1])
        a, b = self._field.rank_of[one], self._field.rank_of[other]
        if self._field.kept_apart[a] >> b & 1:
            return Hindrance.KEPT_APART
        if one not in self._opponent or other not in self._opponent:
            return Hindrance.HAD_THE_BYE
        if self._field.team_mates[a] >> b & 1:
            return Hindrance.TEAM_MATES
        is_level = self._players[a].score == self._players[b].score
        return Hindrance.ORDER_OF_RATINGS if is_level else Hindrance.OTHER_SCORE

    def _known(self, points: int, switched: Iterable[int]) -> int | None:
        """None if the size is just what an unrated player counts as."""
        has_unrated = any(self._players[rank].rating is None for rank in switched)
        return None if has_unrated and points == UNRATED_GAP else points

    def _id(self, rank: int) -> EntrantId:
        return self._players[rank].id


def _opponent_in(games: tuple[Pair, ...], rank: int) -> int | None:
    return next((sum(game) - rank for game in games if rank in game), None)
