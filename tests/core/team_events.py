"""Small and simulated team events. Team n's players have the ids 100n + 1, 100n + 2 and so on."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from core.kinds import RoundKind
from core.model import Bye, Colour, Entrant, Game, Match, Outcome, Round, Stage, TeamPlay
from core.pairing import FORMATS, pair_next_round
from core.scoring import Scoring
from tests.core.events import PLAYED, withdraw

HALF = Fraction(1, 2)
USUAL = Scoring(Fraction(2), Fraction(1), pairing_bye=Fraction(1), games=Scoring(pairing_bye=HALF))
TEAMS = ("Rooks", "Bishops", "Knights", "Pawns", "Queens", "Kings")

_OUTCOMES = dict(zip("1=0+-xzhH?", [*Outcome, None], strict=True))
_FORFEITS = (*[Outcome.FIRST_BY_FORFEIT, Outcome.SECOND_BY_FORFEIT] * 2, Outcome.DOUBLE_FORFEIT)


def new_team(number: int, size: int) -> Entrant:
    name = TEAMS[number - 1] if number <= len(TEAMS) else f"Team {number}"
    players = (Entrant(100 * number + n, f"{name} {n}", 2100 - 100 * n - number) for n in range(1, size + 1))
    return Entrant(number, name, players=tuple(players))


def teams_of(count: int, *rounds: str, format_: str = "teams") -> Stage:
    """Each round reads like "1 1=0+ 2, 3 pairing-bye", with x for a double forfeit and ? for an open game.

    z is 0-0, h is ½-0 and H is 0-½.
    """
    played = tuple(_read_round(number, text) for number, text in enumerate(rounds, 1))
    boards = len(played[0].matches[0].games)
    teams = tuple(new_team(number, boards) for number in range(1, count + 1))
    return Stage(format_, teams, len(played), played, Colour.WHITE, teams=TeamPlay(boards))


def eventful_teams(
    seed: int, count: int, rounds: int, play: TeamPlay, scoring: Scoring = USUAL, format_: str = "teams"
) -> Stage:
    """With reserves, empty chairs and forfeited matches; in a Swiss also byes, a late entry and a leaver."""
    chance, is_swiss = Random(seed), FORMATS[format_].by_score
    teams = [new_team(number, play.boards + chance.randrange(3)) for number in range(1, count + 1)]
    late = [teams.pop(count // 2)] if is_swiss and seed % 2 else []
    stage = Stage(format_, tuple(teams), rounds, initial_colour=chance.choice(list(Colour)), teams=play)
    for number in range(1, rounds + 1):
        if is_swiss and chance.random() < 0.4:
            kind = chance.choice((RoundKind.HALF_BYE, RoundKind.ZERO_BYE, RoundKind.FULL_BYE))
            staying = [team.id for team in stage.entrants if not team.withdrawn]
            stage = replace(stage, booked_byes=(Bye(chance.choice(staying), kind),))
        round_ = pair_next_round(stage, scoring)
        matches = tuple(_played(match, stage, chance) for match in round_.matches)
        stage = replace(stage, rounds=(*stage.rounds, replace(round_, matches=matches)), booked_byes=())
        if number == 1:
            stage = replace(stage, entrants=tuple(sorted([*stage.entrants, *late], key=lambda team: team.id)))
        if is_swiss and number == rounds - 2 and seed % 3:
            stage = withdraw(stage, chance.randint(1, count))
    return stage


def _played(match: Match, stage: Stage, chance: Random) -> Match:
    boards, squads = stage.teams.boards, {team.id: team.players for team in stage.entrants}
    line_ups = [
        sorted(player.id for player in chance.sample(squads[team], boards))
        for team in (match.first, match.second)
    ]
    outcomes = [chance.choice(_FORFEITS if chance.random() < 0.1 else PLAYED) for _ in range(boards)]
    outcomes[chance.randrange(boards)] = chance.choice(PLAYED)
    if chance.random() < 0.1:
        outcomes = [chance.choice(_FORFEITS)] * boards
    games = []
    for outcome, *players in zip(outcomes, *line_ups, strict=True):
        # A forfeit is of somebody who was named and stayed away, or of an empty chair.
        named = (
            p if sign != "-" or outcome.played or chance.random() < 0.5 else None
            for p, sign in zip(players, outcome.value, strict=False)
        )
        games.append(Game(outcome, players=tuple(named)))
    return replace(match, games=tuple(games))


def _read_round(number: int, text: str) -> Round:
    matches, byes = [], []
    for first, word, *rest in map(str.split, text.split(",")):
        if rest:
            teams = int(first), int(rest[0])
            games = (
                Game(_OUTCOMES[sign], players=(100 * teams[0] + board, 100 * teams[1] + board))
                for board, sign in enumerate(word, 1)
            )
            matches.append(Match(len(matches) + 1, *teams, tuple(games)))
        else:
            byes.append(Bye(int(first), RoundKind(word)))
    return Round(number, tuple(matches), tuple(byes))
