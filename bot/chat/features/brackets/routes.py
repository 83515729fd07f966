from bot.chat.feature import Feature, bare_look
from bot.chat.features.brackets import handlers
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    event_commands={
        "bracket": bare_look(handlers.show),
    },
    event_buttons={
        Action.BRACKET: handlers.show,
        Action.RANKING: handlers.show_ranking,
    },
)
