from bot.chat.feature import Feature, On, bare_look, look
from bot.chat.features.info import handlers
from bot.chat.features.info.payloads import ShowEvent, ShowEvents, ShowMe, ShowRound, ShowRules, ShowSchedule

FEATURE = Feature(
    commands={
        "events": handlers.list_events,
    },
    event_commands={
        "me": bare_look(handlers.show_me),
        "pairings": look(handlers.pairings),
        "rules": bare_look(handlers.show_rules),
    },
    buttons=[
        On(ShowEvents).call_without_event(handlers.list_events),
        On(ShowEvent).call(handlers.show_event),
        On(ShowMe).call(handlers.show_me),
        On(ShowRules).call(handlers.show_rules),
        On(ShowRound).call(handlers.pairings),
        On(ShowSchedule).call(handlers.show_schedule),
    ],
)
