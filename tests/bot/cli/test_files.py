"""`roundkeeper pair` and `roundkeeper check`."""

import os
import subprocess
from dataclasses import replace

import pytest

from bot.wording.trf_faults import fault_text
from core.formats.trf import BadTrf, problems
from tests.core.events import CLASSIC, REPLAYABLE, eventful_stage
from tests.core.oracle import save_trf
from tests.core.trf_files import FIVE, file_of, row
from tests.support.processes import ROUNDKEEPER

EXHAUSTED = ("142 5", "192 FIDE_DUTCH", row(1, "2 w 1", name="Жанна"), row(2, "1 b 0", name="Ben"))


def test_pair_prints_the_count_the_boards_and_the_bye(roundkeeper):
    assert roundkeeper("pair event.trf", "142 5", *FIVE) == (0, ["3", "3 4", "5 1", "2 0"], [])
    assert roundkeeper("pair event.trf --round 2")[1] == ["3", "3 4", "5 1", "2 0"]
    assert roundkeeper("pair event.trf --round 1")[1] == ["3", "1 3", "4 2", "5 0"]


@pytest.mark.parametrize("system", ["dutch", "simple"])
def test_pair_leaves_out_those_with_a_booked_bye(roundkeeper, system):
    status, out, _ = roundkeeper(f"pair event.trf --rounds 5 --system {system}", *FIVE, "XXZ 2")
    assert (status, out[0], sorted(" ".join(out[1:]).split())) == (0, "2", ["1", "3", "4", "5"])


@pytest.mark.parametrize("system", ["dutch", "simple"])
def test_pair_keeps_a_forbidden_pair_apart(roundkeeper, system):
    command = f"pair event.trf --rounds 5 --system {system}"
    free = roundkeeper(command, *FIVE)[1][1]
    status, out, notes = roundkeeper(command, *FIVE, f"XXP {free}")
    assert (status, notes) == (0, [])
    assert set(free.split()) not in [set(board.split()) for board in out[1:]]


def test_pair_follows_a_round_robins_table(roundkeeper):
    lines = ("192 FIDE_ROUNDROBIN", row(1), row(2), row(3))
    assert roundkeeper("pair event.trf", *lines) == (0, ["2", "2 3", "1 0"], [])


@pytest.mark.parametrize(("type_", "boards"), [("FIDE", ["2 4", "3 1"]), ("BERGER", ["4 3", "1 2"])])
def test_only_fides_double_round_robin_swaps_two_rounds(roundkeeper, type_, boards):
    rows = (row(1, "4 w 1"), row(2, "3 w 1"), row(3, "2 b 0"), row(4, "1 b 0"))
    assert roundkeeper("pair event.trf", f"192 {type_}_DOUBLEROUNDROBIN", *rows)[1] == ["2", *boards]


@pytest.mark.parametrize(
    ("options", "lines", "words"),
    [
        ("", [row(1), row(2)], "no initial colour"),
        ("", [row(1, "2 w  "), row(2, "1 b  "), row(3), row(4)], "round 1 has games without a result"),
        ("--system simple", [*FIVE, "XXA    3  1.0  1.0"], "does not heed its acceleration"),
    ],
)
def test_pair_says_what_it_assumed(roundkeeper, options, lines, words):
    status, _, (note,) = roundkeeper(f"pair event.trf --rounds 5 {options}", *lines)
    assert (status, words in note) == (0, True)


def test_no_legal_pairing_says_who_and_why(roundkeeper):
    status, out, errors = roundkeeper("pair event.trf", *EXHAUSTED)
    assert (status, out) == (1, [])
    assert errors[0].startswith("event.trf: round 2 can't be paired: no legal pairing exists")
    assert errors[1:] == [
        "  1 (Жанна) can meet nobody: no rematches.",
        "  2 (Ben) can meet nobody: no rematches.",
    ]


def test_one_player_can_not_be_paired(roundkeeper):
    status, _, errors = roundkeeper("pair event.trf", "142 5", *FIVE, "XXZ 1 2 3 4")
    assert (status, "fewer than two" in errors[0]) == (1, True)


