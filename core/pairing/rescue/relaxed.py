"""Pairing a round that has no legal pairing, by breaking as little as possible."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from core.kinds import RoundKind
from core.model import Bye, Colour, EntrantId, Round, Stage
from core.pairing.dutch import draw_initial_colour
from core.pairing.dutch.absolute import c2_allows_bye
from core.pairing.dutch.players import Player
from core.pairing.matching.weighted import Pair, least_pairs
from core.pairing.seating import (
    Board,
    broken_colour_limits,
    by_colour_rules,
    bye_holder,
    in_board_order,
    to_be_paired,
)
from core.scoring import Scoring

_Whites = Mapping[frozenset[EntrantId], Sequence[EntrantId]]
"""Who had White each time that two players met."""


class _Price(NamedTuple):
    """Of a game or of the bye, the gravest first. Each is added up over the round."""

    kept_apart: int = 0
    rematches: int = 0
    earlier_meetings: int = 0
    earlier_byes: int = 0
    once_kept_apart: int = 0
    colour_limits: int = 0
    squared_gap: int = 0
    ranked_below_the_bye: int = 0
    colours_denied: int = 0


def with_relaxed_colours(stage: Stage, scoring: Scoring, seed: int) -> Round | None:
    """A round that breaks only colour limits (C3), or None if that isn't enough."""
    round_, prices = _least_bad(stage, scoring, seed)
    return None if any(p.kept_apart or p.rematches or p.earlier_byes for p in prices) else round_


def with_fewest_rematches(stage: Stage, scoring: Scoring, seed: int) -> Round:
    """There is always one. A rematch reverses the colours of the last meeting."""
    return _least_bad(stage, scoring, seed)[0]


def with_fewest_kept_apart(stage: Stage, scoring: Scoring, seed: int) -> Round:
    """Those who are kept apart meet sooner than anybody meets again, or has a second bye."""
    return _least_bad(stage, scoring, seed, apart_gives_way=True)[0]


def _least_bad(
    stage: Stage, scoring: Scoring, seed: int, *, apart_gives_way: bool = False
) -> tuple[Round, list[_Price]]:
    players, whites = to_be_paired(stage, scoring), _whites(stage)
    initial = stage.initial_colour or draw_initial_colour(seed)
    boards: dict[Pair, Board] = {
        (a, b): _board(players[a], players[b], whites, initial)
        for a, b in combinations(range(len(players)), 2)
    }
    prices = {pair: _price_of_game(board, whites) for pair, board in boards.items()}
    if len(players) % 2:
        prices |= _prices_of_the_bye(stage, players)
    if apart_gives_way:
        prices = {pair: p._replace(kept_apart=0, once_kept_apart=p.kept_apart) for pair, p in prices.items()}
    pairs = least_pairs(prices)
    matches = in_board_order(boards[pair] for pair in pairs if pair in boards)
    bye = (Bye(players[a].id, RoundKind.PAIRING_BYE) for a, b in pairs if b == len(players))
    return Round(len(stage.rounds) + 1, matches, (*bye, *stage.absences)), [prices[pair] for pair in pairs]


def _whites(stage: Stage) -> _Whites:
    """FIDE C.04.2, 3.5: a forfeit is no meeting."""
    whites = defaultdict(list)
    for match in (match for round_ in stage.rounds for match in round_.matches):
        if match.is_meeting:
            whites[frozenset((match.first, match.second))].append(match.first)
    return whites


def _board(a: Player, b: Player, whites: _Whites, initial: Colour) -> Board:
    if b.id in a.met:
        return (b, a) if whites[frozenset((a.id, b.id))][-1] == a.id else (a, b)
    white, black = by_colour_rules(a, b, initial)
    return min((white, black), (black, white), key=broken_colour_limits)


def _price_of_game(board: Board, whites: _Whites) -> _Price:
    white, black = board
    meetings = len(whites.get(frozenset((white.id, black.id)), ()))
    return _Price(
        kept_apart=black.id in white.kept_apart,
        rematches=meetings > 0,
        earlier_meetings=meetings,
        colour_limits=broken_colour_limits(board),
        squared_gap=(white.score - black.score) ** 2,
        colours_denied=(white.preference is Colour.BLACK) + (black.preference is Colour.WHITE),
    )


def _prices_of_the_bye(stage: Stage, players: Sequence[Player]) -> dict[Pair, _Price]:
    """The bye is one more player, last in rank and on the lowest score. Second byes go round in turn."""
    had = Counter(map(bye_holder, stage.rounds))
    return {
        (rank, len(players)): _Price(
            earlier_byes=0 if c2_allows_bye(player) else 1 + had[player.id],
            squared_gap=(player.score - players[-1].score) ** 2,
            ranked_below_the_bye=len(players) - 1 - rank,
        )
        for rank, player in enumerate(players)
    }
