"""The whole schedule of an all-play-all, page by page."""

from math import ceil

from markupsafe import Markup

from bot.app.model.live import BOARDS_PER_PAGE, pages_for
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.info.payloads import ShowSchedule
from bot.chat.features.rounds.views.rounds import bye_line
from bot.chat.ui.buttons import close, pager, screen
from bot.wording.boards import score_text
from bot.wording.text import _, bold, fitted, joined, lines, named, paragraphs
from core.model import Round
from core.sections import at_tables_of

_LINES_PER_PAGE = 36  # two names a line, and each may be an entity
_NAME_WIDTH = 16


def page_with_round(snapshot: Snapshot, number: int) -> int:
    rounds_per_page, pages_per_round = _layout(snapshot)
    return (number - 1) // rounds_per_page * pages_per_round


def page(snapshot: Snapshot, index: int) -> Screen:
    event, stage = snapshot.event, snapshot.stage
    rounds_per_page, pages_per_round = _layout(snapshot)
    pages = ceil(stage.planned_rounds / rounds_per_page) * pages_per_round
    index = min(index, pages - 1)
    group, part = divmod(index, pages_per_round)
    first = group * rounds_per_page + 1
    numbers = range(first, min(first + rounds_per_page, stage.planned_rounds + 1))
    return screen(
        paragraphs(
            lines(
                joined(bold(_("Schedule")), named(event.name), by=" · "),
                _("White is named first.") if event.rules.has_colours else None,
            ),
            *(
                _round(snapshot, _pairing(snapshot, number), part, part == pages_per_round - 1)
                for number in numbers
            ),
        ),
        pager(index, pages, ShowSchedule, event),
        [close()],
    )


def _layout(snapshot: Snapshot) -> tuple[int, int]:
    """Rounds on a page, and pages for a round. One of the two is 1."""
    boards = len(snapshot.stage.entrants) // 2
    return max(_LINES_PER_PAGE // (boards + 1), 1), pages_for(boards)


def _pairing(snapshot: Snapshot, number: int) -> Round:
    stage, schedule = snapshot.stage, snapshot.event.rules.system.schedule
    return (
        stage.rounds[number - 1]
        if number <= len(stage.rounds) or schedule is None
        else schedule(stage, number)
    )


def _round(snapshot: Snapshot, round_: Round, part: int, with_byes: bool) -> Markup:
    matches = at_tables_of(snapshot.stage, round_).matches[
        part * BOARDS_PER_PAGE : (part + 1) * BOARDS_PER_PAGE
    ]
    full = [snapshot.name_of(side) for match in matches for side in (match.first, match.second)]
    names = map(named, fitted(full, _NAME_WIDTH))
    return lines(
        bold(_("Round {round}", round=round_.number)),
        *(
            joined(
                f"{match.board}.",
                next(names),
                score_text(match.result, as_chess=snapshot.event.rules.has_colours) if match.result else "–",
                next(names),
            )
            for match in matches
        ),
        *(bye_line(snapshot, bye) for bye in round_.byes if with_byes),
    )
