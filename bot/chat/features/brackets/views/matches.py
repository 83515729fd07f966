"""A bracket's message: the matches that are open, and the latest results."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from bot.app.model.events import Board, Event, RoundSummary
from bot.app.model.live import Play, page_size, pages_for
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.app.model.teams import by_match
from bot.chat.features.info.payloads import ShowMe, ShowRound
from bot.chat.features.results.payloads import PickBoard
from bot.chat.features.rounds.views import round_buttons
from bot.chat.features.rounds.views.board_lines import of_teams, result_line
from bot.chat.features.rounds.views.round_footer import boards_not_posted, footer
from bot.chat.features.teams.views import matches as team_matches
from bot.chat.ui.buttons import button, pager, screen
from bot.wording import scores
from bot.wording.boards import board_title, outcome_phrase, score_text, sides_line
from bot.wording.brackets import section_title
from bot.wording.text import _, bold, called, fitted, joined, lines, n_, named, paragraphs
from bot.wording.times import round_start

_NAME_WIDTH = 20
_MOST_PLAYED = 8


def message(
    snapshot: Snapshot,
    round_: RoundSummary,
    page: int,
    boards: Sequence[Board],
    play: Play | None,
    *,
    roaming: bool,
) -> Screen:
    """A page holds a fixed run of boards, so that no match moves to another message while it is open."""
    event = snapshot.event
    pages = pages_for(max(match.board for match in snapshot.stage.rounds[0].matches), page_size(event.rules))
    waiting = [board for board in boards if board.record.outcome is None or board.record.disputed]
    done = sorted((b for b in boards if b not in waiting), key=lambda b: (b.reported_at or 0, b.number))
    played = sorted(done[-_MOST_PLAYED:], key=lambda board: board.number)
    full = {side.id: side.name for board in (*waiting, *played) for side in board.players}
    names = dict(zip(full, map(named, fitted([*full.values()], _NAME_WIDTH)), strict=True))

    def open_line(board: Board) -> Markup:
        sides = sides_line(names[board.first.id], names[board.second.id], colours=event.rules.has_colours)
        return lines(joined(f"{board.number}.", sides), result_line(event, board))

    def played_line(board: Board) -> Markup:
        assert board.record.result is not None
        result = score_text(board.record.result, as_chess=event.rules.has_colours)
        return joined(f"✓ {board.number}.", names[board.first.id], "–", names[board.second.id], "·", result)

    sections = (list(alike) for _round, alike in groupby(waiting, key=lambda board: board.bracket_round))
    body = [
        *(lines(_heading(event, alike[0]), *map(open_line, alike)) for alike in sections),
        lines(*map(played_line, played), _left_out(len(done) - len(played))),
    ]
    text = paragraphs(
        lines(
            joined(bold(_("Matches")), named(event.name), by=" · "),
            _("Part {part} of {parts}", part=page + 1, parts=pages) if pages > 1 else None,
            round_start(play.times) if play else None,
        ),
        *(_of_teams(snapshot, boards) if event.rules.boards else body),
        boards_not_posted(page, pages, roaming=roaming),
        _ending(snapshot, round_, play, is_done=not waiting, is_last=page == pages - 1) if play else None,
    )
    rows = round_buttons.play_rows(event, round_, play) if play else []
    if roaming:
        rows.append(pager(page, pages, lambda target: ShowRound(1, target), event))
    return screen(text, *rows)


def _left_out(count: int) -> Markup | None:
    text = n_("{n} earlier result is in /bracket.", "{n} earlier results are in /bracket.", count)
    return text if count else None


def _ending(
    snapshot: Snapshot, round_: RoundSummary, play: Play, *, is_done: bool, is_last: bool
) -> Markup | None:
    if is_done and play.missing:
        return _("This part is done, and the event goes on: /pairings.")
    return footer(snapshot, round_, play) if is_last or not is_done else None


def _of_teams(snapshot: Snapshot, boards: Sequence[Board]) -> list[Markup]:
    """A match that is over shrinks to its heading."""
    matches = by_match(boards)
    over = [own for own in matches if all(b.record.outcome and not b.record.disputed for b in own)]
    playing = (board for own in matches if own not in over for board in own)
    sections = (list(alike) for _round, alike in groupby(playing, key=lambda board: board.bracket_round))
    return [
        *(lines(_heading(snapshot.event, alike[0]), of_teams(snapshot, alike)) for alike in sections),
        lines(*(joined("✓", team_matches.heading(snapshot, own[0])) for own in over)),
    ]


def call(event: Event, board: Board, how_decided: Markup | None) -> Screen:
    """In the group, for those who can't be told privately."""
    first, second = (called(side.representative_id, side.name) for side in board.players)
    sides = sides_line(first, second, colours=event.rules.has_colours and not board.first.is_team)
    if board.record.outcome:
        result = joined(board_title(board), outcome_phrase(board, board.record.result), by=": ")
        return screen(lines(joined("✓", result), how_decided))
    return screen(
        joined("▶", joined(bold(board_title(board)), sides, by=": ")),
        [button(_("Enter the result"), PickBoard(board.game_id), event)]
        if not board.first.is_team
        else [button(_("My board"), ShowMe(), event)],
    )


def _heading(event: Event, board: Board) -> Markup:
    assert board.bracket_round is not None
    return joined(
        bold(section_title(board.bracket_round)),
        scores.length(event.match_rules_on(board), colours=False),
        by=" · ",
    )
