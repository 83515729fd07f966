"""What a result does to the later matches of a bracket."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from bot.app.model.events import Board, Event
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.ui.buttons import screen
from bot.wording.boards import NAME_IN_A_POPUP, board_title, score_text, short_names
from bot.wording.brackets import round_name
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, and_more, joined, lines, n_, named, titled
from core.model import BracketRound, MatchResult
from core.names import TeamName

_MOST_TOLD = 12


def would_void(mended: Snapshot) -> Markup | None:
    """`mended` has the new result in it, and nothing done about it yet."""
    if mended.bracket is None:
        return None
    void = [
        _line(m.board, m.bracket_round, mended.name_of(m.first), mended.name_of(m.second), m.result)
        for m in mended.bracket.void
    ]
    return _would_go(void) if void else _("No later match is affected.")


def would_void_boards(boards: Sequence[Board]) -> Markup:
    return _would_go(list(map(_board_line, boards)))


def voided(boards: Sequence[Board]) -> Markup | None:
    heading = n_("🚫 {n} later match is void:", "🚫 {n} later matches are void:", len(boards))
    return _listed(heading, list(map(_board_line, boards))) if boards else None


def opened(boards: Iterable[Board]) -> Markup | None:
    def line(board: Board) -> Markup:
        first, second = short_names(board, NAME_IN_A_POPUP)
        walkover = board.record.outcome and _("({score})", score=score_text(board.record.outcome))
        return joined(
            "✓" if walkover else "▶",
            joined(board_title(board), joined(first, "–", second, walkover), by=": "),
        )

    return lines(*map(line, boards)) or None


def void_notice(event: Event, boards: Sequence[Board], instead: Iterable[Board] = ()) -> Screen:
    heading = _("An earlier result of {event} was corrected.", event=titled(event.name))
    return screen(lines(heading, voided(boards), opened(instead)))


def may_change(event: Event, disputed: Board) -> Screen:
    return screen(
        _(
            "⚠ Board {board} of {event} is disputed, so your opponent may change."
            " Ask an organiser before you play.",
            board=disputed.number,
            event=titled(event.name),
        )
    )


def _would_go(matches: Sequence[Markup]) -> Markup:
    return _listed(n_("This voids {n} later match:", "This voids {n} later matches:", len(matches)), matches)


def _listed(heading: Markup, matches: Sequence[Markup]) -> Markup:
    return lines(heading, *matches[:_MOST_TOLD], and_more(len(matches) - _MOST_TOLD))


def _board_line(board: Board) -> Markup:
    return _line(board.number, board.bracket_round, board.first.name, board.second.name, board.record.result)


def _line(
    board: int, round_: BracketRound | None, first: str, second: str, result: MatchResult | None
) -> Markup:
    sides = joined(*(named(fit_entrant(name, NAME_IN_A_POPUP)) for name in (first, second)), by=" – ")
    return joined(
        f"{board}.",
        joined(round_name(round_) if round_ else None, sides, by=": "),
        "·",
        score_text(result, as_chess=isinstance(first, TeamName)) if result else _("not yet played"),
    )
