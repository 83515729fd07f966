"""One player's own view of an event."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.app.model.events import Board, Event, Participant, State
from bot.app.model.inquiries import Topic
from bot.app.model.screens import Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.ratings.views.ratings import own_rating
from bot.chat.features.results.views.outcome_buttons import outcome_rows
from bot.chat.features.rounds.views.notices import fate, missed_the_cut, no_game, seat
from bot.chat.features.standings.views import player_card
from bot.chat.features.teams.views.matches import sits_out
from bot.chat.features.why.payloads import Explain, ExplainMine
from bot.chat.presenters import presenter_of
from bot.chat.ui.buttons import button, screen
from bot.wording import cards
from bot.wording.boards import outcome_phrase
from bot.wording.text import LONGEST_POPUP, _, joined, lines, named, paragraphs, popup, titled
from core.rules import Reporters

_MOST_GAMES = 4


def before_the_start(event: Event, player: Participant, *, is_waiting: bool) -> Markup:
    if is_waiting:
        return _(
            "{name} is on the waiting list for {event}.", name=named(player.name), event=titled(event.name)
        )
    return _(
        "{name} is on the list for {event}, which hasn't started.",
        name=named(player.name),
        event=titled(event.name),
    )


def glance(snapshot: Snapshot, player: Participant, board: Board | None) -> Markup:
    """Short enough for a pop-up. For a team's player who sits out, `board` is any of the team's."""
    told = _standing(snapshot, player, board)
    with_note = lines(told, cards.held_bye(snapshot.about(player.seat_id), player.seat_id))
    return with_note if len(popup(with_note)) <= LONGEST_POPUP else told


def _standing(snapshot: Snapshot, player: Participant, board: Board | None) -> Markup:
    table = snapshot.about(player.seat_id)
    standing = presenter_of(table.event).standing(table, player.seat_id)
    if table.bracket:  # That says what became of a match which is over.
        return lines(_now(snapshot, player, board) if board and not board.record.outcome else None, standing)
    team = named(table.name_of(player.seat_id)) if player.team_id else None
    return lines(_now(snapshot, player, board), joined(team, standing, by=": "))


def card(
    snapshot: Snapshot,
    player: Participant,
    board: Board | None,
    open_games: Sequence[Board],
    rating: tuple[int, int] | None,
) -> Screen:
    """`open_games` include those that are played outside their round. `rating` comes with its gain."""
    event = snapshot.event
    may_enter = event.state is State.RUNNING and event.rules.results is not Reporters.ORGANISERS
    seat_id = player.seat_id
    table = snapshot.about(seat_id)
    return screen(
        paragraphs(
            lines(player_card.heading(table, seat_id), _standing(snapshot, player, board)),
            presenter_of(table.event).record(table, seat_id),
            rating and own_rating(event.rules.rated, *rating),
        ),
        *(row for game in open_games[:_MOST_GAMES] if may_enter for row in outcome_rows(event, game)),
        [
            button(_("Why?"), Explain(seat_id, Topic.ALL), event)
            if player.account_id is None
            else button(_("Why?"), ExplainMine(Topic.PLACE), event)
        ],
    )


def of_several(snapshot: Snapshot, seats: Sequence[tuple[Participant, Board | None]]) -> Markup:
    """For a pop-up, to a member who answers for guests."""
    return lines(
        *(
            _now(snapshot, player, board)
            or joined(named(player.name), _standing(snapshot, player, board).split("\n")[0], by=": ")
            for player, board in seats
        )
    )


def _now(snapshot: Snapshot, player: Participant, board: Board | None) -> Markup | None:
    name = snapshot.about(player.seat_id).name_of(player.seat_id)
    whole_side = Participant(player.team_id, name, None, False, None) if player.team_id else player
    if player.seat_id not in snapshot.row_of:
        return missed_the_cut(snapshot, whole_side)
    if snapshot.event.state is not State.RUNNING or (snapshot.bracket and board is None):
        return None
    if board is None:
        kind = snapshot.history_of[player.seat_id][snapshot.latest_round - 1].kind
        return fate(snapshot, whole_side) or no_game(
            snapshot.event, whole_side, kind, snapshot.history_of[player.seat_id]
        )
    if player.id not in (board.first.id, board.second.id):
        return sits_out(player, board)
    if board.record.outcome is None:
        return seat(snapshot.event, board, player.id)
    return _("Board {board}: {result}", board=board.number, result=outcome_phrase(board, board.record.result))
