"""What this feature's buttons carry."""

from bot.chat.ui.callbacks import Payload


class ShowBracket(Payload, code="bracket"):
    """Pages count from 1; 0 is the one where play is."""

    page: int = 0


class ShowRanking(Payload, code="ranking"):
    page: int = 0
