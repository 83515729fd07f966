"""What the desk asks or says in a dialog."""

from collections.abc import Sequence
from typing import NamedTuple
from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.app.model.events import Board, Event, LogEntry, Person
from bot.app.model.pairings import ways_out
from bot.app.model.refusals import DeadEnd
from bot.web.desk import actions
from bot.web.desk.actions import code_of
from bot.wording import log
from bot.wording.boards import board_title, entered_by, outcome_phrase, short_names, standing
from bot.wording.breaches import way_out
from bot.wording.score_choices import Offering
from bot.wording.text import _, bold, joined, lines, named
from core.model import MatchResult, Outcome, outcome_of

_NAME_WIDTH = 24

Choice = tuple[str, actions.Action]


class Question(NamedTuple):
    html: str
    choices: Sequence[Choice] = ()
    typed: actions.Enter | None = None
    """What a score that is typed goes into."""


def results(event: Event, board: Board, outcome: Outcome | None, zone: ZoneInfo) -> Question:
    """The scores with that outcome or, without one, all that the board's own row lacks."""
    record, match_rules, names = board.record, event.match_rules_on(board), short_names(board, _NAME_WIDTH)
    offer = Offering(match_rules, names, event.rules.has_colours).at(None if record.outcome else record.score)
    rows = [*offer.usual, *offer.rare] if offer else []
    labels: dict[MatchResult | None, Markup] = {
        result: label
        for row in rows
        for result, label in row.items()
        if outcome in (None, outcome_of(result))
    }
    if outcome is None:
        forfeits = (Outcome.FIRST_BY_FORFEIT, Outcome.SECOND_BY_FORFEIT, Outcome.DOUBLE_FORFEIT)
        labels |= {each: outcome_phrase(board, each) for each in forfeits}
        labels |= {each: outcome_phrase(board, each) for each in event.split_results_on(board)}
        labels |= {record.result: _("The result stands")} if record.disputed else {}
        labels |= {None: _("Clear the result")} if record.result else {}
    blank = actions.Enter(game=board.game_id, seen=code_of(record.result))
    return Question(
        lines(bold(board_title(board)), joined(*names, by=" – "), standing(board, zone)),
        [(label, blank.model_copy(update={"result": code_of(result)})) for result, label in labels.items()],
        blank if match_rules.has_scores else None,
    )


def entered_meanwhile(board: Board) -> Question:
    now = joined(
        outcome_phrase(board, board.record.result),
        entered_by(board) if board.record.result else None,
        by=", ",
    )
    return Question(
        lines(
            bold(board_title(board)), _("Yours was not saved, because the board has changed: {now}.", now=now)
        )
    )


def anyway(why: str, action: actions.Action) -> Question:
    return Question(why, [(_("Do it anyway"), action.model_copy(update={"confirmed": True}))])


def dead_end(why: str, error: DeadEnd) -> Question:
    return Question(
        why, [(way_out(how), actions.Relax(round=error.round_number, how=how)) for how in ways_out(error)]
    )


def may_be_one_person(member: Person) -> Question:
    return Question(
        _(
            "{name} may be on the list twice. Send /begin in the chat, where I ask about that.",
            name=named(member.name),
        )
    )


def undo(last: LogEntry) -> Question:
    said = _("Undo takes back {change}.", change=log.change(last))
    return Question(said, [(_("↩️ Undo"), actions.Undo(entry=last.id, confirmed=True))])
