from bot.chat.feature import Feature, On, look
from bot.chat.features.ratings.handlers import ratings
from bot.chat.features.seasons.handlers import tables
from bot.chat.features.why.handlers import why
from bot.chat.features.why.payloads import Explain, ExplainMine
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _

FEATURE = Feature(
    event_commands={
        "why": look(why.ask, is_quiet=True, for_the_club=[tables.explain, ratings.explain]),
    },
    buttons=[
        On(ExplainMine).call(why.tap),
        On(Explain).call(why.go_deeper),
    ],
    help=[
        Entry("why", HelpTopic.STANDINGS, lambda: _("Explain a place or a pairing")),
    ],
)
