"""A round's pairings, by board and by name."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from bot.app.model.refusals import NoSuchRound
from bot.app.model.snapshots import Snapshot
from bot.documents.lettering import listed_name_of, name_of
from bot.documents.printing import wording
from bot.documents.printing.layout import (
    Block,
    Column,
    Paper,
    Printout,
    Table,
    TableSet,
    without_empty_figures,
)
from bot.documents.printing.wording import dotted, figure, name_column
from bot.locales.cldr import format_points
from bot.wording.brackets import section_title
from bot.wording.stages import group_title, table_name
from bot.wording.text import _, plain
from core.model import Colour, Entrant, EntrantId, Game, Match, Round
from core.names import without_accents
from core.scoring import score


class TeamBoard(NamedTuple):
    """White comes first, as in the chat, so that a result on paper is the one to type."""

    number: str
    game: Game
    names: tuple[str, str]
    teams: tuple[str, str]


@dataclass(frozen=True, slots=True)
class Draw:
    """One round or, in a bracket, the matches that are being played."""

    snapshot: Snapshot
    round: Round
    names: Mapping[EntrantId, str]

    @classmethod
    def of(cls, snapshot: Snapshot, number: int | None) -> "Draw":
        """The latest round, unless `number` says which."""
        stage, names = snapshot.stage, wording.names_of(snapshot.stage)
        if snapshot.bracket:
            matches = tuple(heat.match for heat in snapshot.bracket.heats if heat.match)
            being_played = tuple(match for match in matches if match.final_outcome is None)
            return cls(snapshot, Round(1, being_played or matches), names)
        number = len(stage.rounds) if number is None else number
        if not 1 <= number <= len(stage.rounds):
            raise NoSuchRound(str(number), len(stage.rounds))
        return cls(snapshot, stage.rounds[number - 1].at_its_tables, names)

    @property
    def when(self) -> str:
        if self.snapshot.bracket:
            return ""
        return dotted(table_name(self.snapshot), _("Round {round}", round=self.round.number))

    def entrant(self, entrant: EntrantId) -> Entrant:
        return self.snapshot.row_of[entrant].entrant

    def points_before(self, entrant: EntrantId) -> Fraction | None:
        """A bracket has none, and a Keizer's are no sum of past rounds."""
        if self.snapshot.bracket or self.snapshot.stage.keizer:
            return None
        return score(self.snapshot.history_of[entrant][: self.round.number - 1])

    def part_of(self, match: Match) -> str:
        """Its round of the bracket, or its group."""
        if match.bracket_round:
            return plain(section_title(match.bracket_round))
        return plain(group_title(self.entrant(match.first).group)) if self.snapshot.groups else ""

    def boards(self, match: Match, namer: wording.Namer = name_of) -> Iterator[TeamBoard]:
        play = self.snapshot.stage.teams
        assert play is not None
        sides = [
            (self.names[team], wording.squad_namer(self.entrant(team), namer))
            for team in (match.first, match.second)
        ]
        for index, game in enumerate(match.games):
            is_turned = play.colour_on(index) is Colour.BLACK
            (whites, white), (blacks, black) = sides[::-1] if is_turned else sides
            seen = game.turned if is_turned else game
            names = white(seen.players[0]), black(seen.players[1])
            yield TeamBoard(str(match.board_of(index)), seen, names, (whites, blacks))

    def absences(self) -> Iterator[tuple[EntrantId, str]]:
        for bye in self.round.byes:
            if why := wording.absence_text(bye.kind):
                yield bye.entrant, why

    def colour_name(self, colour: Colour) -> str:
        if not self.snapshot.event.rules.has_colours:
            return ""
        return plain(_("White") if colour is Colour.WHITE else _("Black"))


def is_paired(snapshot: Snapshot) -> bool:
    return any(round_.matches for round_ in snapshot.stage.rounds)


def by_board(snapshot: Snapshot, paper: Paper, number: int | None) -> Printout:
    draw = Draw.of(snapshot, number)
    table = _team_matches(draw) if snapshot.stage.teams else _games(draw)
    notes = wording.result_notes(draw.round.matches)
    if snapshot.stage.teams and not snapshot.bracket:
        notes.append(plain(_("After a team's name: its points before the round")))
    return TableSet(dotted(_("Pairings"), draw.when), [without_empty_figures(table)], notes).on(paper)


