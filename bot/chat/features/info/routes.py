from bot.chat.feature import Feature, bare_look, look
from bot.chat.features.info import handlers
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    commands={
        "events": handlers.list_events,
    },
    event_commands={
        "me": bare_look(handlers.show_me),
        "pairings": look(handlers.pairings),
        "rules": bare_look(handlers.show_rules),
    },
    buttons={
        Action.EVENTS: handlers.list_events,
    },
    event_buttons={
        Action.EVENT: handlers.show_event,
        Action.ME: handlers.show_me,
        Action.RULES: handlers.show_rules,
        Action.ROUND: handlers.pairings,
        Action.SCHEDULE: handlers.show_schedule,
    },
)
