from bot.chat.feature import Feature, On
from bot.chat.features.languages import handlers
from bot.chat.features.languages.payloads import ChooseLanguage

FEATURE = Feature(
    commands={
        "language": handlers.choose,
    },
    buttons=[
        On(ChooseLanguage).call_without_event(handlers.choose),
    ],
)
