from bot.chat.feature import Feature, On
from bot.chat.features.repeating import handlers
from bot.chat.features.repeating.payloads import ResumeSeries, ShowSeries, SkipOne, StopSeries

FEATURE = Feature(
    buttons=[
        On(ShowSeries).call(handlers.show),
        On(SkipOne).call(handlers.skip),
        On(ResumeSeries).call(handlers.resume),
        On(StopSeries).call(handlers.stop),
    ],
)
