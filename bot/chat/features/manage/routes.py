from bot.app.model.events import OPEN, OVER
from bot.app.services import undo
from bot.chat.feature import EventCommand, Feature, bare_look, step
from bot.chat.features.manage.handlers import jobs, menu, organisers, undoing
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    event_commands={
        "undo": step(
            undoing.undo, states=OPEN + OVER, narrow=undo.not_left_behind, ask=undoing.ask_which_event
        ),
        "log": bare_look(menu.show_log, states=OPEN + OVER),
        "handover": EventCommand(organisers.hand_over, states=OPEN),
        "manage": bare_look(menu.manage, states=OPEN + OVER),
        "deputy": EventCommand(organisers.name_deputy, states=OPEN, keeps=True),
    },
    buttons={
        Action.CANCEL_JOB: jobs.cancel,
    },
    event_buttons={
        Action.ORGANISERS: organisers.show,
        Action.ADD_DEPUTY: organisers.add_deputy,
        Action.DROP_DEPUTY: organisers.remove_deputy,
        Action.HAND_OVER: organisers.hand_over,
        Action.TAKE_OVER: organisers.succeed,
        Action.MORE: menu.more,
        Action.LOG: menu.show_log,
        Action.MANAGE: menu.manage,
        Action.UNDO: undoing.undo,
        Action.REDO: undoing.redo,
        Action.BRING_HERE: menu.bring_here,
    },
)
