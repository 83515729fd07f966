from bot.app.model.dialogs import Question
from bot.chat.feature import EventCommand, Feature
from bot.chat.features.results.handlers import entering, fixing
from bot.chat.ui.callbacks import Action
from core.formats.scores import BadScore
from core.match_rules import ImpossibleScore

FEATURE = Feature(
    event_commands={
        "result": EventCommand(entering.typed_results, keeps=True),
        "fix": EventCommand(fixing.show_round),
    },
    event_buttons={
        Action.FIX: fixing.show_round,
        Action.FIX_BOARD: fixing.show_board,
        Action.FIX_PREVIEW: fixing.preview,
        Action.FIX_APPLY: fixing.apply,
        Action.ASK_SCORE: entering.ask_for_score,
        Action.MY_RESULT: entering.my_result,
        Action.BOARD: entering.pick_board,
        Action.REPORT: entering.report,
        Action.OTHER_RESULTS: entering.offer_others,
        Action.REPORT_OTHER: entering.report_other,
        Action.OBJECT_TO_GAME: entering.object_to_game,
        Action.OBJECT: entering.object_to,
    },
    answers={
        Question.SCORE: entering.take_score,
    },
    asks_again_after=(BadScore, ImpossibleScore),
)
