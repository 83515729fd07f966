from bot.chat.feature import Feature, On
from bot.chat.features.club.handlers import club, erasure, home
from bot.chat.features.club.payloads import (
    ClaimOwnEntries,
    ExportClub,
    ForgetGuest,
    ForgetMe,
    LoadClub,
    ShowClub,
    ShowClubFile,
)
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _

FEATURE = Feature(
    commands={
        "club": home.show,
        "forget": erasure.forget,
    },
    buttons=[
        On(ShowClub).call_without_event(home.show),
        On(ShowClubFile).call_without_event(club.menu),
        On(ExportClub).call_without_event(club.export),
        On(LoadClub).call_without_event(club.ask_for_file),
        On(ClaimOwnEntries).call_without_event(club.claim_own),
        On(ForgetGuest).call_without_event(erasure.forget_guest),
        On(ForgetMe).call_without_event(erasure.forget_me),
    ],
    help=[
        Entry("club", HelpTopic.CLUB, lambda: _("Members, ratings, seasons and the club's file")),
        Entry("forget", HelpTopic.CLUB, lambda: _("Remove a name for good")),
    ],
)
