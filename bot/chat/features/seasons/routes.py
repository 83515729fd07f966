from bot.chat.feature import Feature, On
from bot.chat.features.seasons import payloads
from bot.chat.features.seasons.handlers import setup, tables
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _
from core.seasons import BadSeasonOption

FEATURE = Feature(
    commands={
        "season": setup.typed,
    },
    buttons=[
        On(payloads.ShowSeasons).call_without_event(tables.show_all),
        On(payloads.ShowSeason).call_without_event(tables.show),
        On(payloads.PostSeason).call_without_event(tables.post),
        On(payloads.ExplainSeason).call_without_event(tables.show_sum),
        On(payloads.PickFromSeason).call_without_event(tables.pick),
        On(payloads.SendSeason).call_without_event(tables.send),
        On(payloads.NewSeason).call_without_event(setup.ask_for_name),
        On(payloads.ShowSeasonSetup).call_without_event(setup.show),
        On(payloads.SetSeasonOption).call_without_event(setup.set_option),
        On(payloads.ShowSeasonEvents).call_without_event(setup.show_events),
        On(payloads.CountEvent).call_without_event(setup.count_event),
        On(payloads.CloseSeason).call_without_event(setup.set_closed),
        On(payloads.DeleteSeason).call_without_event(setup.delete),
    ],
    club_answers={
        payloads.NEW_SEASON: setup.take_name,
        payloads.SEASON_OPTION: setup.take_option,
    },
    asks_again_after=(BadSeasonOption,),
    help=[
        Entry("season", HelpTopic.CLUB, lambda: _("The table over several events")),
    ],
)
