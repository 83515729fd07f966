"""Article 1: all that the system needs to know of a team, from the rounds so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate

from core.model import Colour, EntrantId, Match, Outcome, Preference, Stage, TeamPlay
from core.pairing.acceleration import virtual_points
from core.pairing.dutch.past import Float
from core.pairing.dutch.players import Player, Strength, kept_apart_from, score_unit
from core.scoring import Result, Scoring, histories


@dataclass(slots=True, eq=False)
class Team(Player):
    """No preference is absolute, so colour rules out no match. `number` is the place in the stage (1.1)."""

    primary: Fraction
    """Without the virtual points in `score`, which make scoregroups but give no colour (C.04.7, 1.5)."""
    secondary: Fraction
    """0 for all, where colours don't heed it (1.2)."""
    is_spared_a_float: bool
    """It floated in the round before, and this is not one of the last two rounds (C7, C10)."""


def ranked_teams(stage: Stage, scoring: Scoring) -> list[Team]:
    """Those to be paired, by score and then by pairing number."""
    stage, play = _with_open_games_drawn(stage), stage.teams or TeamPlay()
    results, per_point = histories(stage, scoring), score_unit(stage, scoring).denominator
    scores = _pairing_scores(stage, scoring, results, per_point)
    secondary = histories(stage, scoring.secondary) if play.heeds_secondary else {}
    kept_apart, absent = kept_apart_from(stage), {bye.entrant for bye in stage.absences}
    rounds_to_follow = stage.planned_rounds - len(stage.rounds) - 1
    teams = []
    for number, (entrant, history) in enumerate(results.items(), 1):
        if entrant in absent:
            continue
        matches = [result for result in history if result.kind.is_meeting]
        colours = tuple(match.colour for match in matches if match.colour)
        difference = 2 * colours.count(Colour.WHITE) - len(colours)
        last_float = _last_float(entrant, history, scores)
        teams.append(
            Team(
                entrant,
                number,
                scores[entrant][-1],
                colours,
                difference,
                *_preference(play.preference, colours, difference, is_last_round=rounds_to_follow < 1),
                met=frozenset(match.opponent for match in matches if match.opponent is not None),
                kept_apart=kept_apart.get(entrant, frozenset()),
                had_an_unplayed_win=any(result.kind.bars_pairing_bye for result in history),
                unplayed_games=len(history) - len(matches),
                last_float=last_float,
                float_before_last=None,
                is_topscorer=False,
                primary=_total(history, per_point),
                secondary=_total(secondary.get(entrant, ()), per_point),
                is_spared_a_float=last_float is not None and rounds_to_follow > 1,
            )
        )
    return sorted(teams, key=lambda team: -team.score)


def _pairing_scores(
    stage: Stage, scoring: Scoring, results: Mapping[EntrantId, Sequence[Result]], per_point: int
) -> dict[EntrantId, list[int]]:
    """Each entrant's score as each round was paired, this one included.

    An unfinished game counts as a draw (C.04.2, 3.1). Virtual points don't accumulate (C.04.7, 1.5).
    """
    scores = {}
    for entrant, history in results.items():
        points = ((scoring.draw if r.kind.is_pending else r.points).as_integer_ratio() for r in history)
        scores[entrant] = list(accumulate((n * per_point // d for n, d in points), initial=0))
    for boost in virtual_points(stage, scoring):
        amount = int(boost.points * per_point)
        indices = [index for index in range(len(stage.rounds) + 1) if index + 1 in boost.rounds]
        for entrant in boost.entrants & scores.keys():
            for index in indices:
                scores[entrant][index] += amount
    return scores


def _total(history: Sequence[Result], per_point: int) -> Fraction:
    """Whole numbers add faster than fractions."""
    points = (result.points.as_integer_ratio() for result in history)
    return Fraction(sum(n * per_point // d for n, d in points), per_point)


def _with_open_games_drawn(stage: Stage) -> Stage:
    """C.04.2, 3.1, board by board: a team that leads 3-0 with a game to come has won the match."""

    def drawn(match: Match) -> Match:
        games = tuple(game if game.outcome else replace(game, outcome=Outcome.DRAW) for game in match.games)
        return replace(match, games=games)

    rounds = (replace(r, matches=tuple(map(drawn, r.matches))) if r.open_boards else r for r in stage.rounds)
    return replace(stage, rounds=tuple(rounds))


def _preference(
    type_: Preference, colours: Sequence[Colour], difference: int, *, is_last_round: bool
) -> tuple[Colour | None, Strength]:
    """1.7. Type A's preference is what type B calls a strong one."""
    if type_ is Preference.NONE or not colours:
        return None, Strength.NONE
    due = (Colour.BLACK if difference > 0 else Colour.WHITE) if difference else colours[-1].opposite
    if abs(difference) > 1 or tuple(colours[-2:]) == (due.opposite, due.opposite):
        return due, Strength.STRONG
    if type_ is Preference.TYPE_B and (difference or not is_last_round):
        return due, Strength.MILD
    return None, Strength.NONE


def _last_float(
    entrant: EntrantId, history: Sequence[Result], scores: Mapping[EntrantId, Sequence[int]]
) -> Float | None:
    """1.5: only a match that was played makes a floater, so a bye or a forfeit doesn't."""
    if not history or not history[-1].kind.is_meeting or (opponent := history[-1].opponent) is None:
        return None
    lead = scores[entrant][-2] - scores[opponent][-2]
    return None if lead == 0 else Float.DOWN if lead > 0 else Float.UP