def by_name(snapshot: Snapshot, paper: Paper, number: int | None) -> Printout:
    draw = Draw.of(snapshot, number)
    columns = [
        name_column(_("Name")),
        Column(plain(_("Board")), "score"),
        figure(_("Colour")),
        name_column(_("Opponent")),
        *([name_column(_("Team"))] if snapshot.stage.teams else []),
    ]
    seats = _team_seats(draw) if snapshot.stage.teams else _seats(draw)
    lines = sorted(seats, key=lambda line: without_accents(line[0]))
    table = without_empty_figures(Table(columns, [Block(lines)]))
    return TableSet(dotted(_("Pairings by name"), draw.when), [table]).on(paper)


def _games(draw: Draw) -> Table:
    def side(entrant: EntrantId) -> list[str]:
        player = draw.entrant(entrant)
        return [
            wording.with_title(player, draw.names[entrant]),
            str(player.rating or ""),
            _before(draw, entrant),
        ]

    def line(match: Match) -> list[str]:
        result = wording.result_text(match, as_chess=draw.snapshot.event.rules.has_colours)
        return [str(match.board), *side(match.first), result, *side(match.second)]

    parts = groupby(draw.round.matches, draw.part_of)
    blocks = [Block(list(map(line, matches)), part) for part, matches in parts]
    away = [["", *side(entrant), "", why, "", ""] for entrant, why in draw.absences()]
    return Table(_board_columns(draw), [*blocks, *_away(away)])


def _team_matches(draw: Draw) -> Table:
    """A team's players stand in both columns, so each line names the teams."""

    def with_points(team: EntrantId) -> str:
        points = _before(draw, team)
        return f"{draw.names[team]} ({points})" if points else draw.names[team]

    def block(match: Match) -> Block:
        lines = [
            [number, teams[0], names[0], wording.outcome_text(game.outcome), names[1], teams[1]]
            for number, game, names, teams in draw.boards(match)
        ]
        sides = f"{with_points(match.first)} – {with_points(match.second)}"
        result = wording.result_text(match, as_chess=True)
        return Block(lines, " · ".join(filter(None, (draw.part_of(match), sides, result))))

    white, black = (name_column(draw.colour_name(colour) or _("Name")) for colour in Colour)
    team, blank = name_column(_("Team")), Column(plain(_("Result")), "blank")
    away = [["", with_points(entrant), "", "", why, ""] for entrant, why in draw.absences()]
    columns = [Column(plain(_("Board")), "score"), team, white, blank, black, team]
    return Table(columns, [*map(block, draw.round.matches), *_away(away)])


def _board_columns(draw: Draw) -> list[Column]:
    first, second = wording.sides_columns(draw.snapshot)
    details = figure(_("Rtg")), figure(_("Pts"))
    board, result = Column(plain(_("Board")), "score"), Column(plain(_("Result")), "blank")
    return [board, first, *details, result, second, *details]


def _away(lines: list[list[str]]) -> list[Block]:
    return [Block(lines, wording.not_playing(len(lines)))] if lines else []


def _before(draw: Draw, entrant: EntrantId) -> str:
    points = draw.points_before(entrant)
    return "" if points is None else format_points(points)


def _seats(draw: Draw) -> Iterator[list[str]]:
    names = wording.names_of(draw.snapshot.stage, listed_name_of)
    for match in draw.round.matches:
        first, second = names[match.first], names[match.second]
        yield [first, str(match.board), draw.colour_name(Colour.WHITE), second]
        yield [second, str(match.board), draw.colour_name(Colour.BLACK), first]
    for entrant, why in draw.absences():
        yield [names[entrant], "–", "", why]


def _team_seats(draw: Draw) -> Iterator[list[str]]:
    for match in draw.round.matches:
        for number, game, names, teams in draw.boards(match, listed_name_of):
            for side, colour in enumerate(Colour):
                if game.players[side] is not None:
                    yield [names[side], number, draw.colour_name(colour), names[1 - side], teams[side]]
    for team, why in draw.absences():
        name = wording.squad_namer(draw.entrant(team), listed_name_of)
        for player in draw.entrant(team).players:
            if not player.withdrawn:
                yield [name(player.id), "–", "", why, draw.names[team]]
