"""The boards of a round, a line each, with their results."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from bot.app.model.events import Board, Event, RoundSummary
from bot.app.model.live import LARGEST_TOLD_APART
from bot.app.model.snapshots import Snapshot
from bot.app.model.teams import by_match
from bot.chat.features.teams.views import matches as team_matches
from bot.locales.cldr import format_points
from bot.wording import scores
from bot.wording.boards import entered_by, score_text, sides_line
from bot.wording.stages import group_title
from bot.wording.text import _, bold, fitted, joined, lines, named, paragraphs
from core.model import EntrantId
from core.scoring import score

_NAME_WIDTH = 20


def of_players(snapshot: Snapshot, round_: RoundSummary, boards: Sequence[Board]) -> Markup:
    players = [side for board in boards for side in (board.first, board.second)]
    field = snapshot.stage.entrants if len(snapshot.stage.entrants) <= LARGEST_TOLD_APART else ()
    whole = {each.id: each.name for each in field} | {player.id: player.name for player in players}
    names = dict(zip(whole, _told_apart(tuple(whole.values())), strict=True))
    colours = snapshot.event.rules.has_colours

    def side(entrant: EntrantId) -> tuple[str, str]:
        before = score(snapshot.history_of[entrant][: round_.number - 1])
        return names[entrant], "" if snapshot.stage.keizer else f"[{format_points(before)}]"

    rows: list[Markup | None] = []
    group = None
    for board in boards:
        if group != (group := snapshot.about(board.first.id).group):
            rows.append(bold(group_title(group or 0)))
        rows.append(_pairing_line(board.number, side(board.first.id), side(board.second.id), colours=colours))
        rows.append(result_line(snapshot.event, board))
    return lines(*rows)


@lru_cache(maxsize=512)
def _told_apart(names: tuple[str, ...]) -> list[str]:
    """Cached, because every result redraws the page and changes no name."""
    return fitted(names, _NAME_WIDTH)


@lru_cache(maxsize=4096)
def _pairing_line(number: int, *sides: tuple[str, str], colours: bool) -> Markup:
    """From names and scores. Cached, because every result redraws the page and changes none of these."""
    first, second = (joined(named(name), before) for name, before in sides)
    return joined(f"{number}.", sides_line(first, second, colours=colours))


def of_teams(snapshot: Snapshot, boards: Sequence[Board]) -> Markup:
    def match(own: Sequence[Board]) -> Markup:
        group = snapshot.about(own[0].first.seat_id).group
        return lines(
            joined(group_title(group) if group else None, team_matches.heading(snapshot, own[0]), by=": "),
            *(lines(team_matches.board_line(snapshot.event, b), result_line(snapshot.event, b)) for b in own),
        )

    return paragraphs(*map(match, by_match(boards)))


def result_line(event: Event, board: Board) -> Markup | None:
    record, as_chess = board.record, event.rules.has_colours
    if record.unconfirmed:
        return "     " + _(
            "⏳ {score}, to be confirmed", score=score_text(record.unconfirmed, as_chess=as_chess)
        )
    if record.score and event.match_rules_on(board).awaits_decider(record.score):
        return "     " + _(
            "⚔️ {score}, and needs a decider", score=scores.figures(record.score, as_chess=as_chess)
        )
    if record.result is None:
        return "     " + _("⏸ postponed") if board.postponed else None
    result = joined(score_text(record.result, as_chess=as_chess), entered_by(board), by=", ")
    if record.outcome is None:
        return "     " + joined("▶", result)
    return "     " + (
        _("⚠ {result}, disputed", result=result) if board.record.disputed else joined("✅", result)
    )
