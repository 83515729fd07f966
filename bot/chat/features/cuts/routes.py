from bot.chat.feature import EventCommand, Feature, On, when_alone
from bot.chat.features.cuts import handlers
from bot.chat.features.cuts.payloads import AskWhoDeclines, MakeCut, MakeCutAgain, SetCut, ShowCut
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _

FEATURE = Feature(
    event_commands={
        "cut": EventCommand(handlers.cut, when_alone),
    },
    buttons=[
        On(ShowCut).call(handlers.cut),
        On(SetCut).call(handlers.choose),
        On(MakeCut).call(handlers.make),
        On(MakeCutAgain).call(handlers.make_again),
        On(AskWhoDeclines).call(handlers.who_declines),
    ],
    help=[
        Entry("cut", HelpTopic.RUNNING, lambda: _("A knockout for the best")),
    ],
)
