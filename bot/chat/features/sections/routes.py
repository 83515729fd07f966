from bot.chat.feature import EventCommand, Feature, On, Sections, when_alone
from bot.chat.features.sections import handlers
from bot.chat.features.sections.payloads import ChooseSection, PickSection, ShowSection, ShowSections
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _

FEATURE = Feature(
    event_commands={
        "sections": EventCommand(handlers.typed, when_alone, sets_up=True, sections=Sections.ONLY_THE_WHOLE),
    },
    buttons=[
        On(ShowSections).call(handlers.show_all),
        On(ShowSection).call(handlers.show_one),
        On(PickSection).call(handlers.pick),
        On(ChooseSection).call(handlers.choose),
    ],
    help=[Entry("sections", HelpTopic.SETTING_UP, lambda: _("Play one list in several sections"))],
)
