from bot.chat.feature import Feature
from bot.chat.features.start.handlers import general
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    commands={
        "start": general.start,
        "help": general.show_help,
        "notices": general.notices,
    },
    buttons={
        Action.HELP: general.show_help,
        Action.NOTICES: general.notices,
        Action.CLOSE: general.close,
    },
)
