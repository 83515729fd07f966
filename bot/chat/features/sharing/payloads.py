"""What this feature's buttons carry."""

from bot.chat.ui.callbacks import Payload


class Share(Payload, code="share"): ...


class RevokeLink(Payload, code="unshare"):
    mark: int
