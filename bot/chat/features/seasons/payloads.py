"""What this feature's buttons carry, and its questions."""

from bot.app.model.dialogs import Question
from bot.chat.ui.callbacks import Payload

NEW_SEASON = Question("of-club-season")  # subject: the club's id
SEASON_OPTION = Question("of-club-season-option")  # subject: the season's id, and the option


class ShowSeasons(Payload, code="seasons"):
    club_id: int
    page: int = 0


class ShowSeason(Payload, code="season"):
    season_id: int
    category: str = ""
    page: int = 0


class PostSeason(Payload, code="seasonpost"):
    """Under a message that must stay as it is."""

    season_id: int


class ExplainSeason(Payload, code="seasonwhy"):
    """Without a person, it is about whoever taps."""

    season_id: int
    person_id: int = 0


class PickFromSeason(Payload, code="seasonwho"):
    season_id: int
    page: int = 0


class SendSeason(Payload, code="seasonfile"):
    season_id: int
    words: str


class NewSeason(Payload, code="seasonnew"):
    club_id: int


class ShowSeasonSetup(Payload, code="seasonset"):
    season_id: int
    option: str = ""


class SetSeasonOption(Payload, code="seasonopt"):
    """Without a value, it asks for one."""

    season_id: int
    option: str
    value: str


class ShowSeasonEvents(Payload, code="seasonevents"):
    season_id: int
    page: int = 0


class CountEvent(Payload, code="seasoncount"):
    season_id: int
    counted_id: int
    counts: bool
    page: int


class CloseSeason(Payload, code="seasonend"):
    season_id: int
    is_closed: bool


class DeleteSeason(Payload, code="seasondel"):
    season_id: int
    confirmed: bool = False