@pytest.mark.parametrize("format_", REPLAYABLE)
def test_check_agrees_with_our_own_files(roundkeeper, format_, tmp_path):
    stage = eventful_stage(format_, 11, seed=4)
    save_trf(stage, CLASSIC, tmp_path)
    rounds = 2 * len(stage.rounds)
    assert roundkeeper("check event.trf event.trf") == (0, [f"{rounds} of {rounds} rounds agree"], [])


@pytest.mark.parametrize("format_", REPLAYABLE)
def test_check_fails_when_two_players_are_swapped(roundkeeper, format_, tmp_path):
    stage = eventful_stage(format_, 12, seed=4)
    last = stage.rounds[-1]
    one, two, *others = last.matches
    swapped = (replace(one, second=two.second), replace(two, second=one.second), *others)
    save_trf(replace(stage, rounds=(*stage.rounds[:-1], replace(last, matches=swapped))), CLASSIC, tmp_path)
    a, b, c, d = (
        1 + [e.id for e in stage.entrants].index(s) for m in (one, two) for s in (m.first, m.second)
    )
    status, out, _ = roundkeeper("check event.trf")
    assert status == 1
    assert out == [
        f"event.trf, round {last.number}: the pairing differs.",
        f"  board 1 should be {a}-{b}; the file has {a}-{d}, {c}-{b}",
        f"  board 2 should be {c}-{d}; the file has {c}-{b}, {a}-{d}",
        f"{last.number - 1} of {last.number} rounds agree",
    ]


def test_check_names_a_wrong_bye(roundkeeper):
    _, out, _ = roundkeeper("check event.trf", row(1, "3 w 1"), row(2, "0000 - U"), row(3, "1 b 0"))
    assert out[1:3] == [
        "  board 1 should be 1-2; the file has 1-3, a bye for 2",
        "  the bye should go to 3; the file has 1-3",
    ]


def test_check_takes_a_forfeit_without_colours_as_a_pair(roundkeeper):
    lines = (FIVE[0], row(2, "4 - -"), FIVE[2], row(4, "2 - +"), FIVE[4])
    assert roundkeeper("check event.trf", *lines) == (0, ["1 of 1 rounds agree"], [])


@pytest.mark.parametrize("line", ["042 May 29, 2020", "192 FIDE_DUTCH_2017"])
def test_check_notes_older_rules(roundkeeper, line):
    status, _, (note,) = roundkeeper("check event.trf", line, *FIVE)
    assert (status, "older rules" in note) == (0, True)


def test_warnings_go_to_standard_error_and_only_a_few_of_a_kind(roundkeeper):
    lines = ("162  W 3.0    D 1.0    L 0.5    P 4.0", "062 9", "042 soon", "052 1/2/2027", "299 -", *FIVE)
    status, out, errors = roundkeeper("check event.trf", *lines, "240 H   1    1")
    assert (status, out, len(errors)) == (0, ["1 of 1 rounds agree"], 10)
    assert errors[5].startswith(
        "event.trf, line 6: warning: the total of player 1 is ½, but the games make 1"
    )
    assert errors[8] == "event.trf: 2 more warnings like that."


@pytest.mark.parametrize(
    ("command", "lines", "words"),
    [
        ("check missing.trf", [], "missing.trf can't be read"),
        ("check .", [], ". can't be read"),
        ("check event.trf", ["hello"], "event.trf: no line starts with 001"),
        ("check event.trf", [*FIVE, "152 red"], "event.trf, line 6: expected the initial colour"),
        (
            "pair event.trf",
            [row(1, "2 w 1"), row(2, "1 b 1")],
            'round 1: player 1 has "2 w 1" on line 1, but player 2 has "1 b 1" on line 2.',
        ),
        ("pair event.trf", FIVE, "give that with --rounds"),
        ("pair event.trf --round 3", ["142 5", *FIVE], "the next to be paired is round 2"),
        ("pair event.trf", ["142 1", *FIVE], "ends with round 1"),
        ("pair event.trf --round 0", FIVE, "--round"),
        ("check event.trf --rounds 1", [row(1, "2 w 1", "2 b 1"), row(2, "1 b 0", "1 w 0")], "has 2 rounds"),
        ("pair event.trf --system burstein", FIVE, "can't pair by 'burstein'; --system takes"),
        ("check event.trf", ["192 FIDE_DUBOV", *FIVE], "the type FIDE_DUBOV"),
        (
            "check event.trf --system dutch",
            ["192 FIDE_TEAM", "062 9", "013 Rooks", row(1)],
            "is a team event",
        ),
    ],
)
def test_bad_input_gets_one_sentence_and_status_2(roundkeeper, command, lines, words):
    status, out, (sentence,) = roundkeeper(command, *lines)
    assert (status, out) == (2, [])
    assert words in sentence


