from bot.chat.feature import Feature, On
from bot.chat.features.languages import handlers
from bot.chat.features.languages.payloads import ChooseLanguage
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _

FEATURE = Feature(
    commands={
        "language": handlers.choose,
    },
    buttons=[
        On(ChooseLanguage).call_without_event(handlers.choose),
    ],
    help=[
        Entry("language", HelpTopic.CLUB, lambda: _("Choose the language")),
    ],
)
