from bot.chat.feature import Feature, On, Sections, step
from bot.chat.features.rounds import handlers
from bot.chat.features.rounds.payloads import (
    AskToFinish,
    Begin,
    BeginAsItStands,
    CancelEvent,
    Finish,
    NextRound,
    Publish,
    RescueRound,
    SetRounds,
    SwitchToRoundRobin,
)
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _

FEATURE = Feature(
    event_commands={
        "begin": step(handlers.begin, sets_up=True, sections=Sections.WHOLE),
        "next": step(handlers.advance, may_be_for_all=True),
        "finish": step(handlers.finish, may_be_for_all=True),
    },
    buttons=[
        On(SetRounds).call(handlers.set_rounds),
        On(SwitchToRoundRobin).call(handlers.switch_to_round_robin),
        On(Publish).call(handlers.publish),
        On(RescueRound).call(handlers.rescue),
        On(BeginAsItStands).call(handlers.begin_as_it_stands),
        On(Begin).call(handlers.begin),
        On(NextRound).call(handlers.advance),
        On(AskToFinish).call(handlers.ask_to_finish),
        On(Finish).call(handlers.finish),
        On(CancelEvent).call(handlers.cancel),
    ],
    help=[
        Entry("begin", HelpTopic.RUNNING, lambda: _("Start round 1")),
        Entry("next", HelpTopic.RUNNING, lambda: _("Open the next round now")),
        Entry("finish", HelpTopic.RUNNING, lambda: _("End the event")),
    ],
)
