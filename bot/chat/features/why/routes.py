from bot.chat.feature import Feature, look
from bot.chat.features.why.handlers import why
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    event_commands={
        "why": look(why.ask, is_quiet=True),
    },
    event_buttons={
        Action.ASK_WHY: why.tap,
        Action.WHY: why.go_deeper,
    },
)
