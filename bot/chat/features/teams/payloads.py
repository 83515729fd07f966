"""What this feature's buttons carry, and its questions."""

from enum import StrEnum

from bot.app.model.dialogs import Question
from bot.chat.features.results.payloads import OutcomeLetter
from bot.chat.ui.callbacks import Payload
from bot.chat.ui.payloads import Rating

TEAM_NAME = Question("team")
TEAM_PLAYERS = Question("team-players")  # subject: the team's id


class WhomToSplit(StrEnum):
    EVERYBODY = "all"
    THE_REST = "rest"


class ShowTeams(Payload, code="teams"):
    page: int = 0


class ShowTeam(Payload, code="team"):
    team_id: int


class PickTeam(Payload, code="teamfor"):
    """Entrant 0 is whoever taps, here and in `PutInTeam`."""

    entrant_id: int = 0
    page: int = 0


class PutInTeam(Payload, code="teamin"):
    team_id: int
    entrant_id: int = 0


class Admit(Payload, code="teamok", word="{person_id},{rating}{refuses:-}"):
    team_id: int
    person_id: int
    rating: Rating = 0
    refuses: bool = False


class AskTeamName(Payload, code="teamnew"): ...


class AskTeamPlayers(Payload, code="teamadd"):
    team_id: int


class MakeCaptain(Payload, code="captain"):
    entrant_id: int


class MakeFairTeams(Payload, code="fair"):
    whom: WhomToSplit | None = None


class ShowLineup(Payload, code="lineup"):
    """Team 0 is the tapper's. The number is a round's or, in a bracket, a match's."""

    team_id: int = 0
    number: int = 0


class BenchPlayer(Payload, code="bench"):
    entrant_id: int
    number: int
    is_out: bool


class PublishLineup(Payload, code="lineupset"):
    team_id: int
    number: int = 0


class ShowForfeits(Payload, code="forfeits"):
    page: int = 0


class ForfeitMatch(Payload, code="forfeit", word="{outcome}{confirmed:!}"):
    game_id: int
    outcome: OutcomeLetter
    confirmed: bool = False


class ShowPrizes(Payload, code="prizes", any_stage=True):
    board: int = 0
