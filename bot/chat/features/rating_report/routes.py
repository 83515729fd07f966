from bot.app.model.dialogs import Question
from bot.chat.feature import EventCommand, Feature
from bot.chat.features.rating_report import handlers
from bot.chat.ui.callbacks import Action
from core.formats.typed_details import FideIdTwice, UnreadableDetail, WhoseDetails
from core.formats.typed_info import BadInfoField

FEATURE = Feature(
    event_commands={
        "report": EventCommand(handlers.report),
        "details": EventCommand(handlers.details),
    },
    event_buttons={
        Action.RATING_REPORT: handlers.report,
        Action.ASK_PARTICULAR: handlers.ask_for_particular,
        Action.DETAILS: handlers.details,
        Action.DETAILS_OF: handlers.show_player,
        Action.ASK_DETAILS: handlers.ask_for_details,
    },
    answers={
        Question.PARTICULAR: handlers.take_info,
        Question.DETAILS: handlers.take_details,
    },
    asks_again_after=(BadInfoField, FideIdTwice, UnreadableDetail, WhoseDetails),
)
