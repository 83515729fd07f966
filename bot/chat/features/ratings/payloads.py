"""What this feature's buttons carry."""

from collections.abc import Sequence
from zlib import crc32

from bot.app.model.refusals import StaleButton
from bot.chat.features.results.payloads import OutcomeLetter
from bot.chat.ui.callbacks import Payload
from core.rules import MAIN_LIST


def list_code(name: str) -> str:
    """A button's data is too short for the name."""
    return "" if name == MAIN_LIST else f"{crc32(name.encode()):x}"


def list_pressed(lists: Sequence[str], code: str) -> str:
    name = next((name for name in (MAIN_LIST, *lists) if list_code(name) == code), None)
    if name is None:
        raise StaleButton
    return name


class ShowRatings(Payload, code="ratings"):
    club_id: int
    list_code: str = ""
    page: int = 0


class SendRatings(Payload, code="ratingsfile"):
    club_id: int
    list_code: str
    is_printed: bool


class ExplainOwnRating(Payload, code="myrating"):
    club_id: int
    list_code: str = ""


class ShowRatingSum(Payload, code="ratingsum"):
    """Without a day, which is an ordinal, it is their latest in any list."""

    person_id: int
    list_code: str = ""
    day: int = 0


class SendGraph(Payload, code="graph"):
    person_id: int
    list_code: str = ""


class ShowCasual(Payload, code="casual"):
    club_id: int
    list_code: str = ""


class PickOpponent(Payload, code="casualwho"):
    """From the side of whoever taps, like the next."""

    club_id: int
    outcome: OutcomeLetter
    list_code: str = ""
    page: int = 0


class EnterCasual(Payload, code="casualgame"):
    person_id: int
    outcome: OutcomeLetter
    list_code: str = ""


class ConfirmCasual(Payload, code="casualyes"):
    game_id: int


class RemoveCasual(Payload, code="casualno"):
    game_id: int


class ShowCasualGames(Payload, code="casuallist"):
    club_id: int
    page: int = 0


class ShowCasualGame(Payload, code="casualone"):
    game_id: int
