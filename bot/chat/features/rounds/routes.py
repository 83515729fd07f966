from bot.chat.feature import Feature, step
from bot.chat.features.rounds import handlers
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    event_commands={
        "begin": step(handlers.begin, sets_up=True),
        "next": step(handlers.advance),
        "finish": step(handlers.finish),
    },
    event_buttons={
        Action.SET_ROUNDS: handlers.set_rounds,
        Action.TO_ROUND_ROBIN: handlers.switch_to_round_robin,
        Action.PUBLISH: handlers.publish,
        Action.RESCUE: handlers.rescue,
        Action.BEGIN: handlers.begin,
        Action.NEXT: handlers.advance,
        Action.ASK_FINISH: handlers.ask_to_finish,
        Action.FINISH: handlers.finish,
        Action.CANCEL: handlers.cancel,
    },
)
