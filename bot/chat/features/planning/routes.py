from bot.chat.feature import Feature
from bot.chat.features.planning.handlers import planning
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    commands={
        "plan": planning.compare_formats,
    },
    buttons={
        Action.PLAN: planning.compare_formats,
        Action.SKETCH: planning.show_sketch,
        Action.USE_SKETCH: planning.use_sketch,
    },
)
