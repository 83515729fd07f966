from bot.chat.feature import EventCommand, Feature, On, Sections, bare_look
from bot.chat.features.sharing.handlers import link as handlers
from bot.chat.features.sharing.handlers import web
from bot.chat.features.sharing.payloads import OpenDesk, RevokeClubLink, RevokeLink, Share, ShareClub
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.chat.ui.payloads import ThroughTheLink
from bot.wording.text import _

FEATURE = Feature(
    event_commands={
        "share": EventCommand(handlers.share, for_the_club=[web.if_of_the_club], sections=Sections.WHOLE),
        "desk": bare_look(web.open_desk, is_quiet=True),
    },
    buttons=[
        On(ThroughTheLink).call_without_event(handlers.look),
        On(Share).call(handlers.share),
        On(OpenDesk).call(web.open_desk),
        On(ShareClub).call_without_event(web.share_the_club),
        On(RevokeClubLink).call_without_event(web.revoke_the_clubs),
        On(RevokeLink).call(handlers.revoke),
    ],
    help=[
        Entry("share", HelpTopic.FILES, lambda: _("A read-only link to the table")),
        Entry("desk", HelpTopic.FILES, lambda: _("All boards on one screen")),
    ],
)
