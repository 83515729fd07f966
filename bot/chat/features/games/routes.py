from bot.chat.feature import EventCommand, Feature, On, bare_look
from bot.chat.features.games import handlers
from bot.chat.features.games.payloads import (
    NEW_DATE,
    AnswerPostponement,
    CallGames,
    CannotCome,
    PlayEarly,
    Postpone,
    SettleBoards,
    ShowGames,
    ShowOpponents,
)
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _
from core.times.refusals import UNUSABLE_TIME

FEATURE = Feature(
    event_commands={
        "postpone": EventCommand(handlers.postpone_typed),
        "games": bare_look(handlers.show_games),
    },
    buttons=[
        On(CannotCome).call(handlers.cannot_come),
        On(SettleBoards).call(handlers.settle),
        On(Postpone).call(handlers.postpone),
        On(AnswerPostponement).call(handlers.agree),
        On(ShowGames).call(handlers.show_games),
        On(ShowOpponents).call(handlers.show_opponents),
        On(PlayEarly).call(handlers.play_early),
        On(CallGames).call(handlers.call_games),
    ],
    answers={
        NEW_DATE: lambda request, event, game, text: handlers.postpone_until(request, event, int(game), text),
    },
    asks_again_after=UNUSABLE_TIME,
    help=[
        Entry("postpone", HelpTopic.PLAYING, lambda: _("Agree on another date")),
        Entry("games", HelpTopic.PLAYING, lambda: _("Postponed and early games")),
    ],
)
