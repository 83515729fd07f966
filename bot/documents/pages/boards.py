"""A round's boards as a page lists them, and where each player sits."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.app.model.snapshots import Snapshot
from bot.documents.lettering import listed_name_of
from bot.documents.printing import wording
from bot.documents.printing.pairings import Draw
from bot.wording import scores, tables
from bot.wording.formats import points_phrase
from bot.wording.stages import stages_of
from bot.wording.text import _, plain
from core.model import Colour, EntrantId, Match, Outcome
from core.names import without_accents

_MOST_HEATS_SEARCHED = 512  # for each entrant; in a larger bracket only their card says it
_Place = tuple[str, Colour | None, str, str]
_WINNERS = {
    Outcome.FIRST_WON: 0,
    Outcome.FIRST_BY_FORFEIT: 0,
    Outcome.SECOND_WON: 1,
    Outcome.SECOND_BY_FORFEIT: 1,
}


class Side(NamedTuple):
    id: EntrantId
    """Whose card it leads to."""
    name: str
    detail: str
    has_won: bool = False


class Line(NamedTuple):
    part: str
    """Its group, or its round of the bracket."""
    number: str
    first: Side
    second: Side
    result: str
    is_a_team_match: bool = False


class Seat(NamedTuple):
    id: EntrantId
    name: str
    listed_name: str
    board: str = ""
    colour: Colour | None = None
    against: str = ""
    """Without a board, why they have none."""
    state: str = ""
    """How far they have come in a bracket. No game's result is here, or each would resend all names."""


def lines_of(draw: Draw) -> list[Line]:
    return [line for match in draw.round.matches for line in _lines(draw, match)]


def _lines(draw: Draw, match: Match) -> Iterator[Line]:
    part, rules = draw.part_of(match), draw.snapshot.event.rules
    sides = [
        side_of(draw, entrant)._replace(has_won=_has_won(match.final_outcome, n))
        for n, entrant in enumerate((match.first, match.second))
    ]
    result = wording.result_text(match, as_chess=rules.has_colours)
    if not draw.snapshot.stage.teams:
        yield Line(part, str(match.board), sides[0], sides[1], result or _unfinished(draw, match))
        return
    yield Line(part, "", sides[0], sides[1], result, is_a_team_match=True)
    ids = {draw.names[team]: team for team in (match.first, match.second)}
    for number, game, names, teams in draw.boards(match):
        white, black = (Side(ids[teams[n]], names[n], teams[n], _has_won(game.outcome, n)) for n in (0, 1))
        yield Line(part, number, white, black, wording.outcome_text(game.outcome) or "⏸" * game.postponed)


def _unfinished(draw: Draw, match: Match) -> str:
    if match.score:
        return f"{scores.figures(match.score, as_chess=draw.snapshot.event.rules.has_colours)}…"
    return "⏸" * match.games[0].postponed


def _has_won(outcome: Outcome | None, side: int) -> bool:
    return outcome is not None and _WINNERS.get(outcome) == side


def side_of(draw: Draw, entrant: EntrantId) -> Side:
    who, points = draw.entrant(entrant), draw.points_before(entrant)
    detail = [str(who.rating or ""), "" if points is None else plain(points_phrase(points))]
    return Side(entrant, wording.with_title(who, draw.names[entrant]), " · ".join(filter(None, detail)))


def seats_of(snapshot: Snapshot) -> list[Seat]:
    """Of everybody, in the latest round, and in alphabetical order."""
    draw = Draw.of(snapshot, None) if snapshot.stage.rounds else None
    places = dict(_places(draw)) if draw else {}
    away = dict(draw.absences()) if draw else {}
    bracket = snapshot.bracket
    is_told = bracket and len(bracket.heats) <= _MOST_HEATS_SEARCHED

    def without_a_board(entrant: EntrantId) -> _Place:
        return "", None, away.get(entrant, ""), plain(tables.how_far(snapshot, entrant)) if is_told else ""

    field = {each.id: each for table in stages_of(snapshot) for each in table.stage.entrants}
    seats = [
        Seat(
            entrant.id,
            each.name,
            listed_name_of(each, 0),
            *(places.get(each.id) or without_a_board(entrant.id)),
        )
        for entrant in field.values()
        for each in entrant.players or [entrant]
    ]
    return sorted(seats, key=lambda seat: without_accents(seat.listed_name))


def _places(draw: Draw) -> Iterator[tuple[EntrantId, _Place]]:
    rules = draw.snapshot.event.rules
    colours = list(Colour) if rules.has_colours else [None, None]
    for match in draw.round.matches:
        if match.bracket_round and match.final_outcome:
            continue
        if draw.snapshot.stage.teams:
            for number, game, names, _teams in draw.boards(match):
                for n, player in enumerate(game.players):
                    if player is not None:
                        yield player, (number, colours[n], names[1 - n], "")
        else:
            turn = match.outcome is None and rules.match_rules(match.bracket_round).has_turned(match.score)
            yield match.first, (str(match.board), colours[turn], draw.names[match.second], "")
            yield match.second, (str(match.board), colours[not turn], draw.names[match.first], "")


def described(seat: Seat) -> str:
    if not seat.board:
        return seat.against or seat.state
    colour = {Colour.WHITE: _("White"), Colour.BLACK: _("Black"), None: None}[seat.colour]
    against = _("against {name}", name=seat.against)
    return wording.dotted(_("Board {board}", board=seat.board), colour, against)
