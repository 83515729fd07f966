"""Changing who sits where. A board that isn't involved keeps its number and its games."""

from dataclasses import dataclass, replace

from core.kinds import RoundKind
from core.model import Bye, Colour, EntrantId, Game, Match, Round, Stage
from core.pairing.registry import FORMATS
from core.pairing.seating import by_colour_rules, bye_holder, players_among
from core.refusals import Refusal
from core.scoring import Scoring


@dataclass(eq=False)
class BoardHasResult(Refusal):
    """The change would give a result on `board` to somebody who didn't earn it."""

    board: int


@dataclass(eq=False)
class NotInPairing(Refusal):
    """`entrant` has no place in the round that the change could move."""

    entrant: EntrantId


def swap(round_: Round, a: EntrantId, b: EntrantId) -> Round:
    """The two change seats and colours. The pairing bye is a seat like any other."""
    for entrant in (a, b):
        if not _open_boards_of(round_, entrant) and entrant != bye_holder(round_):
            raise NotInPairing(entrant)
    other = {a: b, b: a}
    matches = tuple(
        _between(m, other.get(m.first, m.first), other.get(m.second, m.second)) for m in round_.matches
    )
    byes = tuple(replace(bye, entrant=other.get(bye.entrant, bye.entrant)) for bye in round_.byes)
    return replace(round_, matches=matches, byes=byes)


def flip(round_: Round, entrant: EntrantId) -> Round:
    """Reverse the colours on the entrant's board."""
    boards = _open_boards_of(round_, entrant)
    if not boards:
        raise NotInPairing(entrant)
    return swap(round_, boards[0].first, boards[0].second)


def pair_by_hand(round_: Round, stage: Stage, scoring: Scoring, white: EntrantId, black: EntrantId) -> Round:
    """The two meet on the higher of their boards, and those they leave behind are seated again."""
    if white == black:
        raise ValueError("a game needs two players")
    vacated = _open_boards_of(round_, white, black)
    left = [side for m in vacated for side in (m.first, m.second) if side not in (white, black)]
    holder = bye_holder(round_)
    if len(left) == 1 and holder is not None and holder not in (white, black):
        left.append(holder)
    pairs = [(white, black)]
    byes = [bye for bye in round_.byes if bye.entrant not in (white, black, *left)]
    if len(left) == 2:
        pairs.append(_seated(stage, scoring, round_.paired | {white, black}, left))
    elif left:
        byes.insert(0, Bye(left[0], RoundKind.PAIRING_BYE))

    matches = {match.board: match for match in round_.matches}
    for first, second in pairs:
        match = vacated.pop(0) if vacated else Match(len(matches) + 1, first, second)
        matches[match.board] = _between(match, first, second)
    return replace(round_, matches=tuple(matches.values()), byes=tuple(byes))


def _between(match: Match, first: EntrantId, second: EntrantId) -> Match:
    """A team match that changes keeps its boards, but not its line-ups or the forfeits of empty chairs."""
    if (first, second) == (match.first, match.second):
        return match
    games = tuple(replace(game, outcome=None, players=(None, None)) for game in match.games)
    return replace(match, first=first, second=second, games=games)


def _open_boards_of(round_: Round, *entrants: EntrantId) -> list[Match]:
    """Refuses a match that is only partly played, too. A team's empty chair is no result."""
    boards = [match for match in round_.matches if match.first in entrants or match.second in entrants]
    for match in boards:
        if any(_is_a_result(game, match) for game in match.games):
            raise BoardHasResult(match.board)
    return boards


def _is_a_result(game: Game, match: Match) -> bool:
    is_chair_empty = match.is_of_teams and None in game.players
    return game.outcome is not None and (game.outcome.played or not is_chair_empty)


def _seated(
    stage: Stage, scoring: Scoring, field: set[EntrantId], two: list[EntrantId]
) -> tuple[EntrantId, EntrantId]:
    """Without colours the higher-ranked stands first, as in the simple Swiss."""
    first, second = (player for player in players_among(stage, scoring, field) if player.id in two)
    if FORMATS[stage.format].colours:
        first, second = by_colour_rules(first, second, stage.initial_colour or Colour.WHITE)
    return first.id, second.id
