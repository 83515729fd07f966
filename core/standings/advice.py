"""Orders that are commonly used, and what is wrong with a chosen one."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto

from core.pairing import Format
from core.standings.codes import OLYMPIAD, read_code
from core.standings.tiebreaks import Figure


class Preset(Enum):
    CLUB = auto()
    OPEN = auto()
    HEAD_TO_HEAD = auto()
    WINS = auto()
    RATED = auto()
    US_CHESS = auto()
    GOALS = auto()
    OLYMPIAD = auto()
    BOARDS = auto()


class Flaw(Enum):
    SAME_OPPONENTS = auto()
    """FIDE C.07, 8 and 15.2: in a round robin it is equal for all who are level."""
    NO_COLOURS = auto()
    NO_TEAMS = auto()
    NOT_FOR_TEAMS = auto()


_FOR_A_SWISS = {
    Preset.OPEN: ("BH/C1", "BH", "SB"),
    Preset.HEAD_TO_HEAD: ("DE", "BH/C1", "BH", "SB"),
    Preset.WINS: ("WIN", "BH", "SB"),
    Preset.RATED: ("ARO/C1", "TPR", "BH"),
    Preset.US_CHESS: ("MMED", "SOLK", "CUM", "OCUM"),
}
_FOR_A_ROUND_ROBIN = {
    Preset.HEAD_TO_HEAD: ("DE", "WIN", "SB", "KS"),
    Preset.WINS: ("WIN", "BWG", "DE", "SB"),
}
_FOR_TEAMS = {
    Preset.OLYMPIAD: OLYMPIAD,
    Preset.HEAD_TO_HEAD: ("EDEBT", "MPVGP", "EMGSB"),
    Preset.BOARDS: ("MPVGP", "BC", "TBR"),
}

BY_GOALS = ("GD", "GF", "DE")


def presets(format_: Format, *, goals: bool = False) -> Mapping[Preset, tuple[str, ...]]:
    if format_.for_teams:
        return {Preset.CLUB: format_.tiebreaks} | _FOR_TEAMS
    usual = {Preset.CLUB: format_.tiebreaks} | (_FOR_A_ROUND_ROBIN if format_.all_play_all else _FOR_A_SWISS)
    return {Preset.GOALS: BY_GOALS} | usual if goals else usual


def flaws(order: Sequence[str], format_: Format, *, colourless: bool = False) -> Iterator[tuple[str, Flaw]]:
    for code in order:
        read = read_code(code)
        if not read.suits(teams=format_.for_teams):
            yield code, Flaw.NOT_FOR_TEAMS if format_.for_teams else Flaw.NO_TEAMS
        if isinstance(read.rule, Figure) and read.rule.for_a_swiss and format_.all_play_all:
            yield code, Flaw.SAME_OPPONENTS
        if read.needs_colours and (colourless or not format_.colours):
            yield code, Flaw.NO_COLOURS
