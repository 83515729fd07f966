"""Which handler serves each command, and which event the command is likely to mean."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bot.handlers import (
    attendance,
    brackets,
    club,
    creating,
    cuts,
    directing,
    entering,
    erasure,
    exporting,
    fixing,
    games,
    general,
    languages,
    looking,
    moving_on,
    organisers,
    planning,
    playoff,
    reporting,
    reports,
    sharing,
    sheets,
    table_setup,
    tables,
    tiebreaks,
    timing,
    why,
    wishes,
)
from bot.handlers.request import EventHandler, Handler
from bot.handlers.teams import play as team_play
from bot.handlers.teams import rosters
from bot.model.events import State
from bot.services.access import is_named_organiser
from bot.services.finding import OPEN, OVER, Wanted, has_a_part_in, is_not_in, plays_in


@dataclass(frozen=True, slots=True)
class EventCommand:
    handler: EventHandler
    wanted: Wanted | Callable[[str], Wanted]
    """It may depend on the words after the command."""
    perishable: bool = False
    """It means "now", and must not be obeyed after waiting out an outage."""
    takes_event_name: bool = True
    """False where the words after it could be a player's name, or are always something else."""


_SIGNUP, _RUNNING, _FINISHED = [State.SIGNUP], [State.RUNNING], [State.FINISHED]
_STARTED = Wanted([_RUNNING, _FINISHED], has_a_part_in)
_CHANGEABLE = Wanted([OPEN, _FINISHED], is_named_organiser)


def _for_a_file(typed: str) -> Wanted:
    return (
        _STARTED if exporting.needs_a_start(typed) else Wanted([_RUNNING, _SIGNUP, _FINISHED], has_a_part_in)
    )


COMMANDS: Mapping[str, Handler] = {
    "start": general.start,
    "help": general.show_help,
    "notices": general.notices,
    "language": languages.language,
    "plan": planning.compare_formats,
    "berger": exporting.berger,
    "timezone": timing.timezone_command,
    "new": creating.new,
    "events": looking.list_events,
    "club": club.menu,
    "forget": erasure.forget,
}

EVENT_COMMANDS: Mapping[str, EventCommand] = {
    "join": EventCommand(entering.join, Wanted([_SIGNUP, _RUNNING], is_not_in), takes_event_name=False),
    "leave": EventCommand(entering.leave, Wanted([OPEN], plays_in), takes_event_name=False),
    "me": EventCommand(looking.show_me, Wanted([OPEN, _FINISHED], plays_in)),
    "pairings": EventCommand(looking.pairings, _STARTED),
    "standings": EventCommand(tables.standings, _STARTED),
    "crosstable": EventCommand(tables.show_crosstable, _STARTED),
    "bracket": EventCommand(brackets.show, _STARTED),
    "cut": EventCommand(cuts.cut, Wanted([OPEN, _FINISHED], has_a_part_in), takes_event_name=False),
    "teams": EventCommand(rosters.show_all, Wanted([OPEN, _FINISHED], has_a_part_in)),
    "lineup": EventCommand(team_play.show_lineup, Wanted([OPEN], has_a_part_in), takes_event_name=False),
    "forfeit": EventCommand(
        team_play.forfeit_typed, Wanted([_RUNNING], is_named_organiser), takes_event_name=False
    ),
    "prizes": EventCommand(team_play.show_prizes, _STARTED),
    "stats": EventCommand(tables.show_statistics, _STARTED),
    "player": EventCommand(tables.show_card, _STARTED, takes_event_name=False),
    "why": EventCommand(why.ask, _STARTED, takes_event_name=False),
    "tiebreaks": EventCommand(
        tiebreaks.show, Wanted([OPEN, _FINISHED], has_a_part_in), takes_event_name=False
    ),
    "category": EventCommand(table_setup.typed_category, _CHANGEABLE, takes_event_name=False),
    "playoff": EventCommand(
        playoff.show_ties, Wanted([_RUNNING + _FINISHED], is_named_organiser), takes_event_name=False
    ),
    "export": EventCommand(exporting.export, _for_a_file, takes_event_name=False),
    "print": EventCommand(exporting.print_, _for_a_file, takes_event_name=False),
    "share": EventCommand(sharing.share, _CHANGEABLE, takes_event_name=False),
    "report": EventCommand(reports.report, _CHANGEABLE, takes_event_name=False),
    "details": EventCommand(reports.details, _CHANGEABLE, takes_event_name=False),
    "rules": EventCommand(looking.show_rules, Wanted([OPEN, _FINISHED], has_a_part_in)),
    "time": EventCommand(timing.time_command, Wanted([OPEN], has_a_part_in), takes_event_name=False),
    "calendar": EventCommand(timing.send_calendar, Wanted([OPEN], has_a_part_in)),
    "result": EventCommand(reporting.typed_results, _STARTED, takes_event_name=False),
    "set": EventCommand(creating.set_typed, _CHANGEABLE, takes_event_name=False),
    "add": EventCommand(
        entering.add, Wanted([_SIGNUP, _RUNNING], is_named_organiser), takes_event_name=False
    ),
    "begin": EventCommand(moving_on.begin, Wanted([_SIGNUP], is_named_organiser), perishable=True),
    "next": EventCommand(moving_on.advance, Wanted([_RUNNING, _SIGNUP], is_named_organiser), perishable=True),
    "finish": EventCommand(
        moving_on.finish, Wanted([_RUNNING, _SIGNUP], is_named_organiser), perishable=True
    ),
    "undo": EventCommand(
        directing.take_back,
        Wanted([OPEN + OVER], is_named_organiser, is_about_the_last_change=True),
        perishable=True,
    ),
    "bring": EventCommand(entering.bring, Wanted([_SIGNUP, _RUNNING]), takes_event_name=False),
    "checkin": EventCommand(attendance.check_in, Wanted([_SIGNUP], has_a_part_in)),
    "tonight": EventCommand(attendance.show_roll, Wanted([_RUNNING, _SIGNUP], is_named_organiser)),
    "bye": EventCommand(wishes.bye, Wanted([OPEN], has_a_part_in), takes_event_name=False),
    "apart": EventCommand(wishes.apart, Wanted([OPEN], is_named_organiser), takes_event_name=False),
    "pair": EventCommand(
        sheets.show, Wanted([_RUNNING, _SIGNUP], is_named_organiser), takes_event_name=False
    ),
    "fix": EventCommand(fixing.show_round, Wanted([_RUNNING, _FINISHED], is_named_organiser)),
    "postpone": EventCommand(games.postpone_typed, Wanted([_RUNNING], has_a_part_in), takes_event_name=False),
    "games": EventCommand(games.show_games, Wanted([_RUNNING], has_a_part_in)),
    "log": EventCommand(directing.show_log, Wanted([OPEN, OVER], has_a_part_in)),
    "handover": EventCommand(
        organisers.hand_over, Wanted([OPEN], is_named_organiser), takes_event_name=False
    ),
    "manage": EventCommand(directing.manage, Wanted([OPEN, OVER], is_named_organiser)),
    "deputy": EventCommand(
        organisers.name_deputy, Wanted([OPEN], is_named_organiser), takes_event_name=False
    ),
}
