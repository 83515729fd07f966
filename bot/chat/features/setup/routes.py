from bot.chat.feature import EventCommand, Feature, On
from bot.chat.features.setup import handlers
from bot.chat.features.setup.payloads import (
    OPTION_VALUE,
    AskOption,
    NewEvent,
    OpenSignup,
    RunAgain,
    SameAsLast,
    SetOption,
    ShowFormats,
    ShowOption,
    ShowOptions,
)
from bot.chat.ui.help_entries import Entry, HelpTopic, Menu
from bot.wording.text import _
from core.options import BadOptionValue
from core.standings import DeciderNotLast, UnknownTieBreak

FEATURE = Feature(
    commands={
        "new": handlers.new,
    },
    event_commands={
        "set": EventCommand(handlers.set_typed, sets_up=True, may_be_for_all=True),
    },
    buttons=[
        On(RunAgain).call(handlers.run_again),
        On(NewEvent).call_without_event(handlers.new),
        On(ShowFormats).call(handlers.formats),
        On(SameAsLast).call(handlers.same_as_last),
        On(ShowOptions).call(handlers.show_options),
        On(ShowOption).call(handlers.show_choices),
        On(SetOption).call(handlers.set_one),
        On(AskOption).call(handlers.ask_for_value),
        On(OpenSignup).call(handlers.open_signup),
    ],
    answers={
        OPTION_VALUE: handlers.set_one,
    },
    asks_again_after=(BadOptionValue, DeciderNotLast, UnknownTieBreak),
    help=[
        Entry("new", HelpTopic.SETTING_UP, lambda: _("Create an event"), Menu.EVERYBODY),
        Entry("set", HelpTopic.SETTING_UP, lambda: _("Change the rules")),
    ],
)
