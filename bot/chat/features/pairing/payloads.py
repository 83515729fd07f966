"""What this feature's buttons carry."""

from typing import Annotated

from bot.app.model.pairings import Move
from bot.chat.ui.callbacks import Payload, letters
from core.kinds import RoundKind
from core.model import EntrantId

_BYES = {RoundKind.HALF_BYE: "h", RoundKind.ZERO_BYE: "z", RoundKind.FULL_BYE: "f"}
ByeKind = Annotated[RoundKind, letters(_BYES)]
ByeOrNone = Annotated[RoundKind | None, letters({**_BYES, None: "n"})]


class ShowByes(Payload, code="byes"):
    """Entrant 0 is whoever taps."""

    entrant_id: int = 0
    page: int = 0


class ShowWhoseByes(Payload, code="byeswho"):
    page: int = 0


class BookBye(Payload, code="bye"):
    entrant_id: int
    round_number: int
    kind: ByeOrNone
    page: int = 0


class PairWithout(Payload, code="without"):
    entrant_id: int
    round_number: int
    kind: ByeKind


class ShowKeptApart(Payload, code="apart"): ...


class PickApart(Payload, code="apartwho"):
    page: int = 0
    chosen: tuple[EntrantId, ...] = ()


class KeepPlayersApart(Payload, code="apartadd"):
    """Round 0 is the event's last."""

    last_round: int
    chosen: tuple[EntrantId, ...] = ()


class LetMeet(Payload, code="apartdrop"):
    rule_id: int


class ShowPairing(Payload, code="sheet"):
    """Round 0 is the latest. `chosen` is the first of the two players that `move` needs."""

    round_number: int = 0
    page: int = 0
    move: Move = Move.SWAP
    chosen: int = 0


class Amend(Payload, code="amend", word="{move},{first},{second},{version}{confirmed:!}"):
    round_number: int
    move: Move
    first: EntrantId
    second: EntrantId
    version: str = ""
    confirmed: bool = False


class PairAgain(Payload, code="again"):
    """Without the version seen, it stands under an announcement."""

    round_number: int
    version: str = ""
