"""What this feature's buttons carry."""

from bot.chat.features.results.payloads import OutcomeLetter
from bot.chat.ui.callbacks import Payload
from core.model import EntrantId, Pace


class DraftOrder(Payload, code="tb"):
    family: int = 0
    codes: tuple[str, ...] = ()


class SetOrder(Payload, code="tbs"):
    codes: tuple[str, ...] = ()


class SetDecider(Payload, code="tbd"):
    decider: str = ""


class ShowTies(Payload, code="ties"):
    page: int = 0


class ShowTie(Payload, code="tie"):
    entrant_id: EntrantId
    has_white: bool = False


class ShowPlayoffGame(Payload, code="pog"):
    white: EntrantId
    black: EntrantId
    pace: Pace


class EnterPlayoffGame(Payload, code="por"):
    white: EntrantId
    black: EntrantId
    pace: Pace
    outcome: OutcomeLetter
    games_seen: int


class DrawLots(Payload, code="lots"):
    confirmed: bool = False
