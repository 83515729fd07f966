from bot.chat.feature import Feature, On
from bot.chat.features.planning.handlers import planning
from bot.chat.features.planning.payloads import ComparePlans, ShowPlan, UsePlan

FEATURE = Feature(
    commands={
        "plan": planning.compare_formats,
    },
    buttons=[
        On(ComparePlans).call_without_event(planning.compare_formats),
        On(ShowPlan).call_without_event(planning.show_plan),
        On(UsePlan).call_without_event(planning.use_plan),
    ],
)