def test_every_fault_of_a_file_has_its_own_words():
    claim = problems.Claim(1, 2, "")
    faults = [
        *(problems.BadField(1, field, "x") for field in problems.Field),
        problems.FileTooLarge(10**6),
        problems.NoPlayers(),
        problems.UnknownEncoding(),
        problems.TooManyRounds(1, 200),
        problems.RepeatedNumber(2, 3, 1),
        problems.UnknownPlayer(1, 3),
        problems.RowsDisagree(1, claim, claim),
        problems.GameWithoutColours(1, 2),
        problems.PointsByColour(1),
        problems.VirtualPointsTwice(1, 2, 3),
        problems.NoTeams(),
        problems.TooManyTeams(1, 999),
        problems.UnknownTeam(1, 2),
        problems.PlayerListedTwice(2, 3, 1),
        problems.PlayerWithoutTeam(1, 2, 3),
        problems.TeamMeetsItself(1, 2, 3),
        problems.TeamPairedTwice(1, 2, 3, 4),
        problems.LineUpContradicted(1, 2, 3),
        problems.TooManyGames(1, 2, 5, 4),
        problems.ForfeitContradicted(1, 2, 3, 4),
    ]
    kinds = {leaf for kind in BadTrf.__subclasses__() for leaf in kind.__subclasses__() or [kind]}
    assert set(map(type, faults)) == kinds
    assert len(set(map(fault_text, faults))) == len(faults)


def test_the_installed_command_starts_light_and_copes_with_any_terminal(tmp_path):
    rematch = (row(1, "2 w 1", "2 b 1", name="Жанна"), row(2, "1 b 0", "1 w 0"))
    (tmp_path / "event.trf").write_bytes(file_of("192 FIDE_DUTCH", *rematch))
    settings = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONPROFILEIMPORTTIME": "1"}
    done = subprocess.run(
        [ROUNDKEEPER, "check", "event.trf"], cwd=tmp_path, env=settings, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "1 of 2 rounds agree")
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"telegram", "pydantic", "rich", "asyncio", "importlib.metadata"}


def test_pair_goes_on_after_a_round_of_byes(roundkeeper):
    rows = (row(n, game, "0000 - H") for n, game in enumerate(("3 w 1", "4 b 1", "1 b 0", "2 w 0"), 1))
    note = "event.trf: round 2 has only byes, and counts as played."
    assert roundkeeper("pair event.trf", "XXR 4", "XXC white1", *rows) == (0, ["2", "2 1", "3 4"], [note])
    assert roundkeeper("check event.trf")[:2] == (0, ["1 of 1 rounds agree"])


def test_every_command_takes_the_name_of_a_code_page(roundkeeper, tmp_path):
    lines = ("142 5", row(1, "3 w =", name="Żak, Łukasz"), *FIVE[1:])
    (tmp_path / "event.trf").write_bytes(file_of(*lines, encoding="cp1250"))
    assert "Żak, Łukasz" in "".join(roundkeeper("standings event.trf --encoding cp1250")[1])
    for command in ("pair event.trf", "check event.trf", "convert event.trf out.csv"):
        assert roundkeeper(f"{command} --encoding cp1250")[0] != 2
        assert roundkeeper(f"{command} --encoding hex")[0] == 2
    assert "Żak, Łukasz" in (tmp_path / "out.csv").read_text(encoding="utf-8")
