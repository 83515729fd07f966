from bot.chat.feature import EventCommand, Feature
from bot.chat.features.sharing import handlers
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    event_commands={
        "share": EventCommand(handlers.share),
    },
    buttons={
        Action.LOOK: handlers.look,
    },
    event_buttons={
        Action.SHARE: handlers.share,
        Action.UNSHARE: handlers.revoke,
    },
)
