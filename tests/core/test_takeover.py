"""What a file's event becomes, and the details and particulars as other programs write them."""

from datetime import date

import pytest

from core.details import BirthDate, Details, Sex
from core.formats.trf import looks_like_trf, read_trf
from core.formats.trf.unread import Unread
from core.options import with_options
from core.pairing import pair_next_round
from core.trf_import import CannotImport, Caveat, Obstacle, plan_import
from tests.core.events import pairs_of
from tests.core.trf_files import FIVE, file_of, row

ROUND_ROBIN = "092 Individual: Round Robin"


def plan_of(*lines, rounds=None):
    return plan_import(read_trf(file_of(*lines)), rounds)


def schedule_written_ahead(last_of_2="4 w  ", last_of_4="2 b  "):
    """Round 1 is over, and 1 has already beaten 3, which is a game of round 3."""
    return (
        ROUND_ROBIN,
        row(1, "4 w 1", "2 w  ", "3 b 1"),
        row(2, "3 w =", "1 b  ", last_of_2),
        row(3, "2 b =", "4 b  ", "1 w 0"),
        row(4, "1 b 0", "3 w  ", last_of_4),
    )


@pytest.mark.parametrize(
    ("born", "read"),
    [
        ("1990/05/01", BirthDate(1990, 5, 1)),
        ("01.05.1990", BirthDate(1990, 5, 1)),
        ("19900501", BirthDate(1990, 5, 1)),
        ("1990/00/00", BirthDate(1990)),
        ("1990/  /  ", BirthDate(1990)),
        ("1990/02/31", BirthDate(1990)),
        ("0000/00/00", None),
    ],
)
def test_a_players_details(born, read):
    line = row(1, title="wg")
    line = f"{line[:9]}F{line[10:53]}ger {4100018:11} {born:10}{line[79:]}"
    (player,) = read_trf(file_of(line)).stage.entrants
    assert player.details == Details("WGM", "GER", 4100018, read, Sex.FEMALE)


@pytest.mark.parametrize(
    "record", [f"132{'':88}26/09/12  26/09/13", f"132{'':88}12.09.26  13.09.26", "132 2026-09-12 2026-09-13"]
)
def test_the_days_of_the_rounds(record):
    days = read_trf(file_of("042 2026/09/12", record, *FIVE)).info.round_days
    assert days == (date(2026, 9, 12), date(2026, 9, 13))


def test_a_report_is_told_from_a_roster_by_its_content():
    assert looks_like_trf(file_of(*FIVE, end="\r", encoding="utf-16"))
    assert looks_like_trf(file_of("012 Open", "022 Bonn"))
    assert not looks_like_trf(file_of("001 Ana 1950", "002 Ben 1800", "012 Cleo"))


def test_rounds_written_ahead_stay_unopened_and_keep_their_results():
    stage = plan_of(*schedule_written_ahead()).stage
    assert (len(stage.rounds), stage.planned_rounds) == (2, 3)
    assert pairs_of(stage.rounds[1]) == [(4, 3), (1, 2)]
    assert [(early.number, pairs_of(early)) for early in stage.early] == [(3, [(3, 1)])]


def test_a_schedule_of_its_own_is_kept_whole():
    stage = plan_of(*schedule_written_ahead("4 b  ", "2 w  ")).stage
    assert (4, 2) in pairs_of(stage.rounds[2])
    assert [match.games[0].postponed for match in stage.rounds[1].matches] == [True, True]


def test_a_double_round_robin_without_the_swap_goes_on_without_it():
    rows = (
        row(1, "4 w 1", "2 w 1"),
        row(2, "3 w 1", "1 b 0"),
        row(3, "2 b 0", "4 b 0"),
        row(4, "1 b 0", "3 w 1"),
    )
    plan = plan_of("092 Double round robin", *rows)
    assert pairs_of(pair_next_round(plan.rules.applied_to(plan.stage, 0), plan.rules.scoring)) == [
        (2, 4),
        (3, 1),
    ]


def test_boards_go_by_score():
    rows = (
        row(1, "3 w 0", "2 b 1"),
        row(2, "4 b 0", "1 w 0"),
        row(3, "1 b 1", "4 w ="),
        row(4, "2 w 1", "3 b ="),
    )
    assert pairs_of(plan_of("142 3", *rows).stage.rounds[1]) == [(3, 4), (2, 1)]


def test_unusual_points_outlast_a_change_of_the_usual_ones():
    rules = with_options(plan_of("142 3", "XXS ZPB=0.5", *FIVE).rules, {"points": "3-1-0"})
    assert (rules.scoring.win, rules.scoring.pairing_bye, rules.scoring.absence) == (3, 3, 0.5)


def test_what_is_lost_or_replaced_is_said():
    rows = (row(1, "2 w W"), row(2, "1 b L"), f"013 {'Rooks':32}   1    2")
    plan = plan_of("192 FIDE_DUBOV", "212 PTS,SB,XYZ,MPTS", *rows)
    assert (plan.needs_length, plan.caveats) == (True, (Caveat.OTHER_SYSTEM,))
    assert (plan.rules.tiebreak_order, plan.unknown_tiebreaks) == (("SB",), ("XYZ", "MPTS"))
    assert plan.file.unread == (Unread.UNRATED_GAMES, Unread.TEAMS)


def test_names_are_made_fit_for_a_chat():
    plan = plan_of(row(1, name="Ana"), row(2, name="ANA"), row(3, name=" "))
    assert [entrant.name for entrant in plan.stage.entrants] == ["Ana", "ANA (2)", "№3"]


def test_nobody_has_a_playoff_game_with_themselves():
    assert plan_of("182 Roundkeeper", "### playoff blitz 1 1-0 1", *FIVE).stage.playoff == ()


@pytest.mark.parametrize(
    ("lines", "obstacle"),
    [
        ([row(1)], Obstacle.FIELD_SIZE),
        (["142 201", *FIVE], Obstacle.ROUNDS),
        (["162  W 1.0    D0.25", *FIVE], Obstacle.POINTS),
        (["192 CUSTOM_KNOCKOUT", "142 3", *FIVE], Obstacle.SYSTEM),
        ([ROUND_ROBIN, *FIVE], Obstacle.SCHEDULE),
    ],
)
def test_what_cannot_go_on_is_refused(lines, obstacle):
    with pytest.raises(CannotImport) as refusal:
        plan_of(*lines)
    assert refusal.value.obstacle is obstacle
