"""Which game of a match was on which board, and which team had White."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from core.formats.trf.games import lacks_colours
from core.formats.trf.players import Row
from core.formats.trf.problems import LineUpContradicted, TooManyGames
from core.formats.trf.teams.pairings import Meeting, Pairings
from core.limits import MAX_TEAMS
from core.model import Colour, EntrantId, Game, Match, Outcome, TeamPlay

_WALKOVERS = frozenset("+1UF")
"""What programs write for a player who had no opponent and got the point."""


class Board(NamedTuple):
    """From the side of the meeting's first team. Players go by their numbers in the file, with 0 for none."""

    players: tuple[int, int] = (0, 0)
    outcome: Outcome | None = Outcome.DOUBLE_FORFEIT
    colour: Colour | None = None


def player_id(number: int) -> EntrantId:
    """Teams keep their numbers as ids, so the players' come after the last that a team can have."""
    return EntrantId(MAX_TEAMS + 1 + number)


class OrderedGames:
    """A match's games in their order, before they have board numbers."""

    def __init__(self, meeting: Meeting, pairings: Pairings, rows: Mapping[int, Row], index: int) -> None:
        self.meeting, self.round_number = meeting, index + 1
        self._members = [pairings.members[team] for team in meeting.teams]
        """For each side, its players with their places in its order."""
        games = [self._game(game, rows, index) for game in meeting.games]
        self.games = sorted(games, key=lambda game: self._members[0][game.players[0]])
        self.walkovers = list(self._walkovers(rows, index))

    @property
    def size(self) -> int:
        """The boards that it must have had."""
        stated = (len(line_up.players) for line_up in self.meeting.line_ups.values())
        return max(len(self.games) + len(self.walkovers), *stated, 0)

    def boards(self, play: TeamPlay) -> list[Board]:
        """The line-ups say who sat where. Without one, the players keep their team's order."""
        taken = self._in_order(self.walkovers[: max(play.boards - len(self.games), 0)])
        stated = (place + 1 for board in taken if (place := self._stated_place(board)) is not None)
        if (needed := max(len(taken), *stated, 0)) > play.boards:
            raise TooManyGames(self.meeting.line, self.round_number, needed, play.boards)
        placed: dict[int, Board] = {}
        for board in taken:
            if (place := self._stated_place(board)) is not None and placed.setdefault(place, board) != board:
                raise self._contradiction(board)
        _fill(placed, [board for board in taken if board not in placed.values()], play)
        return [placed.get(place) or self._unrecorded(place) for place in range(play.boards)]

    def _game(self, game: Match, rows: Mapping[int, Row], index: int) -> Board:
        colour = None if lacks_colours(game, rows, index) else Colour.WHITE
        if game.first in self._members[0]:
            return Board((game.first, game.second), game.outcome or self._forfeit(), colour)
        outcome = game.outcome.opposite if game.outcome else self._forfeit()
        return Board((game.second, game.first), outcome, colour and colour.opposite)

    def _walkovers(self, rows: Mapping[int, Row], index: int) -> Iterator[Board]:
        for side, outcome in enumerate((Outcome.FIRST_BY_FORFEIT, Outcome.SECOND_BY_FORFEIT)):
            line_up = self.meeting.line_ups.get(self.meeting.teams[side])
            for player in filter(None, line_up.players if line_up else self._members[side]):
                row = rows[player]
                if row.results[index : index + 1] in _WALKOVERS and not row.opponents[index]:
                    yield Board((0, player) if side else (player, 0), outcome)

    def _in_order(self, walkovers: Sequence[Board]) -> list[Board]:
        """A walkover goes above the first game of a team-mate who is listed lower."""
        boards = list(self.games)
        for walkover in walkovers:
            side = 0 if walkover.players[0] else 1
            members = self._members[side]
            own = members[walkover.players[side]]
            below = (
                place for place, board in enumerate(boards) if members.get(board.players[side], -1) > own
            )
            boards.insert(next(below, len(boards)), walkover)
        return boards

    def _stated_place(self, board: Board) -> int | None:
        places = set()
        for team, player in zip(self.meeting.teams, board.players, strict=True):
            if player and (line_up := self.meeting.line_ups.get(team)):
                if player not in line_up.players:
                    raise LineUpContradicted(line_up.line, player, self.round_number)
                places.add(line_up.players.index(player))
        if len(places) > 1:
            raise self._contradiction(board)
        return min(places, default=None)

    def _contradiction(self, board: Board) -> LineUpContradicted:
        line = max(line_up.line for line_up in self.meeting.line_ups.values())
        return LineUpContradicted(line, board.players[0] or board.players[1], self.round_number)

    def _unrecorded(self, place: int) -> Board:
        """No row has a result for it, so it goes with a forfeited match, or else to nobody."""
        line_ups = (self.meeting.line_ups.get(team) for team in self.meeting.teams)
        first, second = (up.players[place] if up and place < len(up.players) else 0 for up in line_ups)
        is_implied = not (self.games or self.walkovers)
        return Board((first, second), (is_implied and self._forfeit()) or Outcome.DOUBLE_FORFEIT)

    def _forfeit(self) -> Outcome | None:
        if (forfeit := self.meeting.forfeit) is None:
            return None
        return forfeit.outcome if forfeit.white == self.meeting.teams[0] else forfeit.outcome.opposite


def first_teams_colours(boards: Sequence[Board], play: TeamPlay) -> list[Colour]:
    """What each board that has colours says about the first team's colour on the top board."""
    return [
        board.colour if play.colour_on(place) is Colour.WHITE else board.colour.opposite
        for place, board in enumerate(boards)
        if board.colour
    ]


def as_match(
    number: int, teams: tuple[EntrantId, EntrantId], boards: Sequence[Board], colour: Colour
) -> Match:
    """`colour` is that of the first of `teams`."""
    games = []
    for board in boards:
        first, second = (player_id(player) if player else None for player in board.players)
        games.append(Game(board.outcome, players=(first, second)))
    if colour is Colour.WHITE:
        return Match(number, *teams, tuple(games))
    return Match(number, teams[1], teams[0], tuple(game.turned for game in games))


def _fill(placed: dict[int, Board], waiting: list[Board], play: TeamPlay) -> None:
    """From the top. Where there is room, a board that neither team filled shows by the colours below it."""
    free = [place for place in range(play.boards) if place not in placed]
    spare = len(free) - len(waiting)
    for place in free:
        if not waiting:
            break
        if spare and _clashes(placed | {place: waiting[0]}, play):
            spare -= 1
        else:
            placed[place] = waiting.pop(0)


def _clashes(placed: Mapping[int, Board], play: TeamPlay) -> bool:
    boards = [placed.get(place, Board()) for place in range(play.boards)]
    return len(set(first_teams_colours(boards, play))) > 1
