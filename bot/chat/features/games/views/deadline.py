"""The boards that are still open at a deadline, and settling them all at once."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.app.model.events import Board, Event, RoundSummary, Settlement
from bot.app.model.screens import Button, Screen
from bot.chat.features.games.payloads import SettleBoards, ShowGames
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.results.views.outcome_buttons import board_button
from bot.chat.ui.buttons import back, button, grid, screen
from bot.wording.boards import listed_line
from bot.wording.moments import moment
from bot.wording.text import _, and_more, bold, joined, lines, n_, named, paragraphs

_MOST_LISTED = 24


def open_boards(event: Event, round_: RoundSummary, boards: Sequence[Board], zone: ZoneInfo) -> Screen:
    def settle(label: str, how: Settlement) -> Button:
        return button(label, SettleBoards(round_.id, how), event)

    shown = boards[:_MOST_LISTED]
    has_claims = any(board.record.outcome or board.record.unconfirmed for board in boards)
    all_at_once = [
        settle(_("All drawn"), Settlement.DRAWS) if not event.rules.match_rules().needs_winner else None,
        settle(_("All forfeited"), Settlement.FORFEITS),
        settle(_("All postponed"), Settlement.POSTPONE),
    ]
    return screen(
        paragraphs(
            joined(bold(_("Open boards")), named(event.name), by=" · "),
            lines(*(listed_line(event, board, zone) for board in shown), and_more(len(boards) - len(shown)))
            or _("Round {round} waits for no board.", round=round_.number),
            joined(
                _("Tap one, or settle all at once."),
                _("A result that a player entered then stands.") if has_claims else None,
            )
            if boards
            else None,
        ),
        *grid((board_button(event, board) for board in shown), 2),
        all_at_once if boards else [],
        [back(Manage(), event), button(_("Postponed games"), ShowGames(), event)],
    )


def settled(results: int, postponed: int) -> Markup:
    return joined(
        n_("✅ {n} board is settled.", "✅ {n} boards are settled.", results)
        if results or not postponed
        else None,
        n_(
            "⏸ {n} game is postponed; /games has it.",
            "⏸ {n} games are postponed; /games has them.",
            postponed,
        )
        if postponed
        else None,
    )


def match_postponed(games: int, date: float | None, zone: ZoneInfo) -> Markup:
    return lines(settled(0, games), _("⏸ to be played {date}", date=moment(date, zone)) if date else None)
