from functools import partial

from bot.app.model.dialogs import Question
from bot.app.model.refusals import BadName, BadNumber, BadRating, NoSuchPlayer
from bot.chat.feature import EventCommand, Feature
from bot.chat.features.entries.handlers import added, attendance, claims, entering, players
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    event_commands={
        "join": EventCommand(entering.join, keeps=True),
        "leave": EventCommand(entering.leave, keeps=True),
        "add": EventCommand(
            entering.add,
            takes_any_words=True,
            has_headings=lambda event: bool(event.rules.boards),
            sets_up=True,
            keeps=True,
        ),
        "bring": EventCommand(entering.bring, takes_any_words=True, keeps=True),
        "checkin": EventCommand(attendance.check_in, takes_words=False, keeps=True),
        "tonight": EventCommand(attendance.show_roll, takes_words=False),
    },
    buttons={
        Action.CLAIM: claims.claim,
    },
    event_buttons={
        Action.JOIN: entering.join,
        Action.LEAVE: entering.leave,
        Action.ASK_GUESTS: entering.add,
        Action.PLAYERS: players.show_list,
        Action.PLAYER: players.show_one,
        Action.ASK_ABOUT: players.ask,
        Action.MOVE: players.move,
        Action.REMOVE: players.remove,
        Action.BRING_BACK: players.bring_back,
        Action.SHUFFLE: players.shuffle,
        Action.TYPE_GUESTS: entering.type_guests,
        Action.REGULARS: entering.regulars,
        Action.ADD_REGULAR: entering.add_regular,
        Action.BRING: entering.bring,
        Action.TYPE_BROUGHT: entering.type_brought,
        Action.CLAIM_LINK: claims.give_link,
        Action.SOMEBODY_ELSE: added.somebody_else,
        Action.STILL_IN: attendance.stay_in,
        Action.WITHDRAW: entering.withdraw,
        Action.ROLL: attendance.show_roll,
        Action.I_AM_HERE: attendance.i_am_here,
        Action.MARK: attendance.mark,
    },
    answers={
        Question.GUESTS: lambda request, event, _subject, text: entering.add_list(request, event, text),
        Question.BRING: lambda request, event, _subject, text: entering.bring_list(request, event, text),
        **{question: partial(players.take_answer, question) for question in players.QUESTIONS},
    },
    asks_again_after=(BadName, BadNumber, BadRating, NoSuchPlayer),
)
