from bot.chat.feature import Feature, On
from bot.chat.features.planning.handlers import planning
from bot.chat.features.planning.payloads import ComparePlans, ShowPlan, UsePlan
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _

FEATURE = Feature(
    commands={
        "plan": planning.compare_formats,
    },
    buttons=[
        On(ComparePlans).call_without_event(planning.compare_formats),
        On(ShowPlan).call_without_event(planning.show_plan),
        On(UsePlan).call_without_event(planning.use_plan),
    ],
    help=[
        Entry("plan", HelpTopic.SETTING_UP, lambda: _("Compare formats for a field")),
    ],
)
