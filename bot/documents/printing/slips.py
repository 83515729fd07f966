"""Result slips, to be cut apart: one for each game or team match that has no result yet."""

from math import ceil

from bot.app.model.snapshots import Snapshot
from bot.documents.lettering import printable
from bot.documents.printing.layout import Paper, Printout, breakable, require_room
from bot.documents.printing.pairings import Draw
from bot.documents.printing.wording import board_title, dotted
from bot.wording.text import _, plain
from core.model import Colour, Match
from core.names import shorten

_CELLS_IN_A_LINE, _LINE_HEIGHT, _LINES_AROUND = 8, 34, 3
_LONGEST_EVENT_NAME = 44


def slips(snapshot: Snapshot, paper: Paper, number: int | None) -> Printout:
    """Of a round that is over, all."""
    draw, teams = Draw.of(snapshot, number), snapshot.stage.teams
    matches = [match for match in draw.round.matches if match.outcome is None] or draw.round.matches
    if teams:
        slip, signature, across, rows = _of_teams, _("Captain's signature"), 1, teams.boards + 1
    else:
        slip, signature, across, rows = _of_a_game, _("Signature"), 2, 1
    lines = len(matches) * (_LINES_AROUND + rows)
    require_room(lines * _CELLS_IN_A_LINE)
    body = {
        "event": shorten(printable(snapshot.event.name), _LONGEST_EVENT_NAME),
        "of-teams": teams is not None,
        "words": {
            "result": plain(_("Result")),
            "colours": [draw.colour_name(colour) for colour in Colour],
            "signature": plain(signature),
        },
        "slips": [{"when": draw.when or draw.part_of(match), **slip(draw, match)} for match in matches],
    }
    return Printout("slips", dotted(_("Result slips"), draw.when), body, _LINE_HEIGHT * ceil(lines / across))


def _of_a_game(draw: Draw, match: Match) -> dict[str, object]:
    return {
        "where": board_title(match.board),
        "sides": [
            {"colour": draw.colour_name(colour), "name": breakable(draw.names[entrant])}
            for colour, entrant in zip(Colour, (match.first, match.second), strict=True)
        ],
    }


def _of_teams(draw: Draw, match: Match) -> dict[str, object]:
    return {
        "where": plain(_("Match {number}", number=match.board)),
        "teams": [breakable(draw.names[team]) for team in (match.first, match.second)],
        "boards": [
            {"number": number, "names": list(map(breakable, names)), "teams": list(map(breakable, teams))}
            for number, _game, names, teams in draw.boards(match)
        ],
    }
