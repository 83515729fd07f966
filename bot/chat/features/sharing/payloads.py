"""What this feature's buttons carry."""

from typing import Annotated

from bot.chat.ui.callbacks import Payload, digits


class Share(Payload, code="share"): ...


class RevokeLink(Payload, code="unshare"):
    mark: int


class ShareClub(Payload, code="clubshare"):
    club_id: int


class RevokeClubLink(Payload, code="clubunshare"):
    club_id: int
    mark: Annotated[int, digits(10)]


class OpenDesk(Payload, code="desk"): ...
