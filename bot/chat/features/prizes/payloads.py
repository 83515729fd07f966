"""What this feature's buttons carry, and its questions."""

from bot.app.model.dialogs import Question
from bot.chat.ui.callbacks import Payload

PRIZE_LIST = Question("prizes")  # subject: the category, or nothing
PRIZE_AMOUNT = Question("prize")  # subject: the entrant's id


class ShowPrizeList(Payload, code="money"):
    page: int = 0


class EditFund(Payload, code="fund"): ...


class AskPrizes(Payload, code="fundask"):
    """For the category with this code, or else for the places."""

    category: str = ""


class ExplainPrize(Payload, code="moneywhy"):
    entrant_id: int


class AskAmount(Payload, code="moneyask"):
    entrant_id: int


class ResetAmount(Payload, code="moneyauto"):
    entrant_id: int


class ShowClubs(Payload, code="clubs"):
    page: int = 0


class ExplainClub(Payload, code="clubwhy"):
    club: str
