from bot.chat.feature import Feature, On
from bot.chat.features.ratings import payloads
from bot.chat.features.ratings.handlers import casual, ratings
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _

FEATURE = Feature(
    commands={
        "ratings": ratings.typed,
        "game": casual.typed,
    },
    buttons=[
        On(payloads.ShowRatings).call_without_event(ratings.show),
        On(payloads.SendRatings).call_without_event(ratings.send),
        On(payloads.ExplainOwnRating).call_without_event(ratings.explain_own),
        On(payloads.ShowRatingSum).call_without_event(ratings.show_sum),
        On(payloads.SendGraph).call_without_event(ratings.send_graph),
        On(payloads.ShowCasual).call_without_event(casual.show),
        On(payloads.PickOpponent).call_without_event(casual.pick_opponent),
        On(payloads.EnterCasual).call_without_event(casual.enter),
        On(payloads.ConfirmCasual).call_without_event(casual.confirm),
        On(payloads.RemoveCasual).call_without_event(casual.remove),
        On(payloads.ShowCasualGames).call_without_event(casual.show_games),
        On(payloads.ShowCasualGame).call_without_event(casual.show_game),
    ],
    help=[
        Entry("ratings", HelpTopic.CLUB, lambda: _("The club's rating list")),
        Entry("game", HelpTopic.CLUB, lambda: _("Enter a casual game")),
    ],
)
