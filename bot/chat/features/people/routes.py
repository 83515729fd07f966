from bot.chat.feature import Feature
from bot.chat.features.people import handlers
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    commands={
        "merge": handlers.merge,
    },
    buttons={
        Action.TWINS: handlers.merge,
        Action.MERGE: handlers.decide,
    },
    event_buttons={
        Action.SAME_PERSON: handlers.same_person,
        Action.TWO_PEOPLE: handlers.two_people,
    },
)
