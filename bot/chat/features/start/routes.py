from bot.chat.feature import Feature, On
from bot.chat.features.start.handlers import general
from bot.chat.features.start.payloads import SetNotices, ShowHelp
from bot.chat.ui.help_entries import Entry, HelpTopic, Menu
from bot.chat.ui.payloads import Close
from bot.wording.text import _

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
    help=[
        Entry("notices", HelpTopic.CLUB, lambda: _("Private notices on or off")),
        Entry("help", HelpTopic.CLUB, lambda: _("How it works"), Menu.EVERYBODY),
    ],
)
