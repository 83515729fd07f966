"""Which handler serves each command, and what choosing its event needs to know of it."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from bot.app.model.events import OPEN, OVER, Event, State
from bot.app.services import undo
from bot.app.unit_of_work import UnitOfWork
from bot.chat.features.brackets import handlers
from bot.chat.features.club.handlers import club, erasure
from bot.chat.features.cuts import handlers as cuts
from bot.chat.features.entries.handlers import attendance, entering
from bot.chat.features.exports import handlers as exporting
from bot.chat.features.games import handlers as games
from bot.chat.features.info import handlers as looking
from bot.chat.features.languages import handlers as languages
from bot.chat.features.manage.handlers import menu, organisers, undoing
from bot.chat.features.pairing.handlers import constraints, drafts
from bot.chat.features.people import handlers as merging
from bot.chat.features.planning.handlers import planning
from bot.chat.features.rating_report import handlers as reports
from bot.chat.features.results.handlers import entering as reporting
from bot.chat.features.results.handlers import fixing
from bot.chat.features.rounds import handlers as moving_on
from bot.chat.features.setup import handlers as creating
from bot.chat.features.sharing import handlers as sharing
from bot.chat.features.standings.handlers import table_setup, tables
from bot.chat.features.start.handlers import general
from bot.chat.features.teams.handlers import play as team_play
from bot.chat.features.teams.handlers import rosters
from bot.chat.features.tiebreaks.handlers import playoff, tiebreaks
from bot.chat.features.times import handlers as timing
from bot.chat.features.why.handlers import why
from bot.chat.request import EventHandler, Handler, Request


def _never(_: object) -> bool:
    return False


def _always(_: object) -> bool:
    return True


def _when_alone(words: str) -> bool:
    return not words


@dataclass(frozen=True, slots=True)
class EventCommand:
    handler: EventHandler
    looks: Callable[[str], bool] = _never
    """Whether, with these words, it only looks."""
    takes_words: bool = True
    """Other than an event's name."""
    takes_any_words: bool = False
    """So that they succeed is no sign that they were meant for it."""
    has_headings: Callable[[Event], bool] = _never
    """Whether, in that event, its words may begin with a name of their own and a colon."""
    states: Collection[State] = (*OPEN, State.FINISHED)
    """Those of the events that it may mean without their name."""
    sets_up: bool = False
    """It goes to the sign-up that its sender has just created."""
    means_now: bool = False
    """After an outage it is not even considered."""
    keeps: bool = False
    """It is still obeyed after an outage, since it overwrites nothing."""
    is_quiet: bool = False
    """It answers privately where it can."""
    narrow: Callable[[UnitOfWork, list[Event]], Awaitable[list[Event]]] | None = None
    ask: Callable[[Request, Sequence[Event]], Awaitable[None]] | None = None
    """Its own way to ask which event is meant."""


_look = partial(EventCommand, looks=_always)
_bare_look = partial(_look, takes_words=False)
_step = partial(EventCommand, takes_words=False, means_now=True)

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
    "merge": merging.merge,
}

EVENT_COMMANDS: Mapping[str, EventCommand] = {
    "join": EventCommand(entering.join, keeps=True),
    "leave": EventCommand(entering.leave, keeps=True),
    "me": _bare_look(looking.show_me),
    "pairings": _look(looking.pairings),
    "standings": _look(tables.standings),
    "crosstable": _bare_look(tables.show_crosstable),
    "bracket": _bare_look(handlers.show),
    "cut": EventCommand(cuts.cut, _when_alone),
    "teams": _bare_look(rosters.show_all),
    "lineup": EventCommand(team_play.show_lineup),
    "forfeit": EventCommand(team_play.forfeit_typed),
    "prizes": _bare_look(team_play.show_prizes),
    "stats": _bare_look(tables.show_statistics),
    "player": _look(tables.show_card),
    "why": _look(why.ask, is_quiet=True),
    "tiebreaks": EventCommand(tiebreaks.show, _when_alone),
    "category": EventCommand(table_setup.typed_category, takes_any_words=True, has_headings=_always),
    "playoff": EventCommand(playoff.show_ties),
    "export": _look(exporting.export),
    "print": _look(exporting.print_),
    "share": EventCommand(sharing.share),
    "report": EventCommand(reports.report),
    "details": EventCommand(reports.details),
    "rules": _bare_look(looking.show_rules),
    "time": EventCommand(timing.time_command, _when_alone),
    "calendar": _bare_look(timing.send_calendar),
    "result": EventCommand(reporting.typed_results, keeps=True),
    "set": EventCommand(creating.set_typed, sets_up=True),
    "add": EventCommand(
        entering.add,
        takes_any_words=True,
        has_headings=lambda event: bool(event.rules.boards),
        sets_up=True,
        keeps=True,
    ),
    "begin": _step(moving_on.begin, sets_up=True),
    "next": _step(moving_on.advance),
    "finish": _step(moving_on.finish),
    "undo": _step(undoing.undo, states=OPEN + OVER, narrow=undo.not_left_behind, ask=undoing.ask_which_event),
    "bring": EventCommand(entering.bring, takes_any_words=True, keeps=True),
    "checkin": EventCommand(attendance.check_in, takes_words=False, keeps=True),
    "tonight": EventCommand(attendance.show_roll, takes_words=False),
    "bye": EventCommand(constraints.bye, keeps=True),
    "apart": EventCommand(constraints.apart, keeps=True),
    "pair": EventCommand(drafts.show),
    "fix": EventCommand(fixing.show_round),
    "postpone": EventCommand(games.postpone_typed),
    "games": _bare_look(games.show_games),
    "log": _bare_look(menu.show_log, states=OPEN + OVER),
    "handover": EventCommand(organisers.hand_over, states=OPEN),
    "manage": _bare_look(menu.manage, states=OPEN + OVER),
    "deputy": EventCommand(organisers.name_deputy, states=OPEN, keeps=True),
}
