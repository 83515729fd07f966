from bot.chat.feature import EventCommand, Feature, On
from bot.chat.features.pairing.handlers import absences, constraints, drafts
from bot.chat.features.pairing.payloads import (
    Amend,
    BookBye,
    KeepPlayersApart,
    LetMeet,
    PairAgain,
    PairWithout,
    PickApart,
    ShowByes,
    ShowKeptApart,
    ShowPairing,
    ShowWhoseByes,
)
from bot.chat.ui.help_entries import Entry, HelpTopic, Menu
from bot.wording.text import _

FEATURE = Feature(
    event_commands={
        "bye": EventCommand(constraints.bye, keeps=True),
        "apart": EventCommand(constraints.apart, keeps=True),
        "pair": EventCommand(drafts.show),
    },
    buttons=[
        On(ShowByes).call(constraints.bye),
        On(ShowWhoseByes).call(constraints.whose_byes),
        On(BookBye).call(constraints.book),
        On(PairWithout).call(absences.pair_without),
        On(ShowKeptApart).call(constraints.apart),
        On(PickApart).call(constraints.pick_apart),
        On(KeepPlayersApart).call(constraints.keep_apart),
        On(LetMeet).call(constraints.let_meet),
        On(ShowPairing).call(drafts.show),
        On(Amend).call(drafts.amend),
        On(PairAgain).call(drafts.pair_again),
    ],
    help=[
        Entry("bye", HelpTopic.PLAYING, lambda: _("Ask to miss a round"), Menu.EVERYBODY),
        Entry("apart", HelpTopic.SETTING_UP, lambda: _("Keep players from meeting")),
        Entry("pair", HelpTopic.RUNNING, lambda: _("Change the pairings")),
    ],
)
