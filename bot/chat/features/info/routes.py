from bot.chat.feature import Feature, On, bare_look, look
from bot.chat.features.info import handlers
from bot.chat.features.info.payloads import ShowEvent, ShowEvents, ShowMe, ShowRound, ShowRules, ShowSchedule
from bot.chat.ui.help_entries import Entry, HelpTopic, Menu
from bot.wording.text import _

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
    help=[
        Entry("me", HelpTopic.PLAYING, lambda: _("My board, score and place"), Menu.EVERYBODY),
        Entry("pairings", HelpTopic.PLAYING, lambda: _("Who plays whom"), Menu.EVERYBODY),
        Entry("rules", HelpTopic.PLAYING, lambda: _("The event's rules")),
        Entry("events", HelpTopic.CLUB, lambda: _("Current and past events"), Menu.EVERYBODY),
    ],
)
