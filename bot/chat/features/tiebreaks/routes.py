from bot.chat.feature import EventCommand, Feature, when_alone
from bot.chat.features.tiebreaks.handlers import playoff, tiebreaks
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    event_commands={
        "tiebreaks": EventCommand(tiebreaks.show, when_alone),
        "playoff": EventCommand(playoff.show_ties),
    },
    event_buttons={
        Action.DRAFT_ORDER: tiebreaks.draft,
        Action.SET_ORDER: tiebreaks.set_order,
        Action.SET_DECIDER: tiebreaks.set_decider,
        Action.TIES: playoff.show_ties,
        Action.TIE: playoff.show_tie,
        Action.PLAYOFF_GAME: playoff.show_game,
        Action.PLAYOFF_RESULT: playoff.record,
        Action.DRAW_LOTS: playoff.draw_lots,
    },
)
