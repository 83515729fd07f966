from bot.app.model.events import OPEN, OVER
from bot.app.services import undo
from bot.chat.feature import EventCommand, Feature, On, Sections, bare_look, step
from bot.chat.features.manage.handlers import menu, organisers, undoing
from bot.chat.features.manage.payloads import (
    AddDeputy,
    CancelJob,
    HandOver,
    Manage,
    PostAgainHere,
    Redo,
    RemoveDeputy,
    ShowLog,
    ShowMore,
    ShowOrganisers,
    TakeCharge,
    Undo,
)
from bot.chat.ui.help_entries import Entry, HelpTopic, Menu
from bot.wording.text import _

FEATURE = Feature(
    event_commands={
        "undo": step(
            undoing.undo, states=OPEN + OVER, narrow=undo.not_left_behind, ask=undoing.ask_which_event
        ),
        "log": bare_look(menu.show_log, states=OPEN + OVER),
        "handover": EventCommand(organisers.name_successor, states=OPEN, sections=Sections.ALL_ALIKE),
        "manage": bare_look(menu.manage, states=OPEN + OVER),
        "deputy": EventCommand(organisers.name_deputy, states=OPEN, keeps=True, sections=Sections.ALL_ALIKE),
    },
    buttons=[
        On(CancelJob).call_without_event(menu.cancel),
        On(ShowOrganisers).call(organisers.show),
        On(AddDeputy).call(organisers.add_deputy),
        On(RemoveDeputy).call(organisers.remove_deputy),
        On(HandOver).call(organisers.hand_over),
        On(TakeCharge).call(organisers.succeed),
        On(ShowMore).call(menu.more),
        On(ShowLog).call(menu.show_log),
        On(Manage).call(menu.manage),
        On(Undo).call(undoing.undo),
        On(Redo).call(undoing.redo),
        On(PostAgainHere).call(menu.bring_here),
    ],
    help=[
        Entry("manage", HelpTopic.RUNNING, lambda: _("The organiser's menu"), Menu.ADMINS),
        Entry("undo", HelpTopic.RUNNING, lambda: _("Take back the last change"), Menu.ADMINS),
        Entry("log", HelpTopic.RUNNING, lambda: _("Who changed what")),
        Entry("deputy", HelpTopic.SETTING_UP, lambda: _("Name another organiser")),
        Entry("handover", HelpTopic.SETTING_UP, lambda: _("Put somebody else in charge")),
    ],
)
