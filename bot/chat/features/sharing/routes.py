from bot.chat.feature import EventCommand, Feature, On
from bot.chat.features.sharing import handlers
from bot.chat.features.sharing.payloads import RevokeLink, Share
from bot.chat.ui.payloads import ThroughTheLink

FEATURE = Feature(
    event_commands={
        "share": EventCommand(handlers.share),
    },
    buttons=[
        On(ThroughTheLink).call_without_event(handlers.look),
        On(Share).call(handlers.share),
        On(RevokeLink).call(handlers.revoke),
    ],
)
