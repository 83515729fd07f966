import os
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from core.formats.trf import BadTrf, problems, read_trf
from core.formats.trf.problems import Field
from core.kinds import RoundKind
from core.model import Bye, Colour, KeepApart, Outcome, Preference, TeamPlay, VirtualPoints
from core.scoring import Scoring
from tests.core.team_events import USUAL
from tests.core.trf_files import TWO_MATCHES, file_of, row, team

SIGNS = dict(zip([*Outcome, None], "1=0+-xzhH?", strict=True))
WHITE, BLACK = Colour


def read(*lines):
    return read_trf(file_of(*lines))


def sheet(match):
    """As "1-2: 1 = 5, 0 - 6", with the players' numbers in the file and 0 for an empty chair."""
    boards = (
        f"{(g.players[0] or 1000) - 1000} {SIGNS[g.outcome]} {(g.players[1] or 1000) - 1000}"
        for g in match.games
    )
    return f"{match.first}-{match.second}: {', '.join(boards)}"


def one_match(cells, *records):
    """Between the players 1 to 4 and 5 to 8, on three boards."""
    rows = (row(number, cells.get(number, "")) for number in range(1, 9))
    return (*rows, team(1, 1, 2, 3, 4), team(2, 5, 6, 7, 8), "352 WBW", *records)


IN_ORDER = {1: "5 w 1", 2: "6 b =", 3: "7 w 0", 5: "1 b 0", 6: "2 w =", 7: "3 b 1"}
SECOND_BOARD_ONLY = {2: "6 b =", 6: "2 w ="}


def test_a_whole_file():
    trf = read(
        *TWO_MATCHES, "142 4", "240 H   3    2", "250  2.0  1.0   1   2    1    2", "260   3   4    2    3"
    )
    stage = trf.stage
    assert (stage.format, trf.teams, trf.pairable, trf.warnings) == ("teams", True, True, ())
    assert (stage.teams, stage.planned_rounds, stage.initial_colour) == (TeamPlay(2), 4, WHITE)
    assert trf.scoring == USUAL
    assert [(e.id, e.name, [p.name for p in e.players]) for e in stage.entrants][2] == (
        3,
        "Team 3",
        ["Player 5", "Player 6"],
    )
    assert [sheet(m) for round_ in stage.rounds for m in round_.matches] == [
        "1-2: 1 1 3, 2 = 4",
        "3-1: 5 1 1, 6 0 2",
    ]
    assert [round_.byes for round_ in stage.rounds] == [(Bye(n, RoundKind.PAIRING_BYE),) for n in (3, 2)]
    assert stage.booked_byes == (Bye(2, RoundKind.HALF_BYE),)
    assert stage.virtual_points == (VirtualPoints(frozenset({1, 2}), range(1, 3), Fraction(2)),)
    assert stage.keep_apart == (KeepApart(frozenset({2, 3}), range(3, 5)),)


@pytest.mark.parametrize(
    ("cells", "records", "expected"),
    [
        (IN_ORDER, [], "1-2: 1 1 5, 2 = 6, 3 0 7"),
        (IN_ORDER, ["300   1   1   2    3    2    1"], "1-2: 3 0 7, 2 = 6, 1 1 5"),
        ({2: "5 b 1", 5: "2 w 0", 4: "6 w =", 6: "4 b =", 8: "0000 - +"}, [], "2-1: 5 0 2, 6 = 4, 8 + 0"),
        (SECOND_BOARD_ONLY | {5: "0000 - +", 3: "0000 - +"}, [], "1-2: 0 - 5, 2 = 6, 3 + 0"),
        (SECOND_BOARD_ONLY, ["300   1   1   2         2    3"], "1-2: 0 x 0, 2 = 6, 3 x 0"),
        ({1: "5 w 1", 5: "1 b 0", 3: "7 w  ", 7: "3 b  "}, [], "1-2: 1 1 5, 0 x 0, 3 ? 7"),
        ({}, ["330 +-   1   2   1"], "2-1: 0 + 0, 0 + 0, 0 + 0"),
        ({}, ["330 --   1   1   2", "300 1 2 1 5 0 8"], "1-2: 0 x 5, 0 x 0, 0 x 8"),
    ],
)
def test_who_sat_where(cells, records, expected):
    trf = read(*one_match(cells, *records))
    assert (sheet(trf.stage.rounds[0].matches[0]), trf.warnings) == (expected, ())


