from bot.chat.feature import EventCommand, Feature, On
from bot.chat.features.results.handlers import entering, fixing, splitting, tapping
from bot.chat.features.results.payloads import (
    MATCH_SCORE,
    ApplyFix,
    AskScore,
    EnterFromMenu,
    EnterResult,
    MyResult,
    Object,
    ObjectToGame,
    OpenPad,
    OwnOutcome,
    PickBoard,
    PickScore,
    PreviewFix,
    SayWrong,
    ShowAbsences,
    ShowBoardsToSplit,
    ShowBoardToFix,
    ShowOtherResults,
    ShowRoundToFix,
    ShowSplitResults,
)
from bot.chat.ui.help_entries import Entry, HelpTopic, Menu
from bot.wording.text import _
from core.formats.scores import BadScore
from core.match_rules import ImpossibleScore, NoSplitResults

FEATURE = Feature(
    event_commands={
        "result": EventCommand(entering.typed_results, keeps=True),
        "fix": EventCommand(fixing.show_round),
    },
    buttons=[
        On(OwnOutcome).call(tapping.own_outcome),
        On(PickScore).call(tapping.pick_score),
        On(SayWrong).call(tapping.say_wrong),
        On(OpenPad).call(tapping.open_pad),
        On(ShowAbsences).call(tapping.show_absences),
        On(ShowBoardsToSplit).call(splitting.show_boards),
        On(ShowSplitResults).call(splitting.show_results),
        On(ShowRoundToFix).call(fixing.show_round),
        On(ShowBoardToFix).call(fixing.show_board),
        On(PreviewFix).call(fixing.preview),
        On(ApplyFix).call(fixing.apply),
        On(AskScore).call(entering.ask_for_score),
        On(MyResult).call(tapping.my_result),
        On(PickBoard).call(tapping.pick_board),
        On(EnterResult).call(tapping.tapped),
        On(ShowOtherResults).call(tapping.offer_others),
        On(EnterFromMenu).call(tapping.tapped_in_the_menu),
        On(ObjectToGame).call(tapping.wrong_on),
        On(Object).call(tapping.object_to),
    ],
    answers={
        MATCH_SCORE: entering.take_score,
    },
    asks_again_after=(BadScore, ImpossibleScore, NoSplitResults),
    help=[
        Entry("result", HelpTopic.PLAYING, lambda: _("Enter a result"), Menu.EVERYBODY),
        Entry("fix", HelpTopic.RUNNING, lambda: _("Correct any result"), Menu.ADMINS),
    ],
)
