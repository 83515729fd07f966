"""Results as people type them: `r2 1 1-0, 2 =, 3 0-1`, and for longer matches `1 2-1, 2 1-0 = 0-1`."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from core.formats.numbers import parse_points
from core.match_rules import AGREED_DRAW, Called
from core.model import MatchResult, Outcome, Score
from core.refusals import Refusal
from core.vocabulary import Subject, in_english


@dataclass(eq=False)
class BadScore(Refusal):
    """`text` stands where a score should, and is not one that a single game can have."""

    text: str


@dataclass(eq=False)
class MissingScore(Refusal):
    board: int


@dataclass(eq=False)
class MissingBoard(Refusal):
    """The score `text` has no board, and is not alone, so it cannot mean the sender's own game."""

    text: str


@dataclass(eq=False)
class RepeatedBoard(Refusal):
    """One board was given two different scores."""

    board: int


@dataclass(frozen=True, slots=True)
class TypedResults:
    """Boards and their outcomes, in the order typed. A lone score has no board: it is the sender's own."""

    round: int | None
    entries: tuple[tuple[int | None, Outcome | Called], ...]
    stage: int | None = None


_DASH = "[-‐‑‒–—―−]"
_TO = rf" ?(?:{_DASH}|:) ?"
_SIGNS = " ?[/:]? ?"
_HALF = r"(?:½|1/2|0[.,]5|\.5)"
# Telegram turns two hyphens into an em dash. Before a last number, as in `2 — 1`, it is an ordinary dash.
_MERGED_HYPHENS = r"—(?! ?\d+(?:$|[,;\n]))"
# In `0-0,5 3-1` the comma comes before board 5. It is a decimal comma only where the entry can end.
_ENTRY_ENDS = rf"\.? ?(?:$|[,;\n])| (?:#|b|\d+[=+]|\d+[.:)]? (?!{_TO}[\d½]))"
_SPELLINGS = {
    Outcome.FIRST_WON: rf"1{_TO}0",
    Outcome.SECOND_WON: rf"0{_TO}1",
    Outcome.DRAW: rf"{_HALF}(?:{_TO}{_HALF})?|=(?:{_TO}=)?|draw",
    Outcome.FIRST_BY_FORFEIT: rf"\+{_SIGNS}{_DASH}",
    Outcome.SECOND_BY_FORFEIT: rf"{_DASH}{_SIGNS}\+",
    Outcome.DOUBLE_FORFEIT: rf"{_DASH}{_SIGNS}{_DASH}|{_MERGED_HYPHENS}",
    Outcome.HALF_TO_FIRST: rf"{_HALF}{_TO}0",
    Outcome.HALF_TO_SECOND: rf"0{_TO}(?!0,5(?!{_ENTRY_ENDS})){_HALF}",
    Outcome.BOTH_LOST: rf"0{_TO}0",
}
_ANY_SCORE = "|".join(f"(?P<{outcome.name}>{spelling})" for outcome, spelling in _SPELLINGS.items())
# A dash that follows means that the score goes on, as in `½ - 1`, and so is not one of these.
_END = rf"\.?(?=$|[ ,;\n])(?! ?(?:{_DASH}|[:+]))"
_SCORE = re.compile(rf"(?:{_ANY_SCORE}){_END}", re.IGNORECASE)
_COUNT = r"[0-9]{1,4}(?:½|\.5)?|½"
_MATCH_SCORE = re.compile(
    rf"""(?: (?P<agreed>id)
           | (?P<won>[0-9]{{1,3}}){_DASH}(?P<lost>[0-9]{{1,3}}){_DASH}(?P<drawn>[0-9]{{1,3}})
           | (?P<first>{_COUNT})[ ]?(?:{_DASH}|:)[ ]?(?P<second>{_COUNT})
    )(?-x:{_END})""",
    re.IGNORECASE | re.VERBOSE,
)
_GAME = re.compile(r"g(?:ame)? ?(?:([0-9]{1,3})[.:]? )?", re.IGNORECASE)
_STAGE = re.compile(r"s(?:tage)? ?(\d{1,9})[.:]?(?=$|[ ,;\n])", re.IGNORECASE)
_ROUND = re.compile(r"r(?:ound)? ?(\d{1,9})[.:]?(?=$|[ ,;\n])", re.IGNORECASE)
_BOARD = re.compile(r"(?:(?:board|b|#) ?)?(\d{1,9})(?:[.:)] ?| |(?=$|[,;\n=+]))", re.IGNORECASE)
_LEADING_DASH = re.compile(rf"{_DASH} ")
_GAP = re.compile(r"[ ,;\n]*")
_REST_OF_ENTRY = re.compile(r"(?:[^,;\n]|(?<=0),(?=5))*")


