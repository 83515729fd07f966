"""A round's message."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from markupsafe import Markup

from bot.model.events import Board, Event, RoundHead
from bot.model.live import BOARDS_PER_PAGE, MAX_ROUND_PAGES, Height, LiveKind, Picker
from bot.model.presses import Action
from bot.model.screens import Button, Screen
from bot.model.snapshots import Snapshot
from bot.views.boards import (
    BLACK,
    NAME_ON_A_BUTTON,
    WHITE,
    entered_by,
    outcome_rows,
    round_title,
    short_names,
)
from bot.views.formats import points_phrase
from bot.views.keys import Row, grid, key, keyboard, pager, screen
from bot.views.rules import schedule_key
from bot.views.text import _, bold, joined, lines, listed, n_, named, paragraphs, titled
from core.formats.numbers import format_points
from core.kinds import RoundKind
from core.model import Bye, EntrantId, Outcome
from core.names import fit_names, shorten
from core.scoring import score

_NAME_WIDTH = 20
_LONGEST_NAME = 36
_MOST_BOARDS_WITH_NAMED_KEYS = 8
_MOST_BOARDS_LISTED = 12
_KEYBOARD_BYTES = 4000


@dataclass(frozen=True, slots=True)
class Play:
    """The state of the round that is being played."""

    missing: tuple[int, ...]
    disputed: tuple[int, ...]
    pickers: Sequence[Picker]
    timer_is_set: bool
    field_is_gone: bool

    @property
    def is_complete(self) -> bool:
        return not self.missing and not self.disputed


def message(
    snapshot: Snapshot,
    round_: RoundHead,
    page: int,
    boards: Sequence[Board],
    play: Play | None,
    *,
    roaming: bool,
) -> Screen:
    """One page of a round. A roaming copy also has buttons to the other pages and rounds."""
    event, pairing = snapshot.event, snapshot.stage.rounds[round_.number - 1]
    total = len(pairing.matches)
    pages = ceil(total / BOARDS_PER_PAGE)
    span = None
    if pages > 1 and boards:
        span = _("Boards {low}–{high} of {total}", low=boards[0].number, high=boards[-1].number, total=total)
    is_cut_off = not roaming and page == MAX_ROUND_PAGES - 1 < pages - 1
    text = paragraphs(
        lines(joined(bold(round_title(round_)), named(event.name), by=" · "), span),
        _board_lines(snapshot, round_, boards),
        lines(*(bye_line(snapshot, bye) for bye in pairing.byes)) if page == pages - 1 else None,
        _("For the other boards, tap “My board” or send /pairings.") if is_cut_off else None,
        _footer(event, round_, play) if play else None,
    )
    rows = _play_rows(event, round_, boards, play) if play else []
    if roaming:
        rows += _roaming_rows(snapshot, round_, page, pages)
    return screen(text, *_with_pickers(event, play.pickers if play else (), rows))


def taken_back(event: Event, kind: LiveKind) -> Screen:
    if not event.has_started:
        return screen(_("The start of {event} was taken back.", event=titled(event.name)))
    if kind is LiveKind.FINAL:
        return screen(_("The finish of {event} was taken back.", event=titled(event.name)))
    return screen(_("These pairings of {event} were taken back.", event=titled(event.name)))


def bye_line(snapshot: Snapshot, bye: Bye) -> Markup | None:
    facts = {
        "name": named(snapshot.name_of(bye.entrant)),
        "points": points_phrase(snapshot.event.rules.scoring.points(bye.kind)),
    }
    if bye.kind is RoundKind.REST:
        return _("☕ {name} rests ({points})", **facts)
    return _("☕ {name} has the bye ({points})", **facts) if bye.kind is RoundKind.PAIRING_BYE else None


def _board_lines(snapshot: Snapshot, round_: RoundHead, boards: Sequence[Board]) -> Markup:
    players = [side for board in boards for side in (board.first, board.second)]
    fitted = fit_names([player.name for player in players], _NAME_WIDTH)
    names = {player.id: shorten(name, _LONGEST_NAME) for player, name in zip(players, fitted, strict=True)}
    colours = snapshot.event.rules.system.colours

    def side(entrant: EntrantId, colour: str) -> Markup:
        before = format_points(score(snapshot.history_of[entrant][: round_.number - 1]))
        return joined(colour if colours else None, named(names[entrant]), f"[{before}]")

    rows: list[Markup | None] = []
    for board in boards:
        rows.append(
            joined(f"{board.number}.", side(board.first.id, WHITE), "–", side(board.second.id, BLACK))
        )
        rows.append(_result_line(board))
    return lines(*rows)


def _result_line(board: Board) -> Markup | None:
    outcome = board.record.outcome
    if outcome is None:
        return None
    result = joined(score_text(outcome), entered_by(board), by=", ")
    return "     " + (
        _("⚠ {result}, disputed", result=result) if board.record.disputed else joined("✅", result)
    )


def score_text(outcome: Outcome) -> str:
    forfeits = {
        Outcome.FIRST_BY_FORFEIT: "1-0",
        Outcome.SECOND_BY_FORFEIT: "0-1",
        Outcome.DOUBLE_FORFEIT: "0-0",
    }
    return outcome.value if outcome.played else _("{score} by forfeit", score=forfeits[outcome])


def board_numbers(numbers: Sequence[int]) -> Markup:
    return listed([str(number) for number in numbers], _MOST_BOARDS_LISTED)


def _footer(event: Event, round_: RoundHead, play: Play) -> Markup:
    if play.disputed:
        return n_(
            "⚠ Board {boards} is disputed. The round waits for an organiser.",
            "⚠ Boards {boards} are disputed. The round waits for an organiser.",
            len(play.disputed),
            boards=board_numbers(play.disputed),
        )
    if play.missing:
        return _("Points so far are in [ ]. Finished? Tap “My result”, then who won.")
    if round_.is_last and play.timer_is_set:
        return n_(
            "All results are in. Final standings follow in {n} second.",
            "All results are in. Final standings follow in {n} seconds.",
            event.rules.wait,
        )
    if round_.is_last:
        return _("All results are in. An organiser can now finish the event.")
    if play.field_is_gone:
        return _("Too few players are left for another round. An organiser can finish the event.")
    if play.timer_is_set:
        return n_(
            "All results are in. The next round opens in {n} second.",
            "All results are in. The next round opens in {n} seconds.",
            event.rules.wait,
        )
    return _("All results are in. An organiser can now open the next round.")


def _play_rows(event: Event, round_: RoundHead, boards: Sequence[Board], play: Play) -> list[Row]:
    with_names = len(boards) <= _MOST_BOARDS_WITH_NAMED_KEYS
    onward = None
    if play.is_complete and not round_.is_last and not play.field_is_gone:
        onward = key(_("▶️ Next round now"), Action.NEXT, event, round_.id)
    elif play.is_complete:
        onward = key(_("🏁 Finish now"), Action.FINISH, event)
    return [
        [onward],
        *grid((_board_key(event, board, with_names) for board in boards), 2 if with_names else 5),
        [key(_("My result"), Action.MY_RESULT, event, round_.id, style="primary")],
        [
            key(_("My board"), Action.ME, event),
            key(_("Object"), Action.OBJECT, event, round_.id),
            key(_("⚙️ Manage"), Action.MANAGE, event),
        ],
    ]


def _board_key(event: Event, board: Board, with_names: bool) -> Button:
    mark = "⚠" if board.record.disputed else "✓" if board.record.outcome else None
    names = joined(*short_names(board, 7), by="–") if with_names else None
    return key(joined(mark, str(board.number), names), Action.BOARD, event, board.game_id)


def _roaming_rows(snapshot: Snapshot, round_: RoundHead, page: int, pages: int) -> list[Row]:
    event, number = snapshot.event, round_.number
    earlier = key(_("‹ Round {round}", round=number - 1), Action.ROUND, event, number - 1)
    later = key(_("Round {round} ›", round=number + 1), Action.ROUND, event, number + 1)
    return [
        pager(page, pages, lambda label, target: key(label, Action.ROUND, event, number, str(target))),
        [
            earlier if number > 1 else None,
            schedule_key(event),
            later if number < len(snapshot.stage.rounds) else None,
        ],
    ]


def _with_pickers(event: Event, pickers: Sequence[Picker], fixed: list[Row]) -> list[Row]:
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
                picker.height if index < with_forfeits else Height.OUTCOMES,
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
