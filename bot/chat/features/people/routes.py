from bot.chat.feature import Feature, On
from bot.chat.features.people import handlers
from bot.chat.features.people.payloads import Merge, SamePerson, ShowTwins, TwoPeople
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _

FEATURE = Feature(
    commands={
        "merge": handlers.merge,
    },
    buttons=[
        On(ShowTwins).call_without_event(handlers.merge),
        On(Merge).call_without_event(handlers.decide),
        On(SamePerson).call(handlers.same_person),
        On(TwoPeople).call(handlers.two_people),
    ],
    help=[
        Entry("merge", HelpTopic.CLUB, lambda: _("Make two people one")),
    ],
)