def read_results(text: str, *, matches: bool = False) -> TypedResults:
    """Read all of `text` or refuse it. Blank text has no entries.

    With `matches`, a board may also have a score such as 2-1 or 3:1, or several games.
    """
    text = "\n".join(" ".join(line.split()) for line in in_english(Subject.RESULT, text).splitlines())
    stage, position = _numbered(_STAGE, text, _skip_gap(text, 0))
    round_, position = _numbered(_ROUND, text, position)
    said: dict[int | None, Outcome | Called] = {}
    while position < len(text):
        start = position
        board, result, end = _read_entry(text, start, _read_call if matches else _read_outcome)
        position = _skip_gap(text, end)
        if board is None and (said or position < len(text)):
            raise MissingBoard(text[start:end])
        if said.setdefault(board, result) != result and board is not None:
            raise RepeatedBoard(board)
    return TypedResults(round_, tuple(said.items()), stage)


def split_off_the_round(text: str) -> tuple[TypedResults, str]:
    """The stage and round that `text` begins with, as yet without entries, and the rest as it was typed."""
    words = text.split(" ")
    for count in range(min(len(words), 4), 0, -1):
        head = in_english(Subject.RESULT, " ".join(words[:count]))
        stage, position = _numbered(_STAGE, head, 0)
        round_, position = _numbered(_ROUND, head, position)
        if position == len(head):
            return TypedResults(round_, (), stage), " ".join(words[count:])
    return TypedResults(None, ()), text


def read_score(text: str) -> Outcome | Called:
    """That of one match, with no board before it."""
    text = " ".join(in_english(Subject.RESULT, text).split())
    found = _read_call(text, 0)
    if found is None or found[1] < len(text):
        raise BadScore(text)
    return found[0]


def as_typed(report: MatchResult) -> str:
    """The text that enters just this."""
    if isinstance(report, Outcome):
        return report.value
    if report.in_goals:
        text = f"{report.first}:{report.second}"
    elif report.games == 1 and (report.decider or not report.is_final):
        text = (Outcome.DRAW if report.drawn else Outcome(f"{report.first}-{report.second}")).value
    else:
        text = f"{report.first}-{report.second}" + f"-{report.drawn}" * (
            report.drawn > 0 or report.games == 1
        )
    return f"{text} {report.decider.value}" if report.decider else text


def as_shown(report: MatchResult) -> str:
    """The same in a line between two names, where an agreed draw is just a draw."""
    return as_typed(Outcome.DRAW if report == AGREED_DRAW else report)


def split_at_score(text: str) -> tuple[str, Outcome, str] | None:
    """A game such as `Ana 1-0 Ben`, as its two sides and its outcome."""
    text = " ".join(text.split())
    for gap in re.finditer(" ", text):
        score = _SCORE.match(text, gap.end())
        if score and (second := text[score.end() :].strip()):
            return text[: gap.start()], Outcome[str(score.lastgroup)], second
    return None


def _numbered(pattern: re.Pattern[str], text: str, position: int) -> tuple[int | None, int]:
    found = pattern.match(text, position)
    return (int(found[1]), _skip_gap(text, found.end())) if found else (None, position)


def _read_outcome(text: str, position: int) -> tuple[Outcome, int] | None:
    found = _SCORE.match(text, position)
    return (Outcome[str(found.lastgroup)], found.end()) if found else None


def _read_match_score(text: str, position: int) -> tuple[Score, int] | None:
    """Half points, as in 2½-1½, mean one drawn game."""
    found = _MATCH_SCORE.match(text, position)
    if found is None:
        return None
    if found["agreed"]:
        return AGREED_DRAW, found.end()
    if found["drawn"]:
        return Score(int(found["won"]), int(found["lost"]), int(found["drawn"])), found.end()
    first, second = (parse_points(found[name]) or 0 for name in ("first", "second"))
    if first % 1 != second % 1:
        return None
    return Score(int(first), int(second), 1 if first % 1 else 0), found.end()


def _read_call(text: str, position: int) -> tuple[Outcome | Called, int] | None:
    game = _GAME.match(text, position)
    parts: list[MatchResult] = []
    start, end = game.end() if game else position, position
    while part := _read_outcome(text, start) or _read_match_score(text, start):
        parts.append(part[0])
        end = part[1]
        if text[end : end + 1] != " ":
            break
        start = end + 1
    if not parts:
        return None
    if len(parts) == 1 and isinstance(parts[0], Outcome) and not game:
        return parts[0], end
    # Only by itself can 0-0 be an arbiter's ruling. Before a shoot-out it is a score.
    scores = (Score() if part is Outcome.BOTH_LOST else part for part in parts)
    return Called(tuple(scores), int(game[1] or 0) if game else None), end


def _read_entry(
    text: str, position: int, read: Callable[[str, int], tuple[Outcome | Called, int] | None]
) -> tuple[int | None, Outcome | Called, int]:
    """The board, what it is given, and where that ends."""
    board = _BOARD.match(text, position)
    if board and (int(board[1]) or not read(text, position)):  # The 0 of `0 - ½` is no board.
        dash = _LEADING_DASH.match(text, board.end())
        if found := (dash and read(text, dash.end())) or read(text, board.end()):
            return int(board[1]), *found
    if found := read(text, position):
        return None, *found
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
