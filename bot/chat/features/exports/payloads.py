"""What this feature's buttons carry."""

from bot.chat.ui.callbacks import Payload


class ExportFile(Payload, code="export"):
    words: str = ""


class ExportBerger(Payload, code="berger"):
    words: str = ""
