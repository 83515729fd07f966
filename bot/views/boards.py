"""One board: its outcome buttons, its card, a player's notice, and the answer to a report."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from markupsafe import Markup, escape

from bot.model.chats import Account
from bot.model.events import Board, Event, Player, Reported, RoundHead
from bot.model.live import Height
from bot.model.presses import OUTCOME_CODES, Action
from bot.model.screens import Button, Screen
from bot.views.formats import points_phrase
from bot.views.keys import Row, key, screen
from bot.views.text import (
    _,
    addressed,
    and_more,
    bold,
    joined,
    lines,
    named,
    paragraphs,
    plain,
    titled,
)
from bot.views.timing.moments import moment
from core.byes import REQUESTED
from core.kinds import RoundKind
from core.model import Outcome
from core.names import fit_names, shorten
from core.reporting import Effect
from core.rules import Reporters

NAME_ON_A_BUTTON = 11
WHITE, BLACK = "⚪", "⚫"

_NAME_IN_A_THIRD = 7
_NAME_IN_A_POPUP = 24
_MOST_ECHOED = 20


def short_names(board: Board, width: int) -> tuple[Markup, Markup]:
    """Both names in about `width` characters, and never the same."""
    first, second = fit_names([board.first.name, board.second.name], width)
    if max(len(first), len(second)) > width + 4:
        first, second = f"{shorten(first, width)}①", f"{shorten(second, width)}②"
    return named(first), named(second)


def outcome_phrase(board: Board, outcome: Outcome | None) -> Markup:
    first, second = short_names(board, _NAME_IN_A_POPUP)
    match outcome:
        case Outcome.FIRST_WON | Outcome.SECOND_WON:
            winner, loser = (first, second) if outcome is Outcome.FIRST_WON else (second, first)
            return _("{winner} beat {loser}", winner=winner, loser=loser)
        case Outcome.DRAW:
            return _("{first} and {second} drew", first=first, second=second)
        case Outcome.FIRST_BY_FORFEIT | Outcome.SECOND_BY_FORFEIT:
            winner, loser = (first, second) if outcome is Outcome.FIRST_BY_FORFEIT else (second, first)
            return _("{winner} won by forfeit against {loser}", winner=winner, loser=loser)
        case Outcome.DOUBLE_FORFEIT:
            return _("{first} and {second} both forfeited", first=first, second=second)
        case None:
            return _("no result for {first} and {second}", first=first, second=second)


def outcome_key(label: str, event: Event, board: Board, outcome: Outcome | None) -> Button:
    standing = board.record.outcome
    word = OUTCOME_CODES[outcome] + OUTCOME_CODES[standing]
    return key(
        joined("✓" if outcome and outcome is standing else None, label),
        Action.REPORT,
        event,
        board.game_id,
        word,
    )


def outcome_labels(
    event: Event, board: Board, width: int, *, among_others: bool = False
) -> list[dict[Outcome | None, Markup]]:
    """Played, forfeited, and cleared."""
    first, second = short_names(board, width)
    played: dict[Outcome | None, Markup] = {
        Outcome.FIRST_WON: _("{name} won", name=first),
        Outcome.DRAW: _("Draw #{board}", board=board.number) if among_others else _("Draw"),
        Outcome.SECOND_WON: _("{name} won", name=second),
    }
    if not event.rules.draws:
        del played[Outcome.DRAW]
    forfeits: dict[Outcome | None, Markup] = {
        Outcome.SECOND_BY_FORFEIT: _("{name} absent", name=first),
        Outcome.DOUBLE_FORFEIT: _("Both absent"),
        Outcome.FIRST_BY_FORFEIT: _("{name} absent", name=second),
    }
    return [played, forfeits, {None: _("Clear board {board}", board=board.number)}]


def outcome_rows(
    event: Event,
    board: Board,
    height: Height = Height.OUTCOMES,
    *,
    width: int = NAME_ON_A_BUTTON,
    among_others: bool = False,
) -> list[Row]:
    groups = outcome_labels(event, board, width, among_others=among_others)[:height]
    rows = [[outcome_key(label, event, board, outcome) for outcome, label in row.items()] for row in groups]
    if max(len(plain(name)) for name in short_names(board, width)) > _NAME_IN_A_THIRD:
        # A phone would cut "won" and "absent" off, so the middle buttons move to a row of their own.
        rows.insert(1, [row.pop(1) for row in rows if len(row) == 3])
    return [*rows]


def card(
    event: Event, board: Board, organisers: Sequence[Account], zone: ZoneInfo, *, is_open: bool
) -> Screen:
    """For whoever asked for this board, and for whoever is called to confirm or to settle it."""
    heading = joined(
        bold(_("Round {round}, board {board}", round=board.round_number, board=board.number)),
        named(event.name),
        by=" · ",
    )
    colours = event.rules.system.colours
    pairing = joined(
        joined(WHITE if colours else None, named(board.first.name)),
        joined(BLACK if colours else None, named(board.second.name)),
        by=" – ",
    )
    call = None
    if board.record.disputed and is_open:
        call = addressed(organisers, _("The round waits until an organiser taps the right result."))
    rows = [*outcome_rows(event, board, Height.for_an_organiser(board)), [_postpone_key(event, board)]]
    return screen(
        paragraphs(lines(heading, pairing), _standing(board, zone), call), *(rows if is_open else [])
    )


def notice(
    event: Event, round_: RoundHead, board: Board, entrant_id: int, zone: ZoneInfo, *, is_open: bool
) -> Screen:
    me, record = board.first if board.first.id == entrant_id else board.second, board.record
    may_report = is_open and not record.settled and event.rules.results is not Reporters.ORGANISERS
    rows = outcome_rows(event, board) if may_report else []
    if (
        is_open
        and record.outcome
        and not (record.settled or record.disputed or record.reported_by == me.speaker_id)
    ):
        seen = f"{OUTCOME_CODES[record.outcome]}{board.number}"
        rows.append([key(_("⚠ Object"), Action.OBJECT, event, round_.id, seen, style="danger")])
    # The board comes first, because a lock screen shows little more than the first line.
    text = lines(seat(event, board, entrant_id), _round_of(event, round_))
    return screen(
        paragraphs(text, _standing(board, zone)), *rows, [_postpone_key(event, board) if is_open else None]
    )


def postponement(board: Board, zone: ZoneInfo) -> Markup | None:
    date = moment(board.agreed_for, zone) if board.agreed_for else None
    if board.asked_by:
        return _("📅 {date} is proposed", date=date or _("a later date"))
    if not board.postponed:
        return None
    return _("⏸ to be played {date}", date=date) if date else _("⏸ to be played outside its round")


def _postpone_key(event: Event, board: Board) -> Button | None:
    return None if board.record.outcome else key(_("📅 Postpone"), Action.POSTPONE, event, board.game_id)


def seat(event: Event, board: Board, entrant_id: int) -> Markup:
    is_first = board.first.id == entrant_id
    facts = {"board": board.number, "opponent": named((board.second if is_first else board.first).name)}
    if (me := board.first if is_first else board.second).account_id is None:
        colour = (WHITE if is_first else BLACK) if event.rules.system.colours else None
        return _(
            "<b>Board {board}</b>: {name} plays {opponent}", name=joined(colour, named(me.name)), **facts
        )
    if not event.rules.system.colours:
        return _("<b>Board {board}</b>: you play {opponent}", **facts)
    if is_first:
        return _("<b>Board {board}</b>: you have ⚪ White against {opponent}", **facts)
    return _("<b>Board {board}</b>: you have ⚫ Black against {opponent}", **facts)


def bye_notice(event: Event, round_: RoundHead, player: Player, kind: RoundKind) -> Screen:
    return screen(lines(no_game(event, player, kind), _round_of(event, round_)))


def no_game(event: Event, player: Player, kind: RoundKind) -> Markup:
    points = points_phrase(event.rules.scoring.points(kind))
    if player.account_id is None:
        return _("{name} has no game this round, and gets {points}.", name=named(player.name), points=points)
    if kind is RoundKind.REST:
        return _("You rest this round, for {points}.", points=points)
    if kind is RoundKind.PAIRING_BYE:
        return _("You have the bye this round, for {points}.", points=points)
    if kind in REQUESTED:
        return _("You miss this round, for {points}.", points=points)
    return _("You are not paired this round.")


def _round_of(event: Event, round_: RoundHead) -> Markup:
    return joined(round_title(round_), titled(event.name), by=" · ")


def round_title(round_: RoundHead) -> Markup:
    return _("Round {round} of {rounds}", round=round_.number, rounds=round_.planned_rounds)


def awaiting(board: Board) -> Markup:
    """A result that one player has entered and the other must confirm."""
    claim = outcome_phrase(board, board.record.unconfirmed)
    return _(
        "⏳ {result}, {by}; the opponent confirms it by tapping the same", result=claim, by=entered_by(board)
    )


def _standing(board: Board, zone: ZoneInfo) -> Markup | None:
    record = board.record
    if record.outcome is None:
        return awaiting(board) if record.unconfirmed else postponement(board, zone)
    result = joined("✅", joined(outcome_phrase(board, record.outcome), entered_by(board), by=", "))
    if not record.disputed:
        return result
    objector = named(board.objector or "")
    if record.claim is None:
        return lines(result, _("⚠ {name} objects", name=objector))
    return lines(
        result, _("⚠ {name} says: {claim}", name=objector, claim=outcome_phrase(board, record.claim))
    )


def entered_by(board: Board) -> Markup:
    if board.reporter is not None:
        return _("entered by {name}", name=named(fit_names([board.reporter], 20)[0]))
    is_automatic = board.first.withdrawn or board.second.withdrawn
    return _("after a withdrawal") if is_automatic else _("entered by an admin")


def outcomes_offered(offered: Sequence[Board]) -> Markup:
    if len(offered) > 1:
        return _(
            "Boards {boards}: now tap each result.", boards=", ".join(str(board.number) for board in offered)
        )
    first, second = short_names(offered[0], _NAME_IN_A_POPUP)
    return _(
        "Board {board}, {first} – {second}: now tap the result.",
        board=offered[0].number,
        first=first,
        second=second,
    )


def reported(report: Reported) -> Markup:
    before, board = report.before, report.board
    facts = {
        "board": board.number,
        "result": outcome_phrase(board, board.record.outcome),
        "by": entered_by(board),
        "was": escape(before.record.outcome.value if before.record.outcome else ""),
        "was_by": entered_by(before),
    }
    if board.record.unconfirmed:
        return _("Board {board}: {result}.", board=board.number, result=awaiting(board))
    match report.effect:
        case Effect.RECORDED | Effect.AGREED:
            return _("✅ Board {board}: {result}.", **facts)
        case Effect.CORRECTED:
            return _("✅ Board {board}: {result}. It was {was}, {was_by}.", **facts)
        case Effect.CLEARED:
            return _("Board {board} is open again. It was {was}, {was_by}.", **facts)
        case Effect.UPHELD:
            return _("✅ Board {board} is settled: {result}.", **facts)
        case Effect.STALE:
            return _(
                "Board {board} now says: {result}, {by}. Nothing changed; tap again if that is wrong.",
                **facts,
            )
        case Effect.UNCHANGED if not board.record.disputed:
            return _("Board {board} already says: {result}.", **facts)
    return _(
        "⚠ Board {board} says: {result}, {by}. It is disputed, and the round waits for an organiser.", **facts
    )


def all_reported(reports: Sequence[Reported]) -> Markup:
    """Where there are too many to show, those that were not simply recorded come first."""
    more = len(reports) - _MOST_ECHOED
    shown = sorted(reports, key=lambda report: report.effect is Effect.RECORDED) if more > 0 else reports
    return lines(
        _("In round {round}:", round=reports[0].board.round_number)
        if reports[0].board.round_number > 1
        else None,
        *map(reported, shown[:_MOST_ECHOED]),
        and_more(more),
    )
