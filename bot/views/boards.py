"""One board: its result in words, its buttons, and its card."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.model.chats import Account
from bot.model.events import Board, Event, RoundHead
from bot.model.live import Height
from bot.model.presses import OUTCOME_CODES, Action
from bot.model.screens import Button, Screen
from bot.views.keys import Row, key, screen
from bot.views.text import (
    _,
    addressed,
    bold,
    joined,
    lines,
    named,
    paragraphs,
    plain,
)
from bot.views.timing.moments import moment
from core.model import Outcome
from core.names import fit_names, shorten

NAME_ON_A_BUTTON = 11
WHITE, BLACK = "⚪", "⚫"

_NAME_IN_A_THIRD = 7
NAME_IN_A_POPUP = 24


def short_names(board: Board, width: int) -> tuple[Markup, Markup]:
    """Both names in about `width` characters, and never the same."""
    first, second = fit_names([board.first.name, board.second.name], width)
    if max(len(first), len(second)) > width + 4:
        first, second = f"{shorten(first, width)}①", f"{shorten(second, width)}②"
    return named(first), named(second)


def outcome_phrase(board: Board, outcome: Outcome | None) -> Markup:
    first, second = short_names(board, NAME_IN_A_POPUP)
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


def score_text(outcome: Outcome) -> str:
    forfeits = {
        Outcome.FIRST_BY_FORFEIT: "1-0",
        Outcome.SECOND_BY_FORFEIT: "0-1",
        Outcome.DOUBLE_FORFEIT: "0-0",
    }
    return outcome.value if outcome.played else _("{score} by forfeit", score=forfeits[outcome])


def outcome_key(label: str, event: Event, board: Board, outcome: Outcome | None) -> Button:
    seen = board.record.outcome
    word = OUTCOME_CODES[outcome] + OUTCOME_CODES[seen]
    return key(
        joined("✓" if outcome and outcome is seen else None, label),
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
    if board.postponed:  # It may stand among games of other rounds.
        played[Outcome.DRAW] = _("Draw (R{round})", round=board.round_number)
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
    event: Event,
    board: Board,
    organisers: Sequence[Account],
    zone: ZoneInfo,
    *,
    is_open: bool,
    reader: int | None,
) -> Screen:
    """For whoever asked for this board, and for whoever is called to confirm or to settle it.

    `reader` is the account whose private chat it is in.
    """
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
        waits = _("The round waits until an organiser taps the right result.")
        call = addressed(
            organisers,
            _("This stands until an organiser taps the right result.") if board.postponed else waits,
        )
    rows = [*outcome_rows(event, board, Height.for_an_organiser(board)), [postpone_key(event, board)]]
    if board.player_with(reader) and all(organiser.id != reader for organiser in organisers):
        record = board.record
        can_object = record.outcome and not (
            record.disputed or record.settled or record.reported_by == reader
        )
        objection = key(
            _("⚠ Object"),
            Action.OBJECT_TO_GAME,
            event,
            board.game_id,
            OUTCOME_CODES[record.outcome],
            "danger",
        )
        rows = [*outcome_rows(event, board), [objection if can_object else postpone_key(event, board)]]
    return screen(
        paragraphs(lines(heading, pairing), standing(board, zone), call), *(rows if is_open else [])
    )


def postponement(board: Board, zone: ZoneInfo) -> Markup | None:
    when = board.asked_for if board.asked_by else board.agreed_for
    date = moment(when, zone) if when else None
    if board.asked_by:
        return _("📅 {date} is proposed", date=date or _("a later date"))
    if not board.postponed:
        return None
    return _("⏸ to be played {date}", date=date) if date else _("⏸ to be played outside its round")


def postpone_key(event: Event, board: Board) -> Button | None:
    return None if board.record.outcome else key(_("📅 Postpone"), Action.POSTPONE, event, board.game_id)


def round_title(round_: RoundHead) -> Markup:
    return _("Round {round} of {rounds}", round=round_.number, rounds=round_.planned_rounds)


def awaiting(board: Board) -> Markup:
    """A result that one player has entered and the other must confirm."""
    claim = outcome_phrase(board, board.record.unconfirmed)
    return _(
        "⏳ {result}, {by}; the opponent confirms it by tapping the same", result=claim, by=entered_by(board)
    )


def standing(board: Board, zone: ZoneInfo) -> Markup | None:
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
    return _("after a withdrawal") if board.is_automatic else _("entered by an admin")
