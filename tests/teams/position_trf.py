"""A team position as the barest TRF file from which another program can pair the next round."""

from core.kinds import RoundKind
from core.model import Outcome, Preference
from core.scoring import histories, score, worth
from tests.support.trf_records import acceleration, kept_apart

_TYPES = {Preference.TYPE_A: "_TYPEA", Preference.TYPE_B: "_TYPEB", Preference.NONE: ""}
_BYES = {RoundKind.PAIRING_BYE: "U", RoundKind.FULL_BYE: "F", RoundKind.HALF_BYE: "H"}
_CODES = dict(zip(Outcome, ("10", "==", "01", "+-", "-+", "--", "00", "=0", "0="), strict=True))


def position_trf(stage, scoring):
    numbers = {entrant.id: number for number, entrant in enumerate(stage.entrants, 1)}
    scores = ["GP", "MP"] if scoring.by_games else ["MP", "GP"]
    type_ = f"FIDE_TEAM{_TYPES[stage.teams.preference]}_{'_'.join(scores[: 1 + stage.teams.heeds_secondary])}"
    lines = [
        "012 Simulated team event",
        "042 2026/09/01",
        f"142 {stage.planned_rounds}",
        f"152 {stage.initial_colour.value.upper()}",
        f"162  W 1.0    D 0.5    L 0.0    P{float(scoring.games.pairing_bye):4.1f}",
        f"192 {type_}",
        f"352 {('WB' * stage.teams.boards)[: stage.teams.boards]}",
        f"362 TW{float(scoring.win):4.1f}   TD{float(scoring.draw):4.1f}   TL{float(scoring.loss):4.1f}",
        *_players(stage, scoring.games, numbers),
        *_teams(stage, scoring, numbers),
        *_pairing_byes(stage, scoring, numbers),
        *acceleration(stage, scoring, numbers, points_columns="{:4.1f}  0.0"),
        *kept_apart(stage, numbers),
    ]
    return "".join(f"{line}\n" for line in lines)


def _squad(stage, number):
    return range((number - 1) * stage.teams.boards + 1, number * stage.teams.boards + 1)


def _players(stage, games, numbers):
    excused = {bye.entrant for bye in stage.absences}
    for team, number in numbers.items():
        for board, player in enumerate(_squad(stage, number)):
            rounds = [_round(stage, round_, games, numbers, team, board) for round_ in stage.rounds]
            points = float(sum(points for _, points in rounds))
            line = f"001 {player:4}{'':6}{f'Player {player}':33} {'':32}{points:4.1f} {player:4}"
            yield line + "".join(text for text, _ in rounds) + "  0000 - Z" * (team in excused)


def _round(stage, round_, games, numbers, team, board):
    """One player's columns for a round, and their points from it."""
    for match in round_.matches:
        if team in (sides := (match.first, match.second)):
            side, outcome = sides.index(team), match.games[board].outcome
            opponent = _squad(stage, numbers[sides[1 - side]])[board]
            text = f"  {opponent:4} {'wb'[(side + board) % 2]} {_CODES[outcome][side]}"
            return text, worth(outcome, games)[side][1]
    kind = next((bye.kind for bye in round_.byes if bye.entrant == team), RoundKind.NOT_ENTERED)
    return f"  0000 - {_BYES.get(kind, 'Z')}", games.points(kind)


def _teams(stage, scoring, numbers):
    by_matches = scoring.secondary if scoring.by_games else scoring
    match_points, game_points = histories(stage, by_matches), histories(stage, by_matches.secondary)
    for team, number in numbers.items():
        points = f"{float(score(match_points[team])):6.1f} {float(score(game_points[team])):6.1f}"
        squad = " ".join(f"{player:4}" for player in _squad(stage, number))
        yield f"310 {number:3} {f'Team {number}':32} {f'T{number}':5} {0:6} {points} {number:3}  {squad}"


def _pairing_byes(stage, scoring, numbers):
    holders = [
        next((numbers[bye.entrant] for bye in round_.byes if bye.kind is RoundKind.PAIRING_BYE), 0)
        for round_ in stage.rounds
    ]
    points = f"{float(scoring.pairing_bye):4.1f} {float(stage.teams.boards * scoring.games.pairing_bye):4.1f}"
    yield f"320 {points}" + "".join(f" {holder:03}" for holder in holders)
