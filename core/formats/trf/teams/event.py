"""A team file as a stage of teams, with a game for each board."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from core.formats.trf.event import Event
from core.formats.trf.players import Row
from core.formats.trf.points import odd_scoring, read_scoring, wrong_totals
from core.formats.trf.problems import BoardColoursDiffer, TeamPointsDiffer, TrfWarning
from core.formats.trf.records import Records
from core.formats.trf.rounds import rounds_paired
from core.formats.trf.systems import as_we_had_them, own_names
from core.formats.trf.teams.boards import OrderedGames, as_match, first_teams_colours, player_id
from core.formats.trf.teams.byes import TeamByes
from core.formats.trf.teams.pairings import Pairings
from core.formats.trf.teams.rules import read_team_play, read_team_scoring
from core.formats.trf.teams.squads import Squad, read_squads
from core.model import Colour, Entrant, EntrantId, Match, Round, Stage, TeamPlay
from core.scoring import ZERO, Scoring, histories, score


def read_team_event(records: Records, rows: Mapping[int, Row]) -> Event:
    squads = read_squads(records, rows)
    pairings = Pairings(records, rows, squads, rounds_paired(records, rows))
    sheets = [
        [OrderedGames(meeting, pairings, rows, index) for meeting in pairings.of_round(index + 1)]
        for index in range(pairings.rounds)
    ]
    smallest = min(map(len, pairings.members.values()))
    play = read_team_play(records, [sheet for round_ in sheets for sheet in round_], smallest)
    byes, matches = TeamByes(records, rows, pairings), _Matches(play)
    rounds = []
    for number, round_sheets in enumerate(sheets, 1):
        held = tuple(matches.read(board, sheet) for board, sheet in enumerate(round_sheets, 1))
        rounds.append(Round(number, held, byes.of_round(number)))
    teams = tuple(_teams(records, rows, squads, pairings.members))
    stage = Stage("teams", teams, len(rounds), tuple(rounds), booked_byes=byes.booked(), teams=play)
    scoring = read_team_scoring(records, play.boards)
    warnings: list[TrfWarning] = [*matches.warnings, *byes.contradicted()]
    warnings += _wrong_team_totals(squads, stage, scoring)
    warnings += _doubts_about_players(records, rows, scoring, len(rounds))
    return Event(stage, scoring, frozenset(matches.colourless), warnings)


class _Matches:
    """Turns sheets into matches, and notes where the colours are missing or out of turn."""

    def __init__(self, play: TeamPlay) -> None:
        self._play = play
        self.colourless: set[tuple[int, EntrantId]] = set()
        self.warnings: list[BoardColoursDiffer] = []

    def read(self, number: int, sheet: OrderedGames) -> Match:
        meeting, boards = sheet.meeting, sheet.boards(self._play)
        colours = first_teams_colours(boards, self._play)
        if len(set(colours)) > 1:
            self.warnings.append(BoardColoursDiffer(meeting.line, sheet.round_number, *meeting.teams))
        if meeting.forfeit:
            colours = [Colour.WHITE if meeting.forfeit.white == meeting.teams[0] else Colour.BLACK]
        if not colours:
            self.colourless |= {(sheet.round_number, team) for team in meeting.teams}
        return as_match(number, meeting.teams, boards, colours[0] if colours else Colour.WHITE)


def _teams(
    records: Records,
    rows: Mapping[int, Row],
    squads: Mapping[EntrantId, Squad],
    members: Mapping[EntrantId, Iterable[int]],
) -> Iterator[Entrant]:
    team_names = own_names(records, "team ")
    people = dict(zip(rows, as_we_had_them(records, (row.entrant for row in rows.values())), strict=True))
    for team, squad in squads.items():
        players = tuple(replace(people[number], id=player_id(number)) for number in members[team])
        yield Entrant(team, team_names.get(team, squad.name), squad.strength, players=players)


def _wrong_team_totals(
    squads: Mapping[EntrantId, Squad], stage: Stage, scoring: Scoring
) -> Iterator[TeamPointsDiffer]:
    by_matches, by_games = (histories(stage, replace(scoring, by_games=each)) for each in (False, True))
    for team, squad in squads.items():
        counted = score(by_matches[team]), score(by_games[team])
        stated = squad.match_points, squad.game_points
        if any(points not in (None, own) for points, own in zip(stated, counted, strict=True)):
            yield TeamPointsDiffer(squad.line, team, *counted)


def _doubts_about_players(
    records: Records, rows: Mapping[int, Row], scoring: Scoring, played: int
) -> Iterator[TrfWarning]:
    """Programs differ on what a team's bye gives its players, so any of their ways passes."""
    stated = read_scoring(records)
    values = {ZERO, stated.win, stated.pairing_bye, (scoring.games or stated).pairing_bye}
    doubted = dict(rows)
    for value in values:
        wrong = wrong_totals(doubted, replace(stated, pairing_bye=value), played)
        doubted = {warning.number: rows[warning.number] for warning in wrong}
    yield from odd_scoring(records, stated)
    yield from wrong_totals(doubted, stated, played)
