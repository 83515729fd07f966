"""What this feature's buttons carry, and its questions."""

from bot.app.model.dialogs import Question
from bot.app.model.events import Settlement
from bot.chat.ui.callbacks import Payload

NEW_DATE = Question("date")  # subject: the game's id


class ShowGames(Payload, code="games"): ...


class Postpone(Payload, code="postpone", word="{types_a_date:?}{has_no_date:-}"):
    """`types_a_date` changes nothing, and stays for the buttons in chats that have it."""

    game_id: int
    types_a_date: bool = False
    has_no_date: bool = False


class AnswerPostponement(Payload, code="agree", word="{date_seen}{declines:-}"):
    game_id: int
    date_seen: int | None = None
    declines: bool = False


class ShowOpponents(Payload, code="early"):
    """Entrant 0 is whoever taps."""

    entrant_id: int = 0
    page: int = 0


class PlayEarly(Payload, code="earlyplay"):
    entrant_id: int
    round_number: int


class CallGames(Payload, code="call"): ...


class SettleBoards(Payload, code="settle"):
    round_id: int = 0
    how: Settlement | None = None


class CannotCome(Payload, code="away"): ...
