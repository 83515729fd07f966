from bot.chat.feature import EventCommand, Feature, On, when_alone
from bot.chat.features.tiebreaks.handlers import playoff, tiebreaks
from bot.chat.features.tiebreaks.payloads import (
    DraftOrder,
    DrawLots,
    EnterPlayoffGame,
    SetDecider,
    SetOrder,
    ShowPlayoffGame,
    ShowTie,
    ShowTies,
)
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _

FEATURE = Feature(
    event_commands={
        "tiebreaks": EventCommand(tiebreaks.show, when_alone, may_be_for_all=True),
        "playoff": EventCommand(playoff.show_ties),
    },
    buttons=[
        On(DraftOrder).call(tiebreaks.draft),
        On(SetOrder).call(tiebreaks.set_order),
        On(SetDecider).call(tiebreaks.set_decider),
        On(ShowTies).call(playoff.show_ties),
        On(ShowTie).call(playoff.show_tie),
        On(ShowPlayoffGame).call(playoff.show_game),
        On(EnterPlayoffGame).call(playoff.record),
        On(DrawLots).call(playoff.draw_lots),
    ],
    help=[
        Entry("tiebreaks", HelpTopic.STANDINGS, lambda: _("How ties are broken")),
        Entry("playoff", HelpTopic.RUNNING, lambda: _("Settle a tie")),
    ],
)
