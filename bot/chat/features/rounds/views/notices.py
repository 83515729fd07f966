"""What a player is told privately about their round."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.app.model.events import Board, Event, Participant, RoundSummary, State
from bot.app.model.screens import Button, Screen
from bot.app.model.snapshots import Snapshot
from bot.chat.features.results.views.outcome_buttons import object_button, outcome_rows, postpone_button
from bot.chat.features.teams.views.lineups import lineup_button
from bot.chat.features.teams.views.matches import sits_out
from bot.chat.ui.buttons import screen
from bot.wording.boards import BLACK, WHITE, round_title, side_names, standing, what_is_next
from bot.wording.brackets import round_name
from bot.wording.keizer import worth
from bot.wording.text import _, joined, lines, named, paragraphs, titled
from core.byes import REQUESTED
from core.kinds import RoundKind
from core.pairing.esports import Fate
from core.rules import Reporters
from core.scoring import Result


def notice(
    event: Event,
    round_: RoundSummary,
    board: Board,
    entrant_id: int,
    zone: ZoneInfo,
    *,
    is_open: bool,
    outlook: Markup | None,
) -> Screen:
    """`outlook` says how the two have fared before, or where a bracket's result has led."""
    me, record = board.first if board.first.id == entrant_id else board.second, board.record
    may_enter = is_open and not record.settled and event.rules.results is not Reporters.ORGANISERS
    rows = outcome_rows(event, board) if may_enter else []
    rows.append([object_button(event, board, me.representative_id) if is_open else None])
    # The board comes first, because a lock screen shows little more than the first line.
    name = _round_name(round_, board)
    teams = (
        joined(named(board.fixture.first.name), "–", named(board.fixture.second.name))
        if board.fixture
        else None
    )
    text = lines(seat(event, board, entrant_id), teams, joined(name, titled(event.name), by=" · "))
    state = lines(standing(board, zone), what_is_next(event, board), outlook)
    if event.state is State.FINISHED and record.outcome is None:
        state = _("The event was finished without this game.")
    return screen(
        paragraphs(text, state),
        *rows,
        [postpone_button(event, board), _captains_button(event, me, board)] if is_open else [],
    )


def bench_notice(
    event: Event, round_: RoundSummary, player: Participant, board: Board, *, is_open: bool
) -> Screen:
    """`board` is any of their team's match."""
    name = _round_name(round_, board)
    return screen(
        lines(sits_out(player, board), joined(name, titled(event.name), by=" · ")),
        [_captains_button(event, player, board) if is_open else None],
    )


def _captains_button(event: Event, player: Participant, board: Board) -> Button | None:
    teams = board.fixture.by_colour if board.fixture else ()
    leads = any(
        team.id == player.team_id and team.is_represented_by(player.representative_id) for team in teams
    )
    return lineup_button(event) if leads else None


def bye_notice(
    event: Event, round_: RoundSummary, player: Participant, kind: RoundKind, snapshot: Snapshot | None
) -> Screen:
    told = fate(snapshot, player) if snapshot and kind is RoundKind.EMPTY_SLOT else None
    where = joined(round_title(round_), titled(event.name), by=" · ")
    return screen(lines(told or no_game(event, player, kind), where))


def fate(snapshot: Snapshot, player: Participant) -> Markup | None:
    return {
        Fate.QUALIFIED: _("✅ {name} has qualified.", name=named(player.name)),
        Fate.ELIMINATED: _("❌ {name} is out.", name=named(player.name)),
        None: None,
    }[snapshot.fates.get(player.id)]


def waiting_notice(event: Event, player: Participant, outlook: Markup) -> Screen:
    """For a seed who skips a bracket's first round."""
    skips = _("{name} has a bye in the first round.", name=named(player.name))
    return screen(lines(skips, outlook, titled(event.name)))


def missed_the_cut_notice(snapshot: Snapshot, player: Participant) -> Screen:
    return screen(lines(missed_the_cut(snapshot, player), titled(snapshot.event.name)))


def missed_the_cut(snapshot: Snapshot, player: Participant) -> Markup:
    ranking = snapshot.ranking
    return _(
        "{name} is not in the final stage, and finishes in place {place} of {players}.",
        name=named(player.name),
        place=next(row.rank for row in ranking if row.entrant.id == player.id),
        players=len(ranking),
    )


def seat(event: Event, board: Board, entrant_id: int) -> Markup:
    is_first = board.first.id == entrant_id
    facts = {"board": board.number, "opponent": named(side_names(board)[is_first])}
    so_far = board.record.score if board.record.outcome is None else None
    has_white = is_first != event.match_rules_on(board).has_turned(so_far)
    if (me := board.first if is_first else board.second).account_id is None:
        colour = (WHITE if has_white else BLACK) if event.rules.has_colours else None
        return _(
            "<b>Board {board}</b>: {name} plays {opponent}", name=joined(colour, named(me.name)), **facts
        )
    if not event.rules.has_colours:
        return _("<b>Board {board}</b>: you play {opponent}", **facts)
    if has_white:
        return _("<b>Board {board}</b>: you have ⚪ White against {opponent}", **facts)
    return _("<b>Board {board}</b>: you have ⚫ Black against {opponent}", **facts)


def no_game(
    event: Event, player: Participant, kind: RoundKind, history: Sequence[Result] | None = None
) -> Markup:
    points = worth(event.rules, kind, history)
    if kind is RoundKind.EMPTY_SLOT:
        return _("{name} has played all of their games in this stage.", name=named(player.name))
    if player.account_id is None:
        return _("{name} has no game this round, and gets {points}.", name=named(player.name), points=points)
    if kind is RoundKind.REST:
        return _("You rest this round, for {points}.", points=points)
    if kind is RoundKind.PAIRING_BYE:
        return _("You have the bye this round, for {points}.", points=points)
    if kind in REQUESTED:
        return _("You miss this round, for {points}.", points=points)
    return _("You are not paired this round.")


def _round_name(round_: RoundSummary, board: Board) -> Markup:
    return round_name(board.bracket_round) if board.bracket_round else round_title(round_)
