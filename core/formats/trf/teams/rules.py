"""How the teams meet and score: records `192`, `352`, `362` and `320`."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from core.formats.trf.points import read_scoring, scoring_of, stated_values
from core.formats.trf.problems import Field, TooManyGames
from core.formats.trf.records import Records
from core.formats.trf.systems import read_type
from core.formats.trf.teams.boards import OrderedGames
from core.limits import MAX_BOARDS
from core.model import Colour, Preference, TeamPlay
from core.scoring import Scoring

_SWISS_TYPE = re.compile(r"_TEAM(_SWISS)?(_TYPE(?P<preference>[AB]))?(_(?P<primary>[MG]P)(?P<both>_[MG]P)?)?")
_USUAL_MATCH_POINTS = {"win": Fraction(2), "draw": Fraction(1)}


def read_team_play(records: Records, sheets: Sequence[OrderedGames], smallest_squad: int) -> TeamPlay:
    """FIDE_TEAM alone means type A and both scores. With its scores named, it has only what it names."""
    found = _SWISS_TYPE.search(read_type(records) or "")
    colours = _stated_colours(records) or _apparent_colours(sheets, smallest_squad)
    play = TeamPlay(len(colours), colours=_shortest_cycle(colours))
    if found and found["preference"]:
        play = replace(play, preference=Preference(found["preference"].lower()))
    elif found and found["primary"]:
        play = replace(play, preference=Preference.NONE)
    return replace(play, heeds_secondary=not (found and found["primary"] and not found["both"]))


def read_team_scoring(records: Records, boards: int) -> Scoring:
    """FIDE C.04.6, 1.4: unless the file says otherwise, the pairing bye is worth a drawn match."""
    stated = _USUAL_MATCH_POINTS | stated_values(records, "362")
    matches, games = scoring_of(stated), read_scoring(records)
    for_the_match = stated.get("pairing_bye", matches.draw)
    for_a_board = stated_values(records).get("pairing_bye", games.draw)
    if record := records.last("320"):
        match_points, game_points = record.text[3:8].strip(), record.text[8:13].strip()
        for_the_match = record.points(match_points) if match_points else for_the_match
        for_a_board = record.points(game_points) / boards if game_points else games.draw
    return replace(
        matches,
        pairing_bye=for_the_match,
        games=replace(games, pairing_bye=for_a_board),
        by_games=_is_by_games(records),
    )


def _is_by_games(records: Records) -> bool:
    """Only a Swiss has a type that names the primary score. Any event's `212` begins with it."""
    found = _SWISS_TYPE.search(read_type(records) or "")
    if found and found["primary"]:
        return found["primary"] == "GP"
    return (records.value("212") or "").upper().startswith("GPTS")


def _stated_colours(records: Records) -> list[Colour]:
    record = records.last("352")
    if record is None:
        return []
    letters = record.value.lower().replace(" ", "")
    if not re.fullmatch(rf"[wb]{{1,{MAX_BOARDS}}}", letters):
        raise record.bad(Field.BOARD_COLOURS, record.value)
    return _from_white(list(map(Colour, letters)))


def _apparent_colours(sheets: Sequence[OrderedGames], smallest_squad: int) -> list[Colour]:
    """Those of most matches that filled every board. Before round 1, every team has a player for each."""
    fullest = max(sheets, key=lambda sheet: sheet.size, default=None)
    if fullest and fullest.size > MAX_BOARDS:
        raise TooManyGames(fullest.meeting.line, fullest.round_number, fullest.size, MAX_BOARDS)
    play = TeamPlay((fullest and fullest.size) or min(max(smallest_squad, 1), MAX_BOARDS))
    seen = ([board.colour for board in sheet.boards(play) if board.colour] for sheet in sheets)
    patterns = Counter(tuple(_from_white(colours)) for colours in seen if len(colours) == play.boards)
    return list(patterns.most_common(1)[0][0] if patterns else map(play.colour_on, range(play.boards)))


def _from_white(colours: list[Colour]) -> list[Colour]:
    """FIDE C.04.6, 1.6: a team's colour is that of its top board."""
    return colours if colours[0] is Colour.WHITE else [colour.opposite for colour in colours]


def _shortest_cycle(colours: Sequence[Colour]) -> tuple[Colour, ...]:
    cycles = (TeamPlay().colours, *(tuple(colours[:length]) for length in range(1, len(colours) + 1)))
    return next(c for c in cycles if all(colour is c[i % len(c)] for i, colour in enumerate(colours)))
