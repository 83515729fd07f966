"""What this feature's buttons carry, and its questions."""

from typing import Annotated, NamedTuple

from bot.app.model.dialogs import Question
from bot.chat.ui.callbacks import Codec, Payload, letters
from core.formats.result_codes import decode_result, encode_result
from core.model import MatchResult, Outcome, Score

MATCH_SCORE = Question("score")  # subject: the game's id

_LETTERS = {
    None: "n",
    Outcome.FIRST_WON: "w",
    Outcome.DRAW: "d",
    Outcome.SECOND_WON: "l",
    Outcome.FIRST_BY_FORFEIT: "W",
    Outcome.DOUBLE_FORFEIT: "D",
    Outcome.SECOND_BY_FORFEIT: "L",
    Outcome.HALF_TO_FIRST: "h",
    Outcome.BOTH_LOST: "z",
    Outcome.HALF_TO_SECOND: "H",
}
_OUTCOMES = {letter: outcome for outcome, letter in _LETTERS.items()}


class ResultChange(NamedTuple):
    """With the result that stood when the button was drawn, so that nobody overwrites one unseen."""

    wanted: MatchResult | None
    seen: MatchResult | None


def _written(result: MatchResult | None) -> str:
    return encode_result(result) if isinstance(result, Score) else _LETTERS[result]


def _read(code: str) -> MatchResult | None:
    return _OUTCOMES[code] if code in _OUTCOMES else decode_result(code)


def _change_written(change: ResultChange) -> str:
    """Two letters or, where either is a score, two codes and a comma."""
    codes = list(map(_written, change))
    return ("," if max(map(len, codes)) > 1 else "").join(codes)


def _change_read(word: str) -> ResultChange:
    wanted, seen = map(_read, word.split(",") if "," in word else word)
    return ResultChange(wanted, seen)


OutcomeLetter = Annotated[Outcome, letters({outcome: _LETTERS[outcome] for outcome in Outcome})]
ResultOrNone = Annotated[MatchResult | None, Codec(".+", _read, _written)]
Change = Annotated[ResultChange, Codec("[^!]+", _change_read, _change_written)]


class OwnOutcome(Payload, code="own"):
    """As if whoever taps were named first. With an entrant, it answers "whose result?"."""

    round_id: int
    outcome: OutcomeLetter
    entrant_id: int = 0


class PickScore(Payload, code="how"):
    game_id: int
    outcome: OutcomeLetter


class SayWrong(Payload, code="wrong"):
    round_id: int


class OpenPad(Payload, code="pad"):
    round_id: int = 0


class ShowAbsences(Payload, code="absent"):
    round_id: int
    page: int = 0


class ShowBoardsToSplit(Payload, code="splits"):
    round_id: int
    page: int = 0


class ShowSplitResults(Payload, code="split"):
    game_id: int


class MyResult(Payload, code="my"):
    """No longer drawn, but older messages have it."""

    round_id: int


class PickBoard(Payload, code="b"):
    game_id: int


class EnterResult(Payload, code="r"):
    game_id: int
    change: Change


class ShowOtherResults(Payload, code="rother"):
    game_id: int


class EnterFromMenu(Payload, code="ro"):
    game_id: int
    change: Change


class AskScore(Payload, code="score"):
    game_id: int


class Object(Payload, code="object", word="{seen}{number}"):
    """No longer drawn, but older messages have it. Board 0 is the tapper's that somebody else has entered."""

    round_id: int
    seen: OutcomeLetter | None = None
    number: int = 0


class ObjectToGame(Payload, code="objectg"):
    game_id: int
    seen: ResultOrNone


class ShowRoundToFix(Payload, code="fix", any_stage=True):
    round_number: int = 0
    page: int = 0


class ShowBoardToFix(Payload, code="fixb"):
    game_id: int


class PreviewFix(Payload, code="fixp"):
    game_id: int
    change: Change


class ApplyFix(Payload, code="fixa", word="{change}{pairs_again:!}"):
    game_id: int
    change: Change
    pairs_again: bool = False