@pytest.mark.parametrize(
    ("type_", "format_", "pairable", "play", "by_games"),
    [
        ("FIDE_TEAM_BAKU", "teams", True, TeamPlay(2), False),
        ("FIDE_TEAM_TYPEB_GP_MP", "teams", True, TeamPlay(2, Preference.TYPE_B), True),
        ("FIDE_TEAM_MP", "teams", True, TeamPlay(2, Preference.NONE, heeds_secondary=False), False),
        ("BERGER_TEAM_ROUNDROBIN", "team-roundrobin", True, TeamPlay(2), False),
        ("FIDE_TEAM_DOUBLEROUNDROBIN", "team-roundrobin", False, TeamPlay(2), False),
        ("CUSTOM_TEAM_KNOCKOUT", "teams", False, TeamPlay(2), False),
    ],
)
def test_the_type(type_, format_, pairable, play, by_games):
    trf = read(*TWO_MATCHES, f"192 {type_}")
    assert (trf.stage.format, trf.pairable, trf.stage.teams, trf.scoring.by_games) == (
        format_,
        pairable,
        play,
        by_games,
    )
    assert trf.stage.accelerated == type_.endswith("BAKU")


def test_the_points():
    trf = read(
        *TWO_MATCHES,
        "192 FIDE_TEAM_ROUNDROBIN",
        "212 GPTS,EDE",
        "362 TW 3.0   TD 2.0   TL 1.0",
        "320  3.0  2.0",
    )
    games = Scoring(pairing_bye=Fraction(1), rest=Fraction(1))
    assert trf.scoring == Scoring(*map(Fraction, (3, 2, 1, 3, 3)), games=games, by_games=True)
    assert trf.tiebreaks == ("EDE",)


@pytest.mark.parametrize("in_bytes", [False, True])
def test_trf16_has_only_the_rows_to_go_by(in_bytes):
    name = "Ладья".ljust(27 if in_bytes else 32)
    cells = ["3 w 1", "4 w =", "1 b 0", "2 b =", "0000 - U", "0000 - U", "0000 - H", "0000 - Z"]
    squads = (f"013 {name}{number:4} {number + 1:4}" for number in (1, 3, 5, 7))
    trf = read(*(row(number, cell) for number, cell in enumerate(cells, 1)), *squads)
    assert (trf.stage.teams, trf.scoring) == (TeamPlay(2, colours=(WHITE,)), USUAL)
    assert {(entrant.name, len(entrant.players)) for entrant in trf.stage.entrants} == {("Ладья", 2)}
    assert trf.stage.rounds[0].byes == (Bye(3, RoundKind.PAIRING_BYE), Bye(4, RoundKind.HALF_BYE))


