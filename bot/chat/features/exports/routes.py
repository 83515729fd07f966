from bot.chat.feature import Feature, On, look
from bot.chat.features.exports import handlers
from bot.chat.features.exports.payloads import ExportBerger, ExportFile

FEATURE = Feature(
    commands={
        "berger": handlers.berger,
    },
    event_commands={
        "export": look(handlers.export),
        "print": look(handlers.print_),
    },
    buttons=[
        On(ExportBerger).call_without_event(handlers.berger),
        On(ExportFile).call(handlers.export),
    ],
)
