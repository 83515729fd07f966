"""Who plays for each team in a round."""

from dataclasses import replace

from bot.app import changes
from bot.app.access import current_round, require_can_act_for, require_state, require_teams
from bot.app.model.events import OPEN, Board, Event, LogKind, Participant
from bot.app.model.refusals import NoMatchAhead, StaleButton
from bot.app.model.teams import Lineup, Team, side_of
from bot.app.queries import constraints as constraint_queries
from bot.app.services import brackets
from bot.app.unit_of_work import UnitOfWork
from core.model import Entrant, Game, Match, Outcome
from core.names import in_a_row
from core.pairing.editing import BoardHasResult


async def of(work: UnitOfWork, event: Event, team: Team, number: int = 0) -> Lineup:
    """With 0, the match that is being played, and otherwise the next."""
    boards, tx = require_teams(event), work.tx
    await require_can_act_for(work, event, team.side)
    require_state(event, *OPEN)
    round_ = await tx.stages.current_round(event.id)
    published = (
        [b for b in await tx.boards.latest_of(round_.id, team.id) if not b.is_decider] if round_ else []
    )
    is_open = any(board.record.outcome is None for board in published) or not any(
        b.was_entered for b in published
    )
    if round_ and any(side_of(board, team.id).is_team for board in published):
        is_open |= not await tx.boards.all_in(round_.id)  # A latecomer can still take the empty chair.
    now = _number_of(event, published[0]) if published and is_open else 0
    later = range(0) if event.rules.system.layout else await constraint_queries.rounds_ahead(work, event)
    ahead = range(now or later.start, max(now + 1, later.stop) if now else later.stop)
    if not ahead or team.side.withdrawn:
        raise NoMatchAhead(team.name)
    number = number or ahead.start
    if number not in ahead:
        raise StaleButton
    benched = await tx.teams.benched(event.id, event.rules.stage, number)
    return Lineup(team, number, benched, boards, ahead, published if number == now else ())


async def bench(
    work: UnitOfWork, event: Event, team: Team, player: Participant, number: int, benched: bool
) -> Lineup:
    """Boards that are open stay as they are until `publish`, so that nobody is moved twice."""
    lineup = await of(work, event, team, number)
    if (player.id in lineup.benched) != benched:
        await work.tx.teams.set_benched(player.id, event.rules.stage, lineup.number, benched)
        # Everybody can read the log, and a line-up is private until its round opens.
        await work.log(event, LogKind.LINEUP, f"{team.name}, {lineup.number}")
    return await of(work, event, team, lineup.number)


async def publish(work: UnitOfWork, event: Event, team: Team, number: int) -> Lineup:
    lineup = await of(work, event, team, number)
    if not lineup.outdated:
        return lineup
    if played := next((board for board in lineup.outdated if board.was_entered), None):
        raise BoardHasResult(played.number)
    round_, match = await current_round(work, event), _reseated(lineup)
    for board in lineup.outdated:
        await work.tx.rounds.reseat(round_.id, match, lineup.published.index(board))
    if event.rules.system.layout:
        await brackets.reshape(work, event)
    names = in_a_row(player.name if player else "—" for player in lineup.playing)
    await work.log(event, LogKind.LINEUP, f"{team.name}, {lineup.number}: {names}")
    now = await work.tx.boards.of_match(round_.id, match.board)
    changed = [*lineup.outdated, *(board for board in now if board not in lineup.published)]
    moved = {side.id for board in changed for side in board.players if not side.is_team}
    await work.record(changes.Reseated(event, round_, moved))
    return replace(lineup, published=[board for board in now if not board.is_decider])


def _number_of(event: Event, board: Board) -> int:
    return board.match_number if event.rules.system.layout else board.round_number


def _reseated(lineup: Lineup) -> Match:
    """Its match, with the other team as it sits."""
    fixture = lineup.published[0].fixture
    assert fixture is not None
    is_first = fixture.first.id == lineup.team.id

    def game(board: Board, own: Entrant | None) -> Game:
        other = side_of(board, (fixture.second if is_first else fixture.first).id)
        players = own.id if own else None, None if other.is_team else other.id
        forfeit = Outcome.by_forfeit(own is None, other.is_team or (other.withdrawn and board.is_automatic))
        if is_first:
            return Game(forfeit, board.postponed, players=players)
        return Game(forfeit and forfeit.opposite, board.postponed, players=players[::-1])

    games = tuple(map(game, lineup.published, lineup.playing))
    return Match(fixture.number, fixture.first.id, fixture.second.id, games)
