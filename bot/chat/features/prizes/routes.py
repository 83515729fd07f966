from bot.chat.feature import EventCommand, Feature, On, Sections, bare_look, when_alone
from bot.chat.features.prizes import payloads
from bot.chat.features.prizes.handlers import clubs, prizes
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _
from core.prizes.typed import AmbiguousAmount, BadPrize, PrizesRise, TwoCurrencies

FEATURE = Feature(
    event_commands={
        "prizes": EventCommand(prizes.typed, when_alone, sections=Sections.EACH, may_be_for_all=True),
        "clubs": bare_look(clubs.show),
    },
    buttons=[
        On(payloads.ShowPrizeList).call(prizes.show),
        On(payloads.EditFund).call(prizes.edit),
        On(payloads.AskPrizes).call(prizes.ask),
        On(payloads.ExplainPrize).call(prizes.explain),
        On(payloads.AskAmount).call(prizes.ask_for_amount),
        On(payloads.ResetAmount).call(prizes.reset_amount),
        On(payloads.ShowClubs).call(clubs.show),
        On(payloads.ExplainClub).call(clubs.explain),
    ],
    answers={payloads.PRIZE_LIST: prizes.take_list, payloads.PRIZE_AMOUNT: prizes.take_amount},
    asks_again_after=(AmbiguousAmount, BadPrize, PrizesRise, TwoCurrencies),
    help=[
        Entry("prizes", HelpTopic.STANDINGS, lambda: _("Prizes, or the best on each team board")),
        Entry("clubs", HelpTopic.STANDINGS, lambda: _("The table of clubs and schools")),
    ],
)
