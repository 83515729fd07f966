"""The words under which a notice's buttons are remembered, until `end_offer` takes them away."""

from collections.abc import Sequence

from bot.app.model.events import Board, Participant
from bot.app.model.refusals import TieOnTheCutLine
from core.refusals import Refusal

TO_PAIR_AGAIN, TO_MAKE_THE_CUT = "again", "cut"
ABOUT_ABSENTEES = "absent-*"


def to_postpone(board: Board) -> str:
    return f"postpone-{board.game_id}"


def to_stay_in(round_number: int, players: Sequence[Participant]) -> str:
    return " ".join(f"absent-{round_number}-{player.id}" for player in players)


def to_bring_back(players: Sequence[Participant]) -> str:
    return " ".join(f"absent-out-{player.id}" for player in players)


def about_the_absence_of(player: Participant) -> str:
    return f"absent-*-{player.id}"


def about_absences_in(round_number: int) -> str:
    return f"absent-{round_number}-*"


def made_by(refusal: Refusal) -> str:
    return TO_MAKE_THE_CUT if isinstance(refusal, TieOnTheCutLine) else ""
