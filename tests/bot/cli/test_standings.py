"""`roundkeeper standings`."""

import json
import os
import tarfile
from functools import lru_cache
from pathlib import Path

import pytest

from core.formats.trf import read_trf
from tests.core.trf_files import TWO_MATCHES, file_of, row

KNOWN = pytest.mark.skipif("KNOWN_ANSWERS" not in os.environ, reason="KNOWN_ANSWERS names no folder")
FOUR = (
    "192 FIDE_DUTCH",
    row(1, "3 w 1", "2 b 0", name="=Ana"),
    row(2, "4 w 1", "1 w 1", name="Бен"),
    row(3, "1 b 0", "4 w =", name="Cleo"),
    row(4, "2 b 0", "3 b =", name="Dev"),
)


def test_the_three_formats(roundkeeper):
    assert roundkeeper("standings event.trf", *FOUR)[:2] == (
        0,
        [
            "Rank  No  Rating  Points   BH    SB  Name",
            "   1   2       -       2  1.5   1.5  Бен",
            "   2   1       -       1  2.5   0.5  =Ana",
            "   3   4       -     0.5  2.5  0.25  Dev",
            "   4   3       -     0.5  1.5  0.25  Cleo",
        ],
    )
    assert roundkeeper("standings event.trf --tiebreaks de,bh-c1 --format csv")[1][:3] == [
        "rank,number,name,rating,points,DE,BH/C1",
        "1,2,Бен,,2,,1",
        "2,1,'=Ana,,1,,2",
    ]
    rows = json.loads("".join(roundkeeper("standings event.trf --format json --round 1")[1]))
    assert rows[1] == {"number": 2, "name": "Бен", "rank": 1, "points": 1, "tiebreaks": [0, 0]}


def test_the_files_own_order_is_the_default(roundkeeper):
    assert roundkeeper("standings event.trf --format csv", "212 PTS,WIN,PS", *FOUR)[1][0].endswith(
        "points,WIN,PS"
    )
    assert roundkeeper("standings event.trf --format csv", "212 PTS", *FOUR)[1][0].endswith("points")


@pytest.mark.parametrize(
    ("options", "record", "words"),
    [
        ("--tiebreaks BH,SBB", "", "'SBB' is not a tie-break; the nearest: SB"),
        ("--tiebreaks LOTS,BH", "", "LOTS must come after"),
        ("--round 3", "", "event.trf has no round 3"),
        ("", "212 PTS,KASH", "asks for the tie-break 'KASH'"),
        ("", "212 PTS,EMGSB", "EMGSB is a tie-break for teams, and event.trf is not a team event."),
    ],
)
def test_bad_input_gets_one_sentence(roundkeeper, options, record, words):
    status, out, errors = roundkeeper(f"standings event.trf {options}", record, *FOUR)
    assert (status, out) == (2, [])
    assert words in errors[-1]


def test_it_says_how_the_unrated_are_treated_and_warns_of_buchholz_in_a_round_robin(roundkeeper):
    Path("event.trf").write_bytes(file_of(*FOUR))
    assert (
        "4 players are unrated, which drops ARO" in roundkeeper("standings event.trf --tiebreaks ARO")[2][-1]
    )
    _, out, errors = roundkeeper("standings event.trf --tiebreaks ARO --unrated 1400")
    assert "count as 1400" in errors[-1]
    assert " 1400  Бен" in out[1]
    assert (
        "BH separates nobody" in roundkeeper("standings event.trf --system roundrobin --tiebreaks BH")[2][-1]
    )


def test_teams_have_both_scores(roundkeeper):
    assert roundkeeper("standings event.trf --tiebreaks olympiad", *TWO_MATCHES) == (
        0,
        [
            "Rank  No  Rating  MP   GP  EMGSB/C1  GPTS  BH:MP/C1  Name",
            "   1   1       -   3  2.5         2   2.5         2  Team 1",
            "   2   3       -   2    2         3     2         3  Team 3",
            "   3   2       -   1  1.5       1.5   1.5         3  Team 2",
        ],
        [],
    )
    assert roundkeeper("standings event.trf --tiebreaks tbr --format csv --round 1")[1] == [
        "rank,number,name,rating,points,match_points,game_points,TBR",
        "1,1,Team 1,,2,2,1.5,",
        "2,3,Team 3,,1,1,1,",
        "3,2,Team 2,,0,0,0.5,",
    ]
    status, _, (sentence,) = roundkeeper("standings event.trf --tiebreaks GD")
    assert (status, sentence) == (2, "GD is not a tie-break for teams, and event.trf is a team event.")


@KNOWN
@pytest.mark.parametrize("corpus", ["tiebreaks", "teams"])
def test_every_known_table(roundkeeper, corpus, monkeypatch):
    # Each file is asked for several tables, and reading it is half the work.
    monkeypatch.setattr("bot.cli.files.read_trf", lru_cache(maxsize=1)(read_trf))
    with tarfile.open(Path(os.environ["KNOWN_ANSWERS"], f"{corpus}.tar.xz")) as tar:
        files = {member.name: tar.extractfile(member).read() for member in tar if member.isfile()}
    events = [name for name in files if name.endswith(".trf") and name.replace(".trf", ".json") in files]
    assert events
    for name in events:
        Path("event.trf").write_bytes(files[name])
        for order, expected in json.loads(files[name.replace(".trf", ".json")]).items():
            rows = json.loads(
                "".join(roundkeeper(f"standings event.trf --tiebreaks {order} --format json")[1])
            )
            for ours, theirs in zip(rows, expected, strict=True):
                assert all(ours[field] == theirs[field] for field in ("number", "rank", "points")), (
                    name,
                    order,
                )
                both = zip(ours["tiebreaks"], theirs["tiebreaks"], strict=True)
                assert all(b is None or abs(a - b) <= 0.01 for a, b in both), (name, order, ours)
