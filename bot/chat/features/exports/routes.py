from functools import partial

from bot.chat.feature import Feature, On, Sections, look
from bot.chat.features.exports import handlers
from bot.chat.features.exports.payloads import ExportBerger, ExportFile
from bot.chat.features.ratings.handlers import ratings
from bot.chat.features.seasons.handlers import tables
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _

_OF_THE_CLUB = (tables.export, ratings.export)

FEATURE = Feature(
    commands={
        "berger": handlers.berger,
    },
    event_commands={
        "export": look(handlers.export, for_the_club=_OF_THE_CLUB, sections=Sections.WHOLE),
        "print": look(
            handlers.print_,
            for_the_club=[partial(each, is_printed=True) for each in _OF_THE_CLUB],
            sections=Sections.WHOLE,
        ),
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
