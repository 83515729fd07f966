from bot.chat.feature import EventCommand, Feature, when_alone
from bot.chat.features.cuts import handlers
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    event_commands={
        "cut": EventCommand(handlers.cut, when_alone),
    },
    event_buttons={
        Action.CUT: handlers.cut,
        Action.SET_CUT: handlers.choose,
        Action.MAKE_CUT: handlers.make,
        Action.CUT_AGAIN: handlers.make_again,
        Action.DECLINE: handlers.who_declines,
    },
)
