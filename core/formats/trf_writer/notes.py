"""Comments that keep what the records cannot hold."""

from collections.abc import Iterable, Iterator, Sequence

from core.formats.trf.deciders import PLAYOFF_RESULTS
from core.formats.trf_writer.fields import column_name, one_line, team_name
from core.groups import fields_of
from core.kinds import RoundKind
from core.model import Entrant, Outcome, Stage
from core.pairing import FORMATS
from core.standings.ties import LOTS, PLAYOFF


def round_notes(stage: Stage, *, rest_scores: bool) -> Iterator[str]:
    if rest_scores:
        yield "### rest = U"
    can_be_early = FORMATS[stage.format].all_play_all and len(fields_of(stage)) == 1
    for round_ in stage.rounds:
        if can_be_early and any(bye.kind is RoundKind.EMPTY_SLOT for bye in round_.byes):
            yield f"### round {round_.number} has only the games played early"
        if round_.override:
            yield f"### round {round_.number} is not the official pairing: {round_.override.value}"


def bracket_notes(stage: Stage) -> Iterator[str]:
    """With the seeds and the games, these give the whole bracket."""
    if not FORMATS[stage.format].layout:
        return
    options = {"third-place": stage.third_place, "no-reset": not stage.reset, "no-colours": stage.colourless}
    yield " ".join(["### bracket", stage.format, *(word for word, holds in options.items() if holds)])
    numbers = {entrant.id: number for number, entrant in enumerate(stage.entrants, 1)}
    for round_ in stage.rounds:
        for match in round_.matches:
            if score := None if stage.teams else match.score:
                figures = (
                    f"{'goals' if score.in_goals else 'games'} {score.first}-{score.second}-{score.drawn}"
                )
                yield f"### score {round_.number} {numbers[match.first]} {figures}"
            if decider := score.decider if score else match.decider:
                first_won = decider in (Outcome.FIRST_WON, Outcome.FIRST_BY_FORFEIT)
                yield f"### decider {round_.number} {numbers[match.first if first_won else match.second]}"


def whole_names(players: Iterable[Entrant], teams: Iterable[Entrant] = ()) -> Iterator[str]:
    for number, player in enumerate(players, 1):
        if column_name(player, number) != player.name:
            yield f"### {number:4} {one_line(player.name)}"
        if player.details.club:
            yield f"### club {number} {one_line(player.details.club)}"
    for number, team in enumerate(teams, 1):
        if team_name(team, number) != team.name:
            yield f"### team {number} {one_line(team.name)}"


def deciders(stage: Stage, tiebreaks: Sequence[str], unrated: int | None) -> Iterator[str]:
    numbers = {entrant.id: number for number, entrant in enumerate(stage.entrants, 1)}
    for game in stage.playoff if PLAYOFF in tiebreaks else ():
        sides = f"{numbers[game.first]} {PLAYOFF_RESULTS[game.outcome]} {numbers[game.second]}"
        yield f"### playoff {game.pace.value} {sides}"
    if LOTS in tiebreaks and stage.lots is not None:
        yield f"### lots {stage.lots}"
    if unrated:
        yield f"### unrated {unrated}"
    yield from (f"### annulled {number}" for entrant, number in numbers.items() if entrant in stage.annulled)
    yield from (f"### withdrawn {numbers[entrant.id]}" for entrant in stage.entrants if entrant.withdrawn)
