from bot.chat.feature import Feature
from bot.chat.features.trf_import import handlers
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    buttons={
        Action.TAKE_FILE: handlers.confirm,
    },
)
