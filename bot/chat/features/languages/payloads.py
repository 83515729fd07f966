"""What this feature's buttons carry."""

from bot.chat.ui.callbacks import Payload


class ChooseLanguage(Payload, code="lang"):
    language: str = ""
