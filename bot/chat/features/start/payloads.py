"""What this feature's buttons carry."""

from bot.chat.ui.callbacks import Payload


class ShowHelp(Payload, code="help"): ...


class SetNotices(Payload, code="notices"):
    wanted: bool = False
