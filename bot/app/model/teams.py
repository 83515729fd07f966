"""Teams with their players, and a team match as its boards make it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from bot.app.model.events import Board, Participant
from core.model import Entrant, EntrantId, Game, Match, MatchResult, Stage, outcome_of, score_of
from core.names import among_each_other
from core.reporting import Record
from core.teams import line_up, with_decider


@dataclass(frozen=True, slots=True)
class Team:
    side: Participant
    players: tuple[Participant, ...]
    """In board order."""
    captain: Participant | None

    @property
    def id(self) -> EntrantId:
        return self.side.id

    @property
    def name(self) -> str:
        return self.side.name

    @property
    def has_a_member_as_captain(self) -> bool:
        return self.captain is not None and self.captain.account_id is not None

    @property
    def entrant(self) -> Entrant:
        return replace(self.side.entrant, players=tuple(player.entrant for player in self.players))


@dataclass(frozen=True, slots=True)
class Lineup:
    """A team's players for one round or, in a bracket, one match."""

    team: Team
    number: int
    benched: frozenset[EntrantId]
    boards: int
    ahead: range
    """The numbers that a line-up can still be set for."""
    published: Sequence[Board] = ()
    """Its boards, if they are open."""

    @property
    def playing(self) -> list[Entrant | None]:
        return line_up(self.team.entrant, self.boards, self.benched)

    @property
    def outdated(self) -> list[Board]:
        """The open boards on which somebody else sits."""
        return [
            board
            for board, player in zip(self.published, self.playing, strict=False)
            if side_of(board, self.team.id).id != (player.id if player else self.team.id)
        ]


def with_named_field(stage: Stage, earlier: Stage | None = None) -> Stage:
    """Each team's name knows the others', including those that have missed the cut."""
    if not stage.teams:
        return stage
    others = [team.name for team in earlier.entrants] if earlier else []
    names = among_each_other([team.name for team in stage.entrants], others)
    teams = (replace(team, name=name) for team, name in zip(stage.entrants, names, strict=True))
    return replace(stage, entrants=tuple(teams))


def with_named_sides(teams: Sequence[Team]) -> list[Team]:
    """The same for all of an event's teams, as they are listed."""
    names = among_each_other([team.name for team in teams])
    return [replace(t, side=replace(t.side, name=name)) for t, name in zip(teams, names, strict=True)]


def side_of(board: Board, team: EntrantId) -> Participant:
    return board.first if board.first.seat_id == team else board.second


def with_board_result(match: Match, board: Board, result: MatchResult | None) -> Match:
    """`match` with this result on one of its boards."""
    outcome, fixture = outcome_of(result), board.fixture
    if fixture is None:
        return replace(match, games=(Game(outcome, score=score_of(result)),))
    if board.is_decider:
        return with_decider(match, outcome)
    games = list(match.games)
    outcome = outcome.opposite if outcome and fixture.is_reversed else outcome
    games[fixture.game - 1] = replace(games[fixture.game - 1], outcome=outcome)
    return replace(match, games=tuple(games))


def whole(boards: Sequence[Board]) -> Board:
    """The boards of one team match as one, between the teams. Any other board is whole already."""
    top = boards[0]
    if top.fixture is None:
        return top
    first, second = top.fixture.first, top.fixture.second
    games = (Game(players=(first.id, second.id)) for board in boards if not board.is_decider)
    match = Match(top.fixture.number, first.id, second.id, tuple(games))
    for board in boards:
        match = with_board_result(match, board, board.record.result)
    entered = [board for board in boards if board.record != Record()]
    return replace(
        top,
        number=match.board,
        first=first,
        second=second,
        record=Record(match.final_outcome, score=match.score),
        is_automatic=bool(entered) and all(board.is_automatic for board in entered),
        fixture=None,
    )


def by_match(boards: Sequence[Board]) -> list[list[Board]]:
    """`boards` stand match by match."""
    return [list(alike) for _match, alike in groupby(boards, lambda b: (b.round_id, b.match_number))]
