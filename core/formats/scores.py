"""Results as people type them: `r2 1 1-0, 2 =, 3 0-1`."""

import re
from dataclasses import dataclass

from core.model import Outcome
from core.refusals import Refusal


class BadScore(Refusal):
    """`text` stands where a score should, and is not one that a single game can have."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


class MissingScore(Refusal):
    def __init__(self, board: int) -> None:
        super().__init__(board)
        self.board = board


class MissingBoard(Refusal):
    """The score `text` has no board, and is not alone, so it cannot mean the sender's own game."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


class RepeatedBoard(Refusal):
    """One board was given two different scores."""

    def __init__(self, board: int) -> None:
        super().__init__(board)
        self.board = board


@dataclass(frozen=True, slots=True)
class TypedResults:
    """Boards and their outcomes, in the order typed. A lone score has no board: it is the sender's own."""

    round: int | None
    entries: tuple[tuple[int | None, Outcome], ...]


_DASH = "[-‐‑‒–—―−]"
_TO = rf" ?(?:{_DASH}|:) ?"
_SIGNS = " ?[/:]? ?"
_HALF = r"(?:½|1/2|0[.,]5|\.5)"
# Telegram turns two hyphens into an em dash. Before a last number, as in `2 — 1`, it is an ordinary dash.
_MERGED_HYPHENS = r"—(?! ?\d+(?:$|[,;\n]))"
_SPELLINGS = {
    Outcome.FIRST_WON: rf"1{_TO}0",
    Outcome.SECOND_WON: rf"0{_TO}1",
    Outcome.DRAW: rf"{_HALF}(?:{_TO}{_HALF})?|=(?:{_TO}=)?|draw",
    Outcome.FIRST_BY_FORFEIT: rf"\+{_SIGNS}{_DASH}",
    Outcome.SECOND_BY_FORFEIT: rf"{_DASH}{_SIGNS}\+",
    Outcome.DOUBLE_FORFEIT: rf"{_DASH}{_SIGNS}{_DASH}|{_MERGED_HYPHENS}",
}
_ANY_SCORE = "|".join(f"(?P<{outcome.name}>{spelling})" for outcome, spelling in _SPELLINGS.items())
# A dash that follows means that the score goes on, as in `½ - 0`, and so is not one of these.
_SCORE = re.compile(rf"(?:{_ANY_SCORE})\.?(?=$|[ ,;\n])(?! ?(?:{_DASH}|[:+]))", re.IGNORECASE)
_ROUND = re.compile(r"r(?:ound)? ?(\d{1,9})[.:]?(?=$|[ ,;\n])", re.IGNORECASE)
_BOARD = re.compile(r"(?:(?:board|b|#) ?)?(\d{1,9})(?:[.:)] ?| |(?=$|[,;\n=+]))", re.IGNORECASE)
_SCORE_AFTER_DASH = re.compile(rf"{_DASH} {_SCORE.pattern}", re.IGNORECASE)
_GAP = re.compile(r"[ ,;\n]*")
_REST_OF_ENTRY = re.compile(r"(?:[^,;\n]|(?<=0),(?=5))*")


def read_results(text: str) -> TypedResults:
    """Read all of `text` or refuse it. Blank text has no entries."""
    text = "\n".join(" ".join(line.split()) for line in text.splitlines())
    position = _skip_gap(text, 0)
    round_ = _ROUND.match(text, position)
    if round_:
        position = _skip_gap(text, round_.end())
    outcomes: dict[int | None, Outcome] = {}
    while position < len(text):
        board, score = _read_entry(text, position)
        outcome = Outcome[str(score.lastgroup)]
        position = _skip_gap(text, score.end())
        if board is None and (outcomes or position < len(text)):
            raise MissingBoard(score[0])
        if outcomes.setdefault(board, outcome) is not outcome and board is not None:
            raise RepeatedBoard(board)
    return TypedResults(int(round_[1]) if round_ else None, tuple(outcomes.items()))


def split_at_score(text: str) -> tuple[str, Outcome, str] | None:
    """A game such as `Ana 1-0 Ben`, as its two sides and its outcome."""
    text = " ".join(text.split())
    for gap in re.finditer(" ", text):
        score = _SCORE.match(text, gap.end())
        if score and (second := text[score.end() :].strip()):
            return text[: gap.start()], Outcome[str(score.lastgroup)], second
    return None


def _read_entry(text: str, position: int) -> tuple[int | None, re.Match[str]]:
    board = _BOARD.match(text, position)
    if board and (score := _SCORE_AFTER_DASH.match(text, board.end()) or _SCORE.match(text, board.end())):
        return int(board[1]), score
    if score := _SCORE.match(text, position):
        return None, score
    if not board:
        raise BadScore(_rest_of_entry(text, position))
    if rest := _rest_of_entry(text, board.end()):
        # In `2:1` and `2 - 1` the first number was half of a score, and no board.
        whole = re.fullmatch(rf"\d+{_TO}\d+", entry := _rest_of_entry(text, position))
        raise BadScore(entry if whole else rest)
    raise MissingScore(int(board[1]))


def _skip_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _rest_of_entry(text: str, position: int) -> str:
    rest = _REST_OF_ENTRY.match(text, position)
    return rest[0].strip() if rest else ""
