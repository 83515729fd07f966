"""A board in words: its sides, its result, and who entered that."""

from dataclasses import replace
from functools import lru_cache
from zoneinfo import ZoneInfo

from markupsafe import Markup

from bot.app.model.events import Board, Event, RoundSummary
from bot.wording import scores
from bot.wording.brackets import round_name
from bot.wording.moments import moment
from bot.wording.team_names import fit_entrants
from bot.wording.text import _, bold, joined, lines, named, plain
from core.limits import MAX_NAME_LENGTH
from core.model import MatchResult, Outcome, Score
from core.names import fit_names, shorten

WHITE, BLACK = "⚪", "⚫"
NAME_IN_A_POPUP = 24
NAME_IN_A_LIST = 16


def side_names(board: Board) -> list[str]:
    chairs = zip(board.players, board.empty_chairs, strict=True)
    return [plain(_("nobody")) if is_empty else side.name for side, is_empty in chairs]


def short_names(board: Board, width: int) -> tuple[Markup, Markup]:
    """Both names in about `width` characters, and never the same."""
    if board.first.is_team and board.second.is_team and width >= NAME_IN_A_LIST:
        width = MAX_NAME_LENGTH  # A board knows no other teams, so only the whole name is sure to tell.
    first, second = fit_entrants(side_names(board), width)
    if max(len(first), len(second)) > width + 4:
        first, second = f"{shorten(first, width)}①", f"{shorten(second, width)}②"
    return named(first), named(second)


def sides_line(first: str, second: str, *, colours: bool) -> Markup:
    return joined(WHITE if colours else None, first, "–", BLACK if colours else None, second)


def outcome_phrase(board: Board, outcome: MatchResult | None) -> Markup:
    first, second = short_names(board, NAME_IN_A_POPUP)
    match outcome:
        case Score():
            return scores.phrase(outcome, first, second, as_chess=board.first.is_team and not board.fixture)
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
        case Outcome.BOTH_LOST:
            return _("{first} and {second} both lost", first=first, second=second)
        case Outcome.HALF_TO_FIRST | Outcome.HALF_TO_SECOND:
            name, other = (first, second) if outcome is Outcome.HALF_TO_FIRST else (second, first)
            return _("½ for {name} and 0 for {other}", name=name, other=other)
        case None:
            return _("no result for {first} and {second}", first=first, second=second)


def score_text(outcome: MatchResult, *, as_chess: bool = False) -> str:
    if isinstance(outcome, Score):
        return scores.brief(outcome, as_chess=as_chess)
    forfeits = {
        Outcome.FIRST_BY_FORFEIT: "1-0",
        Outcome.SECOND_BY_FORFEIT: "0-1",
        Outcome.DOUBLE_FORFEIT: "0-0",
    }
    return outcome.value if outcome.played else _("{score} by forfeit", score=forfeits[outcome])


def former_score(board: Board, result: MatchResult) -> str:
    """A match's score has its larger number first, so it must say whose that was."""
    if not isinstance(result, Score) or not (result.lead or result.decider):
        return score_text(result)
    first, second = short_names(board, NAME_IN_A_POPUP)
    is_first = result.lead > 0 or result.decider is Outcome.FIRST_WON
    as_theirs = (
        result if is_first else replace(result.turned, decider=result.decider, is_final=result.is_final)
    )
    return _("{score} for {name}", score=score_text(as_theirs), name=first if is_first else second)


def what_is_next(event: Event, board: Board) -> Markup | None:
    """In a match that takes more than one game."""
    if board.record.outcome or board.record.unconfirmed:
        return None
    first, second = short_names(board, NAME_IN_A_POPUP)
    if board.is_decider:
        return _("⚔️ The boards leave the match level. Play a decider, and tap who won it.")
    match_rules, colours = event.match_rules_on(board), event.rules.has_colours
    return scores.what_is_next(match_rules, board.record.score, first, second, colours=colours)


def postponement(board: Board, zone: ZoneInfo) -> Markup | None:
    when = board.asked_for if board.asked_by else board.agreed_for
    date = moment(when, zone) if when else None
    if board.asked_by:
        return _("📅 {date} is proposed", date=date or _("a later date"))
    if not board.postponed:
        return None
    return _("⏸ to be played {date}", date=date) if date else _("⏸ to be played outside its round")


def round_title(round_: RoundSummary) -> Markup:
    if round_.is_open_ended:
        return _("Round {round}", round=round_.number)
    facts = {"round": round_.number, "rounds": round_.planned_rounds}
    return (
        _("Round {round} of {rounds}", **facts)
        if round_.stage == 1
        else _("Round {round} of {rounds} of the finals", **facts)
    )


def board_title(board: Board) -> Markup:
    if board.bracket_round and board.first.is_team and board.fixture is None:
        return round_name(board.bracket_round)
    if board.bracket_round:
        return _("{round}, board {board}", round=round_name(board.bracket_round), board=board.number)
    return _("Round {round}, board {board}", round=board.round_number, board=board.number)


def board_heading(event: Event, board: Board) -> Markup:
    return joined(bold(board_title(board)), named(event.name), by=" · ")


def awaiting(board: Board) -> Markup:
    """A result that one player has entered and the other must confirm."""
    claim = outcome_phrase(board, board.record.unconfirmed)
    return _(
        "⏳ {result}, {by}; the opponent confirms it by tapping the same", result=claim, by=entered_by(board)
    )


def standing(board: Board, zone: ZoneInfo) -> Markup | None:
    record = board.record
    if record.unconfirmed:
        return awaiting(board)
    result = joined(outcome_phrase(board, record.result), entered_by(board), by=", ")
    if record.outcome is None:
        return lines(joined("▶", result) if record.score else None, postponement(board, zone)) or None
    result = joined("✅", result)
    if not record.disputed:
        return result
    objector = named(board.objector or "")
    if record.claim is None:
        return lines(result, _("⚠ {name} objects", name=objector))
    return lines(
        result, _("⚠ {name} says: {claim}", name=objector, claim=outcome_phrase(board, record.claim))
    )


@lru_cache(maxsize=4096)
def _reporter(name: str) -> Markup:
    """Kept, because every result redraws the others on its page."""
    return named(fit_names([name], 20)[0])


def entered_by(board: Board) -> Markup:
    if board.reporter is not None:
        return _("entered by {name}", name=_reporter(board.reporter))
    if any(board.empty_chairs):
        return _("for want of a player")
    return _("after a withdrawal") if board.is_automatic else _("entered by an admin")


def listed_line(event: Event, board: Board, zone: ZoneInfo, *, is_called: bool = False) -> Markup:
    """For a list whose boards may be of several rounds."""
    first, second = short_names(board, NAME_IN_A_LIST)
    sides, record = sides_line(first, second, colours=event.rules.has_colours), board.record
    state = None if is_called else postponement(board, zone)
    if record.outcome:
        state = joined("⚠" if record.disputed else "✅", outcome_phrase(board, record.result))
    elif record.unconfirmed:
        state = _("⏳ {result}, to be confirmed", result=outcome_phrase(board, record.unconfirmed))
    is_rescheduled = (board.postponed or is_called) and not board.bracket_round
    where = _("R{round}", round=board.round_number) if is_rescheduled else f"{board.number}."
    return joined(where, sides, state and joined("·", state))