def test_doubts():
    lines = [*TWO_MATCHES[:-2], team(3, 5, 6, points="2.0 2.5"), TWO_MATCHES[-1], "240 H   1    1", "352 WW"]
    assert set(read(*lines).warnings) == {
        problems.BoardColoursDiffer(2, 1, 1, 2),
        problems.BoardColoursDiffer(6, 2, 1, 3),
        problems.TeamPointsDiffer(10, 3, 2, 2),
        problems.TeamByeContradicted(12, 1, 1),
    }


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([team(3)], problems.RepeatedNumber(12, 3, 10)),
        ([team(4, 7)], problems.UnknownPlayer(12, 7)),
        ([team(4, 6)], problems.PlayerListedTwice(12, 6, 10)),
        (["3101000 Rooks"], problems.TooManyTeams(12, 999)),
        ([row(7, "8 w 1"), row(8, "7 b 0")], problems.PlayerWithoutTeam(12, 7, 1)),
        ([row(7, "8 w 1"), row(8, "7 b 0"), team(4, 7, 8)], problems.TeamMeetsItself(12, 4, 1)),
        (["330 +-   1   3   2"], problems.TeamPairedTwice(12, 2, 1, 2)),
        (["330 +-   1   1   2"], problems.ForfeitContradicted(12, 1, 1, 3)),
        (["330 +- 201   1   2"], problems.TooManyRounds(12, 200)),
        (["330 ++   3   1   2"], problems.BadField(12, Field.FORFEIT, "++ 3 1 2")),
        (["300   1   1   2    1    0"], problems.LineUpContradicted(12, 2, 1)),
        (["300   1   1   2    1    2", "300   1   2   1    4    3"], problems.LineUpContradicted(13, 1, 1)),
        (["300   1   1   2    1    5"], problems.PlayerListedTwice(12, 5, 10)),
        (["300   1   1"], problems.BadField(12, Field.LINE_UP, "1 1")),
        (["352 W"], problems.TooManyGames(2, 1, 2, 1)),
        (["352 WHITE"], problems.BadField(12, Field.BOARD_COLOURS, "WHITE")),
        (["362 TX 2.0"], problems.BadField(12, Field.MATCH_POINTS, "TX 2.0")),
        *(
            ([line], problems.UnknownTeam(12, 4))
            for line in ("240 H 3 4", "260 1 2 1 4", "320  1.0  1.0   4")
        ),
    ],
)
def test_refusals_carry_the_line_and_the_facts(lines, expected):
    with pytest.raises(BadTrf) as refusal:
        read(*TWO_MATCHES, *lines)
    assert (type(refusal.value), vars(refusal.value)) == (type(expected), vars(expected))


def test_a_team_event_needs_teams():
    with pytest.raises(problems.NoTeams):
        read(*TWO_MATCHES[:7])


def test_damaged_files_are_read_consistently_or_refused():
    extras = (
        "352 WB",
        "300   1   1   2    1    2",
        "300   3   2   3    0    4",
        "330 -+   3   2   3",
        "240 H   3    1",
    )
    whole, chance, opened = file_of(*TWO_MATCHES, *extras), Random(1), 0
    marks = [at for at, byte in enumerate(whole) if not chr(byte).isspace()]
    for _ in range(400):
        data = bytearray(whole)
        for at in chance.sample(marks, 2):
            data[at] = chance.choice(b"01234 +-wbWB\n\xe9")
        try:
            stage = read_trf(bytes(data)).stage
        except BadTrf:
            continue
        opened += 1
        for round_ in stage.rounds:
            seated = [side for match in round_.matches for side in (match.first, match.second)]
            assert sorted(seated + [bye.entrant for bye in round_.byes]) == [e.id for e in stage.entrants]
            assert not stage.teams or {len(m.games) for m in round_.matches} <= {stage.teams.boards}
    assert opened > 40


@pytest.mark.skipif("KNOWN_ANSWERS" not in os.environ, reason="KNOWN_ANSWERS names no folder")
def test_the_boards_of_fides_sample_are_as_its_own_summary_has_them():
    """Its `801` records, which the reader ignores, give each round as opponent, colour and results."""
    data = Path(os.environ["KNOWN_ANSWERS"], "real-trf", "trf26-teams-50t.trf").read_bytes()
    summaries = {int(line[4:6]): line for line in data.decode().splitlines() if line.startswith("801")}
    matches = [(round_.number, match) for round_ in read_trf(data).stage.rounds for match in round_.matches]
    differing = set()
    for number, match in matches:
        results = "".join(SIGNS[game.outcome] for game in match.games).replace("x", "-")
        if not summaries[match.first][6 + 16 * number :].startswith(f"{match.second:2} w {results}"):
            differing.add((number, match.first))
    # In these the summary contradicts the players' own rows, or a `330` record.
    assert (len(matches), differing) == (284, {(5, 1), (5, 5), (7, 11), (7, 15)})
