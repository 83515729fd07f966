"""Games, team matches and playoffs."""

from collections.abc import Iterator, Mapping

from bot.app.model.snapshots import Snapshot
from bot.documents.workbook.columns import Line, sheet
from bot.locales import gettext as _
from bot.locales import pgettext as p_
from bot.wording.brackets import round_name
from bot.wording.stages import stages_of
from bot.wording.text import plain
from bot.wording.tiebreaks import pace_name
from core.formats.scores import as_typed
from core.formats.spreadsheet import Worksheet
from core.groups import group_name
from core.model import Colour, Entrant, EntrantId, Game, Match
from core.scoring import Scoring, game_points, worth


def game_sheets(snapshot: Snapshot) -> list[Worksheet]:
    stages = stages_of(snapshot)
    views = (
        {_("Matches"): _team_matches, _("Games"): _boards} if snapshot.stage.teams else {_("Games"): _games}
    )
    if any(stage.stage.playoff for stage in stages):
        views[_("Playoff")] = _playoff
    return [sheet(title, (line for stage in stages for line in view(stage))) for title, view in views.items()]


def _matches(stage: Snapshot) -> Iterator[tuple[Line, Match]]:
    """Each with when and where it was played. Games played ahead of their round are among them."""
    event = stage.event
    for round_ in (*stage.stage.rounds, *stage.stage.early):
        for match in round_.at_its_tables.matches:
            group = stage.row_of[match.first].entrant.group
            place = {
                _("Stage"): event.rules.stage if event.past_stage or stage.earlier else None,
                _("Group"): group_name(group) if stage.groups else None,
                _("Round"): plain(round_name(match.bracket_round)) if match.bracket_round else round_.number,
            }
            yield place, match


def _games(stage: Snapshot) -> Iterator[Line]:
    for place, match in _matches(stage):
        names = stage.name_of(match.first), stage.name_of(match.second)
        played = _game(stage, match.games[0], names, stage.event.rules.scoring)
        yield {**place, _("Board"): match.board, **played}


def _boards(stage: Snapshot) -> Iterator[Line]:
    play, scoring = stage.stage.teams, stage.event.rules.scoring.games
    assert play is not None
    assert scoring is not None
    players: Mapping[EntrantId | None, Entrant] = {
        player.id: player for team in stage.stage.entrants for player in team.players
    }
    for place, match in _matches(stage):
        for index, game in enumerate(match.games):
            seen = game if play.colour_on(index) is Colour.WHITE else game.turned
            first, second = (players[each].name if each in players else None for each in seen.players)
            played = _game(stage, seen, (first, second), scoring)
            yield {**place, _("Match"): match.board, p_("in a team", "Board"): index + 1, **played}


def _team_matches(stage: Snapshot) -> Iterator[Line]:
    scoring = stage.event.rules.scoring.games
    assert scoring is not None
    first, second = _("First"), _("Second")
    for place, match in _matches(stage):
        has_begun = any(game.outcome for game in match.games)
        points = game_points(match, scoring) if has_begun else (None, None)
        yield {
            **place,
            _("Match"): match.board,
            first: stage.name_of(match.first),
            second: stage.name_of(match.second),
            _("Result"): match.final_outcome and as_typed(match.final_outcome),
            **{f"{_('GP')}: {side}": each for side, each in zip((first, second), points, strict=True)},
        }


def _game(stage: Snapshot, game: Game, names: tuple[str | None, str | None], scoring: Scoring) -> Line:
    sides, result = _sides(stage), game.score or game.outcome
    points = [each if game.outcome else None for _kind, each, _verdict in worth(game.outcome, scoring)]
    return {
        **dict(zip(sides, names, strict=True)),
        _("Result"): result and as_typed(result),
        **{f"{_('Points')}: {side}": each for side, each in zip(sides, points, strict=True)},
    }


def _playoff(stage: Snapshot) -> Iterator[Line]:
    first, second = _sides(stage)
    for game in stage.stage.playoff:
        yield {
            _("Playoff"): plain(pace_name(game.pace)),
            first: stage.name_of(game.first),
            second: stage.name_of(game.second),
            _("Result"): as_typed(game.outcome),
        }


def _sides(stage: Snapshot) -> tuple[str, str]:
    return (_("White"), _("Black")) if stage.event.rules.has_colours else (_("First"), _("Second"))
