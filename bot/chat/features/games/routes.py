from bot.app.model.dialogs import Question
from bot.chat.feature import EventCommand, Feature, bare_look
from bot.chat.features.games import handlers
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    event_commands={
        "postpone": EventCommand(handlers.postpone_typed),
        "games": bare_look(handlers.show_games),
    },
    event_buttons={
        Action.SETTLE: handlers.settle,
        Action.POSTPONE: handlers.postpone,
        Action.AGREE: handlers.agree,
        Action.GAMES: handlers.show_games,
        Action.EARLY: handlers.show_opponents,
        Action.PLAY_EARLY: handlers.play_early,
        Action.CALL_GAMES: handlers.call_games,
    },
    answers={
        Question.DATE: lambda request, event, game, text: handlers.postpone_until(
            request, event, int(game), text
        ),
    },
)
