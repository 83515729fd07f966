import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.formats.scores import (
    BadScore,
    MissingBoard,
    MissingScore,
    RepeatedBoard,
    TypedResults,
    read_results,
)
from core.model import Outcome
from core.refusals import Refusal

SPELLINGS = {
    Outcome.FIRST_WON: ["1-0", "1:0", "1 - 0", "1–0", "1—0", "1 : 0", "1−0"],
    Outcome.SECOND_WON: ["0-1", "0:1", "0 – 1"],
    Outcome.DRAW: ["=", "½", "½-½", "½ - ½", "1/2", "1/2-1/2", "0.5-0.5", "0,5-0,5", "0,5", ".5", "Draw"],
    Outcome.FIRST_BY_FORFEIT: ["+-", "+/-", "+:-", "+ -", "+–"],
    Outcome.SECOND_BY_FORFEIT: ["-+", "-/+", "-:+", "–+", "- +"],
    Outcome.DOUBLE_FORFEIT: ["--", "—", "-/-", "-:-"],
    Outcome.BOTH_LOST: ["0-0", "0:0", "0 – 0"],
    Outcome.HALF_TO_FIRST: ["½-0", "½ - 0", "1/2-0", "0.5-0", "0,5-0", "½:0"],
    Outcome.HALF_TO_SECOND: ["0-½", "0 - ½", "0-1/2", "0-0.5", "0-0,5"],
}
SCORES = [(text, outcome) for outcome, texts in SPELLINGS.items() for text in texts]
WIN, DRAW, LOSS = Outcome.FIRST_WON, Outcome.DRAW, Outcome.SECOND_WON


@pytest.mark.parametrize(("text", "outcome"), SCORES)
def test_a_score_with_and_without_a_board(text: str, outcome: Outcome) -> None:
    assert read_results(text) == TypedResults(None, ((None, outcome),))
    for board in ("1 ", "1: ", "1. ", "1) ", "#1 ", "board 1 "):
        assert read_results(board + text) == TypedResults(None, ((1, outcome),))


@pytest.mark.parametrize("separator", [", ", ",", "; ", " ", "\n", " ,\r\n"])
def test_any_two_scores_in_a_list(separator: str) -> None:
    for first, first_outcome in SCORES:
        for second, second_outcome in SCORES:
            typed = read_results(f"5 {first}{separator}1 {second}{separator}")
            assert typed.entries == ((5, first_outcome), (1, second_outcome)), (first, second)


@pytest.mark.parametrize("text", ["3 - 1-0", "3 — 1-0", "3:1-0", "3.1-0", "3\t1-0", "3 1-0."])
def test_what_may_stand_between_board_and_score(text: str) -> None:
    assert read_results(text).entries == ((3, WIN),)


@pytest.mark.parametrize("prefix", ["r2 ", "R2: ", "round 2, ", "Round 2\n"])
def test_the_round_can_be_named(prefix: str) -> None:
    assert read_results(f"{prefix}1 1-0, 2=, 3 0-1") == TypedResults(2, ((1, WIN), (2, DRAW), (3, LOSS)))
    assert read_results(f"{prefix}1-0") == TypedResults(2, ((None, WIN),))


def test_nothing_typed_is_no_entries() -> None:
    assert read_results(" \n") == TypedResults(None, ())
    assert read_results("r3") == TypedResults(3, ())


def test_a_board_may_be_repeated_with_the_same_score() -> None:
    assert read_results("1 1-0, 1 1:0").entries == ((1, WIN),)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("1 2-1", BadScore("2-1")),
        ("1 0-2, 2 1-0", BadScore("0-2")),
        ("1 1-1", BadScore("1-1")),
        ("1 ½-1", BadScore("½-1")),
        ("1 1 - ½", BadScore("1 - ½")),
        ("1 0,5-1", BadScore("0,5-1")),
        ("1 1-0-1", BadScore("1-0-1")),
        ("1 1-05", BadScore("1-05")),
        ("1 banana", BadScore("banana")),
        ("2-1", BadScore("2-1")),
        ("2:1", BadScore("2:1")),
        ("2 — 1", BadScore("2 — 1")),
        ("11-0", BadScore("11-0")),
        ("-1 1-0", BadScore("-1 1-0")),
        ("Ana won", BadScore("Ana won")),
        ("3", MissingScore(3)),
        ("1 1-0, 2, 3 0-1", MissingScore(2)),
        ("1 1-0 2", MissingScore(2)),
        ("1-0, 0-1", MissingBoard("1-0")),
        ("1 1-0, 0-1", MissingBoard("0-1")),
        ("1 1-0, 1 0-1", RepeatedBoard(1)),
    ],
)
def test_refusals(text: str, refusal: Refusal) -> None:
    with pytest.raises(type(refusal)) as raised:
        read_results(text)
    assert vars(raised.value) == vars(refusal)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.text() | st.text("0125½/-–—+=:.,; \nrıſ٣"))
def test_any_text_is_read_or_refused(text: str) -> None:
    try:
        boards = [board for board, _ in read_results(text).entries]
    except Refusal:
        return
    assert boards == [None] or (None not in boards and len(set(boards)) == len(boards))
