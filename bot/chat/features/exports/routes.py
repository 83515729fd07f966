from bot.chat.feature import Feature, On, look
from bot.chat.features.exports import handlers
from bot.chat.features.exports.payloads import ExportBerger, ExportFile
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _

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
    help=[
        Entry("export", HelpTopic.FILES, lambda: _("Print, or get a file")),
        Entry("print", HelpTopic.FILES, lambda: _("A sheet for the wall")),
        Entry("berger", HelpTopic.FILES, lambda: _("Blank round-robin tables")),
    ],
)
