from bot.chat.feature import Feature, On, bare_look
from bot.chat.features.brackets import handlers
from bot.chat.features.brackets.payloads import ShowBracket, ShowRanking
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _

FEATURE = Feature(
    event_commands={
        "bracket": bare_look(handlers.show),
    },
    buttons=[
        On(ShowBracket).call(handlers.show),
        On(ShowRanking).call(handlers.show_ranking),
    ],
    help=[
        Entry("bracket", HelpTopic.STANDINGS, lambda: _("The knockout, with a picture")),
    ],
)
