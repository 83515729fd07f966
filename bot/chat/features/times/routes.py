from bot.chat.feature import EventCommand, Feature, On, Sections, bare_look, when_alone
from bot.chat.features.times.handlers import starts, zones
from bot.chat.features.times.payloads import (
    START_TIME,
    TIME_ZONE,
    AskAllTimes,
    AskTime,
    AskZone,
    ChangeClock,
    ClearTime,
    RepeatTime,
    SendCalendar,
    SetZone,
    ShowTimes,
    ShowZones,
)
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _
from core.times.refusals import UNUSABLE_TIME, UnknownZone

FEATURE = Feature(
    commands={
        "timezone": zones.timezone_command,
    },
    event_commands={
        "time": EventCommand(starts.time_command, when_alone, sections=Sections.ALL_ALIKE),
        "calendar": bare_look(starts.send_calendar),
    },
    buttons=[
        On(ShowZones).call_without_event(zones.show_zones),
        On(SetZone).call_without_event(zones.set_zone),
        On(ShowTimes).call(starts.show_times),
        On(AskTime).call(starts.ask_for_time),
        On(AskAllTimes).call(starts.ask_for_all_times),
        On(ClearTime).call(starts.clear_time),
        On(RepeatTime).call(starts.repeat_time),
        On(AskZone).call(zones.ask_for_zone),
        On(SendCalendar).call(starts.send_calendar),
        On(ChangeClock).call(starts.change_clock),
    ],
    answers={
        START_TIME: lambda request, event, number, text: starts.take_time(
            request, event, text, int(number) or None
        ),
        TIME_ZONE: zones.take_zone,
    },
    asks_again_after=(*UNUSABLE_TIME, UnknownZone),
    help=[
        Entry("time", HelpTopic.SETTING_UP, lambda: _("When the rounds start")),
        Entry("calendar", HelpTopic.PLAYING, lambda: _("The dates, for my calendar")),
        Entry("timezone", HelpTopic.CLUB, lambda: _("The club's time zone")),
    ],
)
