from bot.app.model.dialogs import Question
from bot.chat.feature import EventCommand, Feature, bare_look
from bot.chat.features.teams.handlers import play, rosters
from bot.chat.ui.callbacks import Action

FEATURE = Feature(
    event_commands={
        "teams": bare_look(rosters.show_all),
        "lineup": EventCommand(play.show_lineup),
        "forfeit": EventCommand(play.forfeit_typed),
        "prizes": bare_look(play.show_prizes),
    },
    event_buttons={
        Action.TEAMS: rosters.show_all,
        Action.TEAM: rosters.show_team,
        Action.PICK_TEAM: rosters.pick_team,
        Action.PUT_IN_TEAM: rosters.put_in,
        Action.ADMIT: rosters.admit,
        Action.ASK_TEAM: rosters.ask_for_team,
        Action.ASK_PLAYERS: rosters.ask_for_players,
        Action.MAKE_CAPTAIN: rosters.make_captain,
        Action.FAIR_TEAMS: rosters.split_fairly,
        Action.LINEUP: play.show_lineup,
        Action.BENCH: play.bench,
        Action.SEAT_LINEUP: play.publish_lineup,
        Action.FORFEITS: play.forfeit_typed,
        Action.FORFEIT: play.forfeit,
        Action.PRIZES: play.show_prizes,
    },
    answers={
        Question.TEAM: rosters.take_team,
        Question.TEAM_PLAYERS: rosters.take_players,
    },
)
