from bot.chat.feature import EventCommand, Feature
from bot.chat.features.pairing.handlers import absences, constraints, drafts
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    event_commands={
        "bye": EventCommand(constraints.bye, keeps=True),
        "apart": EventCommand(constraints.apart, keeps=True),
        "pair": EventCommand(drafts.show),
    },
    event_buttons={
        Action.BYES: constraints.bye,
        Action.WHOSE_BYES: constraints.whose_byes,
        Action.BOOK_BYE: constraints.book,
        Action.PAIR_WITHOUT: absences.pair_without,
        Action.APART: constraints.apart,
        Action.PICK_APART: constraints.pick_apart,
        Action.KEEP_APART: constraints.keep_apart,
        Action.LET_MEET: constraints.let_meet,
        Action.SHEET: drafts.show,
        Action.AMEND: drafts.amend,
        Action.PAIR_AGAIN: drafts.pair_again,
    },
)
