"""What this feature's buttons carry."""

from bot.chat.ui.callbacks import Payload
from bot.chat.ui.help_entries import HelpTopic


class ShowHelp(Payload, code="help", word="{topic}{is_back:<}"):
    topic: HelpTopic | None = None
    is_back: bool = False
    """It stands in the help itself, which it replaces."""


class SetNotices(Payload, code="notices"):
    wanted: bool = False
