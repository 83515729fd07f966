from bot.chat.feature import Feature
from bot.chat.features.languages import handlers
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    commands={
        "language": handlers.language,
    },
    buttons={
        Action.LANGUAGE: handlers.language,
    },
)
