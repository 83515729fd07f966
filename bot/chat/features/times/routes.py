from bot.app.model.dialogs import Question
from bot.chat.feature import EventCommand, Feature, bare_look, when_alone
from bot.chat.features.times.handlers import calendar, clock, starts, zones
from bot.chat.ui.callbacks import Action
from core.times.refusals import UNUSABLE_TIME, UnknownZone

FEATURE = Feature(
    commands={
        "timezone": zones.timezone_command,
    },
    event_commands={
        "time": EventCommand(starts.time_command, when_alone),
        "calendar": bare_look(calendar.send_calendar),
    },
    buttons={
        Action.ZONES: zones.show_zones,
        Action.SET_ZONE: zones.set_zone,
    },
    event_buttons={
        Action.TIMES: starts.show_times,
        Action.ASK_TIME: starts.ask_for_time,
        Action.CLEAR_TIME: starts.clear_time,
        Action.REPEAT_TIME: starts.repeat_time,
        Action.ASK_ZONE: zones.ask_for_zone,
        Action.CALENDAR: calendar.send_calendar,
        Action.CLOCK: clock.change_clock,
    },
    answers={
        Question.START_TIME: lambda request, event, number, text: starts.take_time(
            request, event, text, int(number) or None
        ),
        Question.ZONE: lambda request, event, waiting, text: zones.take_zone(
            request, event, text, waiting=waiting
        ),
    },
    asks_again_after=(*UNUSABLE_TIME, UnknownZone),
)
