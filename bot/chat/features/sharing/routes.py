from bot.chat.feature import EventCommand, Feature, On
from bot.chat.features.sharing import handlers
from bot.chat.features.sharing.payloads import RevokeLink, Share
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.chat.ui.payloads import ThroughTheLink
from bot.wording.text import _

FEATURE = Feature(
    event_commands={
        "share": EventCommand(handlers.share),
    },
    buttons=[
        On(ThroughTheLink).call_without_event(handlers.look),
        On(Share).call(handlers.share),
        On(RevokeLink).call(handlers.revoke),
    ],
    help=[
        Entry("share", HelpTopic.FILES, lambda: _("A read-only link to the table")),
    ],
)
