from bot.chat.feature import EventCommand, Feature, On
from bot.chat.features.rating_report import handlers
from bot.chat.features.rating_report.payloads import (
    INFO_VALUE,
    PLAYER_DETAILS,
    AskDetails,
    AskInfo,
    ShowDetails,
    ShowPlayerDetails,
    ShowRatingReport,
)
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _
from core.formats.typed_details import FideIdTwice, UnreadableDetail, WhoseDetails
from core.formats.typed_info import BadInfoField

FEATURE = Feature(
    event_commands={
        "report": EventCommand(handlers.report),
        "details": EventCommand(handlers.details),
    },
    buttons=[
        On(ShowRatingReport).call(handlers.report),
        On(AskInfo).call(handlers.ask_for_info),
        On(ShowDetails).call(handlers.details),
        On(ShowPlayerDetails).call(handlers.show_player),
        On(AskDetails).call(handlers.ask_for_details),
    ],
    answers={
        INFO_VALUE: handlers.take_info,
        PLAYER_DETAILS: handlers.take_details,
    },
    asks_again_after=(BadInfoField, FideIdTwice, UnreadableDetail, WhoseDetails),
    help=[
        Entry("report", HelpTopic.FILES, lambda: _("Place, dates and arbiter for rating")),
        Entry("details", HelpTopic.FILES, lambda: _("Players' FIDE ids and birth dates")),
    ],
)
