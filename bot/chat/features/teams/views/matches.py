"""A team match: its heading over the boards, and forfeiting the whole of it."""

from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from bot.app.model.events import Board, Event, Participant
from bot.app.model.screens import Button, Screen
from bot.app.model.snapshots import Snapshot
from bot.app.model.teams import by_match, whole
from bot.chat.features.manage.payloads import Manage
from bot.chat.features.teams.payloads import ForfeitMatch, ShowForfeits
from bot.chat.ui.buttons import Page, Row, back, button, close, screen
from bot.locales.cldr import format_points
from bot.wording.boards import outcome_phrase, short_names, sides_line
from bot.wording.team_names import fit_entrant
from bot.wording.text import _, bold, fitted, joined, lines, name_in, named, paragraphs, titled
from bot.wording.tiebreaks import tiebreak_name
from core import board_results
from core.model import Match, Outcome
from core.names import among_each_other
from core.scoring import Scoring, game_points, score

_NAME_WIDTH = 20
_NAME_ON_A_KEY = 18
_MATCHES_PER_PAGE = 10


def heading(snapshot: Snapshot, board: Board) -> Markup:
    """With the game points so far and, outside a bracket, each team's score before the round."""
    match = match_of(snapshot, board)
    names = fitted([snapshot.name_of(match.first), snapshot.name_of(match.second)], _NAME_WIDTH)
    first, second = (
        joined(
            titled(name),
            None if snapshot.bracket else _before(score(snapshot.history_of[team][: board.round_number - 1])),
        )
        for team, name in zip((match.first, match.second), names, strict=True)
    )
    has_begun = any(game.outcome for game in match.games)
    result = ":".join(map(format_points, game_points(match, Scoring()))) if has_begun else "–"
    return lines(joined(first, result, second), how_decided(snapshot, match))


def match_of(snapshot: Snapshot, board: Board) -> Match:
    if snapshot.bracket and (match := snapshot.bracket.heats[board.match_number - 1].match):
        return match
    matches = snapshot.stage.rounds[board.round_number - 1].matches
    return next(match for match in matches if match.board == board.match_number)


def board_line(event: Event, board: Board) -> Markup:
    first, second = short_names(board, _NAME_WIDTH)
    if board.is_decider:
        return joined(f"{board.number}.", _("⚔️ Decider:"), first, "–", second)
    return joined(f"{board.number}.", sides_line(first, second, colours=event.rules.has_colours))


def sits_out(player: Participant, board: Board) -> Markup:
    """`board` is any of their team's match."""
    assert board.fixture is not None
    first, second = named(board.fixture.first.name), named(board.fixture.second.name)
    return _("{name} sits out {first} – {second}.", name=named(player.name), first=first, second=second)


def forfeits(event: Event, boards: Sequence[Board], index: int) -> Screen:
    """`boards` are all of the round's."""
    matches = list(map(whole, by_match(boards)))
    part = Page.of([match for match in matches if match.record.outcome is None], index, _MATCHES_PER_PAGE)
    teams = among_each_other([side.name for match in matches for side in match.players])
    short = {str(team): named(fit_entrant(team, _NAME_ON_A_KEY)) for team in teams}

    def rows(match: Board) -> list[Row]:
        def absent(label: Markup, outcome: Outcome) -> Button:
            numbered = joined(f"{match.number}.", label)
            return button(numbered, ForfeitMatch(match.game_id, outcome), event)

        first, second = (_("{name} absent", name=short[side.name]) for side in match.players)
        return [
            [absent(first, Outcome.SECOND_BY_FORFEIT), absent(second, Outcome.FIRST_BY_FORFEIT)],
            [absent(_("Both teams absent"), Outcome.DOUBLE_FORFEIT)],
        ]

    return screen(
        paragraphs(
            lines(
                joined(bold(_("Forfeit a match")), named(event.name), by=" · "),
                _("The team that is absent loses every board.") if part.items else _("No match is open."),
            ),
            lines(
                *(joined(f"{m.number}.", named(m.first.name), "–", named(m.second.name)) for m in part.items)
            ),
        ),
        *(row for match in part.items for row in rows(match)),
        part.buttons(ShowForfeits, event),
        [back(Manage(), event), close(event)],
    )


def forfeited(match: Board) -> Markup:
    return _("✅ On every board: {result}.", result=outcome_phrase(match, match.record.result))


def _before(points: Fraction) -> str:
    return f"[{format_points(points)}]"


def how_decided(snapshot: Snapshot, match: Match) -> Markup | None:
    if match.decider not in (Outcome.FIRST_WON, Outcome.SECOND_WON) or snapshot.bracket is None:
        return None
    name = name_in(snapshot, match.first if match.decider is Outcome.FIRST_WON else match.second, _NAME_WIDTH)
    if step := board_results.decider(match, Scoring()):
        sums = sorted(step.sums.values(), reverse=not step.lower_first)
        direction = _("(lower wins)") if step.lower_first else None
        rule = joined(tiebreak_name(step.rule), ":".join(map(format_points, sums)), direction)
        return _("⚖️ Level, and won by {name} on {rule}", name=name, rule=rule)
    return _("⚖️ Level, and decided for {name}", name=name)
