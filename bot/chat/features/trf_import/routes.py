from bot.chat.feature import Feature, On
from bot.chat.features.trf_import import handlers
from bot.chat.features.trf_import.payloads import ImportTrf

FEATURE = Feature(
    buttons=[
        On(ImportTrf).call_without_event(handlers.confirm),
    ],
)
