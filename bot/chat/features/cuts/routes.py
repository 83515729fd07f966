from bot.chat.feature import EventCommand, Feature, On, when_alone
from bot.chat.features.cuts import handlers
from bot.chat.features.cuts.payloads import AskWhoDeclines, MakeCut, MakeCutAgain, SetCut, ShowCut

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
)
