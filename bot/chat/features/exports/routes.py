from bot.chat.feature import Feature, look
from bot.chat.features.exports import handlers
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    commands={
        "berger": handlers.berger,
    },
    event_commands={
        "export": look(handlers.export),
        "print": look(handlers.print_),
    },
    buttons={
        Action.BERGER: handlers.berger,
    },
    event_buttons={
        Action.EXPORT: handlers.export,
    },
)
