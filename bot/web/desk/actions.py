"""What the desk's buttons carry. Each names what its sender saw, so that nothing unseen is overwritten."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from bot.app.model.pairings import Move, Rescue
from core.byes import REQUESTED
from core.formats.result_codes import decode_result, encode_result
from core.kinds import RoundKind
from core.model import MatchResult, Outcome


def code_of(result: MatchResult | None) -> str:
    return encode_result(result) if result else ""


def result_of(code: str) -> MatchResult | None:
    return decode_result(code) if code else None


def _requested(kind: RoundKind) -> RoundKind:
    if kind not in REQUESTED:
        raise ValueError("no bye that can be booked")
    return kind


Number = Annotated[int, Field(ge=0, lt=2**53)]
Word = Annotated[str, Field(max_length=40)]
Result = Annotated[Word, AfterValidator(lambda code: code_of(result_of(code)))]
Version = Annotated[Word, Field(min_length=1)]


class _Action(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Enter(_Action):
    do: Literal["enter"] = "enter"
    game: Number
    result: Result = ""
    seen: Result
    typed: Word | None = None
    """A score, in place of `result`."""
    confirmed: bool = False


class Choose(_Action):
    """It only asks what else a board can have."""

    do: Literal["choose"] = "choose"
    game: Number
    outcome: Outcome | None = None


class Tick(_Action):
    do: Literal["tick"] = "tick"
    entrant: Number
    is_here: bool


class Book(_Action):
    do: Literal["book"] = "book"
    entrant: Number
    round: Number
    kind: Annotated[RoundKind, AfterValidator(_requested)] | None
    seen: RoundKind | None = None


class Amend(_Action):
    do: Literal["amend"] = "amend"
    round: Number
    version: Version
    move: Move
    first: Number = 0
    second: Number = 0
    confirmed: bool = False


class Publish(_Action):
    do: Literal["publish"] = "publish"
    round: Number
    version: Version
    confirmed: bool = False


class GoOn(_Action):
    """After the round with this id or, with 0, the start."""

    do: Literal["go-on"] = "go-on"
    after: Number
    confirmed: bool = False


class Relax(_Action):
    do: Literal["relax"] = "relax"
    round: Number
    how: Rescue


class Undo(_Action):
    do: Literal["undo"] = "undo"
    entry: Annotated[Number, Field(gt=0)]
    confirmed: bool = False


Action = Annotated[
    Enter | Choose | Tick | Book | Amend | Publish | GoOn | Relax | Undo, Field(discriminator="do")
]
Tab = Literal["boards", "players", "round"]


class Asked(_Action):
    tab: Tab | None = None
    page: Number = 0
    since: Number | None = None
    """The revision that the desk shows. The answer then waits for another."""
    action: Action | None = None
    key: Annotated[str, Field(max_length=40)] = ""
    """The same key is the same request, sent again."""
