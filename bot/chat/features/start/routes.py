from bot.chat.feature import Feature, On
from bot.chat.features.start.handlers import general
from bot.chat.features.start.payloads import SetNotices, ShowHelp
from bot.chat.ui.payloads import Close

FEATURE = Feature(
    commands={
        "start": general.start,
        "help": general.show_help,
        "notices": general.notices,
    },
    buttons=[
        On(ShowHelp).call_without_event(general.show_help),
        On(SetNotices).call_without_event(general.notices),
        On(Close).call_without_event(general.close),
    ],
)
