"""The results pad: a row for each board, on which a tap names the winner."""

from collections.abc import Callable, Mapping, Sequence

from markupsafe import Markup

from bot.app.model.events import Board, Event, RoundSummary
from bot.app.model.screens import Button, Screen
from bot.chat.features.results.payloads import (
    EnterFromMenu,
    EnterResult,
    OpenPad,
    PickScore,
    ResultChange,
    ShowAbsences,
)
from bot.chat.features.results.views import splitting
from bot.chat.ui.buttons import FixedRow, Page, Row, button, close, screen, ticked
from bot.chat.ui.fitting import within_bytes
from bot.wording.boards import round_title
from bot.wording.brackets import section_title
from bot.wording.team_names import fit_entrants
from bot.wording.text import _, all_listed, bold, joined, lines, named
from core.model import EntrantId, Outcome

_IN_A_THIRD, _IN_A_HALF = 11, 18
_FORFEITS_PER_PAGE, _NAME_BYTES = 12, 62
_BY_FORFEIT = {Outcome.FIRST_BY_FORFEIT: Outcome.FIRST_WON, Outcome.SECOND_BY_FORFEIT: Outcome.SECOND_WON}


def pad(
    event: Event, round_: RoundSummary, boards: Sequence[Board], field: Sequence[str], onward: Button | None
) -> Screen:
    """`field` has the names that those on this message must be told from."""
    numbers = sorted(board.number for board in boards) or [0]
    is_done = all(board.record.outcome and not board.record.disputed for board in boards)
    span = _("Boards {low}–{high}.", low=numbers[0], high=numbers[-1]) if numbers[1:] else None
    hint = _("These are all in; a tap still mends one.") if is_done else _("Tap the winner.")
    title = round_title(round_)
    if event.rules.system.layout:  # Its boards come as they open, and so are no run of numbers.
        rounds = dict.fromkeys(board.bracket_round for board in reversed(boards))
        title, span = all_listed(section_title(each) for each in rounds if each), None
    return screen(
        lines(joined(bold(_("📝 Results")), title, named(event.name), by=" · "), joined(span, hint)),
        *rows(event, boards, field),
        [
            button(_("🚫 Forfeits…"), ShowAbsences(round_.id), event),
            onward or button(_("🔄 Still open"), OpenPad(round_.id), event),
        ],
    )


def rows(event: Event, boards: Sequence[Board], field: Sequence[str] = ()) -> list[Row]:
    def choice(board: Board, outcome: Outcome, label: str) -> Button:
        record, result = board.record, event.match_rules_on(board).at_one_tap(board.record.score, outcome)
        is_chosen = record.outcome is not None and _BY_FORFEIT.get(record.outcome, record.outcome) is outcome
        label = joined("⚠", label) if is_chosen and record.disputed else ticked(label, is_chosen)
        if is_chosen and record.outcome is outcome:
            result = record.result
        if result is None:
            return button(label, PickScore(board.game_id, outcome), event)
        return button(label, EnterResult(board.game_id, ResultChange(result, record.result)), event)

    def draw(board: Board, is_apart: bool) -> Button | None:
        rules = event.match_rules_on(board)
        is_possible = event.rules.draws and not (board.is_decider or rules.awaits_decider(board.record.score))
        label = joined("↑", _("½ · board {board}", board=board.number)) if is_apart else "½"
        return (
            choice(board, Outcome.DRAW, label)
            if is_possible and not (rules.needs_winner and rules.has_scores)
            else None
        )

    return _rows(boards, field, choice, (Outcome.FIRST_WON, Outcome.SECOND_WON), draw)


def absences(event: Event, round_: RoundSummary, boards: Sequence[Board], index: int) -> Screen:
    def absent(board: Board, outcome: Outcome, label: str) -> Button:
        return button(
            joined("🚫", label),
            EnterFromMenu(board.game_id, ResultChange(outcome, board.record.result)),
            event,
        )

    def both(board: Board, is_apart: bool) -> Button:
        label = joined("↑", _("both · board {board}", board=board.number)) if is_apart else _("both")
        return absent(board, Outcome.DOUBLE_FORFEIT, label)

    part = Page.of(boards, index, _FORFEITS_PER_PAGE)
    field = [side.name for board in boards for side in board.players]
    return screen(
        lines(
            joined(bold(_("🚫 Forfeits…")), named(event.name), by=" · "), _("Tap whoever is <b>absent</b>.")
        ),
        *_rows(part.items, field, absent, (Outcome.SECOND_BY_FORFEIT, Outcome.FIRST_BY_FORFEIT), both),
        part.buttons(lambda page: ShowAbsences(round_.id, page), event),
        [splitting.round_button(event, round_, boards)],
        [close(event)],
    )


def _rows(
    boards: Sequence[Board],
    field: Sequence[str],
    side: Callable[[Board, Outcome, str], Button],
    outcomes: tuple[Outcome, Outcome],
    middle: Callable[[Board, bool], Button | None],
) -> list[Row]:
    """Where a name would be cut, the middle button makes room by taking a row of its own."""
    narrow, wide = _labels(boards, field, _IN_A_THIRD), _labels(boards, field, _IN_A_HALF)
    owners = {form: owner for owner, form in wide.items()}
    unfit = {
        owner
        for owner, form in narrow.items()
        if "…" in form or len(form) > _IN_A_THIRD + 1 or owners.get(form, owner) != owner
    }
    found: list[Row] = []
    for board in boards:
        is_cut = any(each.id in unfit for each in board.players)
        between = middle(board, is_cut)
        names = wide if is_cut or between is None else narrow
        first, second = (
            side(board, o, named(names[each.id])) for o, each in zip(outcomes, board.players, strict=True)
        )
        found += [FixedRow([first, second]), [between]] if is_cut else [FixedRow([first, between, second])]
    return found


def _labels(boards: Sequence[Board], field: Sequence[str], width: int) -> Mapping[EntrantId, str]:
    sides = [side for board in boards for side in board.players]
    forms = fit_entrants([*(side.name for side in sides), *field], width)
    return {side.id: within_bytes(form, _NAME_BYTES) for side, form in zip(sides, forms, strict=False)}


def sent_privately() -> Markup:
    return _("The results pad is in our private chat.")


def none_is_open() -> Markup:
    return _("Every board has its result. To change one, use Manage → Fix a result.")
