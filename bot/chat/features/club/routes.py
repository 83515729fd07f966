from bot.chat.feature import Feature
from bot.chat.features.club.handlers import club, erasure
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    commands={
        "club": club.menu,
        "forget": erasure.forget,
    },
    buttons={
        Action.CLUB_EXPORT: club.export,
        Action.CLUB_LOAD: club.ask_for_file,
        Action.CLAIM_OWN: club.claim_own,
        Action.FORGET: erasure.forget_guest,
        Action.FORGET_ME: erasure.forget_me,
    },
)
