"""What this feature's buttons carry."""

from bot.chat.ui.callbacks import Payload


class ShowSeries(Payload, code="series"): ...


class SkipOne(Payload, code="seriesskip"):
    held_at: int


class ResumeSeries(Payload, code="seriesgo"): ...


class StopSeries(Payload, code="seriesstop"): ...
