from bot.chat.feature import EventCommand, Feature, On, bare_look
from bot.chat.features.teams.handlers import play, rosters
from bot.chat.features.teams.payloads import (
    TEAM_NAME,
    TEAM_PLAYERS,
    Admit,
    AskTeamName,
    AskTeamPlayers,
    BenchPlayer,
    ForfeitMatch,
    MakeCaptain,
    MakeFairTeams,
    PickTeam,
    PublishLineup,
    PutInTeam,
    ShowForfeits,
    ShowLineup,
    ShowPrizes,
    ShowTeam,
    ShowTeams,
)
from bot.chat.ui.help_entries import Entry, HelpTopic
from bot.wording.text import _

FEATURE = Feature(
    event_commands={
        "teams": bare_look(rosters.show_all),
        "lineup": EventCommand(play.show_lineup),
        "forfeit": EventCommand(play.forfeit_typed),
    },
    buttons=[
        On(ShowTeams).call(rosters.show_all),
        On(ShowTeam).call(rosters.show_team),
        On(PickTeam).call(rosters.pick_team),
        On(PutInTeam).call(rosters.put_in),
        On(Admit).call(rosters.admit),
        On(AskTeamName).call(rosters.ask_for_team),
        On(AskTeamPlayers).call(rosters.ask_for_players),
        On(MakeCaptain).call(rosters.make_captain),
        On(MakeFairTeams).call(rosters.split_fairly),
        On(ShowLineup).call(play.show_lineup),
        On(BenchPlayer).call(play.bench),
        On(PublishLineup).call(play.publish_lineup),
        On(ShowForfeits).call(play.forfeit_typed),
        On(ForfeitMatch).call(play.forfeit),
        On(ShowPrizes).call(play.show_prizes),
    ],
    answers={
        TEAM_NAME: rosters.take_team,
        TEAM_PLAYERS: rosters.take_players,
    },
    help=[
        Entry("teams", HelpTopic.TEAMS, lambda: _("The teams and their players")),
        Entry("lineup", HelpTopic.TEAMS, lambda: _("Who plays for my team")),
        Entry("forfeit", HelpTopic.TEAMS, lambda: _("A team hasn't come")),
    ],
)
