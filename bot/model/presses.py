"""The data on a button. Buttons stay in chats for ever, so a code is never changed or reused."""

import re
from dataclasses import dataclass
from enum import StrEnum

from core.model import Outcome

_VERSION = "1"
_DATA = re.compile(rf"{_VERSION}:([a-z]+):([0-9]{{1,15}})(?::([0-9]{{1,15}})(?::([ -~]*))?)?")


class Action(StrEnum):
    """After the colon: what a press's `number` and `word` hold."""

    NEW = "new"
    HELP = "help"
    EVENTS = "events"  # page
    PLAN = "plan"  # players, time control
    NOTICES = "notices"  # 1 for on
    CLOSE = "close"
    WHICH_EVENT = "which"  # dialog

    FORMATS = "formats"
    SAME_AS_LAST = "same"
    OPTIONS = "options"  # 1 for all of them
    OPTION = "option"  # -, option
    SET_OPTION = "set"  # -, option=value
    ASK_OPTION = "type"  # -, option
    OPEN_SIGNUP = "open"

    JOIN = "join"
    LEAVE = "leave"
    ASK_GUESTS = "guests"
    PLAYERS = "players"  # page
    PLAYER = "player"  # entrant
    ASK_ABOUT = "ask"  # entrant, question
    MOVE = "move"  # entrant, position
    REMOVE = "remove"  # entrant
    BRING_BACK = "back"  # entrant
    SHUFFLE = "shuffle"

    MANAGE = "manage"
    BEGIN = "begin"
    NEXT = "next"  # the round that is over
    FINISH = "finish"  # 1 once confirmed, the number of the round it was offered in
    CANCEL = "cancel"  # 1 once confirmed
    UNDO = "undo"  # the log entry
    BRING_HERE = "here"

    MY_RESULT = "my"  # round
    BOARD = "b"  # game
    REPORT = "r"  # game, the outcome and the one seen
    OBJECT = "object"  # round, the outcome seen if known

    EVENT = "event"
    ME = "me"
    RULES = "rules"
    TABLE = "table"  # page
    ROUND = "round"  # round number, page
    SCHEDULE = "schedule"  # page
    EXPORT = "export"  # -, kind of file


@dataclass(frozen=True, slots=True)
class Press:
    """Anybody can send any of this, so it names things and grants nothing."""

    action: Action
    event_id: int = 0
    number: int = 0
    word: str = ""

    @property
    def data(self) -> str:
        data = f"{_VERSION}:{self.action}:{self.event_id}"
        if self.word:
            return f"{data}:{self.number}:{self.word}"
        return f"{data}:{self.number}" if self.number else data

    @classmethod
    def parse(cls, data: str) -> "Press | None":
        found = _DATA.fullmatch(data)
        if found is None or found[1] not in Action._value2member_map_:
            return None
        return cls(Action(found[1]), int(found[2]), int(found[3] or 0), found[4] or "")


OUTCOME_CODES: dict[Outcome | None, str] = {
    None: "n",
    Outcome.FIRST_WON: "w",
    Outcome.DRAW: "d",
    Outcome.SECOND_WON: "l",
    Outcome.FIRST_BY_FORFEIT: "W",
    Outcome.DOUBLE_FORFEIT: "D",
    Outcome.SECOND_BY_FORFEIT: "L",
}
OUTCOMES_BY_CODE = {code: outcome for outcome, code in OUTCOME_CODES.items()}
