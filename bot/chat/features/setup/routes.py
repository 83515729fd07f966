from bot.app.model.dialogs import Question
from bot.chat.feature import EventCommand, Feature
from bot.chat.features.setup import handlers
from bot.chat.ui.callbacks import Action
from core.options import BadOptionValue
from core.standings import DeciderNotLast, UnknownTieBreak

FEATURE = Feature(
    commands={
        "new": handlers.new,
    },
    event_commands={
        "set": EventCommand(handlers.set_typed, sets_up=True),
    },
    buttons={
        Action.NEW: handlers.new,
    },
    event_buttons={
        Action.FORMATS: handlers.formats,
        Action.SAME_AS_LAST: handlers.same_as_last,
        Action.OPTIONS: handlers.show_options,
        Action.OPTION: handlers.show_choices,
        Action.SET_OPTION: handlers.choose,
        Action.ASK_OPTION: handlers.ask_for_value,
        Action.OPEN_SIGNUP: handlers.open_signup,
    },
    answers={
        Question.OPTION: handlers.set_one,
    },
    asks_again_after=(BadOptionValue, DeciderNotLast, UnknownTieBreak),
)
