"""The keyboard under a round's message, which everyone in the group shares."""

import json
from collections.abc import Sequence

from bot.app.model.events import Board, Event, RoundSummary
from bot.app.model.inquiries import Topic
from bot.app.model.live import Picker, Play, ResultButtons
from bot.app.model.screens import Button
from bot.app.model.snapshots import Snapshot
from bot.chat.features.info.payloads import ShowMe, ShowRound
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.results.payloads import MyResult, Object, PickBoard
from bot.chat.features.results.views.outcome_buttons import NAME_ON_A_BUTTON, outcome_rows
from bot.chat.features.rounds.payloads import Finish, NextRound
from bot.chat.features.setup.views.rules import schedule_button
from bot.chat.features.teams.views.lineups import lineup_button
from bot.chat.features.why.payloads import ExplainMine
from bot.chat.ui.buttons import Row, button, grid, keyboard, pager
from bot.wording.boards import short_names
from bot.wording.text import _, joined

_MOST_BOARDS_WITH_NAMED_KEYS = 8
_KEYBOARD_BYTES = 4000


def play_rows(
    event: Event, round_: RoundSummary, boards: Sequence[Board], play: Play, *, played: Sequence[Board] = ()
) -> list[Row]:
    """`played` get small buttons under the others, by which to mend a wrong tap."""
    with_names = len(boards) <= _MOST_BOARDS_WITH_NAMED_KEYS
    onward = None
    if play.is_complete and not round_.is_last and not play.field_is_gone:
        onward = button(_("▶️ Next round now"), NextRound(round_.id), event)
    elif play.is_complete and event.rules.has_cut and not play.field_is_gone:
        onward = button(_("✂️ Make the cut now"), NextRound(round_.id), event)
    elif play.is_complete:
        onward = button(_("🏁 Finish now"), Finish(in_round=round_.number), event)
    return [
        [onward],
        *grid(
            (_board_button(event, board, with_names) for board in boards),
            2 if with_names else _keys_in_a_row(event),
        ),
        *grid((_board_button(event, board, False) for board in played), 4),
        [button(_("My result"), MyResult(round_.id), event, style="primary"), lineup_button(event)],
        [
            button(_("My board"), ShowMe(), event),
            button(_("Why?"), ExplainMine(Topic.PAIRING), event),
            button(_("Object"), Object(round_.id), event),
            button(_("Manage"), Manage(), event),  # a quarter of a phone has no room for the cog
        ],
    ]


def _keys_in_a_row(event: Event) -> int:
    """For teams, a match a row where that fits."""
    boards = event.rules.boards or 0
    return boards if 3 <= boards <= 6 else 5


def _board_button(event: Event, board: Board, with_names: bool) -> Button:
    mark = "⚠" if board.record.disputed else "✓" if board.record.outcome else "⏸" if board.postponed else None
    names = joined(*short_names(board, 7), by="–") if with_names else None
    return button(joined(mark, str(board.number), names), PickBoard(board.game_id), event)


def roaming_rows(snapshot: Snapshot, round_: RoundSummary, page: int, pages: int) -> list[Row]:
    event, number = snapshot.event, round_.number
    earlier = button(_("‹ Round {round}", round=number - 1), ShowRound(number - 1), event)
    later = button(_("Round {round} ›", round=number + 1), ShowRound(number + 1), event)
    return [
        pager(page, pages, lambda target: ShowRound(number, target), event),
        [
            earlier if number > 1 else None,
            schedule_button(event),
            later if number < len(snapshot.stage.rounds) else None,
        ],
    ]


def with_pickers(event: Event, pickers: Sequence[Picker], fixed: list[Row]) -> list[Row]:
    """Open boards go on top: a chat is anchored at its foot, so the fixed buttons stay under the finger.

    Should long names outgrow Telegram's limit, names shrink first, then forfeit rows go, oldest first.
    """
    plans = [(NAME_ON_A_BUTTON, len(pickers), len(pickers))]
    plans += [(5, with_forfeits, len(pickers)) for with_forfeits in range(len(pickers), -1, -1)]
    plans += [(5, 0, shown) for shown in range(len(pickers) - 1, 0, -1)]
    for width, with_forfeits, shown in plans:
        rows = [
            row
            for index, picker in enumerate(pickers[:shown])
            for row in outcome_rows(
                event,
                picker.board,
                picker.height if index < with_forfeits else ResultButtons.OUTCOMES,
                width=width,
                among_others=True,
            )
        ] + fixed
        if _bytes_of(rows) <= _KEYBOARD_BYTES:
            return rows
    return fixed


def _bytes_of(rows: Sequence[Row]) -> int:
    as_sent = [[{"text": b.label, "callback_data": b.data} for b in row] for row in keyboard(rows)]
    return len(json.dumps(as_sent))
